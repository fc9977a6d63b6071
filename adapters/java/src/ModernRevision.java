package harness;

import io.modelcontextprotocol.modern.McpException;
import io.modelcontextprotocol.modern.client.transport.HttpClientMcpTransport;
import io.modelcontextprotocol.modern.client.transport.McpClientTransport;
import io.modelcontextprotocol.modern.client.transport.McpHttpStatusException;
import io.modelcontextprotocol.modern.client.transport.StdioMcpClientTransport;
import java.util.List;
import java.util.Map;
import reactor.core.publisher.Mono;

/** The SDK's separate client for 2026-07-28, which releases from 2.2 on have. */
public final class ModernRevision implements Revision {
  @Override
  public String name() {
    return "2026-07-28";
  }

  @Override
  public Client create(Order connect) {
    for (String option : List.of("sampling", "roots")) {
      if (connect.options().flag(option)) {
        throw Refusal.unsupported("the SDK's client for 2026-07-28 has no " + option);
      }
    }
    return new ModernClient(
        connect, connect.text("transport").equals("http") ? http(connect) : stdio(connect));
  }

  @Override
  public Map<String, Object> details(Throwable error) {
    if (error instanceof McpException remote) {
      return Map.of("code", remote.error().code());
    }
    return error instanceof McpHttpStatusException http
        ? Map.of("status", http.statusCode())
        : Map.of();
  }

  private static McpClientTransport http(Order connect) {
    Map<String, String> extra = connect.options().texts("headers");
    return HttpClientMcpTransport.builder(connect.text("url"))
        .requestCustomizer(
            (request, headers, context) -> Mono.fromRunnable(() -> extra.forEach(headers::set)))
        .build();
  }

  private static McpClientTransport stdio(Order connect) {
    var builder = StdioMcpClientTransport.builder(connect.server());
    if (!connect.options().text("stderr").isEmpty()) {
      builder.stderrConsumer(connect::stderr);
    }
    return builder.start();
  }
}
