package motionlab.render;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Set;
import motionlab.exercise.Restrictions;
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
import motionlab.slide.SlideRun;
import motionlab.slide.View;
import org.joml.Vector2d;

/**
 * Paints a slide's scene, chart and playhead, for the window and for every export. It keeps its
 * buffers between pictures, so use it from one thread.
 */
public final class SlidePainter {
  private static final double GAP = 12;

  private final CpuRenderer renderer = new CpuRenderer();
  private final SceneBuffers buffers = new SceneBuffers();
  private final ChartFrames chartFrames = new ChartFrames();

  /** The tallest so far, which later charts leave room for, so that a series of them is steady. */
  private double legendHeight;

  /** What of a slide a page shows. */
  public record Extras(boolean playhead, boolean wholeMotion, Restrictions restrictions) {}

  /** The slide as the class sees it, with its words. A hidden question has just its empty axes. */
  public void paintWithWords(
      PaintTarget target,
      SlideRun slideRun,
      View.Layout layout,
      Extras extras,
      Rect area,
      PaintStyle style) {
    if (!slideRun.slide().hasLesson()) {
      SlideWords.paintSide(target.graphics(), slideRun, area, style, 0);
      return;
    }
    boolean hidden = extras.restrictions().hidden();
    Rect left = SlideWords.paintAround(target.graphics(), slideRun, hidden, area, style);
    paintForExport(target, slideRun, hidden ? View.Layout.CHART : layout, extras, left, style);
  }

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
          extras.restrictions().sceneOf(slideRun, request),
          sceneArea,
          target.pixelsPerPoint() > 3 ? Detail.SMOOTH : Detail.SMOOTHEST,
          style);
    }
    if (layout == View.Layout.SCENE) {
      return;
    }
    if (extras.wholeMotion()) {
      Plot plot =
          ChartPainter.paint(
              target.graphics(),
              extras.restrictions().chartOf(slideRun),
              chartArea,
              style,
              new ChartPainter.Showing(Set.of(), "", legendHeight, false));
      legendHeight = plot.legendHeight();
      if (extras.playhead()) {
        paintPlayhead(target.graphics(), plot, slideRun.seconds(), style);
      }
      return;
    }
    // In an animation only the playhead moves over most charts, as in the window.
    double scale = target.pixelsPerPoint();
    Surface surface = new Surface(chartArea.width(), chartArea.height(), scale, 1, 1);
    PaintRequest request = new PaintRequest(slideRun, extras.restrictions(), style, surface);
    Graphics2D pixels = (Graphics2D) target.graphics().create();
    pixels.setTransform(new AffineTransform());
    pixels.setComposite(AlphaComposite.Src);
    pixels.drawImage(
        chartFrames.paint(request, "", false).image(),
        (int) Math.round(chartArea.x() * scale),
        (int) Math.round(chartArea.y() * scale),
        null);
    pixels.dispose();
  }

  /** Without handles, which only the window can drag. */
  public static Plot paintChart(PaintTarget target, Chart chart, Rect area, PaintStyle style) {
    return ChartPainter.paint(
        target.graphics(),
        chart.keepingHandles(handle -> false),
        area,
        style,
        new ChartPainter.Showing(Set.of(), "", 0, false));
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
