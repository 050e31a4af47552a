package motionlab.ui.pictures;

import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.Pane;
import motionlab.app.WorkspaceModel;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.UiText;
import org.controlsfx.control.SegmentedButton;

/** Picks the chart: buttons side by side where they fit, and a drop-down list where they do not. */
public final class ChartChooser extends Pane {
  private final ComboBox<String> list = new ComboBox<>();
  private SegmentedButton buttons = new SegmentedButton();

  public ChartChooser(WorkspaceModel workspace) {
    setId("charts");
    setMinWidth(0);
    setPrefSize(0, 0);
    list.setAccessibleText(UiText.TEXT.get("chart.choose"));
    Consumer<String> choose =
        id ->
            workspace.change(
                slide -> slide.lesson().chartIds().contains(id) ? slide.charting(id) : slide);
    workspace
        .lesson()
        .subscribe(
            lesson -> {
              Function<String, String> label =
                  id -> lesson.chartIds().contains(id) ? lesson.text().get("chart." + id) : "";
              buttons = Buttons.segments(lesson.chartIds(), label, choose);
              list.setOnAction(null);
              list.getItems().setAll(lesson.chartIds());
              Buttons.label(list, label);
              getChildren().setAll(buttons);
            });
    workspace
        .slide()
        .subscribe(
            slide -> {
              Buttons.select(buttons, slide.chartId());
              list.setOnAction(null);
              list.setValue(slide.chartId());
              list.setOnAction(event -> choose.accept(list.getValue()));
            });
    workspace.restrictions().subscribe(limits -> setDisable(limits.fixesSetup()));
  }

  @Override
  protected void layoutChildren() {
    boolean fits = buttons.prefWidth(-1) <= getWidth();
    buttons.setVisible(fits);
    list.setVisible(!fits);
    // Its skin is slow to build, and most windows never need it.
    if (!fits && list.getParent() == null) {
      getChildren().add(list);
      list.applyCss();
    }
    getChildren()
        .forEach(
            child ->
                layoutInArea(
                    child,
                    0,
                    0,
                    getWidth(),
                    getHeight(),
                    0,
                    Insets.EMPTY,
                    false,
                    false,
                    HPos.LEFT,
                    VPos.CENTER));
  }
}
