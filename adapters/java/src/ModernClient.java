package harness;

import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.client.McpAsyncClient;
import io.modelcontextprotocol.modern.client.McpClient;
import io.modelcontextprotocol.modern.client.SubscriptionEvent;
import io.modelcontextprotocol.modern.client.transport.McpClientTransport;
import io.modelcontextprotocol.modern.client.transport.StdioMcpClientTransport;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import reactor.core.Disposable;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;

/** Drives the client for 2026-07-28. */
final class ModernClient implements Client {
  private static final Map<Class<?>, String> METHODS =
      Map.of(
          SubscriptionEvent.ToolsListChanged.class, "notifications/tools/list_changed",
          SubscriptionEvent.PromptsListChanged.class, "notifications/prompts/list_changed",
          SubscriptionEvent.ResourcesListChanged.class, "notifications/resources/list_changed",
          SubscriptionEvent.ResourceUpdated.class, "notifications/resources/updated");

  private final String name;
  private final McpClientTransport transport;
  private final McpAsyncClient sdk;
  private final Map<Long, Disposable> subscriptions = new ConcurrentHashMap<>();

  ModernClient(Order connect, McpClientTransport transport) {
    this.name = connect.client();
    this.transport = transport;
    McpClient.AsyncBuilder builder = McpClient.async(transport);
    builder.clientInfo(McpSchema.Implementation.builder("mcp-matrix", "1").build());
    if (connect.elicited() != null) {
      var elicited = Json.as(McpSchema.ElicitResult.class, connect.elicited());
      builder.formElicitation(
          request -> Output.notification(name, "elicitation/create", request).thenReturn(elicited));
    }
    this.sdk = builder.build();
  }

  // This client has no handshake; discover is how an application learns that a server answers.
  @Override
  public Mono<?> connect(Order order) {
    return sdk.discover().timeout(order.timeout());
  }

  @Override
  public Mono<?> call(Order order) {
    var tool = sdk.tool(order.text("name")).arguments(order.object("args"));
    if (order.flag("progress")) {
      tool =
          tool.progress(
              got -> Output.progress(order.id(), got.progress(), got.total(), got.message()));
    }
    return tool.callTimeout(order.timeout()).call();
  }

  @Override
  public Mono<?> list(Order order) {
    String kind = order.text("kind");
    if (kind.equals("tools")) {
      // The usual way even for one page, as only it uses the cache. callTimeout bounds each page.
      return sdk.listTools().callTimeout(order.timeout()).list().timeout(order.timeout());
    }
    if (order.text("pages").equals("all")) {
      throw Refusal.unsupported("the SDK's client for 2026-07-28 follows pages only for tools");
    }
    return page(kind).callTimeout(order.timeout()).list();
  }

  private McpAsyncClient.ListSpec<?> page(String kind) {
    return switch (kind) {
      case "prompts" -> sdk.prompts();
      case "resources" -> sdk.resources();
      case "templates" -> sdk.resourceTemplates();
      default -> throw Refusal.broken("unknown kind " + kind);
    };
  }

  @Override
  public Mono<?> read(Order order) {
    return sdk.resource(order.text("uri")).callTimeout(order.timeout()).read();
  }

  @Override
  public Mono<?> prompt(Order order) {
    var prompt = sdk.prompt(order.text("name")).arguments(order.texts("args"));
    return prompt.callTimeout(order.timeout()).get();
  }

  @Override
  public Mono<?> listen(Order order) {
    McpAsyncClient.ListenSpec spec = sdk.listen();
    for (Map.Entry<String, Object> wanted : order.object("args").entrySet()) {
      spec = spec.filter(wanted.getKey(), wanted.getValue());
    }
    Sinks.Empty<Void> opened = Sinks.empty();
    Disposable subscription =
        spec.events()
            .subscribe(
                event -> received(order, event, opened),
                error -> ended(opened.tryEmitError(error), ": " + Output.describe(error)),
                () -> ended(opened.tryEmitEmpty(), "."));
    subscriptions.put(order.id(), subscription);
    return opened.asMono().doOnCancel(subscription::dispose).timeout(order.timeout());
  }

  private void received(Order listen, SubscriptionEvent event, Sinks.Empty<Void> opened) {
    if (event instanceof SubscriptionEvent.Subscribed) {
      opened.tryEmitEmpty();
      return;
    }
    Output.write(
        "event", "notification",
        "client", name,
        "id", listen.id(),
        "method", METHODS.getOrDefault(event.getClass(), event.toString()),
        "params",
        event instanceof SubscriptionEvent.ResourceUpdated updated
            ? Map.of("uri", updated.uri())
            : Map.of());
  }

  // An end that comes too late to be the order's reply is a diagnostic.
  private void ended(Sinks.EmitResult asReply, String cause) {
    if (asReply.isFailure()) {
      Output.diagnostic(name, "callback", "The subscription ended" + cause);
    }
  }

  @Override
  public Mono<?> ping(Order order) {
    throw Refusal.unsupported("the SDK's client for 2026-07-28 has no ping");
  }

  @Override
  public void unsubscribe(long order) {
    subscriptions.getOrDefault(order, () -> {}).dispose();
  }

  // Neither this client nor its HTTP transport has a close; the application ends its own streams.
  @Override
  public Mono<Void> close() {
    return Mono.fromRunnable(
        () -> {
          subscriptions.values().forEach(Disposable::dispose);
          if (transport instanceof StdioMcpClientTransport stdio) {
            stdio.close();
          }
        });
  }
}
