package motionlab.math;

/**
 * A move from one value to another that is meant to take a given time, in two methods.
 *
 * @param <F> where a classic frame leaves the move
 * @param <C> what the corrected method works out
 */
public interface TimedMove<F extends TimedMove.Place, C extends TimedMove.Place> {
  /** Whatever else a method keeps, it has a position. */
  interface Place {
    double position();
  }

  double from();

  double goal();

  double seconds();

  F start();

  F classic(F last, double elapsedSeconds, double dtSeconds);

  C corrected(double elapsedSeconds);
}
