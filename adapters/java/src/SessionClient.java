package harness;

import io.modelcontextprotocol.client.McpAsyncClient;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.modelcontextprotocol.spec.McpSchema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import reactor.core.publisher.Mono;

/**
 * Drives the client that opens with initialize.
 *
 * <p>The SDK's requestTimeout is one value for the client's whole life, which it applies with
 * Reactor's timeout operator. An order's deadline is that same operator.
 */
final class SessionClient implements Client {
  private static final Map<String, ?> SAMPLED =
      Map.of(
          "role", "assistant",
          "model", "scripted",
          "content", Map.of("type", "text", "text", "sampled"));

  private final String name;
  private final McpClientTransport transport;
  private final McpAsyncClient sdk;
  private final Map<String, Long> callsByToken = new ConcurrentHashMap<>();
  private volatile boolean closing;

  SessionClient(Order connect, McpClientTransport transport) {
    this.name = connect.client();
    this.transport = transport;
    McpClient.AsyncSpec spec = McpClient.async(transport);
    observe(spec);
    answer(spec, connect);
    this.sdk = spec.build();
  }

  @Override
  public Mono<?> connect(Order order) {
    return sdk.initialize().timeout(order.timeout()).doOnSuccess(result -> reportExit());
  }

  @Override
  public Mono<?> call(Order order) {
    Map<String, Object> request = new HashMap<>();
    request.put("name", order.text("name"));
    request.put("arguments", order.object("args"));
    if (order.flag("progress")) {
      String token = "call-" + order.id();
      callsByToken.put(token, order.id());
      request.put("_meta", Map.of("progressToken", token));
    }
    return sdk.callTool(Json.as(McpSchema.CallToolRequest.class, request)).timeout(order.timeout());
  }

  @Override
  public Mono<?> list(Order order) {
    return list(order.text("kind"), order.text("pages").equals("all")).timeout(order.timeout());
  }

  private Mono<?> list(String kind, boolean all) {
    String first = McpSchema.FIRST_PAGE;
    return switch (kind) {
      case "tools" -> all ? sdk.listTools() : sdk.listTools(first);
      case "prompts" -> all ? sdk.listPrompts() : sdk.listPrompts(first);
      case "resources" -> all ? sdk.listResources() : sdk.listResources(first);
      case "templates" -> all ? sdk.listResourceTemplates() : sdk.listResourceTemplates(first);
      default -> throw Refusal.broken("unknown kind " + kind);
    };
  }

  @Override
  public Mono<?> read(Order order) {
    var request = Json.as(McpSchema.ReadResourceRequest.class, Map.of("uri", order.text("uri")));
    return sdk.readResource(request).timeout(order.timeout());
  }

  @Override
  public Mono<?> prompt(Order order) {
    var fields = Map.of("name", order.text("name"), "arguments", order.object("args"));
    var request = Json.as(McpSchema.GetPromptRequest.class, fields);
    return sdk.getPrompt(request).timeout(order.timeout());
  }

  @Override
  public Mono<?> listen(Order order) {
    throw Refusal.unsupported("the SDK's client for 2025-11-25 has no subscriptions/listen");
  }

  @Override
  public Mono<?> ping(Order order) {
    return sdk.ping().timeout(order.timeout());
  }

  @Override
  public Mono<Void> close() {
    closing = true;
    return sdk.closeGracefully();
  }

  // The SDK fetches what changed, with or without a consumer, and hands over that in its place.
  private void observe(McpClient.AsyncSpec spec) {
    spec.toolsChangeConsumer(tools -> received("notifications/tools/list_changed", Map.of()))
        .promptsChangeConsumer(prompts -> received("notifications/prompts/list_changed", Map.of()))
        .resourcesChangeConsumer(all -> received("notifications/resources/list_changed", Map.of()))
        .resourcesUpdateConsumer(this::updated)
        .loggingConsumer(message -> received("notifications/message", message))
        .progressConsumer(this::progressed);
  }

  // The SDK declares a capability for each of these, and answers roots/list by itself.
  private void answer(McpClient.AsyncSpec spec, Order connect) {
    if (connect.elicited() != null) {
      var elicited = Json.as(McpSchema.ElicitResult.class, connect.elicited());
      spec.elicitation(request -> received("elicitation/create", request).thenReturn(elicited));
    }
    if (connect.options().flag("sampling")) {
      var sampled = Json.as(McpSchema.CreateMessageResult.class, SAMPLED);
      spec.sampling(request -> received("sampling/createMessage", request).thenReturn(sampled));
    }
    if (connect.options().flag("roots")) {
      spec.roots(Json.as(McpSchema.Root.class, Map.of("uri", "file:///workspace")));
    }
  }

  private Mono<Void> updated(List<McpSchema.ResourceContents> contents) {
    var params = contents.isEmpty() ? Map.of() : Map.of("uri", contents.get(0).uri());
    return received("notifications/resources/updated", params);
  }

  // One consumer gets all progress, whatever its token.
  private Mono<Void> progressed(McpSchema.ProgressNotification progress) {
    Long call = callsByToken.get(String.valueOf(progress.progressToken()));
    return call == null
        ? received("notifications/progress", progress)
        : Output.progress(call, progress.progress(), progress.total(), progress.message());
  }

  private Mono<Void> received(String method, Object params) {
    return Output.notification(name, method, params);
  }

  // Waiting for a stdio server's exit is the SDK's only sign that a connection has ended.
  private void reportExit() {
    if (transport instanceof StdioClientTransport stdio) {
      Runnable watch =
          () -> {
            stdio.awaitForExit();
            if (!closing) {
              Output.diagnostic(name, "closed", "The server's process exited.");
            }
          };
      new Thread(watch).start();
    }
  }
}
