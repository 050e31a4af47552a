package motionlab.ui.common;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Modality;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javafx.util.Subscription;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/** Dialogs in the window's own theme and text size, centred on it. */
public final class Dialogs {
  private static final long SETTLING_MILLIS = 1000;

  private final Window main;
  private final Appearance appearance;

  public Dialogs(Window main, Appearance appearance) {
    this.main = main;
    this.appearance = appearance;
  }

  /** The window or dialog that the user is working in. */
  public Window front() {
    return Window.getWindows().stream()
        .filter(window -> window instanceof Stage && window.isFocused())
        .findFirst()
        .orElse(main);
  }

  public Dialog<ButtonType> create(String title, Node content, ButtonType... buttons) {
    Dialog<ButtonType> dialog = new Dialog<>();
    Window front = front();
    // A dialog may close before the one that it has opened.
    Window owner = front.getScene().getRoot() instanceof DialogPane ? main : front;
    dialog.initOwner(owner);
    dialog.setTitle(title);
    DialogPane pane = dialog.getDialogPane();
    pane.setContent(content);
    pane.getButtonTypes().setAll(buttons);
    Rectangle2D screen = screenOf(owner).getVisualBounds();
    pane.setMaxSize(screen.getWidth() - 20, screen.getHeight() - 50);
    appearance.applyTo(pane);
    for (ButtonType type : buttons) {
      ButtonBar.setButtonUniformSize(pane.lookupButton(type), false);
    }
    Window window = pane.getScene().getWindow();
    // A text field would keep Escape to itself.
    window.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE && event.getTarget() instanceof TextInputControl) {
            event.consume();
            dialog.close();
          }
        });
    centreOn(owner, window);
    dialog.initModality(Modality.NONE);
    List<Window> others = stages();
    EventHandler<Event> blocker = blocker(window::requestFocus);
    window.showingProperty().subscribe((was, showing) -> block(others, blocker, showing));
    return dialog;
  }

  /** Shows one of the system's dialogs, which is given its owner, and waits for its answer. */
  public <T> Optional<T> ask(Function<@Nullable Window, @Nullable T> systemDialog) {
    List<Window> others = stages();
    EventHandler<Event> blocker = blocker(() -> {});
    block(others, blocker, true);
    try {
      return Optional.ofNullable(systemDialog.apply(SystemUtils.IS_OS_LINUX ? null : front()));
    } finally {
      block(others, blocker, false);
    }
  }

  public void tell(String title, Node content) {
    create(title, content, button("close", ButtonBar.ButtonData.CANCEL_CLOSE)).show();
  }

  /**
   * Labelled by {@code button.ID}, since JavaFX's own buttons would follow the system's language.
   */
  public static ButtonType button(String id, ButtonBar.ButtonData role) {
    return new ButtonType(UiText.TEXT.get("button." + id), role);
  }

  private static Screen screenOf(Window window) {
    return Screen.getScreensForRectangle(
            window.getX() + window.getWidth() / 2, window.getY() + window.getHeight() / 2, 1, 1)
        .stream()
        .findFirst()
        .orElse(Screen.getPrimary());
  }

  /** Under some Linux window managers a new window loses its place, and lands in the corner. */
  public static void centreOn(Window owner, Window window) {
    Rectangle2D screen = screenOf(owner).getVisualBounds();
    window.addEventHandler(
        WindowEvent.WINDOW_SHOWN,
        event -> {
          double x =
              Math.min(
                  screen.getMaxX() - window.getWidth(),
                  owner.getX() + (owner.getWidth() - window.getWidth()) / 2);
          double y =
              Math.min(
                  screen.getMaxY() - window.getHeight(),
                  owner.getY() + (owner.getHeight() - window.getHeight()) / 2);
          Runnable centre =
              () -> {
                window.setX(Math.max(screen.getMinX(), x));
                window.setY(Math.max(screen.getMinY(), y));
              };
          centre.run();
          Subscription guard =
              window
                  .yProperty()
                  .subscribe(
                      (was, now) -> {
                        if (window.getX() <= 0 && now.doubleValue() <= 0) {
                          Platform.runLater(centre);
                        }
                      });
          CompletableFuture.delayedExecutor(
                  SETTLING_MILLIS, TimeUnit.MILLISECONDS, Platform::runLater)
              .execute(guard::unsubscribe);
        });
  }

  private static List<Window> stages() {
    return Window.getWindows().stream().filter(Stage.class::isInstance).toList();
  }

  /** On Linux, JavaFX's own modality fixes the owner's size, which ends its being maximised. */
  private static EventHandler<Event> blocker(Runnable onAttempt) {
    return event -> {
      EventType<?> type = event.getEventType();
      if (type == MouseEvent.MOUSE_PRESSED
          || type == KeyEvent.KEY_PRESSED
          || type == WindowEvent.WINDOW_CLOSE_REQUEST) {
        onAttempt.run();
      }
      if (type == WindowEvent.WINDOW_CLOSE_REQUEST
          || (event instanceof InputEvent
              && type != MouseEvent.MOUSE_EXITED_TARGET
              && type != KeyEvent.KEY_RELEASED)) {
        event.consume();
      }
    };
  }

  private static void block(List<Window> windows, EventHandler<Event> blocker, boolean on) {
    for (Window window : windows) {
      if (on) {
        window.addEventFilter(Event.ANY, blocker);
      } else {
        window.removeEventFilter(Event.ANY, blocker);
      }
    }
  }
}
