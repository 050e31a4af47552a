package motionlab.lesson;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import motionlab.picture.Viewpoint;
import motionlab.settings.Edit;
import motionlab.settings.EventsParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Parameter;
import motionlab.settings.Settings;
import motionlab.text.BadInput;
import motionlab.text.Messages;
import motionlab.text.Resources;
import org.apache.commons.lang3.StringUtils;

/**
 * A pure function from settings to a {@link Run}, with the controls and texts that go with it.
 * Beside the class, in the resources, lie {@code text.properties}, {@code explain.md}, {@code
 * steps.md} and {@code formula.tex}.
 */
public abstract class Lesson {
  /** The headings of the sidebar. */
  public enum Group {
    INTERPOLATION,
    PLAY,
    CAMERA,
    SHAPE
  }

  private final String id;
  private final Group group;
  private final Messages text;
  private final List<Section> sections;
  private final Settings defaults;

  /** The sections declare every parameter, those of {@link Timing} too. */
  protected Lesson(String id, Group group, Messages text, List<Section> sections) {
    this.id = id;
    this.group = group;
    this.text = text;
    this.sections = sections;
    this.defaults =
        Settings.initial(widgets().flatMap(widget -> widget.parameters().stream()).toList());
  }

  public abstract Run run(Settings settings);

  /** The run while the user has the keys, when only its scene is on the stage. */
  public Run played(Settings settings) {
    return run(settings);
  }

  /** The first is shown at the start. Each is named by the text {@code chart.ID}. */
  public abstract List<String> chartIds();

  public abstract List<Preset> presets();

  public abstract List<Challenge> challenges();

  /** How the window first shows it, where that is more telling than the defaults. */
  public Preset opening() {
    return Preset.unlisted("", chartIds().get(0), 0);
  }

  /** Where the view starts in a lesson with a 3D scene; empty for a flat one. */
  public Optional<Viewpoint> home() {
    return Optional.empty();
  }

  /**
   * Whether a chart's content depends on the playhead. Others are drawn once for their settings.
   */
  public boolean chartMoves(String chartId) {
    return false;
  }

  /** False for a motion that could upset: it waits for the user's action, and then plays once. */
  public boolean playsByItself() {
    return true;
  }

  public boolean hasMesh() {
    return false;
  }

  /** Present in a lesson that runs its user's code. */
  public Optional<CodeEditor> editor() {
    return Optional.empty();
  }

  /** The settings, as words, that show this lesson's methods in Your code, if it can say them. */
  public Optional<String> asYourCode(Settings settings) {
    return Optional.empty();
  }

  /**
   * Whether a caption should state a parameter.
   *
   * @param usually whether it is changed, an event, or among the first controls in view
   */
  public boolean shapesPicture(Parameter<?> parameter, Settings settings, boolean usually) {
    return usually;
  }

  /** The controls that make its point, which a new slide shows while it is presented. */
  public List<? extends Parameter<?>> keyControls() {
    return defaults.all(NumberParameter.class).stream().limit(3).toList();
  }

  /** Ready-made settings for File > Examples, by name. */
  public Map<String, Supplier<Settings>> examples() {
    return Map.of();
  }

  /** What else follows from an edit. It yields to the values that the edit itself sets. */
  protected Edit consequences(Settings before, Settings after) {
    return Edit.NONE;
  }

  /** Where a value can be written in several ways, the one that is kept. */
  protected Settings normalised(Settings settings) {
    return settings;
  }

  /** Throws {@link BadInput} if values that are valid by themselves do not go together. */
  protected void check(Settings settings) {}

  public final String id() {
    return id;
  }

  public final Group group() {
    return group;
  }

  public final Messages text() {
    return text;
  }

  public final String title() {
    return text.get("title");
  }

  /** {@link Run#formula} in symbols, as LaTeX. */
  public final String formulaSymbols() {
    return Resources.read(getClass(), "formula.tex").strip();
  }

  public final List<Section> sections() {
    return sections;
  }

  public final Stream<Widget> widgets() {
    return sections.stream().flatMap(section -> section.widgets().stream());
  }

