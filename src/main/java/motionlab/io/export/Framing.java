package motionlab.io.export;

import motionlab.picture.Theme;
import motionlab.render.PaintStyle;

/**
 * Which picture of a slide to draw, and how.
 *
 * @param playhead whether a still chart shows the playhead; animations always do
 */
public record Framing(View view, Size size, Background background, boolean playhead) {
  /** The two pictures of a lesson. */
  public enum View {
    CHART,
    SCENE
  }

  /** A transparent picture has the light theme's colours. */
  public enum Background {
    LIGHT,
    DARK,
    TRANSPARENT
  }

  public PaintStyle style() {
    return new PaintStyle(
        background == Background.DARK ? Theme.DARK : Theme.LIGHT,
        background != Background.TRANSPARENT,
        1);
  }

  public Framing sized(Size newSize) {
    return new Framing(view, newSize, background, playhead);
  }
}
