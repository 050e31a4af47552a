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
}
