package motionlab.lessons.yourcode;

import java.util.List;
import motionlab.kit.level.Controller;
import motionlab.kit.level.Level;
import motionlab.kit.level.Track;
import motionlab.lesson.Clock;
import motionlab.math.Jump;
import motionlab.script.Stroll;

/**
 * One rule's way through the level on one clock, in tiles for each frame.
 *
 * @param player ours, whom the rule follows if it is a camera
 */
record Outing(Clock clock, double[] xs, double[] ys, Track player) {
  private static final Controller OURS =
      new Controller(
          Controller.RUN.initial(),
          Jump.launchSpeed(Controller.HEIGHT.initial(), Controller.RISE.initial()),
          Jump.gravity(Controller.HEIGHT.initial(), Controller.RISE.initial()),
          1,
          false,
          0,
          0);

  static Outing of(Rule rule, Casting casting, Clock clock) {
    Level level = casting.level();
    boolean isCamera = casting.part() == Casting.Part.CAMERA;
    Track player =
        new Track(OURS, Track.Flight.EXACT, level, isCamera ? rule.keys() : List.of(), clock);
    Stroll stroll =
        new Stroll(rule.script(), rule.setup(), rule.trial(), rule.keys(), level::floorUnder);
    double[] xs = new double[clock.lastFrame() + 1];
    double[] ys = new double[xs.length];
    for (int frame = 0; frame < xs.length; frame++) {
      if (frame > 0) {
        stroll.advance(clock.dt(frame), player.pose(frame).x(), player.pose(frame).y());
      }
      xs[frame] = stroll.x();
      ys[frame] = stroll.y();
    }
    return new Outing(clock, xs, ys, player);
  }

  /** The way that it last moved: −1 or 1, or 0. */
  int facing(int frame) {
    int moved = frame;
    while (moved > 0 && xs[moved] == xs[moved - 1]) {
      moved--;
    }
    return moved == 0 ? 0 : (int) Math.signum(xs[moved] - xs[moved - 1]);
  }
}
