package motionlab.ui.pictures;

import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.Pane;
import motionlab.exercise.Restrictions;
import motionlab.ui.Ui;
import motionlab.ui.model.Lab;
import org.controlsfx.control.SegmentedButton;

/** Picks the chart: buttons side by side where they fit, and a drop-down list where they do not. */
final class ChartChooser extends Pane {
  private final ComboBox<String> list = new ComboBox<>();
  private SegmentedButton buttons = new SegmentedButton();

  ChartChooser(Lab lab) {
    setId("charts");
    setMinWidth(0);
    setPrefSize(0, 0);
    list.setAccessibleText(Ui.TEXT.get("chart.choose"));
    Consumer<String> choose =
        id ->
            lab.desk()
                .change(
                    slide -> slide.lesson().chartIds().contains(id) ? slide.charting(id) : slide);
    lab.desk()
        .lesson()
        .subscribe(
            lesson -> {
              Function<String, String> label =
                  id -> lesson.chartIds().contains(id) ? lesson.text().get("chart." + id) : "";
              buttons = Ui.segments(lesson.chartIds(), label, choose);
              list.setOnAction(null);
              list.getItems().setAll(lesson.chartIds());
              Ui.label(list, label);
              getChildren().setAll(buttons);
            });
    lab.desk()
        .slide()
        .subscribe(
            slide -> {
              Ui.select(buttons, slide.chartId());
              list.setOnAction(null);
              list.setValue(slide.chartId());
              list.setOnAction(event -> choose.accept(list.getValue()));
            });
    disableProperty().bind(lab.desk().guide().map(Restrictions::locksAnything));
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
