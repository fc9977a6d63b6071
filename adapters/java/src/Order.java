package harness;

import io.modelcontextprotocol.client.transport.ServerParameters;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One line from the runner, or its options; docs/adapters.md describes the fields. */
record Order(Map<String, Object> fields) {
  long id() {
    return number("id");
  }

  String client() {
    return text("client");
  }

  Duration timeout() {
    return Duration.ofMillis(number("timeoutMs"));
  }

  Order options() {
    return new Order(object("options"));
  }

  ServerParameters server() {
    List<String> command = ((List<?>) fields.get("command")).stream().map(String::valueOf).toList();
    return ServerParameters.builder(command.get(0))
        .args(command.subList(1, command.size()))
        .build();
  }

  /** Returns the scripted answer to an elicitation, or null if the client declares none. */
  Map<String, ?> elicited() {
    String action = options().text("elicitation");
    return switch (action) {
      case "" -> null;
      case "accept" -> Map.of("action", action, "content", Map.of("answer", "yes"));
      default -> Map.of("action", action);
    };
  }

  /** Takes a line of the server's stderr, as the stderr option asks. */
  void stderr(String line) {
    if (options().text("stderr").equals("capture")) {
      Output.diagnostic(client(), "stderr", line);
    }
  }

  String text(String key) {
    return fields.get(key) instanceof String text ? text : "";
  }

  long number(String key) {
    return fields.get(key) instanceof Number number ? number.longValue() : 0;
  }

  boolean flag(String key) {
    return Boolean.TRUE.equals(fields.get(key));
  }

  Map<String, Object> object(String key) {
    return Json.object(fields.get(key));
  }

  Map<String, String> texts(String key) {
    Map<String, String> texts = new LinkedHashMap<>();
    object(key).forEach((name, value) -> texts.put(name, String.valueOf(value)));
    return texts;
  }
}
