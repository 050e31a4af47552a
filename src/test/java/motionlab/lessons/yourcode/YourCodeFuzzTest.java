package motionlab.lessons.yourcode;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import motionlab.lesson.CodeEditor;
import motionlab.lesson.Lesson;
import motionlab.lesson.Run;
import motionlab.script.Motion;
import motionlab.script.Refusal;
import motionlab.script.Script;
import motionlab.script.Setup;
import motionlab.script.Trial;
import motionlab.settings.Edit;
import motionlab.settings.Settings;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.provider.MethodSource;

/** Any text is either run or refused with a place and a message. Nothing else may happen. */
class YourCodeFuzzTest {
  private static final Lesson LESSON = new YourCodeLesson();
  private static final Settings SHORT = LESSON.settings("other-code=; span=0.1; other-fps=0");
  private static final List<String> SCRIPTS = scripts().toList();

  static Stream<String> scripts() {
    return Stream.concat(
        BeginnersScriptsTest.scripts().stream().map(BeginnersScriptsTest::codeOf),
        LESSON.presets().stream()
            .map(preset -> LESSON.settings(preset.words()).get(YourCodeLesson.CODE)));
  }

  /**
   * With JAZZER_FUZZ=1, Jazzer goes on from these scripts to its own. Give it
   * -Djazzer.instrument=motionlab.script.**, since it breaks records with annotated components.
   */
  @MethodSource("scripts")
  @FuzzTest(maxDuration = "5m")
  void anyTextIsRunOrRefused(@Nullable String text) {
    check(text == null ? "" : text);
  }

  /** Reading alone is quick, so Jazzer tries far more texts here. */
  @MethodSource("scripts")
  @FuzzTest(maxDuration = "5m")
  void anyTextIsReadOrRefused(@Nullable String given) {
    String text = given == null ? "" : given;
    try {
      assertThat(new Script(text, Script.AUTO).code()).isEqualTo(text);
    } catch (Refusal refusal) {
      assertThat(refusal.placedIn(text)).as(text).isNotBlank();
    }
  }

  /** So is the machine, without a verdict's trials. */
  @MethodSource("scripts")
  @FuzzTest(maxDuration = "5m")
  void anyTextRunsThreeFramesOrIsRefused(@Nullable String given) {
    String text = given == null ? "" : given;
    try {
      Motion motion =
          new Motion(new Script(text, Script.AUTO), Setup.NONE, Trial.PLAIN, List.of(), false);
      for (int frame = 0; frame < 3; frame++) {
        motion.advance(0.1);
      }
    } catch (Refusal refusal) {
      assertThat(refusal.placedIn(text)).as(text).isNotBlank();
    }
  }

  @Test
  void aCommentInsideAnAnnotationIsStillAComment() {
    check("@export_range(0, # 1)\nvar a = 2.0\nx += a");
  }

  @Property(seed = "1", tries = 100)
  void scriptsWithWordsSwappedAreRunOrRefused(@ForAll long seed) {
    Random random = new Random(seed);
    String[] words = SCRIPTS.get(random.nextInt(SCRIPTS.size())).split("\\b|(?<=\\W)", -1);
    String[] others = SCRIPTS.get(random.nextInt(SCRIPTS.size())).split("\\b|(?<=\\W)", -1);
    for (int swaps = 1 + random.nextInt(3); swaps > 0; swaps--) {
      words[random.nextInt(words.length)] =
          random.nextInt(4) == 0 ? "" : others[random.nextInt(others.length)];
    }
    check(String.join("", words));
  }

  private static void check(String text) {
    CodeEditor editor = LESSON.editor().orElseThrow();
    CodeEditor.Sheet sheet = editor.sheets().get(0);
    Settings settings = LESSON.change(SHORT, editor.typing(SHORT, sheet, text, true));
    assertThat(sheet.text(settings)).isEqualTo(text);
    Optional<CodeEditor.Problem> problem = editor.problem(settings, sheet);
    assertThat(problem.isEmpty()).as(text).isEqualTo(settings.get(sheet.draft()).isEmpty());
    if (problem.isPresent()) {
      assertThat(problem.get().end()).as(text).isBetween(problem.get().start(), text.length());
      return;
    }
    Run run = LESSON.run(settings);
    assertThat(run.workings(0.1)).as(text).isNotEmpty();
    assertThat(run.formula(0).text()).as(text).isNotBlank();
    assertThat(run.chart("rates", 0.1).series()).hasSize(1);
    assertThat(editor.report(settings, sheet)).isNotEmpty();
    LESSON.change(settings, editor.review(settings).showing());
    editor.sliders(settings).forEach(slider -> slider.scale().check(slider.value()));
    LESSON.change(settings, Edit.of(YourCodeLesson.OTHER_CODE, editor.cure(settings).code()));
    Run bare = LESSON.run(settings.with(editor.forPicture(settings)));
    assertThat(bare.cells(0, 6)).as("in a picture: " + text).isEqualTo(run.cells(0, 6));
  }
}
