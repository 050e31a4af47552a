package motionlab.ui;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import motionlab.app.Mode;
import motionlab.app.Notices;
import motionlab.app.Observed;
import motionlab.app.Play;
import motionlab.ui.common.UiText;
import motionlab.ui.common.ValueField;
import org.apache.commons.lang3.StringUtils;

/**
 * Everything that a menu, a button or a key can ask for, by id. Each is labelled by {@code
 * command.ID}.
 */
final class Commands implements Consumer<String> {
  /** The first key is the one that the menu shows. */
  private record Command(List<KeyCombination> keys, Runnable action, List<Mode.Right> needs) {}

  private final Observed<Mode> mode;
  private final Notices notices;
  private final Play play;
  private final Map<String, Command> commands = new LinkedHashMap<>();

  Commands(Observed<Mode> mode, Notices notices, Play play) {
    this.play = play;
    this.mode = mode;
    this.notices = notices;
  }

  /**
   * @param keys separated by commas; empty for none
   * @param needs in a mode that does not allow all of these, it does nothing
   */
  void add(String id, String keys, Runnable action, Mode.Right... needs) {
    commands.put(
        id,
        new Command(
            Arrays.stream(StringUtils.split(keys, ',')).map(KeyCombination::valueOf).toList(),
            action,
            List.of(needs)));
  }

  @Override
  public void accept(String id) {
    if (allowed(id).get()) {
      run(requireNonNull(commands.get(id), id).action());
    }
  }

  Set<String> ids() {
    return commands.keySet();
  }

  Observed<Boolean> allowed(String id) {
    return mode.map(
        now -> requireNonNull(commands.get(id), id).needs().stream().allMatch(now::allows));
  }

  /**
   * A shortcut does not move the focus, so a field that is being typed in is committed first. A
   * play ends, so that the command finds it in the work.
   */
  void run(Runnable action) {
    List.copyOf(Window.getWindows()).forEach(window -> ValueField.commitTyping(window.getScene()));
    play.finish();
    notices.guard(action);
  }

  Optional<String> forKey(KeyEvent event) {
    return commands.entrySet().stream()
        .filter(command -> command.getValue().keys().stream().anyMatch(key -> key.match(event)))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  MenuItem menuItem(String id) {
    MenuItem item = new MenuItem(UiText.TEXT.get("command." + id));
    requireNonNull(commands.get(id), id).keys().stream()
        .findFirst()
        .ifPresent(item::setAccelerator);
    item.setOnAction(event -> accept(id));
    allowed(id).subscribe(can -> item.setDisable(!can));
    return item;
  }

  /** What each key does, by its name on this system. */
  Map<String, String> keys() {
    Map<String, String> keys = new LinkedHashMap<>();
    commands.forEach(
        (id, command) -> {
          if (!command.keys().isEmpty()) {
            keys.put(
                command.keys().stream()
                    .limit(2)
                    .map(ShortcutSheet::nameOf)
                    .collect(Collectors.joining("  ·  ")),
                UiText.TEXT.get("command." + id));
          }
        });
    return keys;
  }
}
