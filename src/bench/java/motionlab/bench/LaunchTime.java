package motionlab.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import motionlab.app.Autosave;
import motionlab.app.SavedState;
import motionlab.ui.Launcher;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.SystemUtils;

/** From starting the process to the first lesson drawn, beside an empty JavaFX window. */
public final class LaunchTime {
  private static final int ROUNDS = 15;

  private LaunchTime() {}

  /** The baseline. */
  public static void main(String[] arguments) {
    CompletableFuture<Integer> exitCode = new CompletableFuture<>();
    Platform.startup(
        () -> {
          Stage stage = new Stage();
          stage.setScene(new Scene(new Pane(), 1366, 768));
          stage.show();
          OnScreen.then(
              () -> {
                System.out.println("drawn");
                System.out.println("complete");
                exitCode.complete(0);
              });
        });
    System.exit(exitCode.join());
  }

  static void report() throws Exception {
    Path app =
        Path.of(
            "target/dist",
            SystemUtils.IS_OS_MAC
                ? "motionlab.app/Contents/MacOS/motionlab"
                : SystemUtils.IS_OS_WINDOWS
                    ? "motionlab/motionlab-console.exe"
                    : "motionlab/bin/motionlab");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    // JavaFX and this class alone, so that the baseline does not pay for opening our other
    // libraries.
    String bareClassPath =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(
                entry ->
                    entry.matches(".*javafx-(base|graphics)-.*") || new File(entry).isDirectory())
            .collect(Collectors.joining(File.pathSeparator));
    List<List<String>> commands =
        List.of(
            List.of(java, "-XX:+UseSerialGC", "-cp", bareClassPath, LaunchTime.class.getName()),
            List.of(app.toString()),
            List.of(java, "-jar", "target/motionlab.jar"));
    Path home = Files.createTempDirectory("motionlab-bench");
    // A launch after the first has a state to restore.
    try (Autosave autosave = Autosave.claim(home)) {
      autosave.save(SavedState.fresh());
    }
    List<List<double[]>> millis =
        commands.stream().<List<double[]>>map(command -> new ArrayList<>()).toList();
    for (int round = 0; round < ROUNDS; round++) {
      for (int i = 0; i < commands.size(); i++) {
        millis.get(i).add(time(commands.get(i), home));
      }
    }
    FileUtils.deleteQuietly(home.toFile());
    double baseline = median(millis.get(0), 0);
    Benchmarks.header(
        "Launch", "Lesson drawn, ms", "Ratio", "All controls, ms", "Ratio", "Empty window, ms");
    for (int i = 1; i < commands.size(); i++) {
      double drawn = median(millis.get(i), 0);
      double complete = median(millis.get(i), 1);
      Benchmarks.row(
          i == 1 ? "packaged app" : "java -jar",
          drawn,
          drawn / baseline,
          complete,
          complete / baseline,
          baseline);
    }
  }

  private static double median(List<double[]> launches, int stage) {
    return Benchmarks.percentile(launches.stream().map(times -> times[stage]).toList(), 0.5);
  }

  private static double[] time(List<String> command, Path home) throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
    builder
        .environment()
        .putAll(
            Map.of(
                "JAVA_TOOL_OPTIONS",
                "-D" + Launcher.QUIT_ONCE_DRAWN + "=true",
                "MOTIONLAB_HOME",
                home.toString()));
    long start = System.nanoTime();
    Process process = builder.start();
    double[] millis =
        process
            .inputReader(UTF_8)
            .lines()
            .filter(Set.of("drawn", "complete")::contains)
            .limit(2)
            .mapToDouble(line -> (System.nanoTime() - start) / 1e6)
            .toArray();
    if (millis.length < 2) {
      throw new IllegalStateException(command + " drew nothing");
    }
    process.waitFor();
    return millis;
  }
}
