package motionlab.lessons.yourcode;

import java.util.ArrayList;
import java.util.List;
import motionlab.kit.race.Mover;
import motionlab.math.EngineMoves;
import motionlab.math.Tolerance;
import motionlab.script.Program;
import org.jspecify.annotations.Nullable;

/** Runs the user's code once a frame, or at its own fixed rate. */
final class RuleMover implements Mover {
  private final Program.State state;
  private final double fixedFps;
  private final boolean interpolates;
  private @Nullable List<Program.Line> trace;
  private double seconds;
  private long steps;
  private double beforeLastStep;
  private boolean diverged;

  RuleMover(Program.State state, double fixedFps, boolean interpolates) {
    this.state = state;
    this.fixedFps = fixedFps;
    this.interpolates = interpolates && fixedFps > 0;
    beforeLastStep = state.position();
    diverged = !(Math.abs(beforeLastStep) <= FARTHEST);
  }

  @Override
  public double position() {
    if (diverged) {
      return Double.NaN;
    }
    return interpolates
        ? EngineMoves.lerp(beforeLastStep, state.position(), seconds * fixedFps - (double) steps)
        : state.position();
  }

  @Override
  public void advance(double dtSeconds) {
    seconds += dtSeconds;
    if (fixedFps == 0) {
      step(seconds, dtSeconds);
      return;
    }
    while ((double) steps + 1 <= seconds * fixedFps + Tolerance.ROUNDING) {
      steps++;
      step((double) steps / fixedFps, 1 / fixedFps);
    }
  }

  /**
   * Runs a frame, and returns its lines: of the last step if it has several, and none if it has
   * none.
   */
  List<Program.Line> advanceTracing(double dtSeconds) {
    List<Program.Line> lines = new ArrayList<>();
    trace = lines;
    advance(dtSeconds);
    trace = null;
    return lines;
  }

  private void step(double endSeconds, double dtSeconds) {
    if (!diverged) {
      if (trace != null) {
        trace.clear();
      }
      beforeLastStep = state.position();
      state.step(endSeconds, dtSeconds, trace);
      diverged = !(Math.abs(state.position()) <= FARTHEST);
    }
  }

  @Override
  public Mover headingFor(double target) {
    state.headFor(target);
    return this;
  }
}
