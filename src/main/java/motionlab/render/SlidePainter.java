package motionlab.render;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import motionlab.lesson.SceneBuffers;
import motionlab.lesson.SceneRequest;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;
import motionlab.picture.Theme;
import motionlab.render.cpu.CpuRenderer;
import motionlab.render.cpu.Detail;
import motionlab.render.raster.PaintStyle;
import motionlab.render.raster.Pixels;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.slide.View;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * Paints a slide's scene, chart and playhead, for the window and for every export. It keeps its
 * buffers between pictures, so use it from one thread.
 */
public final class SlidePainter {
  private static final double GAP = 12;

  private final CpuRenderer renderer = new CpuRenderer();
  private final SceneBuffers buffers = new SceneBuffers();
  private @Nullable KeptChart keptChart;

  private record KeptChart(List<Object> key, Plot plot, BufferedImage image) {}

  /** What of a slide a page shows besides its pictures. */
  public record Extras(boolean playhead, boolean wholeMotion) {}

  /** The pictures as an export has them: without hints, handles or hidden curves. */
  public void paintForExport(
      PaintTarget target,
      SlideRun slideRun,
      View.Layout layout,
      Extras extras,
      Rect area,
      PaintStyle style) {
    Rect sceneArea = area;
    Rect chartArea = area;
    if (layout == View.Layout.BOTH) {
      StageSplit split = StageSplit.of(slideRun.slide().lesson(), area, GAP);
      sceneArea = split.scene();
      chartArea = split.chart();
    }
    if (layout != View.Layout.CHART) {
      SceneRequest request =
          request(slideRun, sceneArea, target.pixelsPerPoint(), extras.wholeMotion());
      paintScene(
          target,
          slideRun.run().scene(request).withoutHints(),
          sceneArea,
          target.pixelsPerPoint() > 3 ? Detail.SMOOTH : Detail.SMOOTHEST,
          style);
    }
    if (layout != View.Layout.SCENE) {
      Plot plot = paintChartOnce(target, slideRun, !extras.wholeMotion(), chartArea, style);
      if (extras.playhead()) {
        paintPlayhead(target.graphics(), plot, slideRun.seconds(), style);
      }
    }
  }

  /** In an animation only the playhead moves over most charts, so the rest is copied. */
  private Plot paintChartOnce(
      PaintTarget target, SlideRun slideRun, boolean animated, Rect area, PaintStyle style) {
    Slide slide = slideRun.slide();
    BufferedImage pixels =
        animated && !slide.lesson().chartMoves(slide.chartId()) ? target.pixels() : null;
    double scale = target.pixelsPerPoint();
    List<Object> key = List.of(slide.at(0), area, scale, style);
    Rectangle part =
        new Rectangle2D.Double(
                area.x() * scale, area.y() * scale, area.width() * scale, area.height() * scale)
            .getBounds();
    KeptChart kept = keptChart;
    if (pixels != null && kept != null && kept.key().equals(key)) {
      Pixels.copy(kept.image(), pixels, part.intersection(pixels.getRaster().getBounds()));
      return kept.plot();
    }
    Plot plot =
        paintChart(
            target,
            ChartPainter.without(slideRun.chart(), slide.view().hiddenCurves()),
            area,
            style);
    if (pixels != null) {
      BufferedImage copy = Pixels.image(pixels.getWidth(), pixels.getHeight());
      Pixels.copy(pixels, copy, pixels.getRaster().getBounds());
      keptChart = new KeptChart(key, plot, copy);
    }
    return plot;
  }

  /** Without handles, which only the window can drag. */
  public static Plot paintChart(PaintTarget target, Chart chart, Rect area, PaintStyle style) {
    return ChartPainter.paint(
        target.graphics(), chart.keepingHandles(handle -> false), Set.of(), area, style, "");
  }

  static void paintPlayhead(Graphics2D graphics, Plot plot, double seconds, PaintStyle style) {
    FigurePainter.paint(graphics, plot.playhead(seconds), plot.area(), style);
  }

  SceneRequest request(SlideRun slideRun, Rect area, double pixelsPerPoint, boolean wholeMotion) {
    return slideRun.request(area.width(), area.height(), pixelsPerPoint, wholeMotion, buffers);
  }

  void paintScene(
      PaintTarget target, ScenePicture scene, Rect area, Detail detail, PaintStyle style) {
    Graphics2D graphics = (Graphics2D) target.graphics().create();
    graphics.translate(area.x(), area.y());
    graphics.clip(new Rectangle2D.Double(0, 0, area.width(), area.height()));
    double scale = target.pixelsPerPoint();
    BufferedImage pixels = target.pixels();
    if (pixels != null && style.theme() != Theme.PRINT) {
      scene
          .viewports()
          .forEach(
              viewport ->
                  renderer.paint(
                      viewport, pixels, new Vector2d(area.x(), area.y()), scale, detail, style));
    } else if (!scene.viewports().isEmpty()) {
      graphics.drawImage(
          imageOf(scene, area, scale, detail, style),
          AffineTransform.getScaleInstance(1 / scale, 1 / scale),
          null);
    }
    FigurePainter.paint(
        graphics, scene.figures(), new Rect(0, 0, area.width(), area.height()), style);
    graphics.dispose();
  }

  private BufferedImage imageOf(
      ScenePicture scene, Rect area, double scale, Detail detail, PaintStyle style) {
    BufferedImage image =
        Pixels.image((int) Math.ceil(area.width() * scale), (int) Math.ceil(area.height() * scale));
    scene
        .viewports()
        .forEach(viewport -> renderer.paint(viewport, image, new Vector2d(), scale, detail, style));
    if (style.theme() == Theme.PRINT) {
      // Textures have colours of their own.
      int[] argb = Pixels.of(image);
      Arrays.setAll(argb, i -> Colour.grey(argb[i]));
    }
    return image;
  }
}
