package motionlab.ui.files;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import motionlab.app.Notices;
import motionlab.app.Prompts;
import motionlab.text.Progress;
import motionlab.ui.common.Dialogs;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;

/** Asks the application's questions, and shows its long work, in dialogs. */
public record DialogPrompts(Dialogs dialogs, Notices notices) implements Prompts {
  @Override
  public Answer ask(String question, List<Answer> answers) {
    List<ButtonType> buttons =
        answers.stream()
            .map(
                answer ->
                    new ButtonType(
                        UiText.TEXT.get("answer." + answer),
                        switch (answer) {
                          case SAVE -> ButtonBar.ButtonData.YES;
                          case DISCARD -> ButtonBar.ButtonData.NO;
                          case CANCEL -> ButtonBar.ButtonData.CANCEL_CLOSE;
                          case KEEP, REPLACE -> ButtonBar.ButtonData.OTHER;
                        }))
            .toList();
    return dialogs
        .create(
            UiText.TEXT.get("app"),
            Nodes.wrapped(question, "question-text"),
            buttons.toArray(ButtonType[]::new))
        .showAndWait()
        .map(button -> answers.get(buttons.indexOf(button)))
        .orElse(Answer.CANCEL);
  }

  @Override
  public Optional<String> askForText(String question, String label, String initial) {
    TextField field = new TextField(initial);
    field.setId("asked-text");
    field.setAccessibleText(label);
    ButtonType save = Dialogs.button("export", ButtonBar.ButtonData.OK_DONE);
    Dialog<ButtonType> dialog =
        dialogs.create(
            UiText.TEXT.get("app"),
            Nodes.styled(
                new VBox(Nodes.wrapped(question, "question-text"), new Label(label), field),
                "form"),
            save,
            Dialogs.button("cancel", ButtonBar.ButtonData.CANCEL_CLOSE));
    dialog.setOnShown(event -> Platform.runLater(field::requestFocus));
    return dialog.showAndWait().filter(save::equals).map(pressed -> field.getText());
  }

  @Override
  public <T> void runJob(String what, Function<Progress, T> work, Consumer<T> done) {
    new Job(dialogs, what).run(work, done, notices);
  }
}
