package motionlab.ui;

import java.util.function.Consumer;
import javafx.stage.Stage;
import motionlab.app.Autosaver;
import motionlab.app.FilePicker;
import motionlab.app.LaunchRequest;
import motionlab.app.Notices;
import motionlab.app.Options;
import motionlab.app.Preferences;
import motionlab.render.Fonts;
import motionlab.text.BadInput;
import motionlab.text.Languages;
import org.jspecify.annotations.Nullable;

/** Keeps the one main window, and opens it again from its saved state when the language changes. */
public final class WindowHost {
  private final Preferences preferences;
  private final Autosaver autosaver;
  private final Consumer<String> log;
  private final @Nullable FilePicker picker;
  private final Runnable closed;
  private MainWindow window;

  /**
   * Builds the first window.
   *
   * @param log gets the stack trace of each unexpected failure
   * @param picker null for the system's own
   */
  public WindowHost(
      Preferences preferences,
      Options options,
      Autosaver autosaver,
      Consumer<String> log,
      @Nullable FilePicker picker,
      Runnable closed) {
    this.preferences = preferences;
    this.autosaver = autosaver;
    this.log = log;
    this.picker = picker;
    this.closed = closed;
    window = build(options);
  }

  public MainWindow window() {
    return window;
  }

  /** Throws {@link BadInput} if this system cannot show it. */
  public void changeLanguage(String code) {
    Fonts.requireGlyphs(Languages.name(code));
    preferences.put(Preferences.LANGUAGE_KEY, code);
    if (code.equals(Languages.current())) {
      return;
    }
    MainWindow old = window;

    Languages.use(code);
    window = build(new Options(preferences, old.app().options().renderer().get()));
    window.show(LaunchRequest.lastState(null), WindowPlacement.of(old.stage()));
    old.stage().hide();
  }

  private MainWindow build(Options options) {
    Stage stage = new Stage();
    stage.setOnHidden(
        event -> {
          if (window.stage() == stage) {
            window.app().close();
            closed.run();
          }
        });
    return new MainWindow(
        stage, preferences, options, autosaver, new Notices(log), picker, this::changeLanguage);
  }
}
