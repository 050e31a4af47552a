package motionlab.io;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import motionlab.text.BadInput;
import motionlab.text.Choices;

/** The fields of a JSON object, whose keys may be in any letter case but must be known. */
public final class JsonFields {
  private final Map<String, JsonNode> fields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** Throws {@link BadInput} for anything but an object, and for a key that is there twice. */
  public JsonFields(JsonNode object) {
    if (!object.isObject() && !object.isMissingNode()) {
      throw BadInput.of("json.object", BadInput.quote(object.toString()));
    }
    for (Map.Entry<String, JsonNode> field : object.properties()) {
      if (fields.put(field.getKey(), field.getValue()) != null) {
        throw BadInput.of("json.twice", BadInput.quote(field.getKey()));
      }
    }
  }

  /** Refuses any other key, and suggests the nearest of these. */
  public JsonFields only(String... keys) {
    for (String key : fields.keySet()) {
      if (Arrays.stream(keys).noneMatch(key::equalsIgnoreCase)) {
        throw BadInput.unknown("key", key, List.of(keys));
      }
    }
    return this;
  }

  public Map<String, JsonNode> all() {
    return Collections.unmodifiableMap(fields);
  }

  public boolean has(String key) {
    return fields.containsKey(key);
  }

  public JsonNode any(String key) {
    return fields.getOrDefault(key, MissingNode.getInstance());
  }

  /** A missing field reads as empty. */
  public JsonNode optional(String key, JsonNodeType type) {
    return has(key) ? required(key, type) : any(key);
  }

  public JsonNode required(String key, JsonNodeType type) {
    if (any(key).getNodeType() != type) {
      throw BadInput.of("json.field", BadInput.quote(key), type.name().toLowerCase(Locale.ROOT));
    }
    return any(key);
  }

  public String text(String key) {
    return optional(key, JsonNodeType.STRING).asText();
  }

  public boolean flag(String key) {
    return optional(key, JsonNodeType.BOOLEAN).asBoolean();
  }

  public double number(String key) {
    return required(key, JsonNodeType.NUMBER).asDouble();
  }

  public Stream<JsonNode> list(String key) {
    return optional(key, JsonNodeType.ARRAY).valueStream();
  }

  public <E extends Enum<E>> E choice(String key, E otherwise) {
    return has(key) ? Choices.parse(otherwise.getDeclaringClass(), text(key)) : otherwise;
  }
}
