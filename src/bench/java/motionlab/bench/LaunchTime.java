package motionlab.bench;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.stage.Stage;
import motionlab.app.Autosave;
import motionlab.app.Preferences;
import motionlab.app.SavedState;
import motionlab.picture.Colour;

/**
 * From starting the process until a click on a slider shows on the screen, beside an empty window
 * that answers a click.
 */
public final class LaunchTime {
  private static final int ROUNDS = 9;

  /**
   * Near the end of the first lesson's first slider, in a window of 1366 × 768, and its thumb's
   * colour.
   */
  private static final int X = 1320;

  private static final int Y = 143;
  private static final int ANSWER_RGB = Colour.PURPLE.onLight() & 0xffffff;

  private LaunchTime() {}

  /** The baseline. */
  public static final class EmptyWindow {
    private EmptyWindow() {}

    public static void main(String[] arguments) {
      Platform.startup(
          () -> {
            Scene scene = new Scene(new Group(), 1366, 768);
            scene.setOnMousePressed(
                event -> scene.setFill(javafx.scene.paint.Color.web(arguments[0])));
            Stage stage = new Stage();
            stage.setScene(scene);
            stage.setX(0);
            stage.setY(0);
            stage.show();
          });
    }
  }

  public static void main(String[] arguments) throws Exception {
    // JavaFX and this class alone, so that the baseline does not pay for opening our other
    // libraries.
    String bareClassPath =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(
                entry ->
                    entry.matches(".*javafx-(base|graphics)-.*linux.*")
                        || new File(entry).isDirectory())
            .collect(Collectors.joining(File.pathSeparator));
    List<List<String>> commands =
        List.of(
            List.of(
                Benchmarks.JAVA,
                "-XX:+UseSerialGC",
                "-cp",
                bareClassPath,
                EmptyWindow.class.getName(),
                "#" + Integer.toHexString(ANSWER_RGB)),
            List.of(Benchmarks.PACKAGED),
            List.of(Benchmarks.JAVA, "-jar", "target/motionlab.jar"));
    List<List<Double>> millis = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    java.awt.Robot robot = new java.awt.Robot();
    for (int round = 0; round < ROUNDS; round++) {
      for (int i = 0; i < commands.size(); i++) {
        // A launch after the first has a state to restore.
        new Preferences(Preferences.home()).put("welcomed", true);
        try (Autosave autosave = Autosave.claim(Preferences.home())) {
          autosave.save(SavedState.fresh());
        }
        millis.get(i).add(time(commands.get(i), robot));
      }
    }
    Benchmarks.row(
        "Launch of the package, until a slider answers",
        Benchmarks.median(millis.get(1)),
        Benchmarks.median(millis.get(0)),
        "ms");
    Benchmarks.row(
        "The same for the jar",
        Benchmarks.median(millis.get(2)),
        Benchmarks.median(millis.get(0)),
        "ms");
    System.exit(0);
  }

  private static double time(List<String> command, java.awt.Robot robot) throws Exception {
    robot.mouseMove(X, Y);
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    while ((robot.getPixelColor(X, Y).getRGB() & 0xffffff) != ANSWER_RGB) {
      if (Benchmarks.millisSince(start) > 30_000) {
        throw new IllegalStateException(command + " never answered");
      }
      robot.mousePress(java.awt.event.InputEvent.BUTTON1_DOWN_MASK);
      robot.mouseRelease(java.awt.event.InputEvent.BUTTON1_DOWN_MASK);
      Thread.sleep(20);
    }
    double millis = Benchmarks.millisSince(start);
    process.destroyForcibly().waitFor();
    Thread.sleep(200);
    return millis;
  }
}
