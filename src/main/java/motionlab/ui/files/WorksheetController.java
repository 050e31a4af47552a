package motionlab.ui.files;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import motionlab.app.Classwork;
import motionlab.exercise.Assignment;
import motionlab.exercise.Sheet;
import motionlab.io.export.Paper;
import motionlab.io.export.Worksheets;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.text.BadInput;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.Dialogs;
import motionlab.ui.common.Fxml;
import motionlab.ui.common.UiText;

/** The dialog for a class's worksheets. */
public final class WorksheetController {
  private final Classwork classwork;
  private final Lesson present;
  private final Map<Sheet.Question, CheckBox> boxes = new LinkedHashMap<>();

  @FXML private ScrollPane list;
  @FXML private VBox questions;
  @FXML private TextField count;
  @FXML private TextField seed;
  @FXML private ComboBox<Paper> paper;
  @FXML private Label complaint;

  private WorksheetController(Classwork classwork, Lesson present) {
    this.classwork = classwork;
    this.present = present;
  }

  public static void show(Dialogs dialogs, Classwork classwork, Lesson present) {
    WorksheetController form = new WorksheetController(classwork, present);
    ButtonType save = Dialogs.button("export", ButtonBar.ButtonData.OK_DONE);
    Dialog<ButtonType> dialog =
        dialogs.create(
            UiText.TEXT.get("kind.worksheets"),
            Fxml.load("worksheets", form),
            save,
            Dialogs.button("cancel", ButtonBar.ButtonData.CANCEL_CLOSE));
    dialog
        .getDialogPane()
        .lookupButton(save)
        .addEventFilter(
            ActionEvent.ACTION,
            event -> {
              try {
                form.worksheets();
              } catch (BadInput e) {
                form.complaint.setText(e.getMessage());
                event.consume();
              }
            });
    dialog
        .showAndWait()
        .filter(save::equals)
        .ifPresent(pressed -> classwork.saveWorksheets(form.worksheets()));
  }

  @FXML
  void initialize() {
    List<Sheet.Question> all =
        Catalogue.lessons().stream()
            .flatMap(lesson -> Sheet.Question.allOf(lesson).stream())
            .toList();

    for (Sheet.Question question : all) {
      CheckBox box = new CheckBox(Assignment.title(question.lesson(), question.challenge()));
      box.setSelected(question.lesson() == present);
      box.setTooltip(new Tooltip(question.challenge().deal(0).prompt()));
      questions.getChildren().add(box);
      boxes.put(question, box);
    }
    // The present lesson's questions are ticked, so they are shown.
    list.setVvalue(
        all.stream().map(Sheet.Question::lesson).toList().indexOf(present) / (all.size() - 1.0));
    count.setText(Sheet.COUNT.format(Sheet.COUNT.initial()));
    Buttons.offer(paper, List.of(Paper.values()), "paper.", classwork.lastPaper());
  }

  private Worksheets worksheets() {
    List<Sheet.Question> chosen =
        boxes.entrySet().stream()
            .filter(box -> box.getValue().isSelected())
            .map(Map.Entry::getKey)
            .toList();
    if (chosen.isEmpty()) {
      throw new BadInput(UiText.TEXT.get("worksheets.none"));
    }
    return new Worksheets(
        chosen,
        Sheet.COUNT.parse(count.getText(), Locale.getDefault()).intValue(),
        seed.getText().isBlank() ? Sheet.randomSeed() : seed.getText(),
        paper.getValue());
  }
}
