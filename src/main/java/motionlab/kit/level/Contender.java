package motionlab.kit.level;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.lesson.Clock;
import motionlab.lesson.SceneRequest;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Marker;
import motionlab.picture.Series;
import motionlab.settings.ChoiceParameter;
import motionlab.settings.Settings;
import motionlab.text.Decimal;
import motionlab.text.Messages;

/**
 * One method at one frame rate, named and coloured alike in the scene and on every chart.
 *
 * @param clockIndex 0 at fps, and 1 at other-fps
 */
public record Contender(boolean classic, int clockIndex, Clock clock) {
  public static final String CLASSIC = "classic";
  public static final String CORRECTED = "corrected";

  /** Whose run fills the scene. The others go along as ghosts. */
  public static final ChoiceParameter WATCH = ChoiceParameter.of("watch", CLASSIC, CORRECTED);

  /** The classic at each rate, and then the corrected. */
  public static List<Contender> all(List<Clock> clocks) {
    return Stream.of(true, false)
        .flatMap(
            classic ->
                IntStream.range(0, clocks.size())
                    .mapToObj(i -> new Contender(classic, i, clocks.get(i))))
        .toList();
  }

  /** Whether its curve is switched on, and so its character is in the scene. */
  public boolean shownIn(SceneRequest request) {
    return request.shows(id());
  }

  public boolean watched(Settings settings) {
    return clockIndex == 0 && settings.is(WATCH, method());
  }

  public String method() {
    return classic ? CLASSIC : CORRECTED;
  }

  public String id() {
    return clockIndex == 0 ? method() : "other-" + method();
  }

  public String label() {
    return Messages.COMMON.get(
        "at-rate", Messages.COMMON.get(method()), Decimal.brief(clock.fps()));
  }

  /** Nearer to the text's at the other rate, as on every chart. */
  public Colour colour() {
    return (classic ? Colour.CLASSIC : Colour.CORRECTED).towards(Colour.TEXT, 0.5 * clockIndex);
  }

  public Marker marker() {
    if (classic) {
      return clockIndex == 0 ? Marker.TRIANGLE : Marker.HOLLOW_TRIANGLE;
    }
    return clockIndex == 0 ? Marker.CIRCLE : Marker.HOLLOW_CIRCLE;
  }

  public Series series(double[] xs, double[] ys) {
    return Series.of(id(), label(), xs, ys, colour())
        .styled(clockIndex == 0 ? Dash.SOLID : Dash.DASHED, marker());
  }

  /** Each kind of ghost has a size of its own, so that all show where they meet. */
  public Actor actor(double x, double y, int facing, Settings settings) {
    Actor actor = Actor.at(x, y, facing, colour());
    return watched(settings)
        ? actor
        : actor.ghost(
            clockIndex == 0 ? Dash.SOLID : Dash.DASHED,
            clockIndex == 0 ? 1.14 : classic ? 1 : 1.28);
  }
}
