package motionlab.lesson;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import motionlab.math.Tolerance;

/**
 * The frames of one simulated run. Frame 0 is the start; frame n begins when frame n − 1 ends.
 *
 * @param hitchSeconds how much longer the first frame to start at or after hitchAtSeconds lasts
 */
public record Clock(double fps, double hitchSeconds, double hitchAtSeconds, double spanSeconds) {

  /** When a frame ends: computed from its number, so that no rounding piles up. */
  public double time(int frame) {
    return frame == 0 ? 0 : frame / fps + (frame >= longFrame() ? hitchSeconds : 0);
  }

  /** How long a frame lasts; 0 for frame 0. */
  public double dt(int frame) {
    return frame == 0 ? 0 : time(frame) - time(frame - 1);
  }

  /** The last frame to have ended by then: the one that is on screen. */
  public int frameAt(double seconds) {
    double reach = Math.max(0, Math.min(seconds, spanSeconds)) + Tolerance.ROUNDING;
    int unhindered = (int) Math.floor(reach * fps);
    return unhindered < longFrame()
        ? unhindered
        : Math.max(longFrame() - 1, (int) Math.floor((reach - hitchSeconds) * fps));
  }

  public int lastFrame() {
    return frameAt(spanSeconds);
  }

  /** The end of every frame. */
  public double[] times() {
    return perFrame(this::time);
  }

  public double[] perFrame(IntToDoubleFunction value) {
    return IntStream.rangeClosed(0, lastFrame()).mapToDouble(value).toArray();
  }

  private int longFrame() {
    return (int) Math.ceil((hitchAtSeconds - Tolerance.ROUNDING) * fps) + 1;
  }
}
