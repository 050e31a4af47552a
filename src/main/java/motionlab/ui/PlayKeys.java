package motionlab.ui;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;
import motionlab.app.Play;
import motionlab.settings.Key;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.ValueField;

/** The keyboard during a play, before any control or command sees it, and the ways out of one. */
final class PlayKeys {
  private static final Map<KeyCode, Key> KEYS =
      Map.of(
          KeyCode.LEFT, Key.LEFT,
          KeyCode.A, Key.LEFT,
          KeyCode.RIGHT, Key.RIGHT,
          KeyCode.D, Key.RIGHT,
          KeyCode.UP, Key.UP,
          KeyCode.W, Key.UP,
          KeyCode.DOWN, Key.DOWN,
          KeyCode.S, Key.DOWN,
          KeyCode.SPACE, Key.JUMP);

  /** A click in any other part of the window ends the play. */
  private static final Set<String> PARTS_FOR_PLAYING =
      Set.of("picture-card", "controls", "presenter-bar");

  private final Play play;
  private final Commands commands;

  /**
   * They stay ours until they are let go, or their auto-repeat would turn the slides afterwards.
   */
  private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);

  PlayKeys(Play play, Commands commands) {
    this.play = play;
    this.commands = commands;
  }

  /** Whether the key is taken. */
  boolean press(KeyEvent event) {
    KeyCode code = Keys.asLatin(event).getCode();
    boolean playing = play.underWay().get();
    if (held.contains(code)) {
      tell(code);
      return true;
    }
    if (event.isShortcutDown() || event.isAltDown()) {
      return false;
    }
    if (playing && code == KeyCode.ESCAPE) {
      play.finish();
    } else if (playing && code == KeyCode.ENTER && event.getTarget() instanceof ValueField field) {
      Platform.runLater(field.getScene().getRoot()::requestFocus);
      return false;
    } else if (code == KeyCode.ENTER && play.offered().get() && !usesEnter(event)) {
      commands.run(play::start);
    } else if (!playing || !KEYS.containsKey(code) || Keys.isTyping(event)) {
      return false;
    }
    held.add(code);
    // All of them, since a key may have been held through a fresh start.
    held.forEach(this::tell);
    return true;
  }

  void listenTo(Scene scene) {
    scene.addEventFilter(
        KeyEvent.KEY_RELEASED,
        event -> {
          KeyCode code = Keys.asLatin(event).getCode();
          if (held.remove(code)) {
            tell(code);
            event.consume();
          } else if (code == KeyCode.COMMAND || code == KeyCode.UNDEFINED) {
            // A Mac reports no release while ⌘ is down, and a nameless key may be any of ours.
            releaseAll();
          }
        });
    scene.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        event -> {
          if (Nodes.ancestry(event.getTarget())
              .flatMap(node -> node.getStyleClass().stream())
              .noneMatch(PARTS_FOR_PLAYING::contains)) {
            play.finish();
          }
        });
    scene
        .windowProperty()
        .flatMap(Window::focusedProperty)
        .subscribe((was, now) -> Platform.runLater(this::followFocus));
  }

  /** The focus may only have gone between the class's window and the teacher's. */
  private void followFocus() {
    releaseAll();
    if (Window.getWindows().stream().noneMatch(Window::isFocused)) {
      play.finish();
    }
  }

  private void releaseAll() {
    held.clear();
    KEYS.keySet().forEach(this::tell);
  }

  /** A key of the game is down for as long as either of its two keys is. */
  private void tell(KeyCode code) {
    Key key = KEYS.get(code);
    if (key != null) {
      play.setKey(key, held.stream().anyMatch(other -> KEYS.get(other) == key));
    }
  }

  /** A button that was only clicked, as a lesson's in the sidebar is, does not keep Enter. */
  private static boolean usesEnter(KeyEvent event) {
    return Keys.isTyping(event)
        || (event.getTarget() instanceof ComboBox<?> box && box.isShowing())
        || (event.getTarget() instanceof ButtonBase button && button.isFocusVisible());
  }
}
