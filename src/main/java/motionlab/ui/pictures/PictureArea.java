package motionlab.ui.pictures;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import motionlab.app.Moment;
import motionlab.app.Observed;
import motionlab.app.Value;
import motionlab.render.PaintRequest;
import motionlab.render.Surface;
import motionlab.ui.common.Appearance;
import motionlab.ui.common.BitmapView;
import motionlab.ui.common.Nodes;

/**
 * The pane in which a picture stands: shows its pixels, and says what they are to be painted for.
 */
final class PictureArea {
  final Pane pane;
  final BitmapView bitmap = new BitmapView();
  private final Observed<Optional<Moment>> moment;
  private final Appearance appearance;
  private final Value<Surface> surface = new Value<>(new Surface(0, 0, 1, 1));

  PictureArea(Pane pane, Observed<Optional<Moment>> moment, Appearance appearance) {
    this.pane = pane;
    this.moment = moment;
    this.appearance = appearance;
    pane.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> pane.requestFocus());
    pane.focusVisibleProperty()
        .subscribe(visible -> pane.getParent().pseudoClassStateChanged(Nodes.LIT, visible));
    Rectangle clip = new Rectangle();
    clip.widthProperty().bind(pane.widthProperty());
    clip.heightProperty().bind(pane.heightProperty());
    pane.setClip(clip);
    bitmap.setManaged(false);
    pane.getChildren().add(bitmap);
    ObservableValue<Number> screenScale =
        pane.sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .orElse(1);
    Runnable measure =
        () ->
            surface.set(
                new Surface(
                    pane.getParent().isVisible() ? pane.getWidth() : 0,
                    pane.getHeight(),
                    screenScale.getValue().doubleValue(),
                    appearance.textScale().get()));
    Stream.<ObservableValue<?>>of(
            pane.widthProperty(),
            pane.heightProperty(),
            pane.getParent().visibleProperty(),
            screenScale)
        .forEach(input -> input.subscribe((was, now) -> measure.run()));
    appearance.textScale().onChange(measure);
  }

  /** Runs the action whenever the request would be another. */
  void follow(Runnable action) {
    Observed.follow(action, moment, appearance.style(), surface);
  }

  Optional<Moment> moment() {
    return moment.get();
  }

  /** Empty while there is no run, or no room. */
  Optional<PaintRequest> request() {
    return moment
        .get()
        .filter(now -> surface.get().width() > 0 && surface.get().height() > 0)
        .map(
            now ->
                new PaintRequest(
                    now.slideRun(), now.restrictions(), appearance.style().get(), surface.get()));
  }

  /** In the picture's points. */
  Point2D point(MouseEvent event) {
    return new Point2D(event.getX(), event.getY()).multiply(1 / surface.get().zoom());
  }
}
