package motionlab.lessons.yourcode;

import static motionlab.lessons.yourcode.YourCodeLesson.CODE;
import static motionlab.lessons.yourcode.YourCodeLesson.FROM;
import static motionlab.lessons.yourcode.YourCodeLesson.OTHER_CODE;
import static motionlab.lessons.yourcode.YourCodeLesson.VALUES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.Fixtures;
import motionlab.lesson.CodeEditor;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lesson.Task;
import motionlab.lessons.Catalogue;
import motionlab.picture.Chart;
import motionlab.picture.Table;
import motionlab.picture.Working;
import motionlab.settings.Edit;
import motionlab.settings.Settings;
import motionlab.text.Resources;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class YourCodeLessonTest {
  private final Lesson lesson = new YourCodeLesson();
  private final CodeEditor editor = lesson.editor().orElseThrow();
  private final CodeEditor.Sheet sheet = editor.sheets().get(0);

  private Settings settings(String code, String words) {
    return lesson.settings(
        "code=" + Lesson.escaped(code.replace("\\n", "\n").replace("\\t", "\t")) + ";" + words);
  }

  private Settings typed(Settings before, String text) {
    return lesson.change(before, editor.typing(before, sheet, text, false));
  }

  @Test
  void aSliderShowsWhatATrialGivesAFieldAndOutranksIt() {
    String code =
        "class A : MonoBehaviour { float push = 0f; void Update() { transform.position += Vector3.right * push; } }";
    Settings tried = settings(code, "trial=set:push");
    assertThat(editor.sliders(tried)).extracting(CodeEditor.Slider::value).containsExactly(0.6);
    assertThat(Rule.of(tried, CODE).run(10, 1).positions()[2]).isEqualTo(1.2);
    Settings dragged = lesson.change(tried, editor.sliding(tried, "push", 3));
    assertThat(Rule.of(dragged, CODE).run(10, 1).positions()[2]).isEqualTo(6);
  }

  @TestFactory
  Stream<DynamicTest> everyReferenceValueAgrees() {
    return Resources.read(getClass(), "/your-code.tsv")
        .lines()
        .filter(line -> !line.startsWith("#"))
        .skip(1)
        .map(line -> DynamicTest.dynamicTest(line, () -> checkReference(line.split("\t", -1))));
  }

  private void checkReference(String[] row) {
    Run run = lesson.run(settings(row[0], row[1] + ";fps=" + row[2]));
    double expected = Double.parseDouble(row[4]);
    assertThat(run.cells(0, Integer.parseInt(row[3]))[0])
        .as(row[0])
        .isCloseTo(expected, within(1e-6 * Math.max(1, Math.abs(expected))));
    assertThat(run.facts(0).get("spread"))
        .as(row[0])
        .isCloseTo(Double.parseDouble(row[5]), within(5e-4));
  }

  @Test
  void theWeightedAverageGivesDividesClassicColumn() {
    Run yours = lesson.run(settings("x = (x * 7 + target) / 8", "fps=20; span=3"));
    Run divide = Fixtures.run("divide", "");
    assertThat(yours.clock().perFrame(frame -> yours.cells(0, frame)[0]))
        .isEqualTo(divide.clock().perFrame(frame -> divide.cells(0, frame)[0]));
  }

  @ParameterizedTest
  @ValueSource(strings = {"divide", "shift", "linear", "ease-in-out", "spring"})
  void theOtherLessonsGiveTheSameTablesHere(String id) {
    Lesson other = Catalogue.lesson(id);
    for (Preset preset : other.presets()) {
      Settings settings = other.settings(preset.words() + "; targets=");
      Optional<String> words = other.asYourCode(settings);
      assertThat(words.isEmpty()).isEqualTo(preset.words().contains("float32"));
      if (words.isPresent()) {
        editor.checkValues(lesson.settings(words.get()));
        Table ours = lesson.run(lesson.settings(words.get())).table();
        Table theirs = other.run(settings).table();
        assertThat(ours.rowCount()).isEqualTo(theirs.rowCount());
        for (int row = 0; row < ours.rowCount(); row++) {
          assertThat(ours.row(row)).as(preset.id()).containsExactly(theirs.row(row), within(1e-7));
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x = lerp(x, target, 0.1) | fps=120; other-fps=30 | Line 1 runs once a frame, so more frames do more. Halfway takes 0.22 s at 30 fps and 0.055 s at 120.
          x += 2 | | It moves 30 a second at 15 fps and 120 at 60.
          v -= 1500 * dt; y += v * dt; y = max(y, 0) | values=v:600; other-fps=30 | It peaks at 110 at 30 fps and at 115 at 60.
          x = lerp(x, target, 10 * dt) | | It never quite arrives. It overshoots once the rate falls to 9 fps.
          x = lerp(x, target, 0.5) | | It never quite arrives.
          x = move_toward(x, target, 80 * dt) | | At 60 fps it arrives after 1.25 s.
          x = Mathf.MoveTowards(x, target, 100f * Time.deltaTime); | | At 60 fps it arrives after 1 s.
          x = FMath::FInterpTo(x, target, dt, 2) | to=90; span=7 | At 60 fps it arrives after 6.77 s.
          if (x < target) x += 3 | | At 60 fps it stops at 102, off the target.
          x += 50 * dt | fixed-fps=50 | At 60 fps it stutters, since the frames do not line up with 50 steps a second.
          if (x < target) x += 3; else x = target | | At 60 fps it arrives after 0.58 s. At 60 fps it overshoots by 2.
          x = x | | Nothing moves
          x += speed * dt | | so they are guesses: speed = 1.
          """)
  void theReportIsInSentences(String code, @Nullable String words, String said) {
    assertThat(String.join(" ", editor.report(settings(code, words == null ? "" : words), sheet)))
        .contains(said);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cam.x += (goal - cam.x) * 0.1 | cam.x += (goal - cam.x) * (1.0 - pow(1.0 - 0.1, dt * 60.0))
          x = Mathf.Lerp(x, target, 0.1f); | x = Mathf.Lerp(x, target, 1f - Mathf.Pow(1f - 0.1f, Time.deltaTime * 60f));
          func _process(d):\\n\\tp = p.lerp(goal + 5, 0.1) | func _process(d):\\n\\tp = p.lerp(goal + 5, 1.0 - pow(1.0 - 0.1, d * 60.0))
          camera.position.lerp(target, 0.1); | camera.position.lerp(target, 1 - Math.pow(1 - 0.1, dt * 60));
          """)
  void theCureIsInTheUsersWordsAndDoesAtAnyRateWhatTheirsDidAtSixty(String code, String cure) {
    Settings settings = settings(code, "other-fps=10");
    String cured = editor.cure(settings).code();
    assertThat(cured).isEqualTo(cure.replace("\\n", "\n").replace("\\t", "\t"));
    Run run = lesson.run(lesson.change(settings, Edit.of(OTHER_CODE, cured)));
    assertThat(run.cell("other-code", 1, 0.5)).isCloseTo(run.cell("code", 0, 0.5), within(1e-4));
  }

  @Test
  void aCuresDifferenceShowsWhereLinesAreLeftOut() {
    assertThat(editor.cure(settings("x += 2;\nz = x;\ny += 3;", "")).difference())
        .map(line -> line.substring(0, 3))
        .containsExactly("− x", "+ x", "  …", "− y", "+ y");
  }

  @ParameterizedTest
  @ValueSource(strings = {"x += 50 * dt", "x = lerp(x, target, 1 - exp(-5 * dt))", "x = target"})
  void thereIsNothingToCureInWhatIsRight(String code) {
    assertThat(editor.cure(settings(code, "")).code()).isEmpty();
  }

  @Test
  void aPasteShowsTheWorstAndWhatWasDoneToMoveIt() {
    Settings pasted =
        settings(
            """
            class Coin : MonoBehaviour {
              bool spins;
              public void Spin() { spins = true; }
              void Update() {
                transform.position += Vector3.right * Time.deltaTime;
                if (spins) transform.Rotate(0, 2, 0);
              }
            }""",
            "");
    Run run = lesson.run(lesson.change(pasted, editor.review(pasted).showing()));
    assertThat(run.cell("code", 0, 2)).isCloseTo(240, within(1e-6));
  }

  @Test
  void aPictureCarriesOnlyWhatTheRunsNeed() {
    Settings settings =
        settings(
            """
            class Hero : MonoBehaviour { // by Kim
              string key = "sk-12345", mood = "calm";
              void Upload() { Web.Post("https://example.org", key, 4711); }
              void Update() {
                Debug.Log("Kim moved");
                if (mood == "calm") transform.Translate(Input.GetAxis("Vertical") + 1, 0, 0);
              }
            }""",
            "");
    Settings bare = settings.with(editor.forPicture(settings));
    assertThat(bare.get(CODE))
        .doesNotContain("Kim", "sk-1", "Upload", "4711", "calm")
        .contains("\"Vertical\"");
    assertThat(lesson.run(bare).cells(0, 9)).isEqualTo(lesson.run(settings).cells(0, 9));
  }

  @Test
  void theChartSaysSoWhileItShowsEarlierCode() {
    Run run = lesson.run(typed(lesson.defaults(), "x = ("));
    assertThat(run.chart("position", 0).series("code").label()).startsWith("earlier code");
  }

  @Test
  void aMistakeIsKeptAndMarkedWhileTheLastGoodCodeRuns() {
    Settings broken = typed(lesson.defaults(), "x = lerp(x,\n  target, 0.1");
    assertThat(sheet.text(broken)).isEqualTo("x = lerp(x,\n  target, 0.1");
    assertThat(broken.get(CODE)).isEqualTo(CODE.initial());
    assertThat(editor.problem(broken, sheet))
        .contains(new CodeEditor.Problem(8, 9, "Line 1, column 9: This “(” is never closed."));
    assertThat(sheet.text(typed(broken, ""))).isEmpty();
    assertThat(editor.problem(typed(broken, "x += 1"), sheet)).isEmpty();
  }

  @Test
  void typingKeepsTheExampleBesideItAndPastingEmptiesIt() {
    assertThat(typed(lesson.defaults(), "x += 1").get(OTHER_CODE)).isEqualTo(OTHER_CODE.initial());
    assertThat(
            lesson
                .change(lesson.defaults(), editor.typing(lesson.defaults(), sheet, "x += 1", true))
                .get(OTHER_CODE))
        .isEmpty();
  }

  @Test
  void aDeclaredStartSetsFromUnlessTheUserDid() {
    assertThat(settings("float x = 30; x += 1", "").get(FROM)).isEqualTo(30);
    assertThat(settings("float x = 30; x += 1", "from=0").get(FROM)).isZero();
    assertThat(typed(lesson.settings("from=5"), "float x = 30; x += 1").get(FROM)).isEqualTo(5);
  }

  @Test
  void aSliderHoldsUntilTheCodeGivesItsNameANewNumber() {
    Settings slid = settings("float speed = 5; x += speed * dt", "");
    slid = lesson.change(slid, editor.sliding(slid, "speed", 7));
    assertThat(lesson.run(slid).cell("code", 0, 1)).isCloseTo(7, within(1e-9));
    assertThat(typed(slid, "float speed = 5; x -= speed * dt").get(VALUES)).isEqualTo("speed:7");
    assertThat(typed(slid, "float speed = 6; x += speed * dt").get(VALUES)).isEmpty();
  }

  @Test
  void aNameWithNoValueIsAGuessAndAValueWithNoNameIsRefused() {
    Settings settings = settings("x += speed * dt", "");
    assertThat(editor.sliders(settings))
        .map(CodeEditor.Slider::label)
        .containsExactly("speed (a guess)");
    assertThatThrownBy(() -> editor.checkValues(lesson.settings("values=sped:3")))
        .hasMessageContaining("sped");
  }

  @Test
  void thisFrameShowsTheUsersLinesWithTheirNumbers() {
    Run run =
        lesson.run(
            settings("if (x < target) { x += speed * dt; /* go */ }", "values=speed:-20; fps=10"));
    assertThat(run.workings(0.2))
        .map(Working::text)
        .containsExactly("if (-2 < 100)   →  true", "x += -20 * 0.1   →  -4");
    assertThat(run.formula(0).text()).isEqualTo("x += speed * dt");
  }

  @Test
  void theRatesChartHasADotWhereverAFrameEndsAtThePlayhead() {
    Chart chart = lesson.run(lesson.settings("values=speed:10")).chart("rates", 0.1);
    assertThat(chart.series("code").xs()).hasSize(24).startsWith(10, 20, 30);
    assertThat(chart.series("code").valueAt(30)).isCloseTo(70.37037, within(1e-5));
    assertThat(Arrays.stream(chart.series("other-code").ys()))
        .allSatisfy(y -> assertThat(y).isCloseTo(63.21206, within(1e-5)));
  }

  @Test
  void theCureChallengeIsMarkedByWhatTheCodeDoes() {
    Task.Rewrite task =
        IntStream.range(0, 200)
            .mapToObj(seed -> (Task.Rewrite) lesson.challenges().get(0).deal(seed))
            .filter(deal -> deal.start().get(CODE).contains("lerp(x, target, 0.1)"))
            .findFirst()
            .orElseThrow();
    ToDoubleFunction<String> error = code -> task.error(lesson.run(typed(task.start(), code)));
    assertThat(error.applyAsDouble("p = target + (p - target) * exp(-6.32 * dt)"))
        .isLessThan(task.tolerance());
    assertThat(error.applyAsDouble("x = lerp(x, target, 6 * dt)")).isGreaterThan(task.tolerance());
    assertThat(error.applyAsDouble("x = lerp(x, target, 1 - exp(-3 * dt))"))
        .isGreaterThan(task.tolerance());
  }
}
