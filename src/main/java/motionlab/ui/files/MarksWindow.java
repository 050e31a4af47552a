package motionlab.ui.files;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.FXCollections;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.util.Subscription;
import motionlab.exercise.HandIn;
import motionlab.io.export.Marks;
import motionlab.text.BadInput;
import motionlab.text.Decimal;
import motionlab.ui.common.Appearance;
import motionlab.ui.common.Dialogs;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;

/** The marks as a table, beside the main window, in which a click opens that hand-in. */
public final class MarksWindow {
  private static final List<String> COLUMNS =
      List.of("student", "result", "file", "lesson", "challenge", "seed", "answer", "same-as");

  private MarksWindow() {}

  public static void show(Stage owner, Appearance appearance, Marks marks, Consumer<HandIn> open) {
    TableView<Marks.Row> table =
        Nodes.styled(
            new TableView<>(FXCollections.observableArrayList(marks.rows())),
            "dense",
            "striped",
            "marks");
    table.setId("marks-table");
    table.setAccessibleText(UiText.TEXT.get("kind.marks"));
    for (String name : COLUMNS) {
      TableColumn<Marks.Row, String> column = new TableColumn<>(name);
      column.setCellValueFactory(
          row -> {
            Object cell = row.getValue().cells().get(Marks.COLUMNS.indexOf(name));
            return new ReadOnlyStringWrapper(
                cell instanceof Double number
                    ? Decimal.exact(number)
                    : BadInput.quote(cell.toString()));
          });
      table.getColumns().add(column);
    }
    table
        .getSelectionModel()
        .selectedItemProperty()
        .subscribe((was, row) -> Optional.ofNullable(row).map(Marks.Row::handIn).ifPresent(open));
    VBox.setVgrow(table, Priority.ALWAYS);
    Stage window = new Stage();
    window.initOwner(owner);
    window.setTitle(UiText.TEXT.get("kind.marks"));
    VBox page =
        Nodes.styled(
            new VBox(Nodes.wrapped(marks.summary() + " " + UiText.TEXT.get("marks.hint")), table),
            "tab-page");
    page.setPrefSize(0.55 * owner.getWidth(), 0.4 * owner.getHeight());
    window.setScene(appearance.sceneOf(page));
    // It holds every student's name and mark, which are not for the projector.
    Subscription guard = owner.fullScreenProperty().subscribe((was, now) -> window.hide());
    window.setOnHidden(event -> guard.unsubscribe());
    Dialogs.centreOn(owner, window);
    window.show();
  }
}
