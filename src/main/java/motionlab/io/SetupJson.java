package motionlab.io;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import com.fasterxml.jackson.databind.node.ObjectNode;
import motionlab.slide.Deck;
import motionlab.text.BadInput;

/** The setup format, which docs/setup-format.md describes. */
public final class SetupJson {
  public static final int FORMAT = 3;

  private SetupJson() {}

  public static ObjectNode write(Deck deck) {
    ObjectNode json = Json.object().put("format", FORMAT);
    if (deck.modelLeftOut()) {
      json.put("modelLeftOut", true);
    }
    json.set("slides", SlideJson.writeAll(deck.slides()));
    deck.slides().stream()
        .flatMap(slide -> slide.models().stream())
        .distinct()
        .forEach(
            model ->
                json.withObjectProperty("geometry").set(model.digest(), GeometryJson.write(model)));
    return json;
  }

  public static Deck read(JsonNode json) {
    JsonFields fields =
        checkFormat(json).only("format", "modelLeftOut", "slides", "geometry", "handIn");
    JsonFields geometry = new JsonFields(fields.optional("geometry", JsonNodeType.OBJECT));
    SlideJson reader = new SlideJson(digest -> geometry.required(digest, JsonNodeType.OBJECT));
    return new Deck(
        reader.readAll(fields.required("slides", JsonNodeType.ARRAY)), fields.flag("modelLeftOut"));
  }

  /** Each format only adds fields to the one before, so one reader serves them all. */
  public static JsonFields checkFormat(JsonNode json) {
    JsonFields fields = new JsonFields(json.isObject() ? json : Json.object());
    JsonNode format = fields.any("format");
    if (format.isNumber() && format.asDouble() > FORMAT) {
      throw BadInput.of("setup.newer", BadInput.quote(format.asText()), FORMAT);
    }
    if (!format.canConvertToExactIntegral() || format.asDouble() < 1) {
      throw BadInput.of("setup.foreign");
    }
    return fields;
  }
}
