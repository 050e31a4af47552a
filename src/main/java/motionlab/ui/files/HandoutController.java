package motionlab.ui.files;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import motionlab.app.Classwork;
import motionlab.io.export.Handout;
import motionlab.io.export.Paper;
import motionlab.picture.Theme;
import motionlab.render.raster.PaintStyle;
import motionlab.slide.Slide;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.Dialogs;
import motionlab.ui.common.Fxml;
import motionlab.ui.common.UiText;

/** The dialog for a handout. */
public final class HandoutController {
  private final Classwork classwork;

  @FXML private ComboBox<Paper> paper;
  @FXML private CheckBox blackAndWhite;
  @FXML private CheckBox withNotes;

  private HandoutController(Classwork classwork) {
    this.classwork = classwork;
  }

  public static void show(Dialogs dialogs, Classwork classwork, List<Slide> slides) {
    HandoutController form = new HandoutController(classwork);
    ButtonType save = Dialogs.button("export", ButtonBar.ButtonData.OK_DONE);
    dialogs
        .create(
            UiText.TEXT.get("kind.handout"),
            Fxml.load("handout", form),
            save,
            Dialogs.button("cancel", ButtonBar.ButtonData.CANCEL_CLOSE))
        .showAndWait()
        .filter(save::equals)
        .ifPresent(
            pressed ->
                classwork.saveHandout(
                    new Handout(
                        slides,
                        form.paper.getValue(),
                        null,
                        PaintStyle.of(form.blackAndWhite.isSelected() ? Theme.PRINT : Theme.LIGHT),
                        form.withNotes.isSelected())));
  }

  @FXML
  void initialize() {
    Buttons.offer(paper, List.of(Paper.values()), "paper.", classwork.lastPaper());
  }
}
