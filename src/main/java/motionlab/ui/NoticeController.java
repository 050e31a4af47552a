package motionlab.ui;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import motionlab.app.Notices;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.TextCopier;
import motionlab.ui.common.UiText;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows the notices, over the foot of the stage. */
final class NoticeController {
  private static final long BRIEF_SECONDS = 5;

  private final Notices notices;

  @FXML private VBox root;

  NoticeController(Notices notices) {
    this.notices = notices;
  }

  @FXML
  void initialize() {
    notices
        .shown()
        .subscribe(
            shown -> {
              root.getChildren().setAll(shown.stream().map(this::bar).toList());
              root.setVisible(!shown.isEmpty());
            });
  }

  private Node bar(Notices.Notice notice) {
    Label message = Nodes.wrapped(notice.text(), "notice-text");
    message.setGraphic(
        new FontIcon(
            switch (notice.kind()) {
              case BRIEF -> Feather.CHECK_CIRCLE;
              case ADVICE -> Feather.INFO;
              case PROBLEM -> Feather.ALERT_TRIANGLE;
            }));
    message.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(message, Priority.ALWAYS);
    HBox bar = Nodes.styled(new HBox(message), "notice");
    bar.pseudoClassStateChanged(Nodes.PROBLEM, notice.kind() == Notices.Kind.PROBLEM);
    notice
        .offer()
        .ifPresent(
            offer ->
                addButton(
                    bar,
                    offer.label(),
                    () -> {
                      notices.dismiss(notice);
                      notices.guard(offer.action());
                    }));
    if (!notice.details().isEmpty()) {
      addButton(
          bar,
          UiText.TEXT.get("notice.copy-details"),
          () -> new TextCopier(notices).accept(notice.details()));
    }
    bar.getChildren()
        .add(
            Buttons.iconButton(
                Feather.X, UiText.TEXT.get("button.close"), () -> notices.dismiss(notice)));
    if (notice.kind() == Notices.Kind.BRIEF) {
      CompletableFuture.delayedExecutor(BRIEF_SECONDS, TimeUnit.SECONDS, Platform::runLater)
          .execute(
              () -> {
                if (bar.getParent() != null) {
                  notices.dismiss(notice);
                }
              });
    }
    return bar;
  }

  private static void addButton(HBox bar, String label, Runnable action) {
    Button button = Nodes.styled(new Button(label), "offer");
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.setOnAction(event -> action.run());
    bar.getChildren().add(button);
  }
}
