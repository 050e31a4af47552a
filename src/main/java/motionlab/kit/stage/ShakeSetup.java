package motionlab.kit.stage;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import motionlab.kit.SceneLabels;
import motionlab.lesson.Widget;
import motionlab.math.Hits;
import motionlab.math.SineShake;
import motionlab.math.Tolerance;
import motionlab.picture.Camera;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Rect;
import motionlab.picture.Solid;
import motionlab.picture.Viewpoint;
import motionlab.settings.Event;
import motionlab.settings.EventsParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.text.Messages;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What the lessons about shakes share: the hits, the usual waves, and the camera at rest. */
public final class ShakeSetup {
  /** Where the camera rests until the user orbits. */
  public static final Viewpoint HOME = new Viewpoint(14, 8, 1);

  /** A slow heave, a judder and a buzz, with amplitudes in centimetres. */
  public static final List<SineShake.Wave> USUAL_WAVES =
      List.of(
          new SineShake.Wave(3, 30, 0),
          new SineShake.Wave(7, 10.1, 0.2),
          new SineShake.Wave(15, 1.1, 0.5));

  public static final NumberParameter DECAY =
      NumberParameter.of("decay", 1, 0.1, 5, 0.05, "s").limits(0.01, 60).coloured(Colour.GREEN);

  /** It stands at the origin, and faces the resting camera. */
  public static final List<Solid> FIGURE = Player.standing(150);

  private static final Vector3dc SUBJECT = new Vector3d(0, 0.8, 0);
  private static final double DISTANCE_METRES = 5;
  private static final double LOWEST_PITCH_DEGREES = -4;
  private static final double HALF_HEIGHT_PER_METRE = 0.42;
  private static final int POINTS_PER_CYCLE = 14;
  private static final int FEWEST_POINTS = 300;
  private static final int MOST_POINTS = 6000;
  private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

  private ShakeSetup() {}

  /** The button that adds a hit at the playhead. */
  public static Widget hitButton(EventsParameter hits) {
    return new Widget.Buttons(
        new Widget.Action(
            "hit", 'H', false, (settings, seconds) -> hits.adding(settings, Event.at(seconds))));
  }

  /** Says how to start the shake. */
  public static Figure invitation(Rect area) {
    SceneLabels labels = new SceneLabels(area);
    return new Figure.Hint(
        labels
            .small(
                area.right() - labels.size(),
                area.bottom() - labels.size(),
                Messages.COMMON.get("scene.start-shake"),
                Colour.TEXT)
            .strong()
            .ending());
  }

  public static Hits hits(EventsParameter hits, Settings settings) {
    return new Hits(settings.get(hits).stream().mapToDouble(Event::seconds).toArray());
  }

  /** A shake that each hit starts afresh, at a time on the timeline. */
  public static SineShake.Sample restarted(SineShake shake, Hits hits, double seconds) {
    int hit = hits.latestAt(seconds);
    return hit < 0 ? shake.atRest() : shake.at(hits.secondsSince(hit, seconds));
  }

  /**
   * Orbiting carries the camera round the figure, but never below the ground, and zoom narrows its
   * lens.
   */
  public static Camera restingCamera(Viewpoint viewpoint, Rect area) {
    Viewpoint aboveGround =
        new Viewpoint(
            viewpoint.yawDegrees(),
            Math.max(LOWEST_PITCH_DEGREES, viewpoint.pitchDegrees()),
            viewpoint.zoom());
    double halfWidth =
        HALF_HEIGHT_PER_METRE * Math.max(0.55, area.width() / area.height()) / viewpoint.zoom();
    return Camera.lookingAt(
        aboveGround.towardsEye().mul(DISTANCE_METRES).add(SUBJECT),
        SUBJECT,
        Math.toDegrees(2 * Math.atan(halfWidth)),
        Scenery.NEAR_METRES,
        Scenery.FAR_METRES);
  }

  /**
   * Times at which to draw a true curve: close enough for its quickest wiggle, and on both sides of
   * each hit, so that a jump is upright.
   */
  public static double[] fineTimes(double spanSeconds, double fastestHertz, Hits hits) {
    double wanted = POINTS_PER_CYCLE * fastestHertz * spanSeconds;
    int count = (int) Math.max(FEWEST_POINTS, Math.min(MOST_POINTS, wanted));
    // Too few even samples would alias, as frames do. Uneven ones fill the curve's band instead.
    double unevenness = wanted > 2 * MOST_POINTS ? 1 : 0;
    DoubleStream spread =
        IntStream.rangeClosed(0, count)
            .mapToDouble(i -> (i + unevenness * (i * GOLDEN_RATIO * i % 1)) * spanSeconds / count);
    DoubleStream atHits =
        IntStream.range(0, hits.count())
            .mapToDouble(hits::secondsOf)
            .flatMap(hit -> DoubleStream.of(hit - 1e-6, hit));
    return DoubleStream.concat(spread, atHits)
        .filter(seconds -> seconds >= 0 && seconds <= spanSeconds + Tolerance.ROUNDING)
        .sorted()
        .toArray();
  }
}
