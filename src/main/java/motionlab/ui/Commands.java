package motionlab.ui;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import motionlab.app.Workspace;
import motionlab.io.export.Export;
import motionlab.io.export.Format;
import motionlab.io.export.Framing;
import motionlab.io.export.Size;
import motionlab.slide.OpenCommand;
import motionlab.slide.Pin;
import motionlab.ui.files.Documents;
import motionlab.ui.files.ExportController;
import motionlab.ui.model.Appearance;
import motionlab.ui.model.Desk;
import motionlab.ui.model.Lab;
import motionlab.ui.model.Playback;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a menu, a button or a key can ask for. Each is labelled by {@code command.ID}.
 */
public final class Commands {
  private record Command(@Nullable KeyCombination key, Runnable action) {}

  private final Lab lab;
  private final Stage stage;
  private final Map<String, Command> commands = new LinkedHashMap<>();

  Commands(Lab lab, Stage stage, Documents documents) {
    this.lab = lab;
    this.stage = stage;
    Desk desk = lab.desk();
    Playback playback = lab.playback();
    Appearance appearance = lab.appearance();
    add("new", "Shortcut+N", documents::startAfresh);
    add("open", "Shortcut+O", documents::open);
    add("save", "Shortcut+S", documents::save);
    add("save-as", "Shortcut+Shift+S", documents::saveAs);
    add("export", "Shortcut+E", () -> ExportController.show(lab, stage, documents.picker()));
    add(
        "quit",
        "Shortcut+Q",
        () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
    add("undo", "Shortcut+Z", desk::undo);
    add("redo", "Shortcut+Y", desk::redo);
    add(
        "copy-chart",
        "Shortcut+Shift+C",
        () ->
            ExportController.copy(
                lab,
                stage,
                new Export(
                    desk.current(),
                    Format.PNG,
                    new Framing(Framing.View.CHART, Size.SLIDE, Framing.Background.LIGHT, false),
                    false)));
    add(
        "copy-command",
        "Shortcut+Shift+L",
        () ->
            lab.notices()
                .copy(
                    OpenCommand.line(
                        lab.studio().slideWithinTimeline(), OpenCommand.Shell.here())));
    add(
        "pin",
        "P",
        () -> desk.change(slide -> slide.pinned(new Pin(slide.settings(), slide.atSeconds()))));
    add("unpin", "Shift+P", () -> desk.change(slide -> slide.withPins(List.of())));
    add(
        "reset",
        "Shortcut+R",
        () -> {
          playback.reset();
          desk.reset();
        });
    add("play", "Space", playback::toggle);
    add("back", "Comma", () -> playback.step(-1));
    add("forward", "Period", () -> playback.step(1));
    add("rewind", "Home", playback::rewind);
    add(
        "add-slide",
        "Shortcut+M",
        () -> desk.arrange(workspace -> workspace.addingSlide(desk.current())));
    add("edit-slide", "F2", () -> SlideController.show(lab, stage));
    add(
        "slide-up",
        "Shortcut+Shift+Up",
        () -> desk.arrange(workspace -> workspace.movingSlide(-1)));
    add(
        "slide-down",
        "Shortcut+Shift+Down",
        () -> desk.arrange(workspace -> workspace.movingSlide(1)));
    add("delete-slide", "Shortcut+Shift+Delete", () -> desk.arrange(Workspace::deletingSlide));
    add("next", "Page Down", () -> desk.go(workspace -> workspace.walking(1)));
    add("previous", "Page Up", () -> desk.go(workspace -> workspace.walking(-1)));
    add("present", "F5", () -> Ui.flip(appearance.presenting()));
    add("hide", "B", () -> desk.guide().set(desk.guide().get().flippingCurtain()));
    add("sidebar", "Shortcut+B", () -> Ui.flip(appearance.sidebarShown()));
    add("panel", "Shortcut+J", () -> Ui.flip(appearance.panelShown()));
    add("larger", "Shortcut+Equals", () -> appearance.stepTextSize(1));
    add("smaller", "Shortcut+Minus", () -> appearance.stepTextSize(-1));
    add("shortcuts", "F1", () -> ShortcutSheet.show(lab, stage, keys()));
    add(
        "about",
        "",
        () -> Dialogs.tell(lab, stage, Ui.TEXT.get("app"), new Label(Ui.TEXT.get("about"))));
  }

  private void add(String id, String key, Runnable action) {
    commands.put(id, new Command(key.isEmpty() ? null : KeyCombination.valueOf(key), action));
  }

  public void run(String id) {
    run(requireNonNull(commands.get(id), id).action());
  }

  /** A shortcut does not move the focus, so a field that is being typed in is committed first. */
  void run(Runnable action) {
    Ui.commitTyping(stage.getScene());
    lab.notices().guard(action);
  }

  MenuItem menuItem(String id) {
    MenuItem item = new MenuItem(Ui.TEXT.get("command." + id));
    item.setAccelerator(requireNonNull(commands.get(id), id).key());
    item.setOnAction(event -> run(id));
    return item;
  }

  /** What each key does, by its name on this system. */
  private Map<String, String> keys() {
    Map<String, String> keys = new LinkedHashMap<>();
    commands.forEach(
        (id, command) -> {
          if (command.key() != null) {
            keys.put(ShortcutSheet.nameOf(command.key()), Ui.TEXT.get("command." + id));
          }
        });
    return keys;
  }
}
