package motionlab.ui.pictures;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import motionlab.lesson.Drag;
import motionlab.picture.Viewpoint;
import motionlab.picture.Viewport;
import motionlab.slide.Slide;
import motionlab.ui.Ui;
import motionlab.ui.model.Lab;
import motionlab.ui.model.PaintRequest;
import motionlab.ui.model.PaintedFrame;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/**
 * Shows the scene, and turns the mouse and keys into orbit, zoom, picks and the lesson's own drags.
 */
public final class ScenePane extends PictureCard {
  private static final double DEGREES_PER_POINT = 0.4;
  private static final double DEGREES_PER_KEY = 5;
  private static final double ZOOM_PER_KEY = 1.15;

  private final Group views = new Group();
  private final List<SubSceneView> subScenes = new ArrayList<>();
  private Optional<Drag> drag = Optional.empty();
  private Point2D pressedAt = Point2D.ZERO;
  private Viewpoint pressedViewpoint = Viewpoint.FRONT;

  public ScenePane(Lab lab) {
    super(lab, "scene", lab.studio().sceneSurface());
    Label hint = Ui.styled(new Label(Ui.TEXT.get("scene.hint")), "hint");
    hint.setMaxWidth(Double.MAX_VALUE);
    hint.setAlignment(Pos.CENTER_RIGHT);
    HBox.setHgrow(hint, Priority.ALWAYS);
    Button home = Ui.iconButton(Feather.HOME, Ui.TEXT.get("scene.home"), this::goHome);
    home.setId("home");
    strip
        .getChildren()
        .addAll(Ui.styled(new Label(Ui.TEXT.get("scene")), "strip-title"), hint, home);
    views.setManaged(false);
    views.setMouseTransparent(true);
    surface.getChildren().addAll(views, bitmap);
    lab.desk()
        .lesson()
        .subscribe(
            lesson -> {
              List.of(hint, home).forEach(node -> node.setVisible(lesson.home().isPresent()));
              surface.setAccessibleText(Ui.TEXT.get("scene.name", lesson.title()));
              drag = Optional.empty();
            });
    lab.studio().onPrint(this::show);
    surface.setOnMousePressed(this::press);
    surface.setOnMouseDragged(this::dragTo);
    surface.setOnMouseReleased(this::release);
    surface.setOnScroll(
        event ->
            style(
                from ->
                    from.zoomed(Math.exp(Math.max(-0.5, Math.min(0.5, event.getDeltaY() / 300)))),
                "zoom"));
    surface.setOnZoom(event -> style(from -> from.zoomed(event.getZoomFactor()), "zoom"));
    surface.setOnKeyPressed(this::key);
  }

  private void show(PaintedFrame print) {
    BufferedImage image = print.sceneImage();
    if (image == null) {
      return;
    }
    PaintRequest order = print.order();
    bitmap.show(image, order.scene().screenScale());
    List<Viewport> viewports =
        order.leavesToSubScene(print.scene()) ? print.scene().viewports() : List.of();
    while (subScenes.size() > viewports.size()) {
      views.getChildren().remove(subScenes.remove(subScenes.size() - 1).node());
    }
    for (int i = 0; i < viewports.size(); i++) {
      if (i == subScenes.size()) {
        subScenes.add(new SubSceneView());
        views.getChildren().add(subScenes.get(i).node());
      }
      subScenes.get(i).show(viewports.get(i), order.scene().zoom(), order.style());
    }
  }

  private Optional<PaintedFrame> interactive() {
    return lab.studio().latest().filter(print -> !print.hidden());
  }

  private Point2D point(MouseEvent event) {
    return new Point2D(event.getX(), event.getY())
        .multiply(1 / lab.studio().sceneSurface().get().zoom());
  }

  private void press(MouseEvent event) {
    pressedAt = point(event);
    pressedViewpoint = lab.desk().current().viewpoint();
    drag =
        interactive()
            .flatMap(
                print ->
                    print
                        .slideRun()
                        .run()
                        .grab(print.request(), pressedAt.getX(), pressedAt.getY()));
    drag.ifPresent(grabbed -> dragTo(event));
  }

  private void dragTo(MouseEvent event) {
    Point2D at = point(event);
    Slide slide = lab.desk().current();
    if (drag.isPresent()) {
      lab.notices()
          .guard(
              () ->
                  drag.ifPresent(
                      grabbed ->
                          lab.desk()
                              .edit(
                                  grabbed.to(
                                      slide.settings(), slide.atSeconds(), at.getX(), at.getY()))));
    } else if (!event.isStillSincePress()) {
      Point2D moved = at.subtract(pressedAt).multiply(DEGREES_PER_POINT);
      style(
          from -> pressedViewpoint.turned(-moved.getX(), moved.getY()),
          lab.desk().drag().getValue());
    }
  }

  private void release(MouseEvent event) {
    Optional<PaintedFrame> print = interactive();
    if (drag.isEmpty() && event.isStillSincePress()) {
      print.ifPresent(
          shown ->
              lab.edit(
                  shown
                      .slideRun()
                      .run()
                      .click(shown.request(), pressedAt.getX(), pressedAt.getY())));
    }
    // A new event has no effect until time moves on.
    if (drag.isPresent() && drag.get().addsEvents()) {
      lab.playback().playUnlessReduced();
    }
    drag = Optional.empty();
  }

  private void key(KeyEvent event) {
    if (event.isShortcutDown() || lab.desk().current().lesson().home().isEmpty()) {
      return;
    }
    switch (event.getCode()) {
      case LEFT -> style(from -> from.turned(DEGREES_PER_KEY, 0), "orbit");
      case RIGHT -> style(from -> from.turned(-DEGREES_PER_KEY, 0), "orbit");
      case UP -> style(from -> from.turned(0, -DEGREES_PER_KEY), "orbit");
      case DOWN -> style(from -> from.turned(0, DEGREES_PER_KEY), "orbit");
      case PLUS, EQUALS, ADD -> style(from -> from.zoomed(ZOOM_PER_KEY), "zoom");
      case MINUS, SUBTRACT -> style(from -> from.zoomed(1 / ZOOM_PER_KEY), "zoom");
      default -> {
        return;
      }
    }
    event.consume();
  }

  private void goHome() {
    style(from -> lab.desk().current().lesson().home().orElse(from), null);
  }

  private void style(UnaryOperator<Viewpoint> move, @Nullable Object gesture) {
    lab.desk()
        .change(
            slide ->
                slide.lesson().home().isEmpty()
                    ? slide
                    : slide.seenFrom(move.apply(slide.viewpoint())),
            gesture);
  }
}
