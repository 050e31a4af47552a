package motionlab.ui;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import motionlab.lesson.Lesson;
import motionlab.lesson.Widget;
import motionlab.ui.common.Dialogs;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;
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

  static void show(Dialogs dialogs, Lesson lesson, Map<String, String> commandKeys) {
    Map<String, String> keys = new LinkedHashMap<>(commandKeys);
    for (String id :
        List.of(
            "focus", "slider", "orbit", "zoom", "mark", "sketch", "play", "steer", "slides",
            "leave")) {
      keys.put(UiText.TEXT.get("keys." + id), UiText.TEXT.get("keys." + id + ".does"));
    }
    List<Widget.Action> actions = lesson.actions().toList();
    actions.forEach(
        action ->
            keys.put(
                action.key() + "  ·  " + Keys.ACTION_KEYS.get(actions.indexOf(action)).getName(),
                lesson.title() + ": " + lesson.text().get("widget." + action.id())));
    GridPane grid = Nodes.styled(new GridPane(), "shortcuts");
    int rows = (keys.size() + 1) / 2;
    int index = 0;
    for (Map.Entry<String, String> entry : keys.entrySet()) {
      grid.add(Nodes.styled(new Label(entry.getKey()), "key"), 2 * (index / rows), index % rows);
      grid.add(new Label(entry.getValue()), 2 * (index / rows) + 1, index % rows);
      index++;
    }
    ScrollPane sheet = new ScrollPane(grid);
    sheet.setPrefSize(dialogs.front().getWidth() * 0.85, dialogs.front().getHeight() * 0.75);
    sheet.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    dialogs.tell(UiText.TEXT.get("command.shortcuts"), sheet);
  }
}
