package motionlab.kit.race;

import java.util.List;
import motionlab.picture.Working;

/** One method of interpolation at work on one number. It is stepped frame by frame. */
public interface Mover {
  /** A run that gets further out than this is taken to have diverged. */
  double FARTHEST = 1e9;

  /** NaN once the method has blown up. */
  double position();

  void advance(double dtSeconds);

  /** The method, started again from where it is now. */
  Mover headingFor(double target);

  /** The last frame in one short line; before the first, the rule with its constants. */
  default Working formula() {
    return workings().get(0);
  }

  /** The arithmetic of the last frame that it ran; none for one that is only drawn. */
  default List<Working> workings() {
    return List.of();
  }
}
