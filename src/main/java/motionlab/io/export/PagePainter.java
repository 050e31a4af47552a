package motionlab.io.export;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import motionlab.exercise.Restrictions;
import motionlab.picture.Colour;
import motionlab.picture.Rect;
import motionlab.render.CodeListing;
import motionlab.render.PageFrame;
import motionlab.render.PaintTarget;
import motionlab.render.SlidePainter;
import motionlab.render.SlideWords;
import motionlab.render.raster.PaintStyle;
import motionlab.render.raster.Pixels;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.slide.View;
import motionlab.text.Decimal;
import motionlab.text.Messages;

/** Puts a slide's pictures between its title and caption, afresh at the export's own size. */
public final class PagePainter {
  private final Framing framing;
  private final boolean withWords;
  private final Restrictions restrictions;
  private final PageFrame frame = new PageFrame();
  private final SlidePainter painter = new SlidePainter();

  /** For a figure: the pictures alone. */
  public PagePainter(Framing framing) {
    this(framing, false, Restrictions.EXPORTED);
  }

  /** For a slide as the class sees it, with its text, code, formula and question. */
  public PagePainter(Framing framing, Restrictions restrictions) {
    this(framing, true, restrictions);
  }

  private PagePainter(Framing framing, boolean withWords, Restrictions restrictions) {
    this.framing = framing;
    this.withWords = withWords;
    this.restrictions = restrictions;
  }

  public BufferedImage still(SlideRun slideRun) {
    return stamped(slideRun, timeStamp(slideRun, framing.playhead()));
  }

  /** One picture of a sweep, which says at its top what it is of. */
  BufferedImage stamped(SlideRun slideRun, String stamp) {
    return image(slideRun, stillExtras(), stamp);
  }

  /** Lays a picture out with next to no pixels, so that all later ones leave room for its words. */
  void makeRoomFor(SlideRun slideRun, String stamp) {
    try (PaintTarget target = PaintTarget.of(Pixels.image(64, 64), 0.01, framing.style())) {
      paint(target, slideRun, stillExtras(), stamp);
    }
  }

  /** One picture of an animation. */
  BufferedImage frame(SlideRun slideRun, double seconds) {
    SlideRun then = slideRun.at(seconds);
    return image(then, new SlidePainter.Extras(true, false, restrictions), timeStamp(then, true));
  }

  /** Draws into a vector format, in points of the size's page. */
  void vector(SlideRun slideRun, Graphics2D graphics) {
    Size size = framing.size();
    if (framing.style().opaque()) {
      graphics.setColor(framing.style().colour(Colour.BACKGROUND));
      graphics.fill(new Rectangle2D.Double(0, 0, size.page().width(), size.page().height()));
    }
    paint(
        PaintTarget.vector(graphics, size.pixelsPerPoint()),
        slideRun,
        stillExtras(),
        timeStamp(slideRun, framing.playhead()));
  }

  private SlidePainter.Extras stillExtras() {
    return new SlidePainter.Extras(framing.playhead(), true, restrictions);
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
    boolean timed =
        playhead
            || framing.layout() != View.Layout.CHART
            || slide.lesson().chartMoves(slide.chartId());
    return timed && slide.hasLesson() && (framing.titled() || !withWords)
        ? Messages.COMMON.get("time-stamp", Decimal.fixed(slideRun.seconds(), 2))
        : "";
  }

  private String title(Slide slide) {
    if (!framing.titled() || !slide.hasLesson() || !slide.title().isEmpty()) {
      return framing.titled() ? slide.title() : "";
    }
    return framing.layout() == View.Layout.CHART
        ? Messages.COMMON.get(
            "chart-title", slide.heading(), slide.lesson().text().get("chart." + slide.chartId()))
        : slide.heading();
  }

  private void paint(
      PaintTarget target, SlideRun slideRun, SlidePainter.Extras extras, String stamp) {
    Slide slide = slideRun.slide();
    PaintStyle style = framing.style();
    Rect area =
        frame.paint(
            target.graphics(),
            title(slide),
            stamp,
            framing.captionOf(slide),
            framing.size().page(),
            style);
    if (framing.view() == Framing.Pictures.CODE && slide.lesson().editor().isPresent()) {
      Rect side =
          new Rect(area.x(), area.y(), SlideWords.SHARE_BESIDE * area.width(), area.height());
      CodeListing.of(slide.forPicture(), slideRun.run()).paint(target.graphics(), side, style, 0);
      area = new Rect(side.right() + 8, area.y(), area.width() - side.width() - 8, area.height());
    } else if (withWords || !slide.hasLesson()) {
      painter.paintWithWords(target, slideRun, framing.layout(), extras, area, style);
      return;
    }
    painter.paintForExport(target, slideRun, framing.layout(), extras, area, style);
  }
}
