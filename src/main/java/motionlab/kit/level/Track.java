package motionlab.kit.level;

import java.util.List;
import java.util.function.ToDoubleFunction;
import motionlab.lesson.Clock;
import motionlab.math.Jump;
import motionlab.settings.Event;
import motionlab.settings.Key;
import motionlab.settings.KeyPresses;

/** One player's way through the level: the keys, replayed on one clock by one method. */
public final class Track {
  /** How a frame in the air is worked out. */
  public enum Flight {
    SPEED_FIRST,
    POSITION_FIRST,
    EXACT;

    public Jump.State step(Jump.State last, double rising, double falling, double dt) {
      return switch (this) {
        case SPEED_FIRST -> Jump.speedFirst(last, rising, falling, dt);
        case POSITION_FIRST -> Jump.positionFirst(last, rising, falling, dt);
        case EXACT -> Jump.exact(last, rising, falling, dt);
      };
    }
  }

  /**
   * The player at the end of a frame.
   *
   * @param facing −1 or 1, and 0 until it has moved
   * @param stoodY the height at which it last stood
   * @param peakY the highest that it has been since it last took off
   * @param tookOffFrame the frame of its latest jump; 0 for none
   * @param landedFrame the frame in which it last came down; 0 for none
   */
  public record Pose(
      double x,
      double y,
      double speed,
      int facing,
      double stoodY,
      double peakY,
      int tookOffFrame,
      int landedFrame,
      boolean airborne) {}

  private final Clock clock;
  private final KeyPresses keys;
  private final Pose[] poses;

  public Track(
      Controller controller, Flight flight, Level level, List<Event> entries, Clock clock) {
    this.clock = clock;
    keys = new KeyPresses(entries, clock::time);
    poses = new Pose[clock.lastFrame() + 1];
    poses[0] = new Pose(0, 0, 0, 0, 0, 0, 0, 0, false);
    Jump.State state = new Jump.State(0, 0, 0, Jump.NEVER);
    for (int frame = 1; frame < poses.length; frame++) {
      Pose last = poses[frame - 1];
      double start = clock.time(frame - 1);
      double end = clock.time(frame);
      double dt = end - start;
      double stride = controller.runSpeed() * keys.axis(Key.LEFT, Key.RIGHT, frame) * dt;
      double x = last.x() + stride;
      Jump.State leaving =
          Jump.takeOff(
              state,
              keys.pressed(Key.JUMP, frame),
              start,
              controller.launchSpeed(),
              controller.coyoteSeconds(),
              controller.bufferSeconds());
      boolean tookOff = leaving.stoodAt() != state.stoodAt();
      double rising = controller.risingGravity(keys.down(Key.JUMP, frame));
      double fromY = flight == Flight.EXACT ? Jump.highest(leaving, rising, dt).y() : leaving.y();
      state =
          Jump.land(
              flight.step(leaving, rising, controller.fallingGravity(), dt),
              level.floorUnder(x, fromY),
              end);
      boolean stands = state.stoodAt() == end;
      poses[frame] =
          new Pose(
              x,
              state.y(),
              state.speed(),
              stride == 0 ? last.facing() : (int) Math.signum(stride),
              stands ? state.y() : last.stoodY(),
              Math.max(tookOff ? 0 : last.peakY(), Math.max(fromY, state.y())),
              tookOff ? frame : last.tookOffFrame(),
              stands && (tookOff || last.airborne() || state.y() < last.y())
                  ? frame
                  : last.landedFrame(),
              !stands);
    }
  }

  public Clock clock() {
    return clock;
  }

  public KeyPresses keys() {
    return keys;
  }

  public Pose pose(int frame) {
    return poses[frame];
  }

  /** In the frame that is on screen then. */
  public Pose at(double seconds) {
    return poses[clock.frameAt(seconds)];
  }

  public double[] perFrame(ToDoubleFunction<Pose> value) {
    return clock.perFrame(frame -> value.applyAsDouble(poses[frame]));
  }
}
