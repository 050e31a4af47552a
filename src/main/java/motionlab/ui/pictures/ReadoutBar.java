package motionlab.ui.pictures;

import java.util.List;
import javafx.collections.ObservableList;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import motionlab.picture.Reading;
import motionlab.picture.Theme;
import motionlab.text.Decimal;
import motionlab.ui.LayoutBoundary;
import motionlab.ui.Ui;
import motionlab.ui.model.Lab;

/** The numbers at the playhead, in a row under the pictures. */
public final class ReadoutBar extends LayoutBoundary {
  public ReadoutBar(Lab lab) {
    this(lab, new HBox());
  }

  private ReadoutBar(Lab lab, HBox row) {
    super(row);
    setId("readout");
    getStyleClass().add("readout");
    lab.studio()
        .onPrint(
            print -> {
              List<Reading> readings = print.readout();
              ObservableList<Node> cells = row.getChildren();
              Ui.fit(cells, readings.size(), Cell::new);
              for (int i = 0; i < readings.size(); i++) {
                ((Cell) cells.get(i)).show(readings.get(i), print.order().style().theme());
              }
            });
  }

  /**
   * A label over a value. Cells are equally wide, so that changing numbers do not push them about.
   */
  private static final class Cell extends VBox {
    private final Label label = Ui.styled(new Label(), "hint");
    private final Label value = Ui.styled(new Label(), "inked", "reading");

    Cell() {
      getChildren().addAll(label, value);
      setAlignment(Pos.CENTER);
      setPrefWidth(0);
      List.of(label, value).forEach(text -> text.setMinWidth(Region.USE_PREF_SIZE));
      HBox.setHgrow(this, Priority.ALWAYS);
    }

    void show(Reading reading, Theme theme) {
      label.setText(reading.label());
      value.setText(Decimal.typeset(reading.value()));
      Ui.colour(value, reading.colour(), theme);
    }
  }
}
