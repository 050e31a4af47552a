package motionlab.ui;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import motionlab.app.Notices;
import motionlab.app.Playback;
import motionlab.app.WorkspaceModel;
import motionlab.lesson.Widget;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.ValueField;

/** What a window does with the keyboard: commands, and the lesson's own keys. */
record Keys(
    Commands commands,
    WorkspaceModel workspace,
    Playback playback,
    PlayKeys playKeys,
    Notices notices) {
  /**
   * What the keys of our letters type under a Russian and a Korean layout, in the order of {@link
   * #LATIN}.
   */
  private static final List<String> LAYOUTS = List.of("изрйулвтцфысбю", "ㅠㅔㅗㅂㄷㅏㅇㅜㅈㅁㄴㅊ,.");

  private static final List<KeyCode> LATIN =
      List.of(
          KeyCode.B,
          KeyCode.P,
          KeyCode.H,
          KeyCode.Q,
          KeyCode.E,
          KeyCode.K,
          KeyCode.D,
          KeyCode.N,
          KeyCode.W,
          KeyCode.A,
          KeyCode.S,
          KeyCode.C,
          KeyCode.COMMA,
          KeyCode.PERIOD);

  /** The keys of a lesson's first buttons, whatever the layout. */
  static final List<KeyCode> ACTION_KEYS = List.of(KeyCode.F10, KeyCode.F11, KeyCode.F12);

  void listenTo(Scene scene) {
    scene.addEventFilter(KeyEvent.KEY_PRESSED, this::beforeControls);
    scene.addEventHandler(KeyEvent.KEY_PRESSED, this::afterControls);
    scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> playback.release());
    playKeys.listenTo(scene);
  }

  /** Keys that a focused control would otherwise swallow. */
  private void beforeControls(KeyEvent event) {
    if (playKeys.press(event)) {
      event.consume();
      return;
    }
    boolean presenting = workspace.presenting().get();
    KeyCode code = event.getCode();
    String command = commands.forKey(event).orElse("");
    boolean inField = event.getTarget() instanceof ValueField;
    if (presenting && inField && code == KeyCode.ENTER) {
      // Or the presenter's next keys would be typed into the field.
      Platform.runLater(((ValueField) event.getTarget()).getScene().getRoot()::requestFocus);
    }
    if (presenting
        && code.isArrowKey()
        && !event.isAltDown()
        && !event.isShortcutDown()
        && !usesArrows(event)) {
      command = code == KeyCode.RIGHT || code == KeyCode.DOWN ? "next" : "previous";
    } else if (presenting && code == KeyCode.ESCAPE) {
      command = "present";
    } else if (command.equals("undo") || command.equals("redo")) {
      command =
          isEditor(event)
                  || (event.getTarget() instanceof TextInputControl field && field.isUndoable())
              ? ""
              : command;
    } else if (!code.isFunctionKey()
        && !(presenting
            && (!isTyping(event) || (inField && code != KeyCode.SPACE))
            && Set.of("next", "previous", "play").contains(command))) {
      command = "";
    }
    if (!command.isEmpty()) {
      event.consume();
      commands.accept(command);
    }
  }

  private void afterControls(KeyEvent pressed) {
    KeyEvent event = asLatin(pressed);
    boolean plain = !event.isShortcutDown() && !event.isAltDown();
    if (plain && isTyping(pressed) && !ACTION_KEYS.contains(event.getCode())) {
      // Or a menu's accelerator would take it.
      if (commands.forKey(event).isPresent()) {
        pressed.consume();
      }
      return;
    }
    Optional<String> command = commands.forKey(event);
    Optional<Widget.Action> action = lessonAction(event.getCode()).filter(any -> plain);
    if (command.isPresent() || action.isPresent()) {
      pressed.consume();
      command.ifPresentOrElse(commands, () -> action.ifPresent(playback::press));
    } else if (event.getCode() == KeyCode.ESCAPE) {
      notices.shown().get().forEach(notices::dismiss);
    }
  }

  /** Under another layout a letter key arrives with no code, but with its own letter. */
  static KeyEvent asLatin(KeyEvent event) {
    String typed = event.getText().toLowerCase(Locale.ROOT);
    return LAYOUTS.stream()
        .filter(layout -> typed.length() == 1 && layout.contains(typed))
        .findFirst()
        .map(
            layout ->
                new KeyEvent(
                    KeyEvent.KEY_PRESSED,
                    "",
                    typed,
                    LATIN.get(layout.indexOf(typed)),
                    event.isShiftDown(),
                    event.isControlDown(),
                    event.isAltDown(),
                    event.isMetaDown()))
        .orElse(event);
  }

  private Optional<Widget.Action> lessonAction(KeyCode code) {
    List<Widget.Action> actions = workspace.current().lesson().actions().toList();
    String name = code.getName().replace("Numpad ", "");
    return actions.stream()
        .filter(
            action ->
                name.equals(String.valueOf(action.key()))
                    || actions.indexOf(action) == ACTION_KEYS.indexOf(code))
        .findFirst();
  }

  static boolean isTyping(KeyEvent event) {
    return event.getTarget() instanceof TextInputControl || isEditor(event);
  }

  /** An editor of code says so by its style class. */
  private static boolean isEditor(KeyEvent event) {
    return Nodes.ancestry(event.getTarget())
        .anyMatch(node -> node.getStyleClass().contains("editor"));
  }

  private static boolean usesArrows(KeyEvent event) {
    return isTyping(event)
        || Nodes.ancestry(event.getTarget())
            .anyMatch(
                node ->
                    node instanceof Slider
                        || node instanceof org.controlsfx.control.RangeSlider
                        || node instanceof ComboBox
                        || (node instanceof MenuButton menu && menu.isShowing()));
  }
}
