package motionlab.lessons.follow;

import static motionlab.lessons.follow.FollowLesson.FIXED_FPS;
import static motionlab.lessons.follow.FollowLesson.INTERPOLATE;
import static motionlab.lessons.follow.FollowLesson.LOOK_AHEAD;
import static motionlab.lessons.follow.FollowLesson.SNAP;
import static motionlab.lessons.follow.FollowLesson.TUNED_FPS;
import static motionlab.lessons.follow.FollowLesson.WEIGHT;
import static motionlab.lessons.follow.FollowLesson.ZONE_X;
import static motionlab.lessons.follow.FollowLesson.ZONE_Y;

import java.util.function.ToDoubleFunction;
import motionlab.kit.level.Track;
import motionlab.lesson.Clock;
import motionlab.math.EngineMoves;
import motionlab.math.Follow;
import motionlab.math.WeightedAverage;
import motionlab.settings.Settings;

/** The player and both cameras, in each frame of one clock. */
record Chase(Track track, Along x, Along y) {
  /** One axis, by frame. */
  record Along(
      double[] player, double[] aim, double[] focus, double[] classic, double[] corrected) {
    double[] camera(boolean isClassic) {
      return isClassic ? classic : corrected;
    }
  }

  /** The track is on this clock, or on that of the fixed steps. */
  static Chase of(Track track, Clock clock, Settings settings) {
    boolean between = settings.get(FIXED_FPS) > 0 && settings.get(INTERPOLATE);
    double[] xs = drawn(track, clock, between, Track.Pose::x);
    double[] ys = drawn(track, clock, between, Track.Pose::y);
    double lookAhead = settings.get(LOOK_AHEAD);
    boolean snap = settings.get(SNAP);
    double[] aimXs =
        clock.perFrame(n -> Follow.aimAhead(xs[n], lookAhead, track.at(clock.time(n)).facing()));
    double[] aimYs =
        clock.perFrame(n -> Follow.aimHeight(ys[n], track.at(clock.time(n)).stoodY(), snap));
    return new Chase(
        track,
        along(xs, aimXs, settings.get(ZONE_X), clock, settings),
        along(ys, aimYs, settings.get(ZONE_Y), clock, settings));
  }

  static double decayRate(Settings settings) {
    return WeightedAverage.decayRate(settings.get(WEIGHT), settings.get(TUNED_FPS));
  }

  /** Where each frame draws the player: after its latest step, or between the last two. */
  private static double[] drawn(
      Track track, Clock clock, boolean between, ToDoubleFunction<Track.Pose> part) {
    return clock.perFrame(
        frame -> {
          int steps = track.clock().frameAt(clock.time(frame));
          double latest = part.applyAsDouble(track.pose(steps));
          return between
              ? EngineMoves.lerp(
                  part.applyAsDouble(track.pose(Math.max(0, steps - 1))),
                  latest,
                  clock.time(frame) * track.clock().fps() - steps)
              : latest;
        });
  }

  private static Along along(
      double[] player, double[] aim, double zone, Clock clock, Settings settings) {
    double weight = settings.get(WEIGHT);
    double k = decayRate(settings);
    double[] focus = new double[aim.length];
    double[] classic = new double[aim.length];
    double[] corrected = new double[aim.length];
    for (int n = 1; n < aim.length; n++) {
      focus[n] = Follow.dragged(focus[n - 1], aim[n], zone);
      classic[n] = WeightedAverage.classic(classic[n - 1], focus[n], weight);
      corrected[n] = Follow.trailing(corrected[n - 1], focus[n - 1], focus[n], k, clock.dt(n));
    }
    return new Along(player, aim, focus, classic, corrected);
  }
}
