package motionlab.kit.race;

import java.util.List;
import motionlab.picture.Working;

/** One method of interpolation at work on one number. It is stepped frame by frame. */
public interface Mover {
  /** NaN once the method has blown up. */
  double position();

  /** Runs one frame, which ends so many seconds after the mover got its goal. */
  void advance(double elapsedSeconds, double dtSeconds);

  /** The method, started again from where it is now. */
  Mover headingFor(double goal);

  /** The arithmetic of the last frame that it ran. */
  List<Working> workings();
}
