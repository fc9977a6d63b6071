package harness;

import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.modelcontextprotocol.spec.McpError;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;

/** The client that opens with initialize, which every release has. */
public final class SessionRevision implements Revision {
  @Override
  public String name() {
    return "2025-11-25";
  }

  @Override
  public Client create(Order connect) {
    McpClientTransport transport =
        connect.text("transport").equals("http") ? http(connect) : stdio(connect);
    return new SessionClient(connect, transport);
  }

  @Override
  public Map<String, Object> details(Throwable error) {
    if (error instanceof McpError remote && remote.getJsonRpcError() != null) {
      Integer code = remote.getJsonRpcError().code();
      return code == null ? Map.of() : Map.of("code", code);
    }
    // Only the exception for 401 and 403 shows a status, and 1.0 lacks its class.
    try {
      Object info = error.getClass().getMethod("getResponseInfo").invoke(error);
      return Map.of("status", ((HttpResponse.ResponseInfo) info).statusCode());
    } catch (ReflectiveOperationException hasNone) {
      return Map.of();
    }
  }

  private static McpClientTransport http(Order connect) {
    URI url = URI.create(connect.text("url"));
    HttpRequest.Builder request = HttpRequest.newBuilder();
    connect.options().texts("headers").forEach(request::header);
    return HttpClientStreamableHttpTransport.builder(url.resolve("/").toString())
        .endpoint(url.toString())
        .requestBuilder(request)
        .build();
  }

  private static McpClientTransport stdio(Order connect) {
    var transport = new StdioClientTransport(connect.server(), Json.MAPPER);
    if (!connect.options().text("stderr").isEmpty()) {
      transport.setStdErrorHandler(connect::stderr);
    }
    return transport;
  }
}
