package harness;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/** Runs only in a build: one short session a revision, so that the JVM can archive its classes. */
public final class Rehearsal {
  private static final String ORDER =
      """
      {"id": 1, "op": "%s", "revision": "%s", "url": "http://127.0.0.1:%s/mcp", "transport": "http",
       "client": "c", "timeoutMs": 30000, "kind": "tools", "name": "work"}
      """;
  private static final String ANY_RESULT =
      """
      {"resultType": "complete", "ttlMs": 0, "cacheScope": "private",
       "protocolVersion": "2025-11-25", "supportedVersions": ["2026-07-28"],
       "capabilities": {"tools": {}}, "serverInfo": {"name": "rehearsal", "version": "0"},
       "tools": [{"name": "work", "inputSchema": {"type": "object"}}],
       "content": [{"type": "text", "text": "done"}]}
      """;

  private Rehearsal() {}

  /** Gives the harness its orders, against a server in this process. */
  public static void main(String[] args) throws IOException {
    HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.createContext("/", Rehearsal::answer);
    Harness harness = new Harness();
    harness.hello();
    server.start();
    try {
      for (String revision : List.of("2025-11-25", "2026-07-28")) {
        for (String op : List.of("connect", "list", "call", "close")) {
          String port = Integer.toString(server.getAddress().getPort());
          Order order = new Order(Json.parse(ORDER.formatted(op, revision, port)));
          harness.accept(order).exceptionally(error -> null).join();
        }
      }
    } finally {
      System.exit(0);
    }
  }

  private static void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String body = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
      Object id = body.isEmpty() ? null : Json.parse(body).get("id");
      if (id == null) {
        exchange.sendResponseHeaders(body.isEmpty() ? 405 : 202, -1);
        return;
      }
      byte[] reply =
          Json.encode(Map.of("jsonrpc", "2.0", "id", id, "result", Json.parse(ANY_RESULT)));
      String event = "data: " + new String(reply, StandardCharsets.UTF_8) + "\n\n";
      exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
      exchange.sendResponseHeaders(200, 0);
      exchange.getResponseBody().write(event.getBytes(StandardCharsets.UTF_8));
    }
  }
}
