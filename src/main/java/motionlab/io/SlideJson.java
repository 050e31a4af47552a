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
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.picture.Viewpoint;
import motionlab.settings.Edit;
import motionlab.settings.Model;
import motionlab.settings.ModelParameter;
import motionlab.settings.Parameter;
import motionlab.settings.Settings;
import motionlab.slide.Deck;
import motionlab.slide.Pin;
import motionlab.slide.Presentation;
import motionlab.slide.Slide;
import motionlab.slide.View;
import motionlab.text.BadInput;
import motionlab.text.Choices;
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

  public static ObjectNode write(Slide slide) {
    ObjectNode json = Json.object();
    if (slide.hasLesson()) {
      json.put("lesson", slide.lesson().id());
    }
    json.put("title", slide.title())
        .put("text", slide.presentation().text())
        .put("notes", slide.notes());
    if (!slide.hasLesson()) {
      return json;
    }
    json.set("settings", write(slide.settings()));
    json.set("at", number(slide.atSeconds()));
    json.put("chart", slide.chartId()).put("preset", slide.presetId());
    Viewpoint view = slide.viewpoint();
    json.putObject("viewpoint")
        .put("yaw", view.yawDegrees())
        .put("pitch", view.pitchDegrees())
        .put("zoom", view.zoom());
    json.put("layout", Choices.word(slide.view().layout()));
    slide.view().hiddenCurves().stream().sorted().forEach(json.putArray("hidden")::add);
    View.Range range = slide.view().yRange();
    json.put("callouts", slide.view().callouts()).put("y-range", range == null ? "" : range.text());
    Presentation presentation = slide.presentation();
    presentation.sliders().forEach(json.putArray("sliders")::add);
    json.put("autoplay", presentation.autoplay())
        .put("aside", Choices.word(presentation.aside()))
        .put("ask", presentation.asks())
        .put("question", presentation.question())
        .put("answer", presentation.answer());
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

  public Slide read(JsonNode json) {
    JsonFields fields =
        new JsonFields(json)
            .only(
                "lesson",
                "title",
                "text",
                "notes",
                "settings",
                "at",
                "chart",
                "preset",
                "viewpoint",
                "layout",
                "hidden",
                "callouts",
                "y-range",
                "sliders",
                "autoplay",
                "aside",
                "ask",
                "question",
                "answer",
                "pins");
    Set<String> keys = fields.all().keySet();
    if (!fields.has("lesson")
        && !keys.isEmpty()
        && keys.stream().allMatch(key -> key.matches("(?i)title|text|notes"))) {
      return Slide.ofWords().with(presentation(fields, Slide.ofWords()));
    }
    Lesson lesson = Catalogue.lesson(fields.required("lesson", JsonNodeType.STRING).asText());
    Slide fresh = Slide.fresh(lesson);
    List<Pin> pins =
        fields
            .list("pins")
            .limit(Slide.MOST_PINS + 1)
            .map(pin -> new JsonFields(pin).only("at", "settings"))
            .map(pin -> new Pin(settings(lesson, pin), seconds(pin)))
            .toList();
    String presetId = fields.text("preset");
    return new Slide(
        lesson,
        settings(lesson, fields),
        seconds(fields),
        presetId.isEmpty() ? "" : lesson.preset(presetId).id(),
        pins,
        view(fields, fresh),
        presentation(fields, fresh));
  }

  private static View view(JsonFields slide, Slide fresh) {
    JsonFields from =
        new JsonFields(slide.optional("viewpoint", JsonNodeType.OBJECT))
            .only("yaw", "pitch", "zoom");
    return new View(
        slide.has("viewpoint")
            ? Viewpoint.checked(from.number("yaw"), from.number("pitch"), from.number("zoom"))
            : fresh.viewpoint(),
        slide.has("chart") ? fresh.lesson().chartId(slide.text("chart")) : fresh.chartId(),
        slide.choice("layout", View.Layout.BOTH),
        slide
            .list("hidden")
            .map(id -> id.asText().toLowerCase(Locale.ROOT))
            .collect(Collectors.toUnmodifiableSet()),
        !slide.has("callouts") || slide.flag("callouts"),
        View.Range.parse(slide.text("y-range"), Locale.ROOT));
  }

  private static Presentation presentation(JsonFields slide, Slide fresh) {
    // Format 2 had the question in the place of an aside.
    boolean asideAsks = slide.text("aside").equalsIgnoreCase("question");
    return new Presentation(
        slide.text("title"),
        slide.text("text"),
        slide.text("notes"),
        slide.has("sliders")
            ? slide
                .list("sliders")
                .map(name -> fresh.lesson().control(name.asText()).name())
                .distinct()
                .toList()
            : fresh.presentation().sliders(),
        slide.flag("autoplay"),
        asideAsks ? Presentation.Aside.NONE : slide.choice("aside", Presentation.Aside.NONE),
        asideAsks || slide.flag("ask"),
        slide.text("question"),
        slide.text("answer"));
  }

  private Settings settings(Lesson lesson, JsonFields owner) {
    Edit edit = Edit.NONE;
    for (Map.Entry<String, JsonNode> field :
        new JsonFields(owner.optional("settings", JsonNodeType.OBJECT)).all().entrySet()) {
      edit = edit.and(value(lesson.defaults().parameter(field.getKey()), field.getValue()));
    }
    return lesson.change(lesson.defaults(), edit);
  }

  private Edit value(Parameter<?> parameter, JsonNode json) {
    // Text is never taken for a path here: opening a setup reads no other file.
    if (parameter instanceof ModelParameter slot) {
      return Edit.of(slot, json.isTextual() && json.asText().isEmpty() ? Model.NONE : model(json));
    }
    if (!json.isValueNode() || json.isNull()) {
      throw BadInput.of("json.field", parameter.name(), parameter.accepts());
    }
    return Edit.parsing(parameter, json.asText(), Locale.ROOT);
  }

  private Model model(JsonNode reference) {
    return models.computeIfAbsent(
        reference,
        json -> {
          JsonFields fields =
              new JsonFields(json.isObject() ? json : Json.object()).only("name", "geometry");
          return GeometryJson.read(
              fields.text("name"),
              geometryByDigest.apply(fields.required("geometry", JsonNodeType.STRING).asText()));
        });
  }

  private static double seconds(JsonFields owner) {
    double seconds = owner.optional("at", JsonNodeType.NUMBER).asDouble();
    try {
      Slide.AT.check(seconds);
    } catch (BadInput e) {
      throw e.about("at");
    }
    return seconds;
  }
}
