package motionlab.ui.model;

import java.awt.image.BufferedImage;
import java.util.List;
import motionlab.lesson.SceneRequest;
import motionlab.picture.Reading;
import motionlab.picture.ScenePicture;
import motionlab.picture.Working;
import motionlab.render.Plot;
import motionlab.slide.SlideRun;
import org.jspecify.annotations.Nullable;

/**
 * A finished order. Its images and its scene's buffers are reused for the next one, so whoever
 * shows a print copies them at once.
 *
 * @param chartImage null if the chart is as it was
 * @param sceneImage null if the scene is as it was
 */
public record PaintedFrame(
    PaintRequest order,
    SlideRun slideRun,
    Plot plot,
    @Nullable BufferedImage chartImage,
    SceneRequest request,
    ScenePicture scene,
    @Nullable BufferedImage sceneImage,
    List<Reading> readout,
    List<Working> workings) {
  public boolean hidden() {
    return order.guide().hidden();
  }
}
