package motionlab.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.lesson.Task;
import motionlab.lessons.Catalogue;
import motionlab.settings.Edit;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.text.Decimal;
import motionlab.text.Resources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ChallengesTest {
  private static final int SEEDS = 60;

  @ParameterizedTest
  @MethodSource("motionlab.Fixtures#namedLessons")
  void everyChallengeIsSolvableAndNotYetSolved(Lesson lesson) {
    assertThat(lesson.challenges()).hasSizeGreaterThanOrEqualTo(2);
    for (Challenge challenge : lesson.challenges()) {
      Set<Object> different = new HashSet<>();
      boolean hints = false;
      for (int seed = 0; seed < SEEDS; seed++) {
        Task task = challenge.deal(seed);
        String what = challenge.id() + ", seed " + seed;
        assertThat(essence(challenge.deal(seed))).as(what).isEqualTo(essence(task));
        assertThat(lesson.chartIds()).contains(task.chartId());
        different.add(essence(task));
        hints |=
            task instanceof Task.Tune tune
                ? checkTune(lesson, tune, what)
                : task instanceof Task.Rewrite rewrite
                    ? checkRewrite(lesson, rewrite, what)
                    : checkAnswer((Task.Answer) task, what);
      }
      assertThat(different).as(challenge.id()).hasSizeGreaterThan(SEEDS / 4);
      assertThat(hints).as(challenge.id() + " has hints for mistakes").isTrue();
    }
  }

  /**
   * A hand-in is marked by dealing its task again, so a seed must deal the same for as long as the
   * version stays.
   */
  @Test
  void aSeedDealsWhatItAlwaysHasUntilTheVersionGoesUp() throws IOException {
    List<String> dealt = new ArrayList<>();
    for (Lesson lesson : Catalogue.lessons()) {
      for (Challenge challenge : lesson.challenges()) {
        for (String seed : List.of("1", "42", "Kim 2021")) {
          Assignment assignment = Assignment.deal(lesson, challenge, seed);
          Settings settings =
              assignment.task() instanceof Task.Tune tune
                  ? tune.solution()
                  : assignment.task().start();
          dealt.add(
              String.join(
                  "\t",
                  lesson.id(),
                  challenge.id(),
                  Integer.toString(challenge.version()),
                  seed,
                  settings.differingFrom(lesson.defaults()).stream()
                      .map(
                          parameter ->
                              parameter.name() + "=" + settings.text(parameter).replace('\n', ' '))
                      .sorted()
                      .collect(Collectors.joining("; ")),
                  assignment.blanks().stream()
                      .map(blank -> Decimal.significant(blank.value(), 6))
                      .toList()
                      .toString()));
        }
      }
    }
    Files.write(Path.of("target/dealt.tsv"), dealt);
    assertThat(dealt)
        .as(
            "if a dealer has changed, raise its version and copy target/dealt.tsv to the test resources")
        .containsExactlyElementsOf(
            Resources.read(ChallengesTest.class, "/dealt.tsv").lines().toList());
  }

  private static Object essence(Task task) {
    return List.of(task.prompt(), task instanceof Task.Tune tune ? tune.solution() : task.start());
  }

  private static boolean checkTune(Lesson lesson, Task.Tune tune, String what) {
    Settings reached = tune.start();
    for (NumberParameter slider : tune.free()) {
      double value = tune.solution().get(slider);
      assertThat(value).as(what).isBetween(slider.sliderMin(), slider.sliderMax());
      reached = lesson.change(reached, Edit.of(slider, slider.snap(value)));
    }
    assertThat(tune.error(lesson.run(reached).chart(tune.chartId(), 0)))
        .as(what)
        .isLessThanOrEqualTo(tune.tolerance());
    assertThat(tune.error(lesson.run(tune.start()).chart(tune.chartId(), 0)))
        .as(what)
        .isGreaterThan(tune.tolerance());
    return !tune.hints().isEmpty();
  }

  private static boolean checkRewrite(Lesson lesson, Task.Rewrite task, String what) {
    assertThat(task.solution().differingFrom(task.start())).as(what).isSubsetOf(task.free());
    assertThat(task.error(lesson.run(task.solution())))
        .as(what)
        .isLessThanOrEqualTo(task.tolerance());
    assertThat(task.error(lesson.run(task.start()))).as(what).isGreaterThan(task.tolerance());
    return task.hintFor(task.start()).isPresent();
  }

  private static boolean checkAnswer(Task.Answer answer, String what) {
    assertThat(answer.blanks())
        .as(what)
        .isNotEmpty()
        .allMatch(blank -> blank.accepts(Double.parseDouble(Decimal.rounded(blank.value(), 2))));
    assertThat(answer.blanks())
        .as(what + " is not solved by zeros")
        .anyMatch(blank -> !blank.accepts(0));
    return answer.blanks().stream()
        .anyMatch(
            blank ->
                blank.mistakes().stream().anyMatch(mistake -> !blank.accepts(mistake.value())));
  }
}
