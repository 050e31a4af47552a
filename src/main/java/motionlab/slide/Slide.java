package motionlab.slide;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.picture.Viewpoint;
import motionlab.settings.Edit;
import motionlab.settings.Model;
import motionlab.settings.ModelParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Parameter;
import motionlab.settings.Settings;
import motionlab.text.BadInput;

/**
 * A lesson as it stands: everything needed to show it again exactly.
 *
 * @param presetId the preset whose discovery is marked; empty once a setting has changed
 * @param title empty for the lesson's own
 * @param sliders the parameters that the presenter mode shows
 */
public record Slide(
    Lesson lesson,
    Settings settings,
    double atSeconds,
    Viewpoint viewpoint,
    String chartId,
    String presetId,
    List<Pin> pins,
    String title,
    String notes,
    List<String> sliders) {
  public static final int MOST_PINS = 5;
  public static final int LONGEST_TITLE = 200;
  public static final int LONGEST_NOTES = 20_000;
  public static final NumberParameter AT = NumberParameter.of("at", 0, 0, 150, 0.01, "s");

  public Slide {
    if (pins.size() > MOST_PINS) {
      throw BadInput.of("pins", MOST_PINS);
    }
    if (title.length() > LONGEST_TITLE || notes.length() > LONGEST_NOTES) {
      throw BadInput.of("long-text", LONGEST_TITLE, LONGEST_NOTES);
    }
  }

  /** The lesson as it first opens. */
  public static Slide fresh(Lesson lesson) {
    List<String> keySliders =
        lesson.defaults().all(NumberParameter.class).stream()
            .limit(3)
            .map(Parameter::name)
            .toList();
    return new Slide(
        lesson,
        lesson.defaults(),
        0,
        lesson.home().orElse(Viewpoint.FRONT),
        lesson.chartIds().get(0),
        "",
        List.of(),
        "",
        "",
        keySliders);
  }

  /** Back to how the lesson opens, keeping what the user wrote and chose for the slide. */
  public Slide reset() {
    return fresh(lesson).titled(title).noted(notes).presenting(sliders);
  }

  public Slide showing(Preset preset) {
    Viewpoint from =
        Objects.requireNonNullElse(preset.viewpoint(), lesson.home().orElse(Viewpoint.FRONT));
    return new Slide(
        lesson,
        lesson.settings(preset.words()),
        preset.atSeconds(),
        from,
        preset.chartId(),
        preset.id(),
        pins,
        title,
        notes,
        sliders);
  }

  /** Applies an edit whole, or throws {@link BadInput}. */
  public Slide edited(Edit edit) {
    return with(lesson.change(settings, edit));
  }

  public Slide with(Settings changed) {
    return changed.equals(settings)
        ? this
        : new Slide(
            lesson, changed, atSeconds, viewpoint, chartId, "", pins, title, notes, sliders);
  }

  public Slide at(double seconds) {
    return new Slide(
        lesson, settings, seconds, viewpoint, chartId, presetId, pins, title, notes, sliders);
  }

  public Slide seenFrom(Viewpoint from) {
    return new Slide(
        lesson, settings, atSeconds, from, chartId, presetId, pins, title, notes, sliders);
  }

  public Slide charting(String id) {
    return new Slide(
        lesson,
        settings,
        atSeconds,
        viewpoint,
        lesson.chartId(id),
        presetId,
        pins,
        title,
        notes,
        sliders);
  }

  public Slide pinned(Pin pin) {
    return withPins(Stream.concat(pins.stream(), Stream.of(pin)).toList());
  }

  public Slide withPins(List<Pin> newPins) {
    return new Slide(
        lesson, settings, atSeconds, viewpoint, chartId, presetId, newPins, title, notes, sliders);
  }

  /** A title is one line, and has none of the characters that XML cannot hold. */
  public Slide titled(String text) {
    String line = text.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]", " ").strip();
    return new Slide(
        lesson, settings, atSeconds, viewpoint, chartId, presetId, pins, line, notes, sliders);
  }

  public Slide noted(String text) {
    return new Slide(
        lesson, settings, atSeconds, viewpoint, chartId, presetId, pins, title, text, sliders);
  }

  public Slide presenting(List<String> names) {
    return new Slide(
        lesson, settings, atSeconds, viewpoint, chartId, presetId, pins, title, notes, names);
  }

  public String heading() {
    return title.isEmpty() ? lesson.title() : title;
  }

  /** What may travel inside an exported picture: no notes, and none of the user's models. */
  public Slide forPicture() {
    return with(withoutModels(settings))
        .noted("")
        .withPins(
            pins.stream()
                .map(pin -> new Pin(withoutModels(pin.settings()), pin.atSeconds()))
                .toList());
  }

  /** The user's models, in its settings and its pins. */
  public List<Model> models() {
    return Stream.concat(Stream.of(settings), pins.stream().map(Pin::settings))
        .flatMap(values -> modelParameters().map(values::get))
        .filter(Model::isPresent)
        .toList();
  }

  private Settings withoutModels(Settings values) {
    return lesson.change(
        values, modelParameters().map(Edit::resetting).reduce(Edit.NONE, Edit::and));
  }

  private Stream<ModelParameter> modelParameters() {
    return settings.all(ModelParameter.class).stream();
  }
}
