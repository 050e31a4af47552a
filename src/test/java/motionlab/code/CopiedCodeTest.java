package motionlab.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import motionlab.Fixtures;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lesson.Snippet;
import motionlab.settings.ChoiceParameter;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles and runs what the Code tab gives, and compares it with the lesson's table. */
class CopiedCodeTest {
  private static final String LESSONS = "lessonsWithCodeOfTheirOwn";
  private static final int MOST_FRAMES = 300;
  private static final Pattern INPUT = Pattern.compile("\\{([a-z-]+)}");

  @TempDir Path folder;
  private final Map<Run, List<Map.Entry<String, String>>> expressions = new HashMap<>();

  static Stream<Named<Lesson>> lessonsWithCodeOfTheirOwn() {
    return Fixtures.namedLessons().filter(lesson -> lesson.getPayload().editor().isEmpty());
  }

  /** The defaults and each preset, so that the constants are seen to follow the settings. */
  private List<Run> runs(Lesson lesson, Language language) {
    Stream<String> curves =
        lesson.defaults().all(ChoiceParameter.class).stream()
            .filter(choice -> choice.name().equals("curve"))
            .flatMap(choice -> choice.options().stream().map(name -> choice.name() + "=" + name));
    return Stream.of(Stream.of(""), lesson.presets().stream().map(Preset::words), curves)
        .flatMap(words -> words)
        .map(lesson::settings)
        .distinct()
        .map(
            settings -> {
              Run run = lesson.run(settings);
              expressions.put(run, new TableExpressions(settings, run).of(lesson.id()));
              return run;
            })
        .filter(run -> language.suits(run.snippet()))
        .toList();
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void javaGivesTheTable(Lesson lesson) throws Exception {
    List<Run> runs = runs(lesson, Language.JAVA);
    Path source = folder.resolve("Driver.java");
    Files.writeString(
        source,
        "public class Driver {\n"
            + each(runs, "static class Run%d {\nstatic %s}\n", run -> program(run, Language.JAVA))
            + "public static String go() { StringBuilder out = new StringBuilder();\n"
            + each(
                runs,
                "for (int i = 0; i < %2$s; i++) out.append(Run%1$d.Motion.cell(i) + \" \");\n",
                this::cellCount)
            + "return out.toString(); } }");
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    String[] arguments = {
      "-proc:none", "-encoding", "UTF-8", "-cp", folder.toString(), source.toString()
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments))
        .as(() -> errors.toString(UTF_8))
        .isZero();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      compare(runs, (String) loader.loadClass("Driver").getMethod("go").invoke(null));
    }
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void cppGivesTheTable(Lesson lesson) throws Exception {
    assumeTrue(Fixtures.installed("g++"), "needs g++");
    List<Run> runs = runs(lesson, Language.CPP);
    String includes = Language.CPP.translate("");
    Files.writeString(
        folder.resolve("motion.cpp"),
        includes
            + each(
                runs,
                "namespace run%d {\n%s}\n",
                run -> program(run, Language.CPP).substring(includes.length()))
            + "#include <cstdio>\nint main() {\n"
            + each(
                runs,
                "for (int i = 0; i < %2$s; i++) printf(\"%%.17g \", run%1$d::cell(i));\n",
                this::cellCount)
            + "}\n");
    Fixtures.execute(
        folder, "g++", "-std=c++17", "-ffp-contract=off", "-o", "motion", "motion.cpp");
    compare(runs, Fixtures.execute(folder, folder.resolve("motion").toString()));
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void csharpGivesTheTable(Lesson lesson) throws Exception {
    assumeTrue(Fixtures.installed("mcs"), "needs Mono");
    List<Run> runs = runs(lesson, Language.CSHARP);
    Files.writeString(
        folder.resolve("Motion.cs"),
        each(runs, "namespace Run%d {\n%s}\n", run -> program(run, Language.CSHARP))
            + "class Driver { static void Main() {\n"
            + each(
                runs,
                "for (int i = 0; i < %2$s; i++) System.Console.Write(Run%1$d.Motion.cell(i).ToString(\"R\", System.Globalization.CultureInfo.InvariantCulture) + \" \");\n",
                this::cellCount)
            + "} }\n");
    Fixtures.execute(folder, "mcs", "Motion.cs");
    compare(runs, Fixtures.execute(folder, "mono", "Motion.exe"));
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void gdScriptGivesTheTable(Lesson lesson) throws Exception {
    assumeTrue(Fixtures.installed("godot3-server"), "needs Godot");
    List<Run> runs = runs(lesson, Language.GDSCRIPT);
    assumeTrue(!runs.isEmpty(), "not offered");
    for (int i = 0; i < runs.size(); i++) {
      Files.writeString(folder.resolve("run" + i + ".gd"), program(runs.get(i), Language.GDSCRIPT));
    }
    Files.writeString(
        folder.resolve("driver.gd"),
        "extends MainLoop\nfunc _idle(dt):\n\treturn true\nfunc _initialize():\n"
            + each(
                runs,
                "\tvar run%1$d = load(\"run%1$d.gd\").new()\n\tfor i in range(%2$s):\n\t\tprintraw(\"%%.12f \" %% run%1$d.cell(i))\n",
                this::cellCount));
    String printed = Fixtures.execute(folder, "godot3-server", "-s", "driver.gd");
    assertThat(printed).doesNotContain("SCRIPT ERROR");
    compare(
        runs, printed.lines().filter(line -> line.matches("-?\\d.*")).findFirst().orElseThrow());
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void glslCompilesForDesktopAndWebWhereItIsOffered(Lesson lesson) throws Exception {
    assumeTrue(Fixtures.installed("glslangValidator"), "needs glslang");
    List<String> command = new ArrayList<>(List.of("glslangValidator"));
    for (Run run : runs(lesson, Language.GLSL)) {
      for (String version : List.of("330", "300 es")) {
        String name = command.size() + ".frag";
        command.add(name);
        Files.writeString(
            folder.resolve(name),
            "#version %s\n%svoid main() {}\n"
                .formatted(version, Language.GLSL.translate(run.snippet())));
      }
    }
    assumeTrue(command.size() > 1, "not offered");
    assertThat(Fixtures.execute(folder, command.toArray(String[]::new))).doesNotContain("ERROR");
  }

  @Test
  void theListingHoldsWhatTheExampleUsesAndNoMore() {
    assertThat(Language.JAVA.translate(Fixtures.run("divide", "weight=5").snippet()))
        .contains("WEIGHT = 5.0;", "// The cure:", "1.0 - Math.exp(-k * dt)")
        .doesNotContain("halfLife", "InFloats", "WeightedAverage");
  }

  /** The template, filled with each run's number and a text of it. */
  private static String each(List<Run> runs, String template, Function<Run, Object> text) {
    return IntStream.range(0, runs.size())
        .mapToObj(i -> String.format(Locale.ROOT, template, i, text.apply(runs.get(i))))
        .collect(Collectors.joining());
  }

  private static int frameCount(Run run) {
    return Math.min(MOST_FRAMES, run.clock().lastFrame());
  }

  private int cellCount(Run run) {
    return frameCount(run) * expressions.get(run).size();
  }

  /** The copied code, and a function that gives the cells when it is called for each in turn. */
  private String program(Run run, Language language) {
    List<Map.Entry<String, String>> columns = expressions.get(run);
    String ends =
        IntStream.rangeClosed(0, frameCount(run))
            .mapToObj(frame -> Snippet.literal(run.clock().time(frame)))
            .collect(Collectors.joining(", "));
    String cells =
        IntStream.range(0, columns.size())
            .mapToObj(
                i ->
                    "  if (column == "
                        + i
                        + ") {\n    return 1.0 * ("
                        + INPUT
                            .matcher(columns.get(i).getValue())
                            .replaceAll(name -> arrayOf(name.group(1)) + "[frame]")
                        + ");\n  }\n")
            .collect(Collectors.joining());
    return language.translate(
        Listing.of(run.snippet())
            + inputs(run)
            + """
            static final double[] FRAME_ENDS = {%1$s};
            static double cell(int index) {
              int column = index %% %2$s;
              int frame = 1 + index / %2$s;
              double t = FRAME_ENDS[frame];
              double dt = t - FRAME_ENDS[frame - 1];
            %3$s  return 0.0;
            }
            """
                .formatted(ends, columns.size(), cells));
  }

  /** An array, by frame, for each column or fact that an expression names in braces. */
  private String inputs(Run run) {
    return expressions.get(run).stream()
        .flatMap(column -> INPUT.matcher(column.getValue()).results())
        .map(name -> name.group(1))
        .distinct()
        .map(
            name ->
                IntStream.rangeClosed(0, frameCount(run))
                    .mapToDouble(run.clock()::time)
                    .mapToObj(
                        t ->
                            run.columns().contains(name)
                                ? run.cell(name, 0, t)
                                : run.facts(t).get(name))
                    .map(Snippet::literal)
                    .collect(
                        Collectors.joining(
                            ", ", "static final double[] " + arrayOf(name) + " = {", "};\n")))
        .collect(Collectors.joining());
  }

  private static String arrayOf(String name) {
    return "GIVEN_" + name.toUpperCase(Locale.ROOT).replace('-', '_');
  }

  private void compare(List<Run> runs, String printed) {
    Deque<String> values = new ArrayDeque<>(List.of(printed.strip().split(" ")));
    assertThat(values).hasSize(runs.stream().mapToInt(this::cellCount).sum());
    for (Run run : runs) {
      for (int frame = 1; frame <= frameCount(run); frame++) {
        for (Map.Entry<String, String> column : expressions.get(run)) {
          String value = values.remove();
          double expected = run.cells(0, frame)[run.columns().indexOf(column.getKey())];
          if (!Double.isNaN(expected)) {
            assertThat(Double.parseDouble(value))
                .as("%s at frame %s of run %s", column.getKey(), frame, runs.indexOf(run))
                .isCloseTo(expected, within(1e-6 * Math.max(1, Math.abs(expected))));
          }
        }
      }
    }
  }
}
