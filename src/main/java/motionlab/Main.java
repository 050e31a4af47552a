package motionlab;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Locale;
import motionlab.app.LaunchRequest;
import motionlab.app.Preferences;
import motionlab.cli.CommandLineApp;
import motionlab.text.Languages;
import motionlab.ui.Launcher;
import org.apache.commons.lang3.SystemUtils;

/** The entry point. It is not a JavaFX Application, so that commands run where JavaFX cannot. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // Java2D only ever draws off screen here, and on macOS it would otherwise fight JavaFX.
    System.setProperty("java.awt.headless", "true");
    try {
      Languages.use(
          Languages.preferred(
              new Preferences(Preferences.home()).get(Preferences.LANGUAGE_KEY),
              Locale.getDefault(Locale.Category.DISPLAY)));
    } catch (InvalidPathException e) {
      // Commands need no home folder, and the window says what is wrong with it.
    }
    // A double click should not wait for the command-line parser to load.
    System.exit(
        arguments.length == 0
            ? Launcher.open(LaunchRequest.lastState(null))
            : CommandLineApp.run(
                List.of(arguments),
                request -> Launcher.open(request),
                writer(System.out),
                writer(System.err)));
  }

  /** A Windows console has a code page of its own. Everything else gets UTF-8. */
  @SuppressWarnings("SystemConsoleNull") // null when redirected, on Java 17, 21 and 25
  private static PrintWriter writer(PrintStream stream) {
    java.io.Console console = SystemUtils.IS_OS_WINDOWS ? System.console() : null;
    return new PrintWriter(stream, true, console != null ? console.charset() : UTF_8);
  }
}
