package motionlab.ui;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import motionlab.app.WorkspaceModel;
import motionlab.lesson.Lesson;
import motionlab.lesson.Section;
import motionlab.settings.Parameter;
import motionlab.slide.Presentation;
import motionlab.slide.Slide;
import motionlab.text.BadInput;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.Dialogs;
import motionlab.ui.common.Fxml;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;
import motionlab.ui.controls.PresenterBarController;

/** The dialog for what a teacher writes and chooses for a slide. */
final class SlideController {
  private final Slide slide;
  private final Map<String, CheckBox> boxes = new LinkedHashMap<>();

  @FXML private TextField title;
  @FXML private TextArea notes;
  @FXML private ComboBox<Presentation.Aside> aside;
  @FXML private VBox asking;
  @FXML private TextField question;
  @FXML private TextField answer;
  @FXML private CheckBox autoplay;
  @FXML private VBox sliders;
  @FXML private Label complaint;

  private SlideController(Slide slide) {
    this.slide = slide;
  }

  /** It edits the user's own slide, even while an exercise covers that. */
  static void show(Dialogs dialogs, WorkspaceModel workspace) {
    SlideController form = new SlideController(workspace.work().get().current());
    ButtonType ok = Dialogs.button("ok", ButtonBar.ButtonData.OK_DONE);
    Dialog<ButtonType> dialog =
        dialogs.create(
            UiText.TEXT.get("slide.dialog"),
            Fxml.load("slide", form),
            ok,
            Dialogs.button("cancel", ButtonBar.ButtonData.CANCEL_CLOSE));
    dialog.setOnShown(event -> Platform.runLater(form.title::requestFocus));
    dialog.setOnCloseRequest(
        event -> {
          ButtonType keep = Dialogs.button("keep", ButtonBar.ButtonData.YES);
          ButtonType discard = Dialogs.button("discard", ButtonBar.ButtonData.NO);
          ButtonType back = Dialogs.button("back", ButtonBar.ButtonData.CANCEL_CLOSE);
          ButtonType choice =
              ok.equals(dialog.getResult())
                  ? keep
                  : !form.hasTyping()
                      ? discard
                      : dialogs
                          .create(
                              UiText.TEXT.get("app"),
                              Nodes.wrapped(UiText.TEXT.get("ask.discard-typing"), "question-text"),
                              keep,
                              discard,
                              back)
                          .showAndWait()
                          .orElse(back);
          if (choice == back || (choice == keep && !form.applyTo(workspace))) {
            event.consume();
            // Or the next press of the same button would be no change of the result.
            Platform.runLater(() -> dialog.setResult(null));
          }
        });
    dialog.show();
  }

  @FXML
  void initialize() {
    Presentation written = slide.presentation();
    title.setText(written.title());
    title.setPromptText(slide.lesson().title());
    notes.setText(written.notes());
    // Tab would otherwise be typed, and trap the keyboard in the notes.
    notes.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.TAB) {
            event.consume();
            (event.isShiftDown() ? title : aside).requestFocus();
          }
        });
    Buttons.offer(aside, List.of(Presentation.Aside.values()), "aside.", written.aside());
    asking.disableProperty().bind(aside.valueProperty().isNotEqualTo(Presentation.Aside.QUESTION));
    question.setText(written.question());
    answer.setText(written.answer());
    autoplay.setSelected(written.autoplay());
    slide.lesson().sections().forEach(this::addGroup);
  }

  private void addGroup(Section section) {
    Lesson lesson = slide.lesson();
    List<Parameter<?>> offered = PresenterBarController.offered(section, slide.settings());
    if (!offered.isEmpty()) {
      sliders
          .getChildren()
          .add(Nodes.styled(new Label(lesson.text().get("section." + section.id())), "strong"));
    }
    for (Parameter<?> parameter : offered) {
      CheckBox box = new CheckBox(lesson.fullLabel(parameter));
      box.setId("show-" + parameter.name());
      box.setAccessibleHelp(lesson.help(parameter));
      box.setSelected(slide.presentation().sliders().contains(parameter.name()));
      boxes.put(parameter.name(), box);
      sliders.getChildren().add(box);
    }
  }

  private boolean hasTyping() {
    Presentation written = slide.presentation();
    // A text area drops the carriage returns of notes from a file.
    return !List.of(title.getText(), notes.getText(), question.getText(), answer.getText())
        .equals(
            List.of(
                written.title(),
                written.notes().replace("\r", ""),
                written.question(),
                written.answer()));
  }

  private boolean applyTo(WorkspaceModel workspace) {
    // Those that were there keep their order, and so do any that are not on offer just now.
    List<String> chosen =
        Stream.concat(slide.presentation().sliders().stream(), boxes.keySet().stream())
            .distinct()
            .filter(
                name -> !boxes.containsKey(name) || requireNonNull(boxes.get(name)).isSelected())
            .toList();
    try {
      workspace.describe(
          new Presentation(
              title.getText(),
              notes.getText(),
              chosen,
              autoplay.isSelected(),
              aside.getValue(),
              question.getText(),
              answer.getText()));
      return true;
    } catch (BadInput e) {
      complaint.setText(e.getMessage());
      return false;
    }
  }
}
