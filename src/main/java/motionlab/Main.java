package motionlab;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.List;
import motionlab.app.LaunchRequest;
import motionlab.cli.CommandLineApp;
import motionlab.ui.Launcher;

/** The entry point. It is not a JavaFX Application, so that commands run where JavaFX cannot. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // Java2D only ever draws off screen here, and on macOS it would otherwise fight JavaFX.
    System.setProperty("java.awt.headless", "true");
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

  private static PrintWriter writer(PrintStream stream) {
    return new PrintWriter(stream, true, UTF_8);
  }
}
