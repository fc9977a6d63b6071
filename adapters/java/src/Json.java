package harness;

import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import java.io.IOException;
import java.util.Map;

/** The SDK's own mapper, which gives its types the protocol's field names. */
final class Json {
  static final McpJsonMapper MAPPER = McpJsonDefaults.getMapper();
  private static final TypeRef<Map<String, Object>> OBJECT = new TypeRef<>() {};

  private Json() {}

  static Map<String, Object> parse(String line) throws IOException {
    return MAPPER.readValue(line, OBJECT);
  }

  static byte[] encode(Object value) throws IOException {
    return MAPPER.writeValueAsBytes(value);
  }

  static Map<String, Object> object(Object value) {
    return value == null ? Map.of() : MAPPER.convertValue(value, OBJECT);
  }

  /** Makes a value of the SDK's from its fields: those outlast its constructors and builders. */
  static <T> T as(Class<T> type, Map<String, ?> fields) {
    return MAPPER.convertValue(fields, type);
  }
}
