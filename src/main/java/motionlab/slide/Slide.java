package motionlab.slide;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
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
import motionlab.settings.TextParameter;
import motionlab.text.BadInput;

/**
 * A lesson as it stands: everything needed to show it again exactly.
 *
 * @param atSeconds the stored playhead, which playing does not move
 * @param presetId the last preset chosen, whose discovery is marked while the settings are its own
 */
public record Slide(
    Lesson lesson,
    Settings settings,
    double atSeconds,
    String presetId,
    List<Pin> pins,
    View view,
    Presentation presentation) {
  public static final int MOST_PINS = 5;
  public static final NumberParameter AT = NumberParameter.of("at", 0, 0, 150, 0.01, "s");

  /** How the id of a pin's series begins. Its number follows. */
  static final String PIN_SERIES = "pin-";

  public Slide {
    if (pins.size() > MOST_PINS) {
      throw BadInput.of("pins", MOST_PINS);
    }
  }

  /** The lesson as the window first shows it. */
  public static Slide opening(Lesson lesson) {
    Slide slide = fresh(lesson).showing(lesson.opening());
    return lesson.editor().isPresent()
        ? slide.with(slide.presentation.with(slide.presentation.sliders(), Presentation.Aside.CODE))
        : slide;
  }

  /** The lesson at its defaults. */
  public static Slide fresh(Lesson lesson) {

    return new Slide(
        lesson,
        lesson.defaults(),
        0,
        "",
        List.of(),
        View.of(lesson.home().orElse(Viewpoint.FRONT), lesson.chartIds().get(0), View.Layout.BOTH),
        Presentation.showing(lesson.keyControls().stream().map(Parameter::name).toList()));
  }

  /** One with no lesson, whose text stands alone. */
  public static Slide ofWords() {
    return fresh(NoLesson.INSTANCE);
  }

  public boolean hasLesson() {
    return lesson != NoLesson.INSTANCE;
  }

  /** Whether the class sees its text. */
  public boolean showsText() {
    return !hasLesson() || presentation.aside() == Presentation.Aside.TEXT;
  }

  public Viewpoint viewpoint() {
    return view.viewpoint();
  }

  public String chartId() {
    return view.chartId();
  }

  public String title() {
    return presentation.title();
  }

  public String notes() {
    return presentation.notes();
  }

  public String heading() {
    return title().isEmpty() ? lesson.title() : title();
  }

  public Slide showing(Preset preset) {
    Viewpoint from =
        Objects.requireNonNullElse(preset.viewpoint(), lesson.home().orElse(Viewpoint.FRONT));
    return new Slide(
        lesson,
        lesson.settings(preset.words()),
        preset.atSeconds(),
        preset.id(),
        pins,
        View.of(from, preset.chartId(), view.layout()),
        presentation);
  }

  /** Applies an edit whole, or throws {@link BadInput}. */
  public Slide edited(Edit edit) {
    return with(lesson.change(settings, edit));
  }

  public Slide with(Settings changed) {
    return changed.equals(settings)
        ? this
        : new Slide(lesson, changed, atSeconds, presetId, pins, view, presentation);
  }

  public Slide with(View changed) {
    return new Slide(lesson, settings, atSeconds, presetId, pins, changed, presentation);
  }

  public Slide with(Presentation changed) {
    return new Slide(lesson, settings, atSeconds, presetId, pins, view, changed);
  }

  public Slide at(double seconds) {
    return new Slide(lesson, settings, seconds, presetId, pins, view, presentation);
  }

  public Slide seenFrom(Viewpoint from) {
    return with(view.seenFrom(from));
  }

  public Slide charting(String id) {
    return with(view.charting(lesson.chartId(id)));
  }

  public Slide laidOut(View.Layout layout) {
    return with(view.laidOut(layout));
  }

  public Slide hiding(Set<String> seriesIds) {
    return with(view.hiding(seriesIds));
  }

  /** Hides these curves, or shows them if they are all hidden. */
  public Slide togglingCurves(Set<String> seriesIds) {
    Set<String> hidden = new HashSet<>(view.hiddenCurves());
    if (!hidden.addAll(seriesIds)) {
      hidden.removeAll(seriesIds);
    }
    return hiding(hidden);
  }

  public Slide pinned(Pin pin) {
    return hasLesson() ? withPins(Stream.concat(pins.stream(), Stream.of(pin)).toList()) : this;
  }

  /** The next pin does not inherit a hidden one's state. */
  public Slide unpinned() {
    return withPins(List.of())
        .hiding(
            view.hiddenCurves().stream()
                .filter(id -> !id.startsWith(PIN_SERIES))
                .collect(Collectors.toSet()));
  }

  public Slide withPins(List<Pin> newPins) {
    return new Slide(lesson, settings, atSeconds, presetId, newPins, view, presentation);
  }

  public Slide titled(String text) {
    return written("title", text);
  }

  public Slide noted(String text) {
    return written("notes", text);
  }

  public Slide written(String field, String text) {
    return with(presentation.reworded((name, was) -> name.equals(field) ? text : was));
  }

  public Slide presenting(List<String> sliders) {
    return with(presentation.with(sliders, presentation.aside()));
  }

  /**
   * What may travel inside an exported picture: no words that it does not show, none of the user's
   * models and no comment of their code.
   */
  public Slide forPicture() {
    return with(forPicture(settings))
        .with(
            presentation.reworded(
                (field, words) ->
                    field.equals("title") || (field.equals("text") && !hasLesson()) ? words : ""))
        .withPins(
            pins.stream()
                .map(pin -> new Pin(forPicture(pin.settings()), pin.atSeconds()))
                .toList());
  }

  /** Whether the other lacks code or a model that this has, and that came from no preset. */
  public boolean losesOwnInputIn(Slide other) {
    return settings.differingFrom(other.settings).stream()
        .filter(
            parameter -> parameter instanceof TextParameter || parameter instanceof ModelParameter)
        .anyMatch(
            parameter ->
                Stream.concat(Stream.of(""), lesson.presets().stream().map(Preset::words))
                    .noneMatch(
                        words ->
                            lesson.settings(words).get(parameter).equals(settings.get(parameter))));
  }

  /** The user's models, in its settings and its pins. */
  public List<Model> models() {
    return Stream.concat(Stream.of(settings), pins.stream().map(Pin::settings))
        .flatMap(values -> modelParameters().map(values::get))
        .filter(Model::isPresent)
        .toList();
  }

  private Settings forPicture(Settings values) {
    Edit texts = lesson.editor().map(editor -> editor.forPicture(values)).orElse(Edit.NONE);
    return lesson.change(
        values.with(texts), modelParameters().map(Edit::resetting).reduce(Edit.NONE, Edit::and));
  }

  private Stream<ModelParameter> modelParameters() {
    return settings.all(ModelParameter.class).stream();
  }
}
