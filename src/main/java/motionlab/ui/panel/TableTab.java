package motionlab.ui.panel;

import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.ObservableList;
import javafx.collections.ObservableListBase;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import motionlab.app.Moment;
import motionlab.app.Observed;
import motionlab.app.Playback;
import motionlab.lesson.Run;
import motionlab.math.Tolerance;
import motionlab.picture.Table;
import motionlab.text.Decimal;
import motionlab.ui.common.UiText;
import org.jspecify.annotations.Nullable;

/** Every frame's numbers. The selection follows the playhead, and choosing a row moves it. */
public final class TableTab extends TableView<Integer> {
  private final Observed<Double> textScale;
  private Table table = new Table(List.of(), 0, row -> new double[0]);
  private @Nullable Run shownRun;
  private boolean following;

  public TableTab(Playback playback, Observed<Double> textScale, Observed<Boolean> showing) {
    this.textScale = textScale;
    textScale.onChange(this::makeColumns);
    setId("table");
    getStyleClass().addAll("dense", "striped");
    setAccessibleText(UiText.TEXT.get("tab.table"));
    setPlaceholder(new Label(UiText.TEXT.get("hidden")));
    getSelectionModel()
        .selectedIndexProperty()
        .subscribe(
            (was, row) -> {
              if (!following && row.intValue() >= 0 && row.intValue() < table.rowCount()) {
                playback.seek(table.row(row.intValue())[2]);
              }
            });
    Observed.follow(
        () -> playback.moment().get().filter(moment -> showing.get()).ifPresent(this::show),
        playback.moment(),
        showing);
  }

  private void show(Moment moment) {
    following = true;
    Run run = moment.hidden() ? null : moment.run();
    if (run != shownRun) {
      shownRun = run;
      Table next = run == null ? new Table(List.of(), 0, table.rows()) : run.table();
      boolean sameColumns = next.columns().equals(table.columns());
      table = next;
      if (!sameColumns) {
        makeColumns();
      }
      if (getItems().size() != next.rowCount()) {
        getSelectionModel().clearSelection();
        setItems(rowNumbers(next.rowCount()));
      }
      refresh();
    }
    int selected = getSelectionModel().getSelectedIndex();
    double seconds = moment.seconds();
    // A chosen row of the second run stays chosen while the playhead is on it.
    if (run != null
        && (selected < 0 || Math.abs(table.row(selected)[2] - seconds) > Tolerance.ROUNDING)
        && selected != run.clock().frameAt(seconds)) {
      getSelectionModel().select(run.clock().frameAt(seconds));
      scrollTo(Math.max(0, run.clock().frameAt(seconds) - 2));
    }
    following = false;
  }

  private void makeColumns() {
    getColumns().setAll(IntStream.range(0, table.columns().size()).mapToObj(this::column).toList());
  }

  private TableColumn<Integer, String> column(int index) {
    String name = table.columns().get(index);
    TableColumn<Integer, String> column = new TableColumn<>(name);
    column.setSortable(false);
    column.setReorderable(false);
    column.setPrefWidth(textScale.get() * Math.max(index < 3 ? 70 : 110, 30 + 8 * name.length()));
    column.setCellValueFactory(
        cell -> {
          double[] row =
              cell.getValue() < table.rowCount() ? table.row(cell.getValue()) : new double[0];
          return new ReadOnlyStringWrapper(
              index >= row.length
                  ? ""
                  : index < 2 ? Decimal.rounded(row[index], 4) : Decimal.fixed(row[index], 4));
        });
    return column;
  }

  /** 0, 1, 2 and so on, without storing them. */
  private static ObservableList<Integer> rowNumbers(int count) {
    return new ObservableListBase<>() {
      @Override
      public Integer get(int index) {
        return index;
      }

      @Override
      public int size() {
        return count;
      }
    };
  }
}
