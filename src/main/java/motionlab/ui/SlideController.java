package motionlab.ui;

import java.util.List;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.stage.Window;
import motionlab.settings.Parameter;
import motionlab.slide.Slide;
import motionlab.ui.controls.PresenterBar;
import motionlab.ui.model.Lab;

/** The dialog for a slide's title, its notes and the sliders that the presenter mode shows. */
final class SlideController {
  private final Slide slide;

  @FXML private TextField title;
  @FXML private TextArea notes;
  @FXML private FlowPane sliders;

  private SlideController(Slide slide) {
    this.slide = slide;
  }

  static void show(Lab lab, Window owner) {
    SlideController form = new SlideController(lab.desk().current());
    ButtonType ok = Dialogs.button("ok", ButtonBar.ButtonData.OK_DONE);
    Dialog<ButtonType> dialog =
        Dialogs.create(
            lab,
            owner,
            Ui.TEXT.get("slide.dialog"),
            Ui.load("slide", form),
            ok,
            Dialogs.button("cancel", ButtonBar.ButtonData.CANCEL_CLOSE));
    dialog.setOnShown(event -> Platform.runLater(form.title::requestFocus));
    dialog.setOnHidden(
        event -> {
          if (ok.equals(dialog.getResult())) {
            lab.desk().change(form::applyTo, null);
          }
        });
    dialog.show();
  }

  @FXML
  void initialize() {
    title.setText(slide.title());
    title.setPromptText(slide.lesson().title());
    Ui.limit(title, Slide.LONGEST_TITLE);
    notes.setText(slide.notes());
    Ui.limit(notes, Slide.LONGEST_NOTES);
    // Tab would otherwise be typed, and trap the keyboard in the notes.
    notes.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.TAB) {
            event.consume();
            (event.isShiftDown() ? title : sliders.getChildren().get(0)).requestFocus();
          }
        });
    for (Parameter<?> parameter : slide.settings().parameters()) {
      if (PresenterBar.canShow(parameter)) {
        CheckBox box = new CheckBox(parameter.name());
        box.setAccessibleHelp(slide.lesson().help(parameter));
        box.setSelected(slide.sliders().contains(parameter.name()));
        sliders.getChildren().add(box);
      }
    }
  }

  private Slide applyTo(Slide present) {
    List<String> chosen =
        sliders.getChildren().stream()
            .map(CheckBox.class::cast)
            .filter(CheckBox::isSelected)
            .map(CheckBox::getText)
            .toList();
    return present.titled(title.getText()).noted(notes.getText()).presenting(chosen);
  }
}
