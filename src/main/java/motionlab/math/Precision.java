package motionlab.math;

/**
 * Arithmetic in 64 or 32 bits. Game engines mostly use floats, which keep about seven digits, and
 * round after every operation.
 */
public enum Precision {
  DOUBLE,
  FLOAT32;

  public double round(double value) {
    return this == FLOAT32 ? (float) value : value;
  }

  public double add(double a, double b) {
    return round(round(a) + round(b));
  }

  public double subtract(double a, double b) {
    return round(round(a) - round(b));
  }

  public double multiply(double a, double b) {
    return round(round(a) * round(b));
  }

  public double divide(double a, double b) {
    return round(round(a) / round(b));
  }
}
