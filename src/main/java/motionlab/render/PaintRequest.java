package motionlab.render;

import motionlab.exercise.Restrictions;
import motionlab.render.raster.PaintStyle;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;

/**
 * What decides how either picture looks in the window.
 *
 * @param slideRun with its playhead where the playback has it
 */
public record PaintRequest(
    SlideRun slideRun, Restrictions restrictions, PaintStyle style, Surface surface) {
  public Slide slide() {
    return slideRun.slide();
  }

  boolean differsOnlyInTimeFrom(PaintRequest other) {
    return slide().at(0).equals(other.slide().at(0))
        && surface.equals(other.surface)
        && restrictions.equals(other.restrictions);
  }
}
