package motionlab.math;

/**
 * A damped spring that pulls x towards a goal g: x″ = ω²·(g − x) − 2ζω·x′.
 *
 * @param hertz how often it would swing with no damping
 * @param damping ζ. Below 1 it overshoots, above 1 it creeps, and 1 is the quickest that does
 *     neither
 */
public record Spring(double hertz, double damping) {
  public record State(double position, double velocity) {}

  /** ω, in radians a second. */
  public double omega() {
    return 2 * Math.PI * hertz;
  }

  /** One classic frame: the two accelerations that acted, and where they led. */
  public record Step(double pull, double drag, State state) {}

  /**
   * The classic: step the velocity, then the position. It takes the forces to be constant for a
   * whole frame, so a long frame overdoes them, and each swing can outgrow the last.
   */
  public Step classic(State last, double goal, double dtSeconds) {
    double pull = omega() * omega() * (goal - last.position());
    double drag = 2 * damping * omega() * last.velocity();
    double velocity = last.velocity() + (pull - drag) * dtSeconds;
    return new Step(pull, drag, new State(last.position() + velocity * dtSeconds, velocity));
  }

  /** The classic is stable only above this rate, where (ω·dt)² + 4ζ·ω·dt = 4. */
  public double leastStableFps() {
    return omega() * (Math.sqrt(damping * damping + 1) + damping) / 2;
  }

  /**
   * Every motion of the spring is a mix of these two. Both fade as e^(−ζωt).
   *
   * @param even starts at 1, like a cosine
   * @param odd starts at 0 with slope 1, like a sine
   */
  public record Basis(double even, double odd) {}

  /** The exact motion: x = g + gap·even + kick·odd. */
  public record Solution(double gap, double kick, Basis basis, State state) {}

  /** The cure: solve the equation, and read off the state at any time after the start. */
  public Solution corrected(State start, double goal, double seconds) {
    double fadeRate = damping * omega();
    double gap = start.position() - goal;
    double kick = start.velocity() + fadeRate * gap;
    Basis basis = basis(seconds);
    double position = goal + gap * basis.even() + kick * basis.odd();
    double velocity =
        start.velocity() * basis.even()
            - (omega() * omega() * gap + fadeRate * start.velocity()) * basis.odd();
    return new Solution(gap, kick, basis, new State(position, velocity));
  }

  private Basis basis(double t) {
    double fadeRate = damping * omega();
    double w = omega() * Math.sqrt(Math.abs(1 - damping * damping));
    if (damping > 1) {
      // cosh and sinh, as two fading exponentials, so that neither can overflow.
      double slow = Math.exp((w - fadeRate) * t);
      double fast = Math.exp((-w - fadeRate) * t);
      return new Basis((slow + fast) / 2, (slow - fast) / (2 * w));
    }
    double fade = Math.exp(-fadeRate * t);
    return damping == 1
        ? new Basis(fade, fade * t)
        : new Basis(fade * Math.cos(w * t), fade * Math.sin(w * t) / w);
  }
}
