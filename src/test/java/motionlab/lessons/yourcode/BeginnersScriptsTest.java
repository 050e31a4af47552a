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

/** Whole scripts are read rightly, or refused in words that get their author going. */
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
    CodeEditor.Page page = editor.pages().get(0);
    Settings settings =
        lesson.change(
            lesson.defaults(), editor.typing(lesson.defaults(), page, codeOf(script), true));
    String problem = editor.problem(settings, page).map(CodeEditor.Problem::message).orElse("");
    String name = script.lines().findFirst().orElseThrow();
    for (String line : script.lines().filter(one -> one.startsWith("--> ")).toList()) {
      String[] expected = line.substring(4).split(": ", 2);
      if (expected[0].equals("refused")) {
        assertThat(problem).as(name).contains(expected[1]);
        continue;
      }
      assertThat(problem).as(name).isEmpty();
      if (expected[0].equals("reads")) {
        assertThat(String.join(" ", editor.reading(settings, page, true)))
            .as(name)
            .contains(expected[1].split("; "));
      } else {
        assertThat(lesson.run(settings).cells(0, Integer.parseInt(expected[0].substring(6)))[0])
            .as(name)
            .isCloseTo(Double.parseDouble(expected[1]), within(1e-6));
      }
    }
  }
}
