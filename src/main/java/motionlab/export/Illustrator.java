package motionlab.export;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import motionlab.lesson.Scratch;
import motionlab.lesson.Shot;
import motionlab.picture.Ink;
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;
import motionlab.picture.Viewport;
import motionlab.render.ChartPainter;
import motionlab.render.FigurePainter;
import motionlab.render.Look;
import motionlab.render.Page;
import motionlab.render.Pixels;
import motionlab.render.Plot;
import motionlab.render.cpu.CpuRenderer;
import motionlab.setup.Caption;
import motionlab.setup.Exhibit;
import motionlab.setup.Slide;
import motionlab.text.Decimal;
import motionlab.text.Messages;
import org.joml.Vector2d;

/** Draws a slide as a finished picture, with title and caption, afresh at the export's own size. */
public final class Illustrator {
  private final Framing framing;
  private final Look look;
  private final CpuRenderer renderer = new CpuRenderer();
  private final Scratch scratch = new Scratch();

  public Illustrator(Framing framing) {
    this.framing = framing;
    this.look = framing.look();
  }

  public BufferedImage still(Exhibit exhibit) {
    return picture(exhibit, framing.playhead());
  }

  BufferedImage frame(Exhibit exhibit, double seconds) {
    return picture(exhibit.then(exhibit.slide().at(seconds)), true);
  }

  /** Draws the chart into a vector format, in pixels of the export's size. */
  void vectorChart(Exhibit exhibit, Graphics2D graphics) {
    Size size = framing.size();
    if (look.opaque()) {
      graphics.setColor(look.colour(Ink.PAPER));
      graphics.fillRect(0, 0, size.width(), size.height());
    }
    graphics.scale(size.pixelsPerPoint(), size.pixelsPerPoint());
    Look.smooth(graphics);
    chart(exhibit, graphics, framing.playhead());
  }

  private BufferedImage picture(Exhibit exhibit, boolean playhead) {
    BufferedImage image = Pixels.image(framing.size().width(), framing.size().height());
    Graphics2D graphics = look.begin(image, framing.size().pixelsPerPoint());
    if (framing.view() == Framing.View.CHART) {
      chart(exhibit, graphics, playhead);
    } else {
      scene(exhibit, graphics, image);
    }
    graphics.dispose();
    return image;
  }

  private void chart(Exhibit exhibit, Graphics2D graphics, boolean playhead) {
    Rect area =
        frameOf(
            exhibit,
            graphics,
            playhead || exhibit.slide().lesson().chartMoves(exhibit.slide().chartId()));
    Plot plot =
        ChartPainter.paint(
            graphics, exhibit.chart().keepingHandles(handle -> false), area, look, "");
    if (playhead) {
      FigurePainter.paint(graphics, plot.playhead(exhibit.seconds()), area, look);
    }
  }

  private void scene(Exhibit exhibit, Graphics2D graphics, BufferedImage image) {
    Rect area = frameOf(exhibit, graphics, true);
    double scale = framing.size().pixelsPerPoint();
    Shot shot = exhibit.shot(area.width(), area.height(), scale, scratch);
    ScenePicture scene = exhibit.run().scene(shot);
    for (Viewport viewport : scene.viewports()) {
      renderer.paint(
          viewport, image, new Vector2d(area.x(), area.y()), scale, scale > 3 ? 2 : 3, look);
    }
    graphics.translate(area.x(), area.y());
    graphics.clip(new Rectangle2D.Double(0, 0, area.width(), area.height()));
    FigurePainter.paint(graphics, scene.withoutHints().figures(), shot.area(), look);
  }

  private Rect frameOf(Exhibit exhibit, Graphics2D graphics, boolean timed) {
    Slide slide = exhibit.slide();
    String caption = Caption.of(slide);
    String subject = slide.lesson().text().get("chart." + slide.chartId());
    String title =
        slide.title().isEmpty() && framing.view() == Framing.View.CHART
            ? Messages.COMMON.get("chart-title", slide.heading(), subject)
            : slide.heading();
    // The time stands apart from the caption, so that its changing width never re-wraps an
    // animation.
    String stamp =
        timed ? Messages.COMMON.get("time-stamp", Decimal.fixed(exhibit.seconds(), 2)) : "";
    return Page.frame(graphics, title, stamp, caption, framing.size().page(), look);
  }
}
