package motionlab.math;

/**
 * The ten families of easing curves that go back to Robert Penner. Each is one curve that eases in.
 * Easing out is that curve turned upside down, and in-out is half of each.
 */
public enum EaseFamily {
  SINE,
  QUAD,
  CUBIC,
  QUART,
  QUINT,
  EXPO,
  CIRC,
  BACK,
  ELASTIC,
  BOUNCE;

  /** Makes BACK pull back by a tenth of the way. */
  public static final double BACK_PULL = 1.70158;

  /** An in-out curve is drawn at half size, so it pulls harder and swings more slowly. */
  public static final double IN_OUT_BACK_PULL = 1.525 * BACK_PULL;

  public static final double ELASTIC_PERIOD = 0.3;
  public static final double IN_OUT_ELASTIC_PERIOD = 0.45;

  /** Which ends of the motion are eased. */
  public enum Ends {
    IN,
    OUT,
    IN_OUT
  }

  /** Where the family's own curve was read, what it gave there, and the value made from that. */
  public record Eased(double x, double in, double value) {}

  /** Exactly 0 at u = 0 and 1 at u = 1. In between, some families overshoot. */
  public Eased ease(Ends ends, double u) {
    boolean halves = ends == Ends.IN_OUT;
    boolean mirrored = ends == Ends.OUT || (halves && u >= 0.5);
    double size = halves ? 0.5 : 1;
    double x = (mirrored ? 1 - u : u) / size;
    double in =
        in(
            x,
            halves ? IN_OUT_BACK_PULL : BACK_PULL,
            halves ? IN_OUT_ELASTIC_PERIOD : ELASTIC_PERIOD);
    return new Eased(x, in, mirrored ? 1 - size * in : size * in);
  }

  private double in(double x, double pull, double period) {
    // A power of 2 never gets to 0, and others miss their ends by a rounding error.
    if (x == 0 || x == 1) {
      return x;
    }
    return switch (this) {
      case SINE -> 1 - Math.cos(x * Math.PI / 2);
      case QUAD -> x * x;
      case CUBIC -> x * x * x;
      case QUART -> x * x * x * x;
      case QUINT -> x * x * x * x * x;
      case EXPO -> Math.pow(2, 10 * x - 10);
      case CIRC -> 1 - Math.sqrt(1 - x * x);
      case BACK -> x * x * ((pull + 1) * x - pull);
      case ELASTIC -> Math.pow(2, 10 * x - 10) * Math.cos(2 * Math.PI * (1 - x) / period);
      case BOUNCE -> ballHeight(2.75 * (1 - x));
    };
  }

  /** A ball is dropped from 1 and lands at time 1. Each of three bounces is half as long. */
  private static double ballHeight(double time) {
    double peakTime = time < 1 ? 0 : time < 2 ? 1.5 : time < 2.5 ? 2.25 : 2.625;
    double halfFlight = time < 1 ? 1 : time < 2 ? 0.5 : time < 2.5 ? 0.25 : 0.125;
    return halfFlight * halfFlight - (time - peakTime) * (time - peakTime);
  }
}
