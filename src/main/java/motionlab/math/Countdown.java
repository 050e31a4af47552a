package motionlab.math;

/**
 * The time that is left of a move. In doubles it is read off the clock. In floats it is kept as
 * engines keep it, by subtracting each dt, so that rounding errors pile up.
 */
public record Countdown(double totalSeconds, double remainingSeconds, Precision math) {

  public static Countdown of(double totalSeconds, Precision math) {
    return new Countdown(math.round(totalSeconds), math.round(totalSeconds), math);
  }

  public Countdown afterFrame(double elapsedSeconds, double dtSeconds) {
    double remaining =
        math == Precision.FLOAT32
            ? math.subtract(remainingSeconds, dtSeconds)
            : totalSeconds - elapsedSeconds;
    return new Countdown(totalSeconds, remaining, math);
  }

  /** Exactly halfway is not yet past it. */
  public boolean isPastHalfway() {
    return remainingSeconds < totalSeconds / 2 - slackSeconds();
  }

  public boolean isOver() {
    return remainingSeconds <= slackSeconds();
  }

  private double slackSeconds() {
    return math == Precision.FLOAT32 ? 0 : Tolerance.ROUNDING;
  }
}
