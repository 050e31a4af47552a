package motionlab.ui.pictures;

import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import motionlab.app.Playback;
import motionlab.app.WorkspaceModel;
import motionlab.lesson.Drag;
import motionlab.picture.Viewpoint;
import motionlab.render.SceneFrames;
import motionlab.settings.Edit;
import motionlab.slide.Slide;
import org.jspecify.annotations.Nullable;

/** Turns the mouse and keys on the scene into orbit, zoom, picks and the lesson's own drags. */
final class SceneGestures {
  private static final double DEGREES_PER_POINT = 0.4;
  private static final double DEGREES_PER_KEY = 5;
  private static final double ZOOM_PER_KEY = 1.15;

  private final PictureArea area;
  private final SceneView view;
  private final WorkspaceModel workspace;
  private final Playback playback;
  private Optional<Drag> drag = Optional.empty();
  private Point2D pressedAt = Point2D.ZERO;
  private Viewpoint pressedViewpoint = Viewpoint.FRONT;

  SceneGestures(PictureArea area, SceneView view, WorkspaceModel workspace, Playback playback) {
    this.area = area;
    this.view = view;
    this.workspace = workspace;
    this.playback = playback;
  }

  void listen() {
    workspace.visit().onChange(() -> drag = Optional.empty());
    Pane pane = area.pane;
    pane.setOnMousePressed(this::press);
    pane.setOnMouseDragged(this::dragTo);
    pane.setOnMouseReleased(this::release);
    pane.setOnScroll(
        event -> {
          // A finger on a touch board sends scroll events as well as the drag that orbits.
          if (!event.isDirect()) {
            moveView(
                from ->
                    from.zoomed(Math.exp(Math.max(-0.5, Math.min(0.5, event.getDeltaY() / 300)))),
                "zoom");
          }
        });
    pane.setOnZoom(event -> moveView(from -> from.zoomed(event.getZoomFactor()), "zoom"));
    pane.setOnKeyPressed(this::key);
  }

  void goHome() {
    moveView(from -> workspace.current().lesson().home().orElse(from), null);
  }

  /** A click means something only on the picture that the user sees. */
  private Optional<SceneFrames.Frame> clickable() {
    return view.frame()
        .get()
        .filter(
            frame ->
                !frame.request().restrictions().hidden()
                    && frame.request().slide().lesson() == workspace.current().lesson());
  }

  private void press(MouseEvent event) {
    pressedAt = area.point(event);
    pressedViewpoint = workspace.current().viewpoint();
    drag =
        clickable()
            .flatMap(
                frame ->
                    frame
                        .request()
                        .slideRun()
                        .run()
                        .grab(frame.sceneRequest(), pressedAt.getX(), pressedAt.getY()));
    drag.ifPresent(grabbed -> dragTo(event));
  }

  private void dragTo(MouseEvent event) {
    Point2D at = area.point(event);
    if (drag.isPresent()) {
      Edit edit =
          drag.get().to(workspace.current().settings(), playback.seconds(), at.getX(), at.getY());
      if (drag.get().addsEvents()) {
        playback.addEvents(edit);
      } else {
        workspace.tryEdit(edit);
      }
    } else if (!event.isStillSincePress()) {
      Point2D moved = at.subtract(pressedAt).multiply(DEGREES_PER_POINT);
      workspace.change(seen(from -> pressedViewpoint.turned(-moved.getX(), moved.getY())));
    }
  }

  private void release(MouseEvent event) {
    if (drag.isEmpty() && event.isStillSincePress()) {
      clickable()
          .ifPresent(
              frame ->
                  workspace.tryEdit(
                      frame
                          .request()
                          .slideRun()
                          .run()
                          .click(frame.sceneRequest(), pressedAt.getX(), pressedAt.getY())));
    }
    drag = Optional.empty();
  }

  private void key(KeyEvent event) {
    if (event.isShortcutDown() || workspace.current().lesson().home().isEmpty()) {
      return;
    }
    switch (event.getCode()) {
      case LEFT -> moveView(from -> from.turned(DEGREES_PER_KEY, 0), "orbit");
      case RIGHT -> moveView(from -> from.turned(-DEGREES_PER_KEY, 0), "orbit");
      case UP -> moveView(from -> from.turned(0, -DEGREES_PER_KEY), "orbit");
      case DOWN -> moveView(from -> from.turned(0, DEGREES_PER_KEY), "orbit");
      case PLUS, EQUALS, ADD -> moveView(from -> from.zoomed(ZOOM_PER_KEY), "zoom");
      case MINUS, SUBTRACT -> moveView(from -> from.zoomed(1 / ZOOM_PER_KEY), "zoom");
      default -> {
        return;
      }
    }
    event.consume();
  }

  private void moveView(UnaryOperator<Viewpoint> move, @Nullable Object gesture) {
    workspace.change(seen(move), gesture);
  }

  private static UnaryOperator<Slide> seen(UnaryOperator<Viewpoint> move) {
    return slide ->
        slide.lesson().home().isEmpty() ? slide : slide.seenFrom(move.apply(slide.viewpoint()));
  }
}
