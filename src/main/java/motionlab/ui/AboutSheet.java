package motionlab.ui;

import javafx.collections.FXCollections;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import motionlab.text.Resources;
import motionlab.ui.common.Dialogs;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;

/** What Motion Lab is, and the licences of all that it ships with. */
final class AboutSheet {
  private AboutSheet() {}

  static void show(Dialogs dialogs) {
    // A list, since a text area would lay all of these lines out at once.
    ListView<String> licences =
        Nodes.styled(
            new ListView<>(
                FXCollections.observableList(
                    Resources.read(AboutSheet.class, "/THIRD-PARTY-NOTICES.txt").lines().toList())),
            "licences");
    licences.setId("licences");
    licences.setAccessibleText(UiText.TEXT.get("about.licences"));
    dialogs.tell(
        UiText.TEXT.get("app"),
        Nodes.styled(
            new VBox(
                Nodes.wrapped(UiText.TEXT.get("about"), "about"),
                Nodes.styled(new Label(UiText.TEXT.get("about.licences")), "strong"),
                licences),
            "form"));
  }
}
