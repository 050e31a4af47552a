package motionlab.lesson;

import java.util.List;
import java.util.stream.DoubleStream;
import motionlab.math.Tolerance;
import motionlab.settings.FlagParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.text.Decimal;

/** The parameters of the simulated clock, which every lesson has. */
public final class Timing {
  public static final NumberParameter FPS =
      NumberParameter.of("fps", 60, 1, 240, 1, "fps").limits(1, 1000);
  public static final NumberParameter OTHER_FPS =
      NumberParameter.of("other-fps", 0, 0, 240, 1, "fps").limits(0, 1000);
  public static final NumberParameter HITCH =
      NumberParameter.of("hitch", 0, 0, 0.5, 0.01, "s").limits(0, 5);
  public static final NumberParameter HITCH_AT =
      NumberParameter.of("hitch-at", 0.25, 0, 5, 0.05, "s").limits(0, 60);
  public static final NumberParameter SPAN =
      NumberParameter.of("span", 2, 0.1, 10, 0.1, "s").limits(0.1, 150);

  /** On until the user sets the span. */
  public static final FlagParameter SPAN_GROWS = new FlagParameter("span-grows", true);

  private static final double ROOM_AFTER_MOTION = 1.2;

  private Timing() {}

  /** The frame rate, for a lesson with one run. */
  public static Section rate(double fps) {
    return Section.folded("rate", FPS.startingAt(fps)).plus(hitch());
  }

  /** The frame rates, for a lesson that compares two runs. */
  public static Section rates(double fps, double otherFps) {
    return Section.open("rate", FPS.startingAt(fps), OTHER_FPS.startingAt(otherFps)).plus(hitch());
  }

  private static Widget[] hitch() {
    return new Widget[] {
      Widget.of(HITCH), Widget.of(HITCH_AT).shownIf(settings -> settings.get(HITCH) > 0)
    };
  }

  /** The length of the timeline. */
  public static Section timeline(double spanSeconds) {
    return Section.folded("timeline", SPAN.startingAt(spanSeconds), SPAN_GROWS);
  }

  /** The span as set, or, while it may grow, long enough to show a motion that ends then. */
  public static double span(Settings settings, double motionEndSeconds) {
    double grown =
        Math.min(
            SPAN.max(), Decimal.snap(ROOM_AFTER_MOTION * motionEndSeconds, Tolerance.ROUNDING));
    return settings.get(SPAN_GROWS) ? Math.max(settings.get(SPAN), grown) : settings.get(SPAN);
  }

  /** The run at fps and then, if there is one, the run at other-fps. */
  public static List<Clock> clocks(Settings settings, double spanSeconds) {
    double otherFps = settings.has(OTHER_FPS) ? settings.get(OTHER_FPS) : 0;
    return DoubleStream.of(settings.get(FPS), otherFps)
        .filter(fps -> fps > 0)
        .distinct()
        .mapToObj(fps -> new Clock(fps, settings.get(HITCH), settings.get(HITCH_AT), spanSeconds))
        .toList();
  }
}
