package motionlab.io;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import com.fasterxml.jackson.databind.node.ObjectNode;
import motionlab.slide.Deck;
import motionlab.text.BadInput;

/** The setup format, which docs/setup-format.md describes. */
public final class SetupJson {
  public static final int FORMAT = 1;

  private SetupJson() {}

  public static ObjectNode write(Deck setup) {
    ObjectNode json = Json.object().put("format", FORMAT);
    if (setup.modelLeftOut()) {
      json.put("modelLeftOut", true);
    }
    json.set("slides", SlideJson.writeAll(setup.slides()));
    setup.slides().stream()
        .flatMap(slide -> slide.models().stream())
        .distinct()
        .forEach(
            model ->
                json.withObjectProperty("geometry").set(model.digest(), GeometryJson.write(model)));
    return json;
  }

  public static Deck read(JsonNode json) {
    checkFormat(json);
    JsonNode geometry = Json.optional(json, "geometry", JsonNodeType.OBJECT);
    SlideJson reader =
        new SlideJson(digest -> Json.required(geometry, digest, JsonNodeType.OBJECT));
    return new Deck(
        reader.readAll(Json.required(json, "slides", JsonNodeType.ARRAY)),
        json.path("modelLeftOut").asBoolean());
  }

  public static void checkFormat(JsonNode json) {
    JsonNode format = json.path("format");
    if (!format.isNumber() || format.asDouble() < 1) {
      throw BadInput.of("setup.foreign");
    }
    if (format.asDouble() != FORMAT) {
      throw BadInput.of("setup.newer", BadInput.quote(format.asText()), FORMAT);
    }
  }
}
