package motionlab.ui.controls;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import motionlab.app.WorkspaceModel;
import motionlab.exercise.Restrictions;
import motionlab.lesson.Lesson;
import motionlab.lesson.Widget;
import motionlab.settings.Edit;
import motionlab.settings.NumberParameter;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.FxColours;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;
import motionlab.ui.common.ValueField;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Like rows of small sliders, such as a shake's waves, added and removed in place. */
final class RowsControl {
  private final ParameterViews parameters;
  private final Widget.Rows rows;
  private final WorkspaceModel workspace;
  private final Lesson lesson;
  private final VBox list = new VBox();
  private final List<ControlView> built = new ArrayList<>();

  RowsControl(ParameterViews parameters, Widget.Rows rows) {
    this.parameters = parameters;
    this.rows = rows;
    workspace = parameters.workspace();
    lesson = parameters.lesson();
  }

  ControlView view() {
    HBox titles = Nodes.styled(new HBox(Nodes.styled(new Region(), "row-tools")), "row");
    for (NumberParameter number : rows.rows().get(0).numbers()) {
      titles
          .getChildren()
          .add(
              column(
                  Nodes.wrapped(
                      lesson.label(number) + (number.unit().isEmpty() ? "" : "\n" + number.unit()),
                      "hint",
                      "column-title")));
    }
    Button add =
        Nodes.styled(
            new Button(lesson.text().get("widget." + rows.id()), new FontIcon(Feather.PLUS)),
            "flat");
    add.setAccessibleText(UiText.TEXT.get("list.add", add.getText()));
    add.setId("add-" + rows.id());
    add.setOnAction(
        event ->
            workspace.tryEdit(
                Edit.of(rows.count(), workspace.current().settings().get(rows.count()) + 1)));
    HelpLine.attach(add, lesson.help(rows.count()));
    return new ControlView(
        new VBox(titles, list, add),
        state -> {
          int count = state.settings().whole(rows.count());
          while (built.size() < count) {
            built.add(row(built.size()));
            list.getChildren().add(built.get(built.size() - 1).node());
          }
          for (int i = 0; i < built.size(); i++) {
            Nodes.show(built.get(i).node(), i < count);
            built.get(i).follow(state);
          }
          add.setDisable(
              count == rows.rows().size() || !state.restrictions().allows(rows.count().name()));
        });
  }

  private ControlView row(int index) {
    Widget.Rows.Row row = rows.rows().get(index);
    String name = lesson.rowLabel(rows, index);
    Label complaint = ValueField.complaintLabel();
    ToggleButton audible =
        Nodes.styled(new ToggleButton(Integer.toString(index + 1)), "row-switch");
    audible.setId("flag-" + row.muted().name());
    Buttons.name(audible, UiText.TEXT.get("rows.mute", name));
    audible.setOnAction(event -> workspace.tryEdit(Edit.of(row.muted(), !audible.isSelected())));
    Button remove =
        Buttons.iconButton(
            Feather.X,
            UiText.TEXT.get("rows.remove", name),
            () -> workspace.tryEdit(rows.removing(workspace.current().settings(), index)));
    remove.setId("remove-" + rows.id() + (index + 1));
    VBox tools = Nodes.styled(new VBox(audible, remove), "row-tools");
    HelpLine.attach(tools, lesson.help(row.muted()));
    HBox line = Nodes.styled(new HBox(tools), "row");
    List<ControlView> cells =
        row.numbers().stream().map(number -> cell(number, complaint)).toList();
    cells.forEach(cell -> line.getChildren().add(cell.node()));
    return ControlView.of(new VBox(line, complaint), cells)
        .and(
            state -> {
              Restrictions limits = state.restrictions();
              FxColours.tint(tools, row.numbers().get(0).colour(), state.theme());
              audible.setSelected(!state.settings().get(row.muted()));
              audible.setDisable(limits.fixesSetup());
              remove.setDisable(limits.fixesSetup() || state.settings().whole(rows.count()) == 1);
            });
  }

  private ControlView cell(NumberParameter number, Label complaint) {
    String name = lesson.fullLabel(number);
    NumberInput input = parameters.input(number, name, complaint);
    ControlView reset = parameters.resetButton(number, name);
    HBox top = Nodes.styled(new HBox(input.fieldNode(), reset.node()), "heading");
    return parameters.describe(
        new ControlView(
                column(new VBox(top, input.sliderNode(lesson.help(number)))),
                state -> input.show(state.settings().get(number), state.dragging()))
            .and(reset.follower()),
        number);
  }

  private static Region column(Region cell) {
    cell.setPrefWidth(0);
    cell.setMinWidth(0);
    cell.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(cell, Priority.ALWAYS);
    return cell;
  }
}
