package motionlab.lessons.yourcode;

import java.util.List;
import motionlab.kit.level.Controller;
import motionlab.kit.level.Track;
import motionlab.lesson.Clock;
import motionlab.math.Jump;
import motionlab.script.Stroll;
import motionlab.settings.Event;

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

  /** Two rules at two rates. */
  private static final Recent<Replay<Walk>> WALKS = new Recent<>(4);

  private static final class Walk implements Replay.Runner {
    private final Clock clock;
    private final Casting casting;
    private final Stroll stroll;
    private final double[] xs;
    private final double[] ys;
    private Track player;
    private int frame;

    Walk(Rule rule, Casting casting, Clock clock) {
      this.clock = clock;
      this.casting = casting;
      stroll =
          new Stroll(
              rule.script(), rule.setup(), rule.trial(), rule.keys(), casting.level()::floorUnder);
      player = player(rule.keys());
      xs = new double[clock.lastFrame() + 1];
      ys = new double[xs.length];
      xs[0] = stroll.x();
      ys[0] = stroll.y();
    }

    private Track player(List<Event> keys) {
      return new Track(
          OURS,
          Track.Flight.EXACT,
          casting.level(),
          casting.part() == Casting.Part.CAMERA ? keys : List.of(),
          clock);
    }

    @Override
    public int frame() {
      return frame;
    }

    @Override
    public void use(List<Event> keys) {
      stroll.use(keys);
      player = casting.part() == Casting.Part.CAMERA ? player(keys) : player;
    }

    Outing upTo(int last) {
      while (frame < last) {
        frame++;
        stroll.advance(clock.dt(frame), player.pose(frame).x(), player.pose(frame).y());
        xs[frame] = stroll.x();
        ys[frame] = stroll.y();
      }
      return new Outing(clock, xs, ys, player);
    }
  }

  static Outing of(Rule rule, Casting casting, Clock clock) {
    return new Walk(rule, casting, clock).upTo(clock.lastFrame());
  }

  /** While it is being played: only the frames up to that time are there. */
  static Outing until(Rule rule, Casting casting, Clock clock, double seconds) {
    return WALKS
        .get(Replay.keyOf(rule, clock), () -> new Replay<>(clock))
        .resume(
            rule.keys(),
            clock.lastFrame(),
            () -> new Walk(rule, casting, clock),
            walk -> walk.upTo(clock.frameAt(seconds)));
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
