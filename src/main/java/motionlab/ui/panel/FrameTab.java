package motionlab.ui.panel;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import motionlab.picture.Theme;
import motionlab.picture.Working;
import motionlab.text.Decimal;
import motionlab.ui.Ui;
import motionlab.ui.model.Lab;
import motionlab.ui.model.PaintedFrame;

/** The arithmetic of the frame on screen. Pointing at a term lights up its slider and its curve. */
final class FrameTab extends ScrollPane {
  private final Lab lab;
  private final GridPane grid = Ui.styled(new GridPane(), "tab-page", "workings");
  private final List<Row> rows = new ArrayList<>();

  private record Row(Label label, TextFlow terms) {}

  FrameTab(Lab lab, ObservableValue<Boolean> showing) {
    this.lab = lab;
    setId("workings");
    setFitToWidth(true);
    Ui.redrawInParts(this);
    setContent(grid);
    Runnable update =
        () -> lab.studio().latest().filter(print -> showing.getValue()).ifPresent(this::show);
    lab.studio().onPrint(print -> update.run());
    showing.subscribe(
        now -> {
          lab.spotlight().set(Lab.Spotlight.NONE);
          update.run();
        });
  }

  private void show(PaintedFrame print) {
    List<Working> lines =
        print.hidden() ? List.of(Working.of("", "", Ui.TEXT.get("hidden"))) : print.workings();
    while (rows.size() < lines.size()) {
      rows.add(addRow());
    }
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      Ui.show(row.label(), i < lines.size());
      Ui.show(row.terms(), i < lines.size());
      if (i < lines.size()) {
        Working line = lines.get(i);
        row.label()
            .setText(i > 0 && lines.get(i - 1).label().equals(line.label()) ? "" : line.label());
        showTerms(row.terms(), line, print.order().style().theme());
      }
    }
  }

  private Row addRow() {
    Row row = new Row(Ui.styled(new Label(), "strong"), new TextFlow());
    row.label().setMinWidth(Region.USE_PREF_SIZE);
    row.terms().setFocusTraversable(true);
    row.terms().focusedProperty().subscribe((was, focused) -> light(row.terms(), focused));
    GridPane.setValignment(row.label(), VPos.TOP);
    GridPane.setHgrow(row.terms(), Priority.ALWAYS);
    grid.addRow(rows.size(), row.label(), row.terms());
    return row;
  }

  private void showTerms(TextFlow flow, Working line, Theme theme) {
    ObservableList<Node> texts = flow.getChildren();
    Ui.fit(
        texts,
        line.terms().size(),
        () -> {
          Text text = new Text();
          text.hoverProperty().subscribe((was, over) -> light(text, over));
          return text;
        });
    for (int i = 0; i < texts.size(); i++) {
      Working.Term term = line.terms().get(i);
      Text text = (Text) texts.get(i);
      text.setText(Decimal.typeset(term.text()));
      text.setFill(Ui.colour(term.colour(), theme));
      text.setUnderline(!term.parameter().isEmpty());
      text.setUserData(new Lab.Spotlight(term.parameter(), line.seriesId()));
    }
    flow.setAccessibleText(line.label() + ": " + line.text());
    flow.setUserData(
        new Lab.Spotlight(
            line.terms().stream()
                .map(Working.Term::parameter)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse(""),
            line.seriesId()));
  }

  private void light(Node node, boolean on) {
    lab.spotlight()
        .set(on && node.getUserData() instanceof Lab.Spotlight spot ? spot : Lab.Spotlight.NONE);
  }
}
