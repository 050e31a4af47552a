package motionlab.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.Fixtures;
import motionlab.text.Decimal;
import org.apache.commons.io.FileUtils;

/**
 * Whole commands of the package: beside matplotlib, beside a clip's own length, and beside a tenth
 * of the work.
 */
final class ExportTime {
  private static final int ROUNDS = 5;

  private final Path folder;

  private ExportTime(Path folder) {
    this.folder = folder;
  }

  static void report() throws Exception {
    ExportTime timer = new ExportTime(Files.createTempDirectory("motionlab-bench"));
    timer.besideMatplotlib();
    timer.besideTheClip();
    timer.besideATenth();
    timer.besideOneScript();
    FileUtils.deleteQuietly(timer.folder.toFile());
  }

  private void besideMatplotlib() throws Exception {
    String script = Path.of("src/bench/python/matplotlib-chart.py").toAbsolutePath().toString();
    for (String format : List.of("png", "svg", "pdf", "gif")) {
      List<Double> ours = new ArrayList<>();
      List<Double> theirs = new ArrayList<>();
      for (int round = 0; round < ROUNDS; round++) {
        ours.add(motionlab("export shake -o ours." + format));
        theirs.add(time(List.of("/usr/bin/python3", script, "theirs." + format)));
      }
      Benchmarks.row(
          "`export shake`, " + format, Benchmarks.median(ours), Benchmarks.median(theirs), "ms");
    }
  }

  private void besideTheClip() throws Exception {
    for (String id : List.of("blend", "morph", "swirl")) {
      Benchmarks.row(
          "The scene's GIF, " + id,
          motionlab("export " + id + " --view scene -o scene.gif"),
          1000 * Fixtures.run(id, "").clock().spanSeconds(),
          "ms");
    }
  }

  private void besideATenth() throws Exception {
    for (int size : new int[] {1, 10}) {
      LargeInputs.writeLecture(folder.resolve("lecture" + size + ".motionlab"), 50 * size);
      LargeInputs.writeModel(folder.resolve("model" + size + ".obj"), 50_000 * size);
      LargeInputs.writeRiggedModel(folder.resolve("rigged" + size + ".gltf"), 50_000 * size);
      LargeInputs.writeHandIns(folder.resolve("in" + size + ".zip"), 30 * size);
    }
    compare(
        "A handout of 500 slides",
        size -> "export lecture" + size + ".motionlab --handout -o out.pdf");
    compare(
        "A model of 500,000 triangles",
        size -> "export model" + size + ".obj --view scene -o out.png");
    compare(
        "A rigged model of 500,000 triangles",
        size -> "export rigged" + size + ".gltf --view scene -o out.png");
    compare(
        "200 events",
        size ->
            "export shake -o out.png hits="
                + IntStream.range(0, 20 * size)
                    .mapToObj(i -> Decimal.exact(i / 4.0))
                    .collect(Collectors.joining(";")));
    compare(
        "200 worksheets",
        size -> "worksheet shift spring shake --count " + 20 * size + " -o out.pdf --key out.csv");
    compare("Marking a zip of 300", size -> "mark in" + size + ".zip -o out.csv");
    compare(
        "A sweep of 100 values",
        size -> "export spring --sweep fps=11:" + (10 + 10 * size) + ":1 -o out.html");
    compare(
        "The longest table",
        size -> "export spring fps=1000 other-fps=999 span=" + 15 * size + " -o out.csv");
  }

  private void besideOneScript() throws Exception {
    LargeInputs.writeScripts(folder.resolve("many"), 200);
    Benchmarks.row(
        "`check` on 200 scripts, beside one",
        motionlab("check many"),
        motionlab("check many/Rig0.cs"),
        "ms");
  }

  private void compare(String what, IntFunction<String> command) throws Exception {
    Benchmarks.row(
        what + ", beside a tenth", motionlab(command.apply(10)), motionlab(command.apply(1)), "ms");
    Benchmarks.row(
        what + ", peak memory beside a tenth",
        peakMegabytes(command.apply(10)),
        peakMegabytes(command.apply(1)),
        "MB");
  }

  /** Of the whole process, by GNU time. */
  private double peakMegabytes(String words) throws Exception {
    Path report = folder.resolve("memory.txt");
    time(
        Stream.concat(
                Stream.of("/usr/bin/time", "-f", "%M", "-o", report.toString()),
                packaged(words).stream())
            .toList());
    return Double.parseDouble(Files.readString(report).strip()) / 1024;
  }

  private double motionlab(String words) throws Exception {
    return time(packaged(words));
  }

  private static List<String> packaged(String words) {
    return Stream.concat(
            Stream.of(Path.of(Benchmarks.PACKAGED).toAbsolutePath().toString()),
            Arrays.stream(words.split(" ")))
        .toList();
  }

  private double time(List<String> command) throws Exception {
    long start = System.nanoTime();
    Benchmarks.succeed(
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT));
    return Benchmarks.millisSince(start);
  }
}
