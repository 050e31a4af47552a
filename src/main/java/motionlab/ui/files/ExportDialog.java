package motionlab.ui.files;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import motionlab.app.Background;
import motionlab.app.ExportChoices;
import motionlab.app.Exports;
import motionlab.app.Notices;
import motionlab.app.Preferences;
import motionlab.io.export.Format;
import motionlab.io.export.Framing;
import motionlab.io.export.PagePainter;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.slide.View;
import motionlab.text.BadInput;
import motionlab.ui.common.BitmapView;
import motionlab.ui.common.Dialogs;
import motionlab.ui.common.Fxml;
import motionlab.ui.common.UiText;
import org.apache.commons.lang3.SystemUtils;

/** Opens the export dialog, and copies pictures to the clipboard. */
public record ExportDialog(
    Dialogs dialogs,
    Exports exports,
    Preferences preferences,
    Background background,
    Notices notices) {
  /** What the dialog sets of the slide's own view is handed back, when it is saved or copied. */
  public void show(Slide slide, List<Slide> all, Consumer<View> keepView) {
    ExportController form =
        new ExportController(slide, all, ExportChoices.last(preferences), background);
    ButtonType save = Dialogs.button("export", ButtonBar.ButtonData.OK_DONE);
    ButtonType copy = Dialogs.button("copy", ButtonBar.ButtonData.OTHER);
    Dialog<ButtonType> dialog =
        dialogs.create(
            UiText.TEXT.get("export.dialog"),
            Fxml.load("export", form),
            copy,
            save,
            Dialogs.button("cancel", ButtonBar.ButtonData.CANCEL_CLOSE));
    Node copyButton = dialog.getDialogPane().lookupButton(copy);
    Node saveButton = dialog.getDialogPane().lookupButton(save);
    form.export()
        .subscribe(
            export -> {
              saveButton.setDisable(export.isEmpty());
              copyButton.setDisable(
                  export
                      .filter(valid -> valid.format() == Format.PNG && !valid.numbered())
                      .isEmpty());
            });
    copyButton.addEventFilter(
        ActionEvent.ACTION,
        event -> {
          form.choices().remember(preferences);
          keepView.accept(form.slideView());
          form.export().get().ifPresent(export -> copy(export.slide(), export.framing()));
        });
    saveButton.addEventFilter(
        ActionEvent.ACTION,
        event -> {
          form.choices().remember(preferences);
          keepView.accept(form.slideView());
          try {
            if (!exports.save(form.export().get().orElseThrow())) {
              event.consume();
            }
          } catch (BadInput e) {
            form.complain(e.getMessage());
            event.consume();
          }
        });
    dialog.show();
  }

  /**
   * The clipboard's bitmap has no alpha on Windows, where a transparent picture would paste on
   * black.
   */
  public void copy(Slide slide, Framing framing) {
    Framing copied = SystemUtils.IS_OS_WINDOWS ? framing.opaque() : framing;
    new Job(dialogs, UiText.TEXT.get("job.copy"))
        .run(
            progress -> BitmapView.imageOf(new PagePainter(copied).still(SlideRun.of(slide))),
            image -> {
              Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
              notices.tell(UiText.TEXT.get("notice.copied"));
            },
            notices);
  }
}
