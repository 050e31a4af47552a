package motionlab.ui.panel;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import motionlab.app.Derived;
import motionlab.app.Highlight;
import motionlab.app.Observed;
import motionlab.app.Value;
import motionlab.picture.Theme;
import motionlab.picture.Working;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;
import motionlab.ui.common.WorkingLine;

/** The arithmetic of the frame on screen. */
public final class FrameTab extends ScrollPane {
  private final GridPane grid = Nodes.styled(new GridPane(), "tab-page", "workings");
  private final List<Row> rows = new ArrayList<>();
  private final Value<Highlight> highlight;
  private final Observed<Theme> theme;
  private List<Working> lines = List.of();

  private record Row(Label label, WorkingLine terms) {}

  public FrameTab(
      Derived derived,
      Value<Highlight> highlight,
      Observed<Theme> theme,
      Observed<Boolean> showing) {
    this.highlight = highlight;
    this.theme = theme;
    setId("workings");
    setFitToWidth(true);
    Nodes.redrawInParts(this);
    setContent(grid);
    showing.onChange(() -> highlight.set(Highlight.NONE));
    theme.onChange(() -> show(lines));
    derived.follow(
        showing,
        moment -> moment,
        moment ->
            moment.hidden()
                ? List.of(Working.of("", "", UiText.TEXT.get("hidden")))
                : moment.run().workings(moment.seconds()),
        this::show);
  }

  private void show(List<Working> newLines) {
    lines = newLines;
    while (rows.size() < lines.size()) {
      rows.add(addRow());
    }
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      Nodes.show(row.label(), i < lines.size());
      Nodes.show(row.terms(), i < lines.size());
      if (i < lines.size()) {
        Working line = lines.get(i);
        row.label()
            .setText(i > 0 && lines.get(i - 1).label().equals(line.label()) ? "" : line.label());
        row.terms().show(line, theme.get());
      }
    }
  }

  private Row addRow() {
    Row row = new Row(Nodes.styled(new Label(), "strong"), new WorkingLine(highlight));
    row.label().setMinWidth(Region.USE_PREF_SIZE);
    row.terms().setFocusTraversable(true);
    GridPane.setValignment(row.label(), VPos.TOP);
    GridPane.setHgrow(row.terms(), Priority.ALWAYS);
    grid.addRow(rows.size(), row.label(), row.terms());
    return row;
  }
}