  /** The lesson's buttons, each with its key. */
  public final Stream<Widget.Action> actions() {
    return widgets()
        .flatMap(
            widget ->
                widget instanceof Widget.Buttons buttons
                    ? buttons.actions().stream()
                    : Stream.empty());
  }

  public final Settings defaults() {
    return defaults;
  }

  /** Present in a lesson that can be played: where its keys are recorded. */
  public final Optional<EventsParameter> keys() {
    return defaults.all(EventsParameter.class).stream()
        .filter(events -> events.form() == EventsParameter.Form.KEY)
        .findFirst();
  }

  /** Applies an edit whole, or throws {@link BadInput}. */
  public final Settings change(Settings before, Edit edit) {
    Edit following = consequences(before, before.with(edit));
    if (edit.sets(Timing.SPAN)) {
      following = following.and(Timing.SPAN_GROWS, false);
    }
    Settings after = normalised(before.with(following.and(edit)));
    check(after);
    return after;
  }

  /** The defaults, changed by {@code name=value; name=value}. */
  public final Settings settings(String words) {
    return change(defaults, defaults.parse(split(words), Locale.ROOT));
  }

  /** The words of {@code name=value; name=value}. Inside a value, {@code \;} is a semicolon. */
  public static List<String> split(String words) {
    return Arrays.stream(words.split("(?<!\\\\);"))
        .map(word -> word.replace("\\;", ";").strip())
        .filter(word -> !word.isEmpty())
        .toList();
  }

  /** A value as {@link #split} reads it. */
  public static String escaped(String value) {
    return value.replace(";", "\\;");
  }

  public final String label(Parameter<?> parameter) {
    return parameterText(parameter, "");
  }

  /** A label that stands by itself: where several parameters share one, it says whose it is. */
  public final String fullLabel(Parameter<?> parameter) {
    for (Widget.Rows rows :
        widgets().filter(Widget.Rows.class::isInstance).map(Widget.Rows.class::cast).toList()) {
      for (int row = 0; row < rows.rows().size(); row++) {
        if (rows.rows().get(row).parameters().contains(parameter)) {
          return text.get("label.owned", label(parameter), rowLabel(rows, row));
        }
      }
    }
    String owner = StringUtils.substringBefore(parameter.name(), '-');
    return !text.has("param." + parameter.name()) && text.has("option." + owner)
        ? text.get("label.owned", label(parameter), optionLabel(owner))
        : label(parameter);
  }

  /** Such as "Wave 2". */
  public final String rowLabel(Widget.Rows rows, int index) {
    return text.get("label.row", text.get("widget." + rows.id()), index + 1);
  }

  public final String help(Parameter<?> parameter) {
    return parameterText(parameter, ".help");
  }

  public final String optionLabel(String option) {
    return text.has("option." + option) ? text.get("option." + option) : option;
  }

  public final Preset preset(String presetId) {
    return presets().stream()
        .filter(preset -> preset.id().equalsIgnoreCase(presetId))
        .findFirst()
        .orElseThrow(
            () ->
                BadInput.unknown("preset", presetId, presets().stream().map(Preset::id).toList()));
  }

  /**
   * A parameter, or the scale of a slider that moves the playhead, by its name in any letter case.
   */
  public final Parameter<?> control(String name) {
    return widgets()
        .<Parameter<?>>flatMap(
            widget ->
                widget instanceof Widget.Scrubber scrubber
                    ? Stream.of(scrubber.scale())
                    : Stream.empty())
        .filter(scale -> scale.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseGet(() -> defaults.parameter(name));
  }

  /** The chart that a person means, in any letter case. */
  public final String chartId(String typed) {
    return chartIds().stream()
        .filter(typed::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(() -> BadInput.unknown("chart", typed, chartIds()));
  }

  // Parameters of a kind share a text: freq3 falls back on freq, and aim-fov on fov.
  private String parameterText(Parameter<?> parameter, String suffix) {
    String name = parameter.name();
    String key =
        Stream.of(name, name.replaceFirst("\\d+$", ""), name.substring(name.indexOf('-') + 1))
            .filter(stem -> text.has("param." + stem + suffix))
            .findFirst()
            .orElse(name);
    return text.get("param." + key + suffix);
  }
}
