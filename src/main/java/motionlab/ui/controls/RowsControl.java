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
import motionlab.exercise.Restrictions;
import motionlab.lesson.Lesson;
import motionlab.lesson.Widget;
import motionlab.settings.Edit;
import motionlab.settings.NumberParameter;
import motionlab.ui.LayoutBoundary;
import motionlab.ui.Ui;
import motionlab.ui.model.Lab;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Like rows of small sliders, such as a shake's waves, added and removed in place. */
final class RowsControl {
  private final ParameterViews parameters;
  private final Widget.Rows rows;
  private final Lab lab;
  private final Lesson lesson;
  private final VBox list = new VBox();
  private final List<ControlView> built = new ArrayList<>();

  RowsControl(ParameterViews parameters, Widget.Rows rows) {
    this.parameters = parameters;
    this.rows = rows;
    lab = parameters.lab();
    lesson = parameters.lesson();
  }

  ControlView view() {
    HBox titles = Ui.styled(new HBox(Ui.styled(new Region(), "row-tools")), "row");
    for (NumberParameter number : rows.rows().get(0).numbers()) {
      titles
          .getChildren()
          .add(
              column(
                  Ui.wrapped(
                      lesson.label(number) + (number.unit().isEmpty() ? "" : "\n" + number.unit()),
                      "hint",
                      "column-title")));
    }
    Button add =
        Ui.styled(
            new Button(
                Ui.TEXT.get("rows.add", StringUtils.uncapitalize(noun())),
                new FontIcon(Feather.PLUS)),
            "flat");
    add.setId("add-" + rows.id());
    add.setOnAction(
        event ->
            lab.edit(Edit.of(rows.count(), lab.desk().current().settings().get(rows.count()) + 1)));
    HelpLine.attach(add, lesson.help(rows.count()));
    return new ControlView(
        new VBox(titles, list, add),
        slide -> {
          int count = slide.settings().whole(rows.count());
          while (built.size() < count) {
            built.add(row(built.size()));
            list.getChildren().add(built.get(built.size() - 1).node());
          }
          for (int i = 0; i < built.size(); i++) {
            Ui.show(built.get(i).node(), i < count);
            built.get(i).follow(slide);
          }
          add.setDisable(
              count == rows.rows().size() || !lab.desk().guide().get().allows(rows.count().name()));
        });
  }

  private String noun() {
    return lesson.text().get("widget." + rows.id());
  }

  private ControlView row(int index) {
    Widget.Rows.Row row = rows.rows().get(index);
    String name = noun() + " " + (index + 1);
    Label complaint = ValueField.complaintLabel();
    ToggleButton audible = Ui.styled(new ToggleButton(Integer.toString(index + 1)), "row-switch");
    audible.setId("flag-" + row.muted().name());
    Ui.name(audible, Ui.TEXT.get("rows.mute", name));
    audible.setOnAction(event -> lab.edit(Edit.of(row.muted(), !audible.isSelected())));
    Button remove =
        Ui.iconButton(
            Feather.X,
            Ui.TEXT.get("rows.remove", name),
            () -> lab.edit(rows.removing(lab.desk().current().settings(), index)));
    remove.setId("remove-" + rows.id() + (index + 1));
    VBox tools = Ui.styled(new VBox(audible, remove), "row-tools");
    HelpLine.attach(tools, lesson.help(row.muted()));
    HBox line = Ui.styled(new HBox(tools), "row");
    List<ControlView> cells =
        row.numbers().stream().map(number -> cell(number, name, complaint)).toList();
    cells.forEach(cell -> line.getChildren().add(cell.node()));
    return ControlView.of(new VBox(line, complaint), cells)
        .and(
            slide -> {
              Restrictions guide = lab.desk().guide().get();
              Ui.colour(tools, row.numbers().get(0).colour(), lab.theme());
              audible.setSelected(!slide.settings().get(row.muted()));
              audible.setDisable(guide.locksAnything());
              remove.setDisable(guide.locksAnything() || slide.settings().whole(rows.count()) == 1);
            });
  }

  private ControlView cell(NumberParameter number, String rowName, Label complaint) {
    String name = rowName + ": " + lesson.label(number);
    NumberInput input = parameters.input(number, name, complaint);
    ControlView reset = parameters.resetButton(number, name);
    HBox top = Ui.styled(new HBox(LayoutBoundary.around(input.field), reset.node()), "heading");
    return parameters.describe(
        new ControlView(
                column(new VBox(top, LayoutBoundary.around(input.slider))),
                slide -> input.show(slide.settings().get(number)))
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
