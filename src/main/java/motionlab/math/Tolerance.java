package motionlab.math;

/** How far apart two numbers may be and still count as the same. */
public final class Tolerance {
  /** Far above what rounding adds to a double of everyday size, and far below a frame's length. */
  public static final double ROUNDING = 1e-9;

  private Tolerance() {}
}
