package motionlab.ui;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import motionlab.ui.model.Lab;
import org.controlsfx.control.NotificationPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows the latest notice across the top of the window. */
final class NoticeBar {
  private static final long BRIEF_SECONDS = 4;

  private NoticeBar() {}

  static void attach(NotificationPane pane, Lab lab) {
    // The bar's own label does not wrap, so the message is its graphic.
    Label message = Ui.styled(new Label(), "notice-text");
    message.setWrapText(true);
    message.setId("notice");
    Button copy = new Button(Ui.TEXT.get("notice.copy-details"));
    copy.setMinWidth(Region.USE_PREF_SIZE);
    HBox content = Ui.styled(new HBox(message, copy), "notice");
    HBox.setHgrow(message, Priority.ALWAYS);
    message.setMaxWidth(Double.MAX_VALUE);
    content.prefWidthProperty().bind(pane.widthProperty().subtract(80));
    pane.setGraphic(content);
    pane.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            pane.hide();
          }
        });
    pane.setOnHidden(event -> lab.notices().dismissed());
    lab.notices()
        .latest()
        .subscribe(
            notice -> {
              if (notice.text().isEmpty()) {
                return;
              }
              message.setText(notice.text());
              message.setGraphic(
                  new FontIcon(notice.problem() ? Feather.ALERT_TRIANGLE : Feather.CHECK_CIRCLE));
              Ui.show(copy, !notice.details().isEmpty());
              copy.setOnAction(event -> lab.notices().copy(notice.details()));
              pane.pseudoClassStateChanged(Ui.PROBLEM, notice.problem());
              pane.show();
              if (!notice.problem()) {
                CompletableFuture.delayedExecutor(
                        BRIEF_SECONDS, TimeUnit.SECONDS, Platform::runLater)
                    .execute(
                        () -> {
                          if (notice.equals(lab.notices().latest().getValue())) {
                            pane.hide();
                          }
                        });
              }
            });
  }
}
