package motionlab.io;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lessons.Catalogue;
import motionlab.picture.Viewpoint;
import motionlab.settings.Edit;
import motionlab.settings.Model;
import motionlab.settings.ModelParameter;
import motionlab.settings.Parameter;
import motionlab.settings.Settings;
import motionlab.slide.Deck;
import motionlab.slide.Pin;
import motionlab.slide.Slide;
import motionlab.text.BadInput;
import motionlab.text.Messages;

/**
 * Slides as JSON. Every value is written, defaults too; a model is named by its geometry's digest.
 */
public final class SlideJson {
  private final Function<String, JsonNode> geometryByDigest;
  private final Map<JsonNode, Model> models = new HashMap<>();

  /** A reader, which makes each model once however many slides use it. */
  public SlideJson(Function<String, JsonNode> geometryByDigest) {
    this.geometryByDigest = geometryByDigest;
  }

  public static ArrayNode writeAll(Collection<Slide> slides) {
    return JsonNodeFactory.instance
        .arrayNode()
        .addAll(slides.stream().map(SlideJson::write).toList());
  }

  private static ObjectNode write(Slide slide) {
    ObjectNode json =
        Json.object()
            .put("lesson", slide.lesson().id())
            .put("title", slide.title())
            .put("notes", slide.notes());
    json.set("settings", write(slide.settings()));
    json.set("at", number(slide.atSeconds()));
    json.put("chart", slide.chartId()).put("preset", slide.presetId());
    Viewpoint view = slide.viewpoint();
    json.putObject("viewpoint")
        .put("yaw", view.yawDegrees())
        .put("pitch", view.pitchDegrees())
        .put("zoom", view.zoom());
    slide.sliders().forEach(json.putArray("sliders")::add);
    ArrayNode pins = json.putArray("pins");
    slide
        .pins()
        .forEach(
            pin ->
                pins.addObject().put("at", pin.atSeconds()).set("settings", write(pin.settings())));
    return json;
  }

  private static ObjectNode write(Settings settings) {
    ObjectNode json = Json.object();
    for (Parameter<?> parameter : settings.parameters()) {
      Object value = settings.get(parameter);
      if (value instanceof Double number) {
        json.set(parameter.name(), number(number));
      } else if (value instanceof Boolean flag) {
        json.put(parameter.name(), flag);
      } else if (value instanceof Model model && model.isPresent()) {
        json.putObject(parameter.name()).put("name", model.name()).put("geometry", model.digest());
      } else {
        json.put(parameter.name(), settings.text(parameter));
      }
    }
    return json;
  }

  private static JsonNode number(double value) {
    return value == (int) value ? IntNode.valueOf((int) value) : DoubleNode.valueOf(value);
  }

  public List<Slide> readAll(JsonNode array) {
    if (array.size() > Deck.MOST_SLIDES) {
      throw BadInput.of("slides", array.size(), Deck.MOST_SLIDES);
    }
    List<Slide> slides = new ArrayList<>();
    for (JsonNode json : array) {
      try {
        slides.add(read(json));
      } catch (BadInput e) {
        throw e.about(Messages.COMMON.get("slide", slides.size() + 1));
      }
    }
    return List.copyOf(slides);
  }

  private Slide read(JsonNode json) {
    Lesson lesson = Catalogue.lesson(Json.required(json, "lesson", JsonNodeType.STRING).asText());
    Slide fresh = Slide.fresh(lesson);
    Settings settings = settings(lesson, json);
    JsonNode view = Json.optional(json, "viewpoint", JsonNodeType.OBJECT);
    Viewpoint viewpoint =
        view.isMissingNode()
            ? fresh.viewpoint()
            : Viewpoint.checked(
                decimal(view, "yaw"), decimal(view, "pitch"), decimal(view, "zoom"));
    // A preset only marks the chart, so one that a later version has dropped is no reason to
    // refuse.
    String presetId =
        lesson.presets().stream()
            .filter(
                preset ->
                    preset.id().equals(text(json, "preset"))
                        && lesson.settings(preset.words()).equals(settings))
            .map(Preset::id)
            .findFirst()
            .orElse("");
    List<String> sliders =
        Json.optional(json, "sliders", JsonNodeType.ARRAY)
            .valueStream()
            .map(name -> settings.parameter(name.asText()).name())
            .distinct()
            .toList();
    List<Pin> pins =
        Json.optional(json, "pins", JsonNodeType.ARRAY)
            .valueStream()
            .limit(Slide.MOST_PINS + 1)
            .map(pin -> new Pin(settings(lesson, pin), seconds(pin)))
            .toList();
    String chartId = json.has("chart") ? lesson.chartId(text(json, "chart")) : fresh.chartId();
    return new Slide(
            lesson,
            settings,
            seconds(json),
            viewpoint,
            chartId,
            presetId,
            pins,
            "",
            text(json, "notes"),
            json.has("sliders") ? sliders : fresh.sliders())
        .titled(text(json, "title"));
  }

  private Settings settings(Lesson lesson, JsonNode owner) {
    Edit edit = Edit.NONE;
    for (Map.Entry<String, JsonNode> field :
        Json.optional(owner, "settings", JsonNodeType.OBJECT).properties()) {
      edit = edit.and(value(lesson.defaults().parameter(field.getKey()), field.getValue()));
    }
    return lesson.change(lesson.defaults(), edit);
  }

  private Edit value(Parameter<?> parameter, JsonNode json) {
    // Text is never taken for a path here: opening a setup reads no other file.
    if (parameter instanceof ModelParameter slot) {
      return Edit.of(slot, json.isTextual() && json.asText().isEmpty() ? Model.NONE : model(json));
    }
    if (!json.isValueNode()) {
      throw BadInput.of("json.field", parameter.name(), parameter.accepts());
    }
    return Edit.parsing(parameter, json.asText(), Locale.ROOT);
  }

  private Model model(JsonNode reference) {
    return models.computeIfAbsent(
        reference,
        json ->
            GeometryJson.read(
                text(json, "name"),
                geometryByDigest.apply(
                    Json.required(json, "geometry", JsonNodeType.STRING).asText())));
  }

  private static double seconds(JsonNode owner) {
    double seconds = Json.optional(owner, "at", JsonNodeType.NUMBER).asDouble();
    try {
      Slide.AT.check(seconds);
    } catch (BadInput e) {
      throw e.about("at");
    }
    return seconds;
  }

  private static double decimal(JsonNode owner, String field) {
    return Json.required(owner, field, JsonNodeType.NUMBER).asDouble();
  }

  private static String text(JsonNode owner, String field) {
    return Json.optional(owner, field, JsonNodeType.STRING).asText();
  }
}
