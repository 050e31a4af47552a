package motionlab.io.export;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Optional;
import motionlab.exercise.Restrictions;
import motionlab.lesson.CodeEditor;
import motionlab.picture.Colour;
import motionlab.picture.Rect;
import motionlab.render.FigurePainter;
import motionlab.render.PageFrame;
import motionlab.render.PaintTarget;
import motionlab.render.SlidePainter;
import motionlab.render.raster.Pixels;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.slide.View;
import motionlab.text.Decimal;
import motionlab.text.Messages;

/** Puts a slide's pictures between its title and caption, afresh at the export's own size. */
public final class PagePainter {
  private final Framing framing;
  private final PageFrame frame = new PageFrame();
  private final SlidePainter painter = new SlidePainter();

  public PagePainter(Framing framing) {
    this.framing = framing;
  }

  public BufferedImage still(SlideRun slideRun) {
    return stamped(slideRun, timeStamp(slideRun, framing.playhead()));
  }

  /** One picture of a sweep, which says at its top what it is of. */
  BufferedImage stamped(SlideRun slideRun, String stamp) {
    return image(
        slideRun, new SlidePainter.Extras(framing.playhead(), true, Restrictions.EXPORTED), stamp);
  }

  /** Lays a picture out with next to no pixels, so that all later ones leave room for its words. */
  void makeRoomFor(SlideRun slideRun, String stamp) {
    try (PaintTarget target = PaintTarget.of(Pixels.image(64, 64), 0.01, framing.style())) {
      paint(target, slideRun, new SlidePainter.Extras(false, true, Restrictions.EXPORTED), stamp);
    }
  }

  /** One picture of an animation. */
  BufferedImage frame(SlideRun slideRun, double seconds) {
    return image(
        slideRun.at(seconds),
        new SlidePainter.Extras(true, false, Restrictions.EXPORTED),
        timeStamp(slideRun.at(seconds), true));
  }

  /** Draws into a vector format, in points of the size's page. */
  void vector(SlideRun slideRun, Restrictions restrictions, Graphics2D graphics) {
    Size size = framing.size();
    if (framing.style().opaque()) {
      graphics.setColor(framing.style().colour(Colour.BACKGROUND));
      graphics.fill(new Rectangle2D.Double(0, 0, size.page().width(), size.page().height()));
    }
    paint(
        PaintTarget.vector(graphics, size.pixelsPerPoint()),
        slideRun,
        new SlidePainter.Extras(framing.playhead(), true, restrictions),
        timeStamp(slideRun, framing.playhead()));
  }

  private BufferedImage image(SlideRun slideRun, SlidePainter.Extras extras, String stamp) {
    BufferedImage image = Pixels.image(framing.size().width(), framing.size().height());
    try (PaintTarget target =
        PaintTarget.of(image, framing.size().pixelsPerPoint(), framing.style())) {
      paint(target, slideRun, extras, stamp);
    }
    return image;
  }

  /** It stands apart from the caption, so that its changing width never re-wraps an animation. */
  private String timeStamp(SlideRun slideRun, boolean playhead) {
    Slide slide = slideRun.slide();
    return playhead
            || framing.layout() != View.Layout.CHART
            || slide.lesson().chartMoves(slide.chartId())
        ? Messages.COMMON.get("time-stamp", Decimal.fixed(slideRun.seconds(), 2))
        : "";
  }

  private void paint(
      PaintTarget target, SlideRun slideRun, SlidePainter.Extras extras, String stamp) {
    Slide slide = slideRun.slide();
    boolean chartAlone = framing.layout() == View.Layout.CHART;
    String title =
        slide.title().isEmpty() && chartAlone
            ? Messages.COMMON.get(
                "chart-title",
                slide.heading(),
                slide.lesson().text().get("chart." + slide.chartId()))
            : slide.heading();

    Rect area =
        frame.paint(
            target.graphics(),
            framing.titled() ? title : "",
            stamp,
            framing.captionOf(slide),
            framing.size().page(),
            framing.style());
    Optional<CodeEditor> editor = slide.lesson().editor();
    if (framing.view() == Framing.Pictures.CODE && editor.isPresent()) {
      Rect side = new Rect(area.x(), area.y(), 0.4 * area.width(), area.height());
      FigurePainter.paint(
          target.graphics(), CodeListing.of(slide, editor.get(), side), side, framing.style());
      area = new Rect(side.right() + 8, area.y(), area.width() - side.width() - 8, area.height());
    }
    painter.paintForExport(target, slideRun, framing.layout(), extras, area, framing.style());
  }
}
