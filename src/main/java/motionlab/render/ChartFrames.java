package motionlab.render;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import motionlab.lesson.Timing;
import motionlab.picture.Chart;
import motionlab.picture.Figure;
import motionlab.picture.Viewpoint;
import motionlab.render.raster.Pixels;
import motionlab.slide.Presentation;
import motionlab.slide.Slide;
import org.jspecify.annotations.Nullable;

/**
 * Paints the window's chart. While only the playhead moves, only the strip around it is painted.
 */
public final class ChartFrames {
  private static final double DOT_REACH_POINTS = 9;

  private BufferedImage bare = Pixels.image(1, 1);
  private BufferedImage image = Pixels.image(1, 1);
  private Rectangle playheadPixels = new Rectangle();
  private List<Object> painted = List.of();
  private boolean paintedWithHeldAxes;
  private @Nullable Frame last;

  /** The image is reused, so whoever shows a frame copies its changed part at once. */
  public record Frame(PaintRequest request, Plot plot, BufferedImage image, Rectangle changed) {}

  /**
   * The next frame.
   *
   * @param litSeriesId the series to bring forward; empty for none
   * @param holdAxes whether to keep the axes of the frame before, as during a drag
   */
  public Frame paint(PaintRequest request, String litSeriesId, boolean holdAxes) {
    Frame before = last;
    // After a failure, nothing half drawn is trusted.
    last = null;
    Slide slide = request.slide();
    Surface surface = request.surface();
    List<Object> wanted =
        List.of(
            slide
                .at(slide.lesson().chartMoves(slide.chartId()) ? slide.atSeconds() : 0)
                .seenFrom(Viewpoint.FRONT)
                .with(Presentation.showing(List.of())),
            request.restrictions(),
            request.style(),
            surface,
            litSeriesId);
    Plot plot;
    Rectangle changed;
    if (before != null && wanted.equals(painted) && (holdAxes || !paintedWithHeldAxes)) {
      plot = before.plot();
      changed = playheadPixels;
    } else {
      // A legend that came and went would make the plot jump while it is dragged or plays.
      double legendHeight =
          before != null && (holdAxes || request.differsOnlyInTimeFrom(before.request()))
              ? before.plot().legendHeight()
              : 0;
      ChartPainter.Showing showing =
          new ChartPainter.Showing(
              slide.view().hiddenCurves(), litSeriesId, legendHeight, holdAxes && before != null);
      plot = paintBare(request, showing, holdAxes ? before : null);
      painted = wanted;
      paintedWithHeldAxes = holdAxes;
      image = surface.reusing(image);
      changed = image.getRaster().getBounds();
    }
    Pixels.copy(bare, image, changed);
    Graphics2D graphics = image.createGraphics();
    graphics.scale(surface.pixelsPerPoint(), surface.pixelsPerPoint());
    graphics.addRenderingHints(Strokes.SMOOTH);
    SlidePainter.paintPlayhead(graphics, plot, request.slideRun().seconds(), request.style());
    graphics.dispose();
    playheadPixels = pixelsOfPlayhead(plot, request);
    last =
        new Frame(
            request,
            plot,
            image,
            changed.isEmpty()
                ? playheadPixels
                : playheadPixels.isEmpty() ? changed : changed.union(playheadPixels));
    return last;
  }

  private Plot paintBare(
      PaintRequest request, ChartPainter.Showing showing, @Nullable Frame axesFrom) {
    Slide slide = request.slide();
    Chart chart = request.restrictions().chartOf(request.slideRun());
    if (axesFrom != null
        && axesFrom.request().slide().lesson() == slide.lesson()
        && axesFrom.request().slide().chartId().equals(slide.chartId())) {
      Chart held = axesFrom.plot().chart();
      // The time axis does follow the slider for its own length.
      boolean sameLength =
          axesFrom
              .request()
              .slide()
              .settings()
              .get(Timing.SPAN)
              .equals(slide.settings().get(Timing.SPAN));
      chart = chart.withAxes(sameLength ? held.x() : chart.x(), held.y());
    }
    Surface surface = request.surface();
    bare = surface.reusing(bare);
    try (PaintTarget target = PaintTarget.of(bare, surface.pixelsPerPoint(), request.style())) {
      return ChartPainter.paint(target.graphics(), chart, surface.area(), request.style(), showing);
    }
  }

  private Rectangle pixelsOfPlayhead(Plot plot, PaintRequest request) {
    DoubleSummaryStatistics xs =
        plot.playhead(request.slideRun().seconds()).stream()
            .mapToDouble(
                figure ->
                    figure instanceof Figure.Dot dot ? dot.x() : ((Figure.Polyline) figure).xy()[0])
            .summaryStatistics();
    if (xs.getCount() == 0) {
      return new Rectangle();
    }
    double scale = request.surface().pixelsPerPoint();
    Rectangle strip =
        new Rectangle2D.Double(
                (xs.getMin() - DOT_REACH_POINTS) * scale,
                0,
                (xs.getMax() - xs.getMin() + 2 * DOT_REACH_POINTS) * scale,
                image.getHeight())
            .getBounds()
            .intersection(image.getRaster().getBounds());
    return strip.isEmpty() ? new Rectangle() : strip;
  }
}
