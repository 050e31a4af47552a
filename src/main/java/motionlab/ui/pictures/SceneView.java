package motionlab.ui.pictures;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.scene.Group;
import motionlab.app.Background;
import motionlab.app.Moment;
import motionlab.app.Observed;
import motionlab.app.Value;
import motionlab.picture.Viewport;
import motionlab.render.SceneFrames;
import motionlab.render.Surface;

/**
 * Shows the scene: the painted pixels, over a SubScene for each viewport that is left to JavaFX.
 */
public final class SceneView {
  private final PictureArea area;
  private final Value<OptionalDouble> shownSeconds;
  private final Group views = new Group();
  private final List<SubSceneView> subScenes = new ArrayList<>();
  private final Value<Optional<SceneFrames.Frame>> frame = new Value<>(Optional.empty());
  final PaintScheduler<SceneFrames.Frame> scheduler;

  SceneView(
      PictureArea area,
      Background background,
      Observed<Boolean> usesSubScene,
      Observed<Boolean> dragging,
      Value<OptionalDouble> shownSeconds) {
    this.area = area;
    this.shownSeconds = shownSeconds;
    views.setManaged(false);
    views.setMouseTransparent(true);
    area.pane.getChildren().add(0, views);
    SceneFrames frames = new SceneFrames();
    scheduler =
        new PaintScheduler<>(
            background,
            "scene",
            () -> 1,
            () -> {
              boolean wholeMotion = area.moment().filter(Moment::wholeMotion).isPresent();
              boolean moving = !wholeMotion || dragging.get();
              boolean subScene = usesSubScene.get();
              if (area.request().isEmpty()) {
                shownSeconds.set(OptionalDouble.empty());
              }
              return area.request()
                  .map(request -> () -> frames.paint(request, wholeMotion, moving, subScene));
            },
            this::show);
    area.follow(scheduler::refresh);
    usesSubScene.onChange(scheduler::refresh);
    // A drag may have left a coarser picture.
    dragging.onChange(
        () -> {
          if (!dragging.get()) {
            scheduler.refresh();
          }
        });
  }

  /** What is on screen. */
  public Observed<Optional<SceneFrames.Frame>> frame() {
    return frame;
  }

  boolean shows3d() {
    return area.request().isPresent()
        && frame.get().filter(shown -> !shown.scene().viewports().isEmpty()).isPresent();
  }

  private void show(SceneFrames.Frame painted) {
    Surface surface = painted.request().surface();
    area.bitmap.show(
        painted.image(), painted.image().getRaster().getBounds(), surface.screenScale());
    List<Viewport> viewports = painted.leftToSubScene();
    while (subScenes.size() > viewports.size()) {
      views.getChildren().remove(subScenes.remove(subScenes.size() - 1).node());
    }
    for (int i = 0; i < viewports.size(); i++) {
      if (i == subScenes.size()) {
        subScenes.add(new SubSceneView());
        views.getChildren().add(subScenes.get(i).node());
      }
      subScenes.get(i).show(viewports.get(i), surface.zoom(), painted.request().style());
    }
    frame.set(Optional.of(painted));
    shownSeconds.set(OptionalDouble.of(painted.sceneRequest().seconds()));
  }
}
