package motionlab.lessons.yourcode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import motionlab.lesson.CodeEditor;
import motionlab.lesson.Lesson;
import motionlab.settings.Settings;
import motionlab.text.Resources;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Whole scripts get their verdicts, and the right name is drawn. */
class BeginnersScriptsTest {
  private final Lesson lesson = new YourCodeLesson();

  /** Each with its name on the first line, and what is expected of it on the last. */
  static List<String> scripts() {
    String all = Resources.read(BeginnersScriptsTest.class, "beginners.txt").replace("\r", "");
    return Arrays.stream(all.split("(?m)^=== ")).skip(1).toList();
  }

  static String codeOf(String script) {
    return script.substring(script.indexOf('\n') + 1, script.indexOf("--> "));
  }

  @TestFactory
  Stream<DynamicTest> eachScriptIsReadAsExpected() {
    assertThat(scripts()).hasSizeGreaterThanOrEqualTo(20);
    return scripts().stream()
        .map(
            script ->
                DynamicTest.dynamicTest(
                    script.lines().findFirst().orElseThrow(), () -> check(script)));
  }

  private void check(String script) {
    CodeEditor editor = lesson.editor().orElseThrow();
    CodeEditor.Sheet sheet = editor.sheets().get(0);
    Settings settings =
        lesson.change(
            lesson.defaults(), editor.typing(lesson.defaults(), sheet, codeOf(script), true));
    String problem = editor.problem(settings, sheet).map(CodeEditor.Problem::message).orElse("");
    String name = script.lines().findFirst().orElseThrow();
    for (String line : script.lines().filter(one -> one.startsWith("--> ")).toList()) {
      String[] expected = line.substring(4).split(": ", 2);
      assertThat(problem).as(name).isEmpty();
      switch (expected[0]) {
        case "draws" ->
            assertThat(editor.picks(settings))
                .as(name)
                .map(CodeEditor.Pick::chosen)
                .startsWith(expected[1].split(" towards "));
        case "verdict" ->
            assertThat(editor.review(settings).verdict().kind().word())
                .as(name)
                .isEqualTo(expected[1]);
        default ->
            assertThat(lesson.run(settings).cells(0, Integer.parseInt(expected[0].substring(6)))[0])
                .as(name)
                .isCloseTo(Double.parseDouble(expected[1]), within(1e-6));
      }
    }
  }
}
