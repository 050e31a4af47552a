package motionlab.ui.pictures;

import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleRole;
import javafx.scene.Scene;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import motionlab.ui.Ui;
import motionlab.ui.model.Lab;
import motionlab.ui.model.PaintRequest;

/** The frame of the scene or the chart: a strip of tools over a surface that reports its size. */
abstract class PictureCard extends VBox {
  final Lab lab;
  final HBox strip = Ui.styled(new HBox(), "strip");
  final Pane surface = Ui.styled(new Pane(), "surface");
  final BitmapView bitmap = new BitmapView();

  PictureCard(Lab lab, String id, ObjectProperty<PaintRequest.Surface> size) {
    this.lab = lab;
    getStyleClass().add("picture-card");
    surface.setId(id);
    surface.setFocusTraversable(true);
    surface.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    surface.setMinSize(0, 0);
    surface.setPrefSize(0, 0);
    surface.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> surface.requestFocus());
    surface.focusVisibleProperty().subscribe(visible -> pseudoClassStateChanged(Ui.LIT, visible));
    surface.visibleProperty().bind(lab.studio().failed().map(failed -> !failed));
    Rectangle clip = new Rectangle();
    clip.widthProperty().bind(surface.widthProperty());
    clip.heightProperty().bind(surface.heightProperty());
    surface.setClip(clip);
    bitmap.setManaged(false);
    setMinSize(0, 0);
    setPrefWidth(0);
    HBox.setHgrow(this, Priority.ALWAYS);
    VBox.setVgrow(surface, Priority.ALWAYS);
    getChildren().addAll(strip, surface);
    Ui.showWhile(strip, lab.appearance().presenting().not());
    ObservableValue<Number> screenScale =
        sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .orElse(1);
    size.bind(
        Bindings.createObjectBinding(
            () ->
                new PaintRequest.Surface(
                    surface.getWidth(),
                    surface.getHeight(),
                    screenScale.getValue().doubleValue(),
                    lab.appearance().textScale().get()),
            surface.widthProperty(),
            surface.heightProperty(),
            screenScale,
            lab.appearance().textScale()));
  }
}
