package motionlab.io.export;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import motionlab.lesson.SceneBuffers;
import motionlab.lesson.SceneRequest;
import motionlab.picture.Colour;
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;
import motionlab.picture.Viewport;
import motionlab.render.ChartPainter;
import motionlab.render.FigurePainter;
import motionlab.render.Page;
import motionlab.render.PaintStyle;
import motionlab.render.Pixels;
import motionlab.render.Plot;
import motionlab.render.cpu.CpuRenderer;
import motionlab.slide.Caption;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.text.Decimal;
import motionlab.text.Messages;
import org.joml.Vector2d;

/** Draws a slide as a finished picture, with title and caption, afresh at the export's own size. */
public final class Illustrator {
  private final Framing framing;
  private final PaintStyle style;
  private final CpuRenderer renderer = new CpuRenderer();
  private final SceneBuffers buffers = new SceneBuffers();

  public Illustrator(Framing framing) {
    this.framing = framing;
    this.style = framing.style();
  }

  public BufferedImage still(SlideRun slideRun) {
    return picture(slideRun, framing.playhead(), true);
  }

  BufferedImage frame(SlideRun slideRun, double seconds) {
    return picture(slideRun.then(slideRun.slide().at(seconds)), true, false);
  }

  /** Draws the chart into a vector format, in pixels of the export's size. */
  void vectorChart(SlideRun slideRun, Graphics2D graphics) {
    Size size = framing.size();
    if (style.opaque()) {
      graphics.setColor(style.colour(Colour.BACKGROUND));
      graphics.fillRect(0, 0, size.width(), size.height());
    }
    graphics.scale(size.pixelsPerPoint(), size.pixelsPerPoint());
    PaintStyle.smooth(graphics);
    chart(slideRun, graphics, framing.playhead());
  }

  private BufferedImage picture(SlideRun slideRun, boolean playhead, boolean still) {
    BufferedImage image = Pixels.image(framing.size().width(), framing.size().height());
    Graphics2D graphics = style.begin(image, framing.size().pixelsPerPoint());
    if (framing.view() == Framing.View.CHART) {
      chart(slideRun, graphics, playhead);
    } else {
      scene(slideRun, graphics, image, still);
    }
    graphics.dispose();
    return image;
  }

  private void chart(SlideRun slideRun, Graphics2D graphics, boolean playhead) {
    Rect area =
        frameOf(
            slideRun,
            graphics,
            playhead || slideRun.slide().lesson().chartMoves(slideRun.slide().chartId()));
    Plot plot =
        ChartPainter.paint(
            graphics, slideRun.chart().keepingHandles(handle -> false), area, style, "");
    if (playhead) {
      FigurePainter.paint(graphics, plot.playhead(slideRun.seconds()), area, style);
    }
  }

  private void scene(SlideRun slideRun, Graphics2D graphics, BufferedImage image, boolean still) {
    Rect area = frameOf(slideRun, graphics, true);
    double scale = framing.size().pixelsPerPoint();
    SceneRequest request = slideRun.request(area.width(), area.height(), scale, still, buffers);
    ScenePicture scene = slideRun.run().scene(request);
    for (Viewport viewport : scene.viewports()) {
      renderer.paint(
          viewport, image, new Vector2d(area.x(), area.y()), scale, scale > 3 ? 2 : 3, style);
    }
    graphics.translate(area.x(), area.y());
    graphics.clip(new Rectangle2D.Double(0, 0, area.width(), area.height()));
    FigurePainter.paint(graphics, scene.withoutHints().figures(), request.area(), style);
  }

  private Rect frameOf(SlideRun slideRun, Graphics2D graphics, boolean timed) {
    Slide slide = slideRun.slide();
    String caption = Caption.of(slide);
    String subject = slide.lesson().text().get("chart." + slide.chartId());
    String title =
        slide.title().isEmpty() && framing.view() == Framing.View.CHART
            ? Messages.COMMON.get("chart-title", slide.heading(), subject)
            : slide.heading();
    // The time stands apart from the caption, so that its changing width never re-wraps an
    // animation.
    String stamp =
        timed ? Messages.COMMON.get("time-stamp", Decimal.fixed(slideRun.seconds(), 2)) : "";
    return Page.frame(graphics, title, stamp, caption, framing.size().page(), style);
  }
}
