package motionlab.lessons.easing;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lesson.Section;
import motionlab.lesson.Timing;
import motionlab.lesson.Widget;
import motionlab.math.Tolerance;
import motionlab.picture.Colour;
import motionlab.picture.Mark;
import motionlab.picture.Series;
import motionlab.settings.ChoiceParameter;
import motionlab.settings.Edit;
import motionlab.settings.ListParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Parameter;
import motionlab.settings.Settings;
import motionlab.text.Decimal;
import motionlab.text.Messages;

/** A gallery of easing curves, to pick from, shape and race. */
public final class EasingLesson extends Lesson {
  static final Colour CURVE_COLOUR = Colour.BLUE;
  static final ChoiceParameter CURVE = new ChoiceParameter("curve", "in-out-cubic", Curve.NAMES);
  static final ListParameter RIVALS =
      new ListParameter("rivals", List.of(Curve.LINEAR, "in-quad", "out-back"), Curve.NAMES, 0, 4);
  static final NumberParameter TIME =
      NumberParameter.of("time", 1, 0.1, 5, 0.05, "s").limits(0.01, 60).coloured(Colour.ORANGE);
  static final NumberParameter X1 =
      NumberParameter.of("x1", 0.25, 0, 1, 0.01, "").coloured(Colour.PURPLE);
  static final NumberParameter Y1 =
      NumberParameter.of("y1", 0.1, -2, 2, 0.01, "").coloured(Colour.PURPLE);
  static final NumberParameter X2 =
      NumberParameter.of("x2", 0.25, 0, 1, 0.01, "").coloured(Colour.GREEN);
  static final NumberParameter Y2 =
      NumberParameter.of("y2", 1, -2, 2, 0.01, "").coloured(Colour.GREEN);
  static final List<NumberParameter> HANDLES = List.of(X1, Y1, X2, Y2);

  static final String VALUE = "value";
  static final String VELOCITY = "velocity";
  static final Messages TEXT = Messages.COMMON.behind(EasingLesson.class);

  public EasingLesson() {
    super(
        "easing",
        Group.INTERPOLATION,
        TEXT,
        List.of(
            Section.open("curve")
                .plus(
                    new Widget.Gallery(
                        CURVE,
                        (settings, name) -> Curve.of(settings, name)::value,
                        EasingLesson::progress))
                .plus(TIME, RIVALS),
            Section.open("bezier")
                .plus(X1, Y1, X2, Y2)
                .plus(new Widget.Copyable("css", EasingLesson::css))
                .shownIf(settings -> settings.is(CURVE, Curve.BEZIER)),
            Timing.rate(60),
            Timing.timeline(1)));
  }

  /** The u of a time: how much of the motion's duration has passed. */
  static double progress(Settings settings, double seconds) {
    return seconds >= settings.get(TIME) - Tolerance.ROUNDING ? 1 : seconds / settings.get(TIME);
  }

  static String css(Settings settings) {
    return HANDLES.stream()
        .map(settings::text)
        .collect(Collectors.joining(", ", "cubic-bezier(", ")"));
  }

  @Override
  public Run run(Settings settings) {
    return new EasingRun(settings);
  }

  @Override
  public List<String> chartIds() {
    return List.of(VALUE, VELOCITY);
  }

  @Override
  public List<Challenge> challenges() {
    return new EasingChallenges(this).all();
  }

  /** Moving a handle would otherwise change nothing that can be seen. */
  @Override
  protected Edit consequences(Settings before, Settings after) {
    return after.differingFrom(before).stream().anyMatch(HANDLES::contains)
        ? Edit.of(CURVE, Curve.BEZIER)
        : Edit.NONE;
  }

  @Override
  public List<Preset> presets() {
    return List.of(
        Preset.of(
            "late",
            "curve=in-cubic; rivals=linear,out-cubic",
            VALUE,
            0.5,
            run -> markHalfway(run, "mark.late")),
        Preset.of(
            "fast-middle",
            "curve=in-out-quint; rivals=linear,in-out-quad",
            VELOCITY,
            0.5,
            run -> markPeak(run, VELOCITY, "mark.fast-middle")),
        Preset.of(
            "overshoot",
            "curve=out-back; rivals=out-cubic",
            VALUE,
            0.6,
            run -> markPeak(run, VALUE, "mark.overshoot")),
        Preset.of(
            "bounce",
            "curve=out-bounce; rivals=",
            VELOCITY,
            0.35,
            run -> markPeak(run, VELOCITY, "mark.bounce")),
        Preset.of(
            "css", "curve=bezier; rivals=linear", VALUE, 0.5, run -> markHalfway(run, "mark.css")));
  }

  private static List<Mark> markHalfway(Run run, String key) {
    double value = run.cell(VALUE, 0, 0.5);
    return List.of(
        Mark.point(0.5, value, TEXT.get(key, Decimal.rounded(100 * value, 1)), CURVE_COLOUR));
  }

  private static List<Mark> markPeak(Run run, String chartId, String key) {
    Series series = run.chart(chartId, 0).series(VALUE);
    int peak =
        IntStream.range(1, series.ys().length)
            .boxed()
            .max(Comparator.comparingDouble(series::value))
            .orElseThrow();
    return List.of(
        Mark.point(
            series.xs()[peak],
            series.value(peak),
            TEXT.get(key, series.value(peak)),
            CURVE_COLOUR));
  }

  @Override
  public List<Parameter<?>> keyControls() {
    return List.of(CURVE, TIME);
  }
}
