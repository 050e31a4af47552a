package motionlab.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import motionlab.exercise.Assignment;
import motionlab.exercise.Verdict;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.Task;
import motionlab.lessons.Catalogue;
import motionlab.text.Decimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExercisesTest extends AppTest {
  private StepsModel.Place place() {
    return app.steps().place().get().orElseThrow();
  }

  private Assignment start(String lessonId, Class<? extends Task> kind, String seed) {
    visit(lessonId);
    app.challenges()
        .start(
            Catalogue.lesson(lessonId).challenges().stream()
                .filter(one -> kind.isInstance(one.deal(1)))
                .findFirst()
                .orElseThrow(),
            seed);
    return app.challenges().assignment().get().orElseThrow();
  }

  @Test
  void aStepWaitsAndRevealPlaysItOnce() {
    app.steps().start();
    assertThat(playback.playing().get()).isFalse();
    app.steps().reveal(-1, "");
    assertThat(playback.playing().get()).isTrue();
    pass(60);
    assertThat(playback.playing().get()).isFalse();
    assertThat(playback.seconds()).isEqualTo(place().step().orElseThrow().atSeconds());
  }

  @Test
  void theStepsEndWithARecapATickAndTheNextLesson() {
    app.steps().start();
    while (place().step().isPresent()) {
      assertThat(app.steps().finishedLessons().get()).isEmpty();
      app.steps().reveal(-1, "");
      app.steps().move(1);
    }
    app.steps().goToNextLesson();
    assertThat(workspace.current().lesson().id()).isEqualTo("shift");
    restart();
    assertThat(app.steps().finishedLessons().get()).containsExactly("divide");
  }

  @Test
  void anAnswerMayHaveItsUnitButNoOther() {
    Task.Blank blank = start("shift", Task.Answer.class, "42").blanks().get(0);
    app.challenges().check(List.of(Decimal.exact(blank.value()) + " s"));
    assertThat(app.challenges().verdict().get().text()).contains("wrong unit");
    app.challenges().check(List.of(Decimal.exact(blank.value()) + " px"));
    assertThat(app.challenges().solved().get()).isTrue();
  }

  @ParameterizedTest
  @MethodSource("motionlab.Fixtures#namedLessons")
  void aTypedChallengeOffersAHintAndThenAWorkedAnswerForAnotherSeed(Lesson lesson) {
    Task.Answer task = (Task.Answer) start(lesson.id(), Task.Answer.class, "1").task();
    app.challenges().askForHelp();
    assertThat(app.challenges().help().get()).containsExactly(task.hint()).doesNotContain("");
    app.challenges().askForHelp();
    assertThat(app.challenges().help().get().get(1))
        .hasLineCount(2)
        .doesNotContain(task.workedAnswer());
  }

  @Test
  void sweepingASliderThroughTheAnswerIsNotSolvingIt() {
    Task.Tune tune = (Task.Tune) start("shift", Task.Tune.class, "2021123456").task();
    String solution =
        "shift="
            + tune.solution().text(tune.free().get(0))
            + "; to="
            + tune.solution().text(tune.free().get(1));
    drag(solution, "to=10");
    assertThat(app.challenges().solved().get()).isFalse();
    drag(solution);
    assertThat(app.challenges().solved().get()).isTrue();
    drag("to=10");
    assertThat(app.challenges().verdict().get()).as("spoilt again").isEqualTo(Verdict.NONE);
  }

  @Test
  void whatIsWrittenInAChallengeOutlivesAnotherLessonAnotherSeedAndARestart() {
    start("your-code", Task.Rewrite.class, "5");
    set("code=x = x + 7 * dt");
    start("your-code", Task.Rewrite.class, "6");
    assertThat(setting("code")).doesNotContain("7 * dt");
    start("shift", Task.Answer.class, "Kim");
    app.challenges().type(List.of("12"));
    restart();
    assertThat(app.challenges().assignment().get().orElseThrow().seed()).isEqualTo("Kim");
    assertThat(app.challenges().typed()).containsExactly("12");
    assertThat(workspace.restrictions().get().hidden()).isTrue();
    start("your-code", Task.Rewrite.class, "5");
    assertThat(setting("code")).isEqualTo("x = x + 7 * dt");
  }

  @Test
  void theRecapComesBackAfterARestartAndCanBeLeft() {
    app.steps().start();
    app.steps().move(99);
    restart();
    assertThat(place().step()).isEmpty();
    app.steps().leave();
    assertThat(app.steps().place().get()).isEmpty();
  }

  @Test
  void aPresetOrResetThatReplacesTheUsersScriptSaysSoAndOffersItBack() {
    visit("your-code");
    List<Preset> presets = workspace.current().lesson().presets();
    playback.show(presets.get(1));
    playback.show(presets.get(0));
    assertThat(notices()).as("a preset's own code is no loss").isEmpty();
    set("code=x = x + 7 * dt");
    for (Runnable replace :
        List.<Runnable>of(() -> playback.show(presets.get(1)), workspace::reset)) {
      replace.run();
      visit("shift");
      takeOffer("Undo");
      assertThat(setting("code")).isEqualTo("x = x + 7 * dt");
    }
  }

  @Test
  void aSeedIsAnyTextHoweverItIsTyped() {
    String prompt = start("shift", Task.Answer.class, "Kim-2021").task().prompt();
    assertThat(start("shift", Task.Answer.class, " ｋｉｍ-2021 ").task().prompt()).isEqualTo(prompt);
    assertThat(start("shift", Task.Answer.class, "Kim-2022").task().prompt()).isNotEqualTo(prompt);
  }
}
