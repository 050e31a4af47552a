package motionlab.render;

import java.awt.image.BufferedImage;
import java.util.List;
import motionlab.lesson.SceneRequest;
import motionlab.picture.ScenePicture;
import motionlab.picture.Viewport;
import motionlab.render.cpu.Detail;
import motionlab.render.raster.PaintStyle;
import motionlab.render.raster.Pixels;

/** Paints the window's scene, again and again into one image. */
public final class SceneFrames {
  /** JavaFX keeps about a kilobyte for each triangle, and may have a third of the heap for that. */
  private static final long MOST_SUBSCENE_TRIANGLES = Runtime.getRuntime().maxMemory() / 3000;

  private final SlidePainter painter = new SlidePainter();
  private BufferedImage image = Pixels.image(1, 1);

  /**
   * The image and the scene's buffers are reused, so whoever shows a frame copies them at once.
   *
   * @param leftToSubScene the 3D that is not in the image, for JavaFX to draw behind it
   */
  public record Frame(
      PaintRequest request,
      SceneRequest sceneRequest,
      ScenePicture scene,
      List<Viewport> leftToSubScene,
      BufferedImage image) {}

  /** A scene that JavaFX has no room for is drawn here, even if a SubScene is on offer. */
  public Frame paint(PaintRequest request, boolean wholeMotion, boolean moving, boolean subScene) {
    Surface surface = request.surface();
    SceneRequest sceneRequest =
        painter.request(request.slideRun(), surface.area(), surface.pixelsPerPoint(), wholeMotion);
    ScenePicture scene = request.restrictions().sceneOf(request.slideRun(), sceneRequest);
    List<Viewport> left =
        subScene && triangles(scene) <= MOST_SUBSCENE_TRIANGLES ? scene.viewports() : List.of();
    PaintStyle style = request.style();
    image = surface.reusing(image);
    try (PaintTarget target =
        PaintTarget.of(
            image,
            surface.pixelsPerPoint(),
            new PaintStyle(style.theme(), left.isEmpty(), style.lineWeight()))) {
      painter.paintScene(
          target,
          left.isEmpty() ? scene : ScenePicture.flat(scene.figures()),
          surface.area(),
          moving && surface.screenScale() >= 2 ? Detail.HALF : Detail.SMOOTH,
          style);
    }
    return new Frame(request, sceneRequest, scene, left, image);
  }

  private static long triangles(ScenePicture scene) {
    return scene.viewports().stream()
        .flatMap(viewport -> viewport.solids().stream())
        .mapToLong(solid -> solid.mesh().triangles().length / 3)
        .sum();
  }
}
