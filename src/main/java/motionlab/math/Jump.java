package motionlab.math;

/**
 * A jump is designed by how high it goes and how long it takes to get there. The speed at take-off
 * and gravity follow from those two. Up is positive.
 */
public final class Jump {
  /** A time so long ago that no allowance reaches back to it. */
  public static final double NEVER = -1000.0;

  private Jump() {}

  /**
   * A jumper.
   *
   * @param stoodAt when it last stood, or NEVER once it has jumped
   * @param pressedAt when jump was last pressed, or NEVER once that press is used
   */
  public record State(double y, double speed, double stoodAt, double pressedAt) {}

  /** The speed falls evenly to 0, so it starts at twice its average, height / rise. */
  public static double launchSpeed(double height, double riseSeconds) {
    return 2.0 * height / riseSeconds;
  }

  /** Gravity takes all of that speed away in the time of the rise. */
  public static double gravity(double height, double riseSeconds) {
    return launchSpeed(height, riseSeconds) / riseSeconds;
  }

  /** With cut, letting go on the way up triples gravity, so that a tap is a hop. */
  public static double risingGravity(double gravity, boolean cut, boolean held) {
    return cut && !held ? 3.0 * gravity : gravity;
  }

  /**
   * The start of a frame. Coyote time forgives a press that comes just after the ground has gone,
   * and the buffer keeps one that comes just before it is back.
   */
  public static State takeOff(
      State last, boolean pressed, double now, double launch, double coyote, double buffer) {
    double pressedAt = pressed ? now : last.pressedAt();
    boolean wanted = now - pressedAt <= buffer + Tolerance.ROUNDING;
    boolean allowed = now - last.stoodAt() <= coyote + Tolerance.ROUNDING;
    if (wanted && allowed) {
      return new State(last.y(), launch, NEVER, NEVER);
    }
    return new State(last.y(), last.speed(), last.stoodAt(), pressedAt);
  }

  public static boolean rises(State state) {
    return state.speed() > Tolerance.ROUNDING;
  }

  /**
   * The classic: slow down, then move. The whole frame is flown at its last and lowest speed, so
   * the longer the frames are, the lower the jump is.
   */
  public static State speedFirst(State last, double rising, double falling, double dt) {
    double speed = last.speed() - (rises(last) ? rising : falling) * dt;
    return new State(last.y() + speed * dt, speed, last.stoodAt(), last.pressedAt());
  }

  /**
   * The same two lines swapped. The frame is flown at its first speed, and the jump is too high.
   */
  public static State positionFirst(State last, double rising, double falling, double dt) {
    double speed = last.speed() - (rises(last) ? rising : falling) * dt;
    return new State(last.y() + last.speed() * dt, speed, last.stoodAt(), last.pressedAt());
  }

  /** Under steady gravity, the average of the first and the last speed gives the exact distance. */
  public static State parabola(State last, double gravity, double seconds) {
    double speed = last.speed() - gravity * seconds;
    double y = last.y() + (last.speed() + speed) / 2.0 * seconds;
    return new State(y, speed, last.stoodAt(), last.pressedAt());
  }

  /** How much of a frame is spent on the way up. */
  public static double risingSeconds(State last, double rising, double dt) {
    return rises(last) ? Math.min(dt, last.speed() / rising) : 0.0;
  }

  /** The highest point of a frame, which may lie between its ends. */
  public static State highest(State last, double rising, double dt) {
    return parabola(last, rising, risingSeconds(last, rising, dt));
  }

  /** The cure: one parabola up to the apex and another down from it. No frame is too long. */
  public static State exact(State last, double rising, double falling, double dt) {
    return parabola(highest(last, rising, dt), falling, dt - risingSeconds(last, rising, dt));
  }

  /**
   * The end of a frame. The floor is the highest surface under where the jumper came down from, so
   * that no fall is fast enough to pass through it.
   */
  public static State land(State flown, double floorY, double now) {
    if (!rises(flown) && flown.y() <= floorY + Tolerance.ROUNDING) {
      return new State(floorY, 0.0, now, flown.pressedAt());
    }
    return flown;
  }
}
