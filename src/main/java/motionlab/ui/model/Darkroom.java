package motionlab.ui.model;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import motionlab.lesson.Scratch;
import motionlab.lesson.Shot;
import motionlab.picture.Chart;
import motionlab.picture.Figure;
import motionlab.picture.Ink;
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;
import motionlab.picture.Theme;
import motionlab.picture.Viewpoint;
import motionlab.render.ChartPainter;
import motionlab.render.FigurePainter;
import motionlab.render.Look;
import motionlab.render.Pixels;
import motionlab.render.Plot;
import motionlab.render.cpu.CpuRenderer;
import motionlab.setup.Exhibit;
import motionlab.setup.Slide;
import motionlab.ui.Ui;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * Runs the lesson and paints its pictures, off the UI thread. It repaints only what has changed.
 */
public final class Darkroom {
  private final CpuRenderer renderer = new CpuRenderer();
  private Scratch scratch = new Scratch();
  private BufferedImage chartImage = Pixels.image(1, 1);
  private BufferedImage sceneImage = Pixels.image(1, 1);
  private @Nullable Print last;

  /** Loads fonts and drawing code on another core while JavaFX is still starting. */
  public static void warmUp(CompletableFuture<Slide> first) {
    Order.Surface small = new Order.Surface(300, 220, 1, 1);
    CompletableFuture<Void> unused =
        first.thenAcceptAsync(
            slide ->
                new Darkroom()
                    .develop(
                        new Order(
                            slide,
                            Guide.NONE,
                            Look.of(Theme.LIGHT),
                            "",
                            small,
                            small,
                            null,
                            false,
                            false)));
  }

  public Print develop(Order order) {
    Print before = last;
    // After a failure, nothing half drawn is trusted.
    last = null;
    if (before != null && before.order().slide().lesson() != order.slide().lesson()) {
      scratch = new Scratch();
      before = null;
    }
    Exhibit exhibit =
        before == null ? Exhibit.of(order.slide()) : before.exhibit().then(order.slide());
    Print sameChart =
        before != null && chartKey(before.order()).equals(chartKey(order)) ? before : null;
    Print sameScene =
        before != null && sceneKey(before.order()).equals(sceneKey(order)) ? before : null;
    Plot plot = sameChart != null ? sameChart.plot() : paintChart(order, exhibit);
    Rect area = order.scene().area();
    Shot shot = exhibit.shot(area.width(), area.height(), order.scene().pixelsPerPoint(), scratch);
    ScenePicture scene = sameScene != null ? sameScene.scene() : paintScene(order, exhibit, shot);
    boolean hidden = order.guide().hidden();
    last =
        new Print(
            order,
            exhibit,
            plot,
            sameChart != null ? null : chartImage,
            shot,
            scene,
            sameScene != null ? null : sceneImage,
            hidden ? List.of() : exhibit.run().readout(exhibit.seconds()),
            hidden ? List.of() : exhibit.run().workings(exhibit.seconds()));
    return last;
  }

  private static List<Object> chartKey(Order order) {
    Slide slide = order.slide();
    double seconds = slide.lesson().chartMoves(slide.chartId()) ? slide.atSeconds() : 0;
    return List.of(
        slide.at(seconds).seenFrom(Viewpoint.FRONT),
        order.guide(),
        order.look(),
        order.litSeriesId(),
        order.chart(),
        Optional.ofNullable(order.held()));
  }

  private static List<Object> sceneKey(Order order) {
    Slide slide = order.slide();
    return List.of(
        slide.settings(),
        slide.atSeconds(),
        slide.viewpoint(),
        order.guide().overlaid(List.of()),
        order.look(),
        order.scene(),
        order.subScene(),
        order.smooth());
  }

  private Plot paintChart(Order order, Exhibit exhibit) {
    Guide guide = order.guide();
    Chart chart = exhibit.chart();
    chart =
        guide.hidden()
            ? chart.blank(Ui.TEXT.get("hidden"))
            : chart.keepingHandles(
                handle ->
                    guide.allows(exhibit.run().dragHandle(handle.id(), handle.x(), handle.y())));
    if (guide.hidden() && guide.locksAnything() && !guide.sketching()) {
      chart = chart.withAxes(chart.x(), chart.y().unnumbered());
    }
    chart = chart.plusSeries(guide.overlay());
    chart = order.held() == null ? chart : order.held().applyTo(chart, order.slide());
    chartImage = fitted(chartImage, order.chart());
    Graphics2D graphics = order.look().begin(chartImage, order.chart().pixelsPerPoint());
    Plot plot =
        ChartPainter.paint(
            graphics, chart, order.chart().area(), order.look(), order.litSeriesId());
    graphics.dispose();
    return plot;
  }

  private ScenePicture paintScene(Order order, Exhibit exhibit, Shot shot) {
    ScenePicture scene =
        order.guide().hidden() ? curtain(shot.area(), order.guide()) : exhibit.run().scene(shot);
    scene = order.guide().locksAnything() ? scene.withoutHints() : scene;
    sceneImage = fitted(sceneImage, order.scene());
    Look look = order.look();
    boolean overSubScene = order.leavesToSubScene(scene);
    Graphics2D graphics =
        new Look(look.theme(), !overSubScene, look.lineWeight())
            .begin(sceneImage, shot.pixelsPerPoint());
    if (!overSubScene) {
      scene
          .viewports()
          .forEach(
              viewport ->
                  renderer.paint(
                      viewport,
                      sceneImage,
                      new Vector2d(),
                      shot.pixelsPerPoint(),
                      order.smooth() ? 2 : 1,
                      look));
    }
    FigurePainter.paint(graphics, scene.figures(), shot.area(), look);
    graphics.dispose();
    return scene;
  }

  private static ScenePicture curtain(Rect area, Guide guide) {
    return ScenePicture.flat(
        List.of(
            new Figure.Box(area, Ink.PANEL, Ink.NONE, 0),
            Figure.Label.at(area.centreX(), area.centreY() - 14, Ui.TEXT.get("curtain"), Ink.TEXT)
                .centred()
                .strong()
                .sized(20),
            Figure.Label.at(
                    area.centreX(),
                    area.centreY() + 16,
                    Ui.TEXT.get(guide.locksAnything() ? "curtain.exercise" : "curtain.presenter"),
                    Ink.MUTED)
                .centred()));
  }

  private static BufferedImage fitted(BufferedImage image, Order.Surface surface) {
    return image.getWidth() == surface.pixelWidth() && image.getHeight() == surface.pixelHeight()
        ? image
        : Pixels.image(surface.pixelWidth(), surface.pixelHeight());
  }
}
