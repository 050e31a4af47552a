package motionlab.io.export;

import motionlab.picture.Theme;
import motionlab.render.raster.PaintStyle;
import motionlab.slide.Caption;
import motionlab.slide.Presentation;
import motionlab.slide.Slide;
import motionlab.slide.View;
import motionlab.text.BadInput;
import org.jspecify.annotations.Nullable;

/**
 * Which pictures of a slide to draw, and how.
 *
 * @param playhead whether a still chart shows the playhead; animations always do
 * @param caption null states the settings, and empty leaves the caption out
 */
public record Framing(
    Pictures view,
    Size size,
    Backdrop background,
    boolean playhead,
    @Nullable String caption,
    boolean titled) {
  /** The pictures of a lesson. */
  public enum Pictures {
    CHART,
    SCENE,
    BOTH,
    /** The chart, with the user's code beside it in a lesson that runs some. */
    CODE
  }

  /** A transparent picture has the light theme's colours. */
  public enum Backdrop {
    LIGHT,
    DARK,
    TRANSPARENT,
    PRINT
  }

  public Framing {
    if (caption != null && caption.length() > Presentation.LONGEST_QUESTION) {
      throw BadInput.of("long-caption", Presentation.LONGEST_QUESTION);
    }
    caption = caption == null ? null : Presentation.oneLine(caption);
  }

  public Framing(Pictures view, Size size, Backdrop background, boolean playhead) {
    this(view, size, background, playhead, null, true);
  }

  public PaintStyle style() {
    return new PaintStyle(
        background == Backdrop.DARK
            ? Theme.DARK
            : background == Backdrop.PRINT ? Theme.PRINT : Theme.LIGHT,
        background != Backdrop.TRANSPARENT,
        1);
  }

  public Framing sized(Size newSize) {
    return new Framing(view, newSize, background, playhead, caption, titled);
  }

  /** A transparent one gets the light background, and any other keeps its own. */
  public Framing opaque() {
    return new Framing(
        view,
        size,
        background == Backdrop.TRANSPARENT ? Backdrop.LIGHT : background,
        playhead,
        caption,
        titled);
  }

  View.Layout layout() {
    return View.Layout.valueOf((view == Pictures.CODE ? Pictures.CHART : view).name());
  }

  String captionOf(Slide slide) {
    return caption == null ? Caption.of(slide) : caption;
  }
}
