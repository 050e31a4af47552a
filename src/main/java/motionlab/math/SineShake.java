package motionlab.math;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A shake as a sum of sine waves under an envelope that fades to nothing.
 *
 * @param falloff 1 fades evenly; more fades quickly at first and gently at the end
 */
public record SineShake(List<Wave> waves, double decaySeconds, double falloff) {

  /** One sine wave. Its phase is where in its cycle it starts. */
  public record Wave(double hertz, double amplitude, double phaseRadians) {
    /**
     * Frames cannot see the whole cycles that pass between them. So a wave looks as slow as its
     * distance from the nearest multiple of the frame rate, which is never above fps/2.
     */
    public double apparentHertz(double fps) {
      return Math.abs(hertz - fps * Math.round(hertz / fps));
    }
  }

  public static double sineWave(
      double hertz, double amplitude, double phaseRadians, double seconds) {
    return amplitude * Math.sin(2.0 * Math.PI * hertz * seconds + phaseRadians);
  }

  /** The shake at one moment: each wave's term, their sum, and that sum under the envelope. */
  public record Sample(
      double secondsSinceHit, List<Double> terms, double sum, double envelope, double offset) {}

  public Sample at(double secondsSinceHit) {
    List<Double> terms = new ArrayList<>(waves.size());
    double sum = 0;
    for (Wave wave : waves) {
      double term = sineWave(wave.hertz(), wave.amplitude(), wave.phaseRadians(), secondsSinceHit);
      terms.add(term);
      sum += term;
    }
    double envelope = envelope(secondsSinceHit, decaySeconds, falloff);
    return new Sample(secondsSinceHit, terms, sum, envelope, envelope == 0 ? 0 : envelope * sum);
  }

  /** Before the first hit, nothing moves. */
  public Sample atRest() {
    return new Sample(0, Collections.nCopies(waves.size(), 0.0), 0, 0, 0);
  }

  /** 1 at the hit, and exactly 0 from the end of the decay on. */
  public static double envelope(double secondsSinceHit, double decaySeconds, double falloff) {
    if (secondsSinceHit >= decaySeconds - Tolerance.ROUNDING) {
      return 0.0;
    }
    return Math.pow(1.0 - secondsSinceHit / decaySeconds, falloff);
  }

  /** The largest offset that there can be: every wave at its crest at once. */
  public double reach() {
    return waves.stream().mapToDouble(Wave::amplitude).sum();
  }

  /**
   * The classic: move the camera by the offset each frame. The offsets pile up, so it does not come
   * back to rest, and more frames carry it further.
   */
  public static double classic(double lastPosition, double offset) {
    return lastPosition + offset;
  }

  /** The cure: remember the rest position, and place the camera afresh each frame. */
  public static double corrected(double restPosition, double offset) {
    return restPosition + offset;
  }
}
