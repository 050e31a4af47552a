package motionlab.ui.controls;

import java.util.Locale;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import motionlab.app.WorkspaceModel;
import motionlab.lesson.Lesson;
import motionlab.lesson.Timing;
import motionlab.settings.ChoiceParameter;
import motionlab.settings.Edit;
import motionlab.settings.FlagParameter;
import motionlab.settings.ListParameter;
import motionlab.settings.Model;
import motionlab.settings.ModelParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Parameter;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.FxColours;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;
import motionlab.ui.common.ValueField;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.feather.Feather;

/** The usual control for each kind of parameter. */
record ParameterViews(WorkspaceModel workspace, Consumer<ModelParameter> openModel, Lesson lesson) {
  /** Longer labels than this, taken together, do not fit side by side. */
  private static final int WIDEST_SEGMENTS = 30;

  ControlView of(Parameter<?> parameter, String label) {
    ControlView view =
        parameter instanceof NumberParameter number
            ? number(number, label)
            : parameter instanceof FlagParameter flag
                ? flag(flag, label)
                : parameter instanceof ChoiceParameter choice
                    ? choice(choice, label)
                    : parameter instanceof ModelParameter model
                        ? model(model, label)
                        : parameter instanceof ListParameter list
                            ? list(list, label)
                            : words(parameter, label);
    return describe(view, parameter);
  }

  /** Gives a control its help, and locks and lights it when asked. */
  ControlView describe(ControlView view, Parameter<?> parameter) {
    Node node = Nodes.styled(view.node(), "parameter");
    HelpLine.attach(node, lesson.help(parameter));
    return view.and(
        state -> {
          node.setDisable(!state.restrictions().allows(parameter.name()));
          node.pseudoClassStateChanged(Nodes.LIT, state.litParameter().equals(parameter.name()));
          if (parameter instanceof NumberParameter number) {
            FxColours.tint(node, number.colour(), state.theme());
          }
        });
  }

  NumberInput input(NumberParameter number, String label, Label complaint) {
    return new NumberInput(number, label, complaint, value -> apply(Edit.of(number, value)));
  }

  /**
   * A field loses its focus, and commits, after its lesson has been left. Then it applies to
   * nothing.
   */
  void apply(Edit edit) {
    if (workspace.current().lesson() == lesson) {
      workspace.edit(edit);
    }
  }

  private ControlView number(NumberParameter number, String label) {
    Label complaint = ValueField.complaintLabel();
    NumberInput input = input(number, label, complaint);
    ControlView reset = resetButton(number, label);
    return new ControlView(
            new VBox(
                heading(label, reset.node(), input.fieldNode(), unit(number)),
                input.sliderNode(lesson.help(number)),
                complaint),
            state -> input.show(state.settings().get(number), state.dragging()))
        .and(reset.follower());
  }

  private ControlView flag(FlagParameter flag, String label) {
    CheckBox box = new CheckBox(label);
    box.setId("flag-" + flag.name());
    box.setWrapText(true);
    box.setOnAction(
        event -> {
          workspace.tryEdit(Edit.of(flag, box.isSelected()));
          box.setSelected(workspace.current().settings().get(flag));
        });
    return new ControlView(box, state -> box.setSelected(state.settings().get(flag)));
  }

  private ControlView choice(ChoiceParameter choice, String label) {
    ControlView reset = resetButton(choice, label);
    Consumer<String> choose =
        option -> {
          if (workspace.current().lesson() == lesson) {
            workspace.tryEdit(Edit.of(choice, option));
          }
        };
    if (choice.options().stream().mapToInt(option -> lesson.optionLabel(option).length() + 2).sum()
        <= WIDEST_SEGMENTS) {
      SegmentedButton buttons = Buttons.segments(choice.options(), lesson::optionLabel, choose);
      buttons.setId("choice-" + choice.name());
      return new ControlView(
              new VBox(heading(label, reset.node()), buttons),
              state -> Buttons.select(buttons, state.settings().get(choice)))
          .and(reset.follower());
    }
    ComboBox<String> list = new ComboBox<>(FXCollections.observableArrayList(choice.options()));
    list.setId("choice-" + choice.name());
    list.setAccessibleText(label);
    Buttons.label(list, lesson::optionLabel);
    list.setOnAction(event -> choose.accept(list.getValue()));
    return new ControlView(
            new VBox(heading(label, reset.node(), list)),
            state -> list.setValue(state.settings().get(choice)))
        .and(reset.follower());
  }

  private ControlView list(ListParameter list, String label) {
    ControlView reset = resetButton(list, label);
    return new ListControl(workspace, lesson, list)
        .view(heading(label, reset.node()))
        .and(reset.follower());
  }

  private ControlView words(Parameter<?> parameter, String label) {
    Label complaint = ValueField.complaintLabel();
    ValueField field =
        new ValueField(
            label, text -> apply(Edit.parsing(parameter, text, Locale.getDefault())), complaint);
    field.setId("field-" + parameter.name());
    field.getStyleClass().add("words");
    field.setPromptText(UiText.TEXT.get("none"));
    ControlView reset = resetButton(parameter, label);
    return new ControlView(
            new VBox(heading(label, reset.node()), field, complaint),
            state -> field.show(state.settings().text(parameter)))
        .and(reset.follower());
  }

  private ControlView model(ModelParameter slot, String label) {
    Button open = new Button(UiText.TEXT.get("model.open"));
    open.setId("open-" + slot.name());
    open.setAccessibleText(label + ": " + open.getText());
    open.setOnAction(event -> openModel.accept(slot));
    Label name = Nodes.wrapped("", "hint");
    ControlView reset = resetButton(slot, label);
    return new ControlView(
            new VBox(heading(label, reset.node(), open), name),
            state -> {
              Model model = state.settings().get(slot);
              name.setText(UiText.TEXT.get("model.name", model.name(), model.vertexCount()));
              Nodes.show(name, model.isPresent());
            })
        .and(reset.follower());
  }

  /** It shows only while there is something to reset. */
  ControlView resetButton(Parameter<?> parameter, String label) {
    // The lesson's own default, where it differs from the declaration that lessons share.
    Edit resetting = Edit.copying(lesson.defaults(), parameter, parameter);
    boolean isSpan =
        parameter.name().equals(Timing.SPAN.name()) && lesson.defaults().has(Timing.SPAN_GROWS);
    Edit edit = isSpan ? resetting.and(Timing.SPAN_GROWS, true) : resetting;
    Button button =
        Buttons.iconButton(
            Feather.ROTATE_CCW, UiText.TEXT.get("reset-one", label), () -> workspace.tryEdit(edit));
    button.setId("reset-" + parameter.name());
    return new ControlView(
        button,
        state ->
            button.setVisible(
                !state.settings().get(parameter).equals(lesson.defaults().get(parameter))));
  }

  static Label unit(NumberParameter number) {
    return Nodes.styled(new Label(number.unit()), "unit");
  }

  static HBox heading(String text, Node... trailing) {
    Label label = Nodes.wrapped(text, "name");
    label.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(label, Priority.ALWAYS);
    HBox row = Nodes.styled(new HBox(label), "heading");
    for (Node node : trailing) {
      ((Region) node).setMinWidth(Region.USE_PREF_SIZE);
    }
    row.getChildren().addAll(trailing);
    return row;
  }
}
