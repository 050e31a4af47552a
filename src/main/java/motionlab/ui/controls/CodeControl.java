package motionlab.ui.controls;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import motionlab.app.Observed;
import motionlab.app.WorkspaceModel;
import motionlab.lesson.CodeEditor;
import motionlab.lesson.Lesson;
import motionlab.lesson.Widget;
import motionlab.settings.Edit;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;

/** The user's code with its reading and sliders, and under them the other code. */
final class CodeControl {
  private final ParameterViews parameters;
  private final Observed<Boolean> windowClosed;
  private final WorkspaceModel workspace;
  private final Lesson lesson;
  private final CodeEditor editor;
  private final FlowPane picks = Nodes.styled(new FlowPane(), "picks");
  private final Button cure =
      Nodes.styled(new Button(UiText.TEXT.get("code.cure")), "accent", "small");
  private List<CodeEditor.Pick> shownPicks = List.of();

  CodeControl(ParameterViews parameters, Observed<Boolean> windowClosed) {
    this.windowClosed = windowClosed;
    this.parameters = parameters;
    workspace = parameters.workspace();
    lesson = parameters.lesson();
    editor = lesson.editor().orElseThrow();
  }

  ControlView view(Widget.Code widget) {
    cure.setId("cure");
    HelpLine.attach(cure, UiText.TEXT.get("code.cure.help"));
    cure.setOnAction(
        event -> editor.cure(workspace.current().settings()).ifPresent(workspace::tryEdit));
    picks.setId("picks");
    CodeEditor.Page other = editor.pages().get(1);
    List<ControlView> parts =
        List.of(
            page(editor.pages().get(0)),
            new ControlView(picks, this::showPicks),
            reading(editor.pages().get(0), false),
            new ValueSliders(parameters, new VBox()).view(widget.values()),
            new ControlView(
                Nodes.styled(ParameterViews.heading(lesson.label(other.code()), cure), "parameter"),
                state ->
                    cure.setDisable(
                        !state.restrictions().allows(other.code().name())
                            || editor.cure(state.settings()).isEmpty())),
            page(other),
            reading(other, true));
    VBox column = new VBox();
    parts.forEach(part -> column.getChildren().add(part.node()));
    return ControlView.of(column, parts);
  }

  private ControlView page(CodeEditor.Page page) {
    CodePage typed = new CodePage(workspace, lesson, page);
    windowClosed.onChange(typed::dispose);
    return parameters.describe(typed.view(), page.code());
  }

  private ControlView reading(CodeEditor.Page page, boolean withPicks) {
    Label label = Nodes.wrapped("", "hint", "parameter");
    label.setId("reading-" + page.code().name());
    return new ControlView(
        label,
        state ->
            Nodes.say(
                label, String.join(" ", editor.reading(state.settings(), page, withPicks)), false));
  }

  private void showPicks(ControlState state) {
    List<CodeEditor.Pick> now = editor.picks(state.settings());
    if (!now.equals(shownPicks)) {
      shownPicks = now;
      picks.getChildren().setAll(now.stream().map(this::menu).toList());
    }
    for (int i = 0; i < now.size(); i++) {
      picks
          .getChildren()
          .get(i)
          .setDisable(!state.restrictions().allows(now.get(i).parameter().name()));
    }
  }

  private MenuButton menu(CodeEditor.Pick pick) {
    String chosen = pick.chosen().isEmpty() ? lesson.text().get("none") : pick.chosen();
    MenuButton menu =
        Nodes.styled(
            new MenuButton(
                lesson.text().get("caption.named", lesson.label(pick.parameter()), chosen)),
            "small");
    menu.setId("pick-" + pick.parameter().name());
    menu.setAccessibleText(menu.getText());
    menu.setMnemonicParsing(false);
    menu.maxWidthProperty().bind(picks.widthProperty().subtract(8));
    HelpLine.attach(menu, lesson.help(pick.parameter()));
    for (String option : pick.options()) {
      MenuItem item = new MenuItem(option);
      item.setMnemonicParsing(false);
      item.setOnAction(event -> workspace.tryEdit(Edit.of(pick.parameter(), option)));
      menu.getItems().add(item);
    }
    return menu;
  }
}
