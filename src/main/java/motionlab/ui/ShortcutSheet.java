package motionlab.ui;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import motionlab.lesson.Lesson;
import motionlab.ui.model.Lab;
import org.apache.commons.lang3.SystemUtils;

/** Lists every key: the commands', the pictures' and the present lesson's. */
final class ShortcutSheet {
  private ShortcutSheet() {}

  /** Words, since the usual symbols for Space and Page Down are hard to read. */
  static String nameOf(KeyCombination key) {
    return key.getName()
        .replace("Shortcut", SystemUtils.IS_OS_MAC ? "⌘" : "Ctrl")
        .replace("Equals", "=")
        .replace("Minus", "−");
  }

  static void show(Lab lab, Window owner, Map<String, String> commandKeys) {
    Map<String, String> keys = new LinkedHashMap<>(commandKeys);
    for (String id : List.of("focus", "slider", "orbit", "zoom", "mark", "sketch", "leave")) {
      keys.put(Ui.TEXT.get("keys." + id), Ui.TEXT.get("keys." + id + ".does"));
    }
    Lesson lesson = lab.desk().current().lesson();
    lesson
        .actions()
        .forEach(
            action ->
                keys.put(
                    String.valueOf(action.key()),
                    lesson.title() + ": " + lesson.text().get("widget." + action.id())));
    GridPane grid = Ui.styled(new GridPane(), "shortcuts");
    int rows = (keys.size() + 1) / 2;
    int index = 0;
    for (Map.Entry<String, String> entry : keys.entrySet()) {
      grid.add(Ui.styled(new Label(entry.getKey()), "key"), 2 * (index / rows), index % rows);
      grid.add(new Label(entry.getValue()), 2 * (index / rows) + 1, index % rows);
      index++;
    }
    ScrollPane sheet = new ScrollPane(grid);
    double scale = lab.appearance().textScale().get();
    sheet.setPrefSize(
        Math.min(700 * scale, owner.getWidth() - 60),
        Math.min(450 * scale, owner.getHeight() - 150));
    sheet.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    Dialogs.tell(lab, owner, Ui.TEXT.get("command.shortcuts"), sheet);
  }
}
