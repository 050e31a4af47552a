package motionlab.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import motionlab.Fixtures;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lesson.Snippet;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles and runs what "Copy as" gives, and compares it with the lesson's table. */
class CopiedCodeTest {
  private static final String LESSONS = "motionlab.Fixtures#namedLessons";
  private static final int MOST_FRAMES = 300;

  @TempDir Path folder;

  /** The defaults and each preset, so that the constants are seen to follow the settings. */
  private static List<Run> runs(Lesson lesson) {
    return Stream.concat(Stream.of(""), lesson.presets().stream().map(Preset::words))
        .map(lesson::settings)
        .distinct()
        .map(lesson::run)
        .toList();
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void javaGivesTheTable(Lesson lesson) throws Exception {
    for (Run run : runs(lesson)) {
      Path source = Files.createTempDirectory(folder, "java").resolve("Driver.java");
      String motion =
          Language.JAVA
              .translate(run.snippet())
              .replace("final class Motion", "static class Motion");
      Files.writeString(
          source,
          "public class Driver {\n"
              + motion
              + "public static class Go extends Motion { public static String go() { StringBuilder out = new StringBuilder();\n"
              + frames(run, "out.append((double) (%s)).append(' ');")
              + "return out.toString(); } } }");
      ByteArrayOutputStream errors = new ByteArrayOutputStream();
      assertThat(
              ToolProvider.getSystemJavaCompiler()
                  .run(
                      null,
                      errors,
                      errors,
                      "-proc:none",
                      "-encoding",
                      "UTF-8",
                      "-cp",
                      folder.toString(),
                      source.toString()))
          .as(() -> errors.toString(UTF_8))
          .isZero();
      try (URLClassLoader loader =
          new URLClassLoader(new URL[] {source.getParent().toUri().toURL()})) {
        compare(run, (String) loader.loadClass("Driver$Go").getMethod("go").invoke(null));
      }
    }
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void cppGivesTheTable(Lesson lesson) throws Exception {
    Assumptions.assumeTrue(Fixtures.installed("g++"), "needs g++");
    Run run = last(runs(lesson));
    Files.writeString(
        folder.resolve("motion.cpp"),
        Language.CPP.translate(run.snippet())
            + "#include <cstdio>\nint main() {\n"
            + frames(run, "printf(\"%%.17g \", (double) (%s));")
                .replaceAll("(\\w+)\\[] (\\w+)", "$1 $2[]")
            + "}\n");
    Fixtures.execute(
        folder, "g++", "-std=c++17", "-ffp-contract=off", "-o", "motion", "motion.cpp");
    compare(run, Fixtures.execute(folder, folder.resolve("motion").toString()));
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void csharpGivesTheTable(Lesson lesson) throws Exception {
    Assumptions.assumeTrue(Fixtures.installed("mcs"), "needs Mono");
    Run run = last(runs(lesson));
    String code = Language.CSHARP.translate(run.snippet());
    Files.writeString(
        folder.resolve("Motion.cs"),
        code.substring(0, code.lastIndexOf('}'))
            + "static void Main() {\n"
            + frames(
                run,
                "Console.Write(((double) (%s)).ToString(\"R\", System.Globalization.CultureInfo.InvariantCulture) + \" \");")
            + "} }\n");
    Fixtures.execute(folder, "mcs", "Motion.cs");
    compare(run, Fixtures.execute(folder, "mono", "Motion.exe"));
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void glslCompilesWhereItIsOffered(Lesson lesson) throws Exception {
    Assumptions.assumeTrue(Fixtures.installed("glslangValidator"), "needs glslang");
    for (Run run : runs(lesson)) {
      if (Language.GLSL.suits(run.snippet())) {
        Files.writeString(
            folder.resolve("motion.frag"),
            "#version 330\n" + Language.GLSL.translate(run.snippet()) + "void main() {}\n");
        assertThat(Fixtures.execute(folder, "glslangValidator", "motion.frag"))
            .doesNotContain("ERROR");
      }
    }
  }

  private static Run last(List<Run> runs) {
    return runs.get(runs.size() - 1);
  }

  private static int frameCount(Run run) {
    return Math.min(MOST_FRAMES, run.clock().lastFrame());
  }

  private static String frames(Run run, String print) {
    String times =
        IntStream.rangeClosed(0, frameCount(run))
            .mapToObj(frame -> Snippet.literal(run.clock().time(frame)))
            .collect(Collectors.joining(", "));
    return "double[] ends = {"
        + times
        + "};\nfor (int frame = 1; frame <= "
        + frameCount(run)
        + "; frame++) { double t = ends[frame]; double dt = t - ends[frame - 1];\n"
        + run.snippet().columns().stream()
            .map(column -> print.formatted(column.getValue()))
            .collect(Collectors.joining("\n"))
        + "}\n";
  }

  private static void compare(Run run, String printed) {
    List<String> values = List.of(printed.strip().split(" "));
    List<Map.Entry<String, String>> columns = run.snippet().columns();
    assertThat(values).hasSize(frameCount(run) * columns.size());
    for (int i = 0; i < values.size(); i++) {
      String column = columns.get(i % columns.size()).getKey();
      int frame = 1 + i / columns.size();
      double expected = run.cells(0, frame)[run.columns().indexOf(column)];
      if (!Double.isNaN(expected)) {
        assertThat(Double.parseDouble(values.get(i)))
            .as(column + " at frame " + frame)
            .isCloseTo(expected, within(1e-6 * Math.max(1, Math.abs(expected))));
      }
    }
  }
}
