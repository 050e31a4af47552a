package motionlab.lessons.shift;

import motionlab.math.IntegerShift;

/** The code that the Code tab shows and copies. */
final class ShiftExample {
  static final long FROM = 0;
  static final int SHIFT = 3;

  static long classicX = FROM;
  static long x = FROM;

  private ShiftExample() {}

  /** Call once a frame. The target may move. */
  public static long update(long target) {
    classicX = IntegerShift.classic(classicX, target, SHIFT);
    x = IntegerShift.corrected(x, target, SHIFT);
    return x;
  }
}
