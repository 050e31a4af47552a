package motionlab.app;

import motionlab.exercise.Restrictions;
import motionlab.lesson.Run;
import motionlab.slide.SlideRun;

/**
 * What the stage shows just now.
 *
 * @param slideRun with its playhead where the playback has it
 * @param wholeMotion whether the scene shows ghosts or a trail too
 */
public record Moment(SlideRun slideRun, Restrictions restrictions, boolean wholeMotion) {
  public Run run() {
    return slideRun.run();
  }

  public double seconds() {
    return slideRun.seconds();
  }

  public boolean hidden() {
    return restrictions.hidden();
  }
}
