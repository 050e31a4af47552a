package motionlab.math;

/**
 * A damped spring that pulls x towards a target: x″ = ω²·(target − x) − 2ζω·x′. With a damping ζ
 * below 1 it overshoots, above 1 it creeps, and 1 is the quickest that does neither.
 */
public final class Spring {
  private Spring() {}

  public record State(double position, double velocity) {}

  /** ω, in radians a second, for a spring that would swing so often with no damping. */
  public static double angularFrequency(double hertz) {
    return 2.0 * Math.PI * hertz;
  }

  /** The acceleration towards the target. */
  public static double pull(State state, double target, double omega) {
    return omega * omega * (target - state.position());
  }

  /** The acceleration against the motion. */
  public static double drag(State state, double omega, double zeta) {
    return 2.0 * zeta * omega * state.velocity();
  }

  /**
   * The classic: step the velocity, then the position. It takes the forces to be constant for a
   * whole frame, so a long frame overdoes them, and each swing can outgrow the last.
   */
  public static State classic(State last, double target, double omega, double zeta, double dt) {
    double velocity = last.velocity() + (pull(last, target, omega) - drag(last, omega, zeta)) * dt;
    return new State(last.position() + velocity * dt, velocity);
  }

  /** The classic is stable only above this rate, where (ω·dt)² + 4ζ·ω·dt = 4. */
  public static double leastStableFps(double omega, double zeta) {
    return omega * (Math.sqrt(zeta * zeta + 1.0) + zeta) / 2.0;
  }

  /**
   * Every motion of the spring is a mix of two that fade as e^(−ζωt). The even one starts at 1,
   * like a cosine, and the odd one at 0 with slope 1, like a sine.
   */
  public record Motions(double even, double odd) {}

  public static Motions motionsAt(double t, double omega, double zeta) {
    double w = omega * Math.sqrt(Math.abs(1.0 - zeta * zeta));
    if (zeta > 1.0) {
      // cosh and sinh, as two fading exponentials, so that neither can overflow.
      double slow = Math.exp((w - zeta * omega) * t);
      double fast = Math.exp((-w - zeta * omega) * t);
      return new Motions((slow + fast) / 2.0, (slow - fast) / (2.0 * w));
    }
    double fade = Math.exp(-zeta * omega * t);
    return new Motions(fade * Math.cos(w * t), fade * (zeta == 1.0 ? t : Math.sin(w * t) / w));
  }

  /** How much of the odd motion a state holds. Its offset from the target is that of the even. */
  public static double oddAmount(State state, double target, double omega, double zeta) {
    return state.velocity() + zeta * omega * (state.position() - target);
  }

  /** The cure: solve the equation for the frame. It is exact, however long the frame is. */
  public static State corrected(State last, double target, double omega, double zeta, double dt) {
    Motions motions = motionsAt(dt, omega, zeta);
    double offset = last.position() - target;
    double slowing = omega * omega * offset + zeta * omega * last.velocity();
    return new State(
        target + offset * motions.even() + oddAmount(last, target, omega, zeta) * motions.odd(),
        last.velocity() * motions.even() - slowing * motions.odd());
  }
}
