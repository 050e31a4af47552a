package motionlab.ui.model;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import motionlab.exercise.Restrictions;
import motionlab.lesson.SceneBuffers;
import motionlab.lesson.SceneRequest;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;
import motionlab.picture.Theme;
import motionlab.picture.Viewpoint;
import motionlab.render.ChartPainter;
import motionlab.render.FigurePainter;
import motionlab.render.PaintStyle;
import motionlab.render.Pixels;
import motionlab.render.Plot;
import motionlab.render.cpu.CpuRenderer;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.ui.Ui;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * Runs the lesson and paints its pictures, off the UI thread. It repaints only what has changed.
 */
public final class Darkroom {
  private final CpuRenderer renderer = new CpuRenderer();
  private SceneBuffers buffers = new SceneBuffers();
  private BufferedImage chartImage = Pixels.image(1, 1);
  private BufferedImage sceneImage = Pixels.image(1, 1);
  private @Nullable PaintedFrame last;

  /** Loads fonts and drawing code on another core while JavaFX is still starting. */
  public static void warmUp(CompletableFuture<Slide> first) {
    PaintRequest.Surface small = new PaintRequest.Surface(300, 220, 1, 1);
    CompletableFuture<Void> unused =
        first.thenAcceptAsync(
            slide ->
                new Darkroom()
                    .develop(
                        new PaintRequest(
                            slide,
                            Restrictions.NONE,
                            PaintStyle.of(Theme.LIGHT),
                            "",
                            small,
                            small,
                            null,
                            false,
                            false)));
  }

  public PaintedFrame develop(PaintRequest order) {
    PaintedFrame before = last;
    // After a failure, nothing half drawn is trusted.
    last = null;
    if (before != null && before.order().slide().lesson() != order.slide().lesson()) {
      buffers = new SceneBuffers();
      before = null;
    }
    SlideRun slideRun =
        before == null ? SlideRun.of(order.slide()) : before.slideRun().then(order.slide());
    PaintedFrame sameChart =
        before != null && chartKey(before.order()).equals(chartKey(order)) ? before : null;
    PaintedFrame sameScene =
        before != null && sceneKey(before.order()).equals(sceneKey(order)) ? before : null;
    Plot plot = sameChart != null ? sameChart.plot() : paintChart(order, slideRun);
    Rect area = order.scene().area();
    SceneRequest request =
        slideRun.request(
            area.width(), area.height(), order.scene().pixelsPerPoint(), true, buffers);
    ScenePicture scene =
        sameScene != null ? sameScene.scene() : paintScene(order, slideRun, request);
    boolean hidden = order.guide().hidden();
    last =
        new PaintedFrame(
            order,
            slideRun,
            plot,
            sameChart != null ? null : chartImage,
            request,
            scene,
            sameScene != null ? null : sceneImage,
            hidden ? List.of() : slideRun.run().readout(slideRun.seconds()),
            hidden ? List.of() : slideRun.run().workings(slideRun.seconds()));
    return last;
  }

  private static List<Object> chartKey(PaintRequest order) {
    Slide slide = order.slide();
    double seconds = slide.lesson().chartMoves(slide.chartId()) ? slide.atSeconds() : 0;
    return List.of(
        slide.at(seconds).seenFrom(Viewpoint.FRONT),
        order.guide(),
        order.style(),
        order.litSeriesId(),
        order.chart(),
        Optional.ofNullable(order.held()));
  }

  private static List<Object> sceneKey(PaintRequest order) {
    Slide slide = order.slide();
    return List.of(
        slide.settings(),
        slide.atSeconds(),
        slide.viewpoint(),
        order.guide().overlaid(List.of()),
        order.style(),
        order.scene(),
        order.subScene(),
        order.smooth());
  }

  private Plot paintChart(PaintRequest order, SlideRun slideRun) {
    Restrictions guide = order.guide();
    Chart chart = slideRun.chart();
    chart =
        guide.hidden()
            ? chart.blank(Ui.TEXT.get("hidden"))
            : chart.keepingHandles(
                handle ->
                    guide.allows(slideRun.run().dragHandle(handle.id(), handle.x(), handle.y())));
    if (guide.hidden() && guide.locksAnything() && !guide.sketching()) {
      chart = chart.withAxes(chart.x(), chart.y().unnumbered());
    }
    chart = chart.plusSeries(guide.overlay());
    chart = order.held() == null ? chart : order.held().applyTo(chart, order.slide());
    chartImage = fitted(chartImage, order.chart());
    Graphics2D graphics = order.style().begin(chartImage, order.chart().pixelsPerPoint());
    Plot plot =
        ChartPainter.paint(
            graphics, chart, order.chart().area(), order.style(), order.litSeriesId());
    graphics.dispose();
    return plot;
  }

  private ScenePicture paintScene(PaintRequest order, SlideRun slideRun, SceneRequest request) {
    ScenePicture scene =
        order.guide().hidden()
            ? curtain(request.area(), order.guide())
            : slideRun.run().scene(request);
    scene = order.guide().locksAnything() ? scene.withoutHints() : scene;
    sceneImage = fitted(sceneImage, order.scene());
    PaintStyle style = order.style();
    boolean overSubScene = order.leavesToSubScene(scene);
    Graphics2D graphics =
        new PaintStyle(style.theme(), !overSubScene, style.lineWeight())
            .begin(sceneImage, request.pixelsPerPoint());
    if (!overSubScene) {
      scene
          .viewports()
          .forEach(
              viewport ->
                  renderer.paint(
                      viewport,
                      sceneImage,
                      new Vector2d(),
                      request.pixelsPerPoint(),
                      order.smooth() ? 2 : 1,
                      style));
    }
    FigurePainter.paint(graphics, scene.figures(), request.area(), style);
    graphics.dispose();
    return scene;
  }

  private static ScenePicture curtain(Rect area, Restrictions guide) {
    return ScenePicture.flat(
        List.of(
            new Figure.Box(area, Colour.PANEL, Colour.NONE, 0),
            Figure.Label.at(
                    area.centreX(), area.centreY() - 14, Ui.TEXT.get("curtain"), Colour.TEXT)
                .centred()
                .strong()
                .sized(20),
            Figure.Label.at(
                    area.centreX(),
                    area.centreY() + 16,
                    Ui.TEXT.get(guide.locksAnything() ? "curtain.exercise" : "curtain.presenter"),
                    Colour.MUTED)
                .centred()));
  }

  private static BufferedImage fitted(BufferedImage image, PaintRequest.Surface surface) {
    return image.getWidth() == surface.pixelWidth() && image.getHeight() == surface.pixelHeight()
        ? image
        : Pixels.image(surface.pixelWidth(), surface.pixelHeight());
  }
}
