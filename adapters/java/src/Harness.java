package harness;

import io.modelcontextprotocol.spec.McpSchema;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** Reads the runner's orders and starts each on a thread of its own. */
public final class Harness {
  private final List<Revision> revisions =
      ServiceLoader.load(Revision.class).stream().map(ServiceLoader.Provider::get).toList();
  private final Scheduler threads = Schedulers.fromExecutor(Executors.newCachedThreadPool());
  private final Map<String, Client> clients = new ConcurrentHashMap<>();
  private final Map<Long, Runnable> cancellers = new ConcurrentHashMap<>();

  Harness() {
    Owner.followReactor();
    SdkLog.install();
  }

  /** Serves orders until stdin ends. */
  public static void main(String[] args) throws IOException {
    Harness harness = new Harness();
    harness.hello();
    var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    try {
      for (String line = input.readLine(); line != null; line = input.readLine()) {
        Order order = new Order(Json.parse(line));
        Owner.run(order.client(), () -> harness.accept(order));
      }
    } catch (IOException | RuntimeException error) {
      error.printStackTrace();
      Runtime.getRuntime().halt(1);
    }
    // The SDK's own threads would keep the process alive.
    Runtime.getRuntime().halt(0);
  }

  void hello() {
    Output.write(
        "protocol", 1,
        "sdk", McpSchema.class.getPackage().getImplementationVersion(),
        "revisions", revisions.stream().map(Revision::name).toList(),
        "transports", List.of("stdio", "http"),
        "options",
        List.of("headers", "stderr", "elicitation", "progress-details", "sampling", "roots"));
  }

  CompletableFuture<?> accept(Order order) {
    CompletableFuture<?> reply = Mono.defer(() -> perform(order)).subscribeOn(threads).toFuture();
    // Cancelling the subscription is the SDK's only way to cancel a request.
    cancellers.put(order.id(), Owner.bind(() -> reply.cancel(false)));
    return reply.whenComplete(
        (result, error) -> {
          cancellers.remove(order.id());
          Output.reply(order.id(), result, error, revisions);
        });
  }

  private Mono<?> perform(Order order) {
    return switch (order.text("op")) {
      case "alive" -> Mono.empty();
      case "cancel" -> Mono.fromRunnable(() -> cancel(order.number("target")));
      case "connect" -> connect(order);
      case "close" -> Mono.justOrEmpty(clients.remove(order.client())).flatMap(Client::close);
      case "call" -> client(order).call(order);
      case "list" -> client(order).list(order).map(page -> names(page, order.text("kind")));
      case "read" -> client(order).read(order);
      case "prompt" -> client(order).prompt(order);
      case "listen" -> client(order).listen(order);
      case "ping" -> client(order).ping(order).then();
      default -> throw Refusal.broken("unknown op " + order.text("op"));
    };
  }

  private Mono<?> connect(Order order) {
    Revision revision =
        revisions.stream()
            .filter(known -> known.name().equals(order.text("revision")))
            .findAny()
            .orElseThrow(() -> Refusal.unsupported("the SDK lacks " + order.text("revision")));
    Client client = revision.create(order);
    // Kept even if it fails to connect: only closing it ends the server that it started.
    clients.put(order.client(), client);
    return client.connect(order).then();
  }

  private void cancel(long target) {
    cancellers.getOrDefault(target, () -> {}).run();
    clients.values().forEach(client -> client.unsubscribe(target));
  }

  private Client client(Order order) {
    Client client = clients.get(order.client());
    if (client == null) {
      throw Refusal.broken("unknown client " + order.client());
    }
    return client;
  }

  private static Map<String, List<?>> names(Object page, String kind) {
    Object items = Json.object(page).get(kind.equals("templates") ? "resourceTemplates" : kind);
    List<?> listed = items instanceof List<?> list ? list : List.of();
    return Map.of("items", listed.stream().map(item -> Json.object(item).get("name")).toList());
  }
}
