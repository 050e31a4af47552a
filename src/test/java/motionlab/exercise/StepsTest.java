package motionlab.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import motionlab.lesson.Lesson;
import motionlab.lesson.Run;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Series;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StepsTest {
  private static final String LESSONS = "motionlab.Fixtures#namedLessons";

  /**
   * Numbers that prose may use without the model's word: counts, percent and the angles of a turn.
   */
  private static final Set<Double> PLAIN_NUMBERS =
      Set.of(0.0, 1.0, 2.0, 3.0, 4.0, 32.0, 90.0, 100.0, 180.0, 360.0);

  @ParameterizedTest
  @MethodSource(LESSONS)
  void aLessonHasFourToSevenStepsThatCanBeAnswered(Lesson lesson) {
    assertThat(Steps.of(lesson))
        .hasSizeBetween(4, 7)
        .allSatisfy(
            step -> {
              Run run = lesson.run(step.settings());
              assertThat(step.atSeconds())
                  .as(step.title())
                  .isBetween(0.0, run.clock().spanSeconds());
              assertThat(List.of(step.question(), step.explanation()))
                  .allMatch(text -> !text.isBlank() && !text.contains("{{") && text.length() < 420);
              if (step.prediction() instanceof Step.Choice choice) {
                assertThat(choice.rightIndex())
                    .as(step.title())
                    .isBetween(0, choice.options().size() - 1);
                assertThat(step.claims())
                    .as("what the right choice of “%s” rests on", step.title())
                    .isNotEmpty();
              } else if (step.prediction() instanceof Step.Sketch sketch) {
                Chart chart = run.chart(step.chartId(), step.atSeconds());
                Series level =
                    Series.sampled(
                        "",
                        "",
                        chart.x().min(),
                        chart.x().max(),
                        20,
                        x -> chart.y().min(),
                        Colour.TEXT);
                assertThat(sketch.resembles(chart.series(sketch.seriesId()), chart))
                    .as(step.title())
                    .isTrue();
                assertThat(sketch.resembles(level, chart)).as(step.title()).isFalse();
              }
            });
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void everyClaimHolds(Lesson lesson) {
    for (Step step : Steps.of(lesson)) {
      for (String claim : step.claims()) {
        String[] parts = claim.split(" ", 3);
        int order = Double.compare(Double.parseDouble(parts[0]), Double.parseDouble(parts[2]));
        assertThat(order < 0 ? "<" : order > 0 ? ">" : "=")
            .as(step.title() + ": " + claim)
            .isEqualTo(parts[1]);
      }
    }
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void everyFigureComesFromTheModelOrTheSetup(Lesson lesson) {
    List<Step> steps = Steps.of(lesson);
    for (int i = 0; i < steps.size(); i++) {
      String words = Steps.words(lesson).get(i);
      Map<String, String> setup = new HashMap<>(Steps.setup(lesson, i + 1));
      assertThat(setup.getOrDefault("number", "")).doesNotContainPattern("^[-\\d]");
      String typed = Objects.toString(setup.remove("number"));
      setup.remove("right");
      // The setup, and any claim that is checked above, vouch for the numbers that they hold.
      Set<Double> vouched = new HashSet<>(PLAIN_NUMBERS);
      vouched.addAll(numbers(steps.get(i).settings() + " " + setup.values()));
      Pattern.compile("\\{\\{.*?}}")
          .matcher(words + typed)
          .results()
          .forEach(figure -> vouched.addAll(numbers(figure.group())));
      String prose =
          words.substring(words.indexOf('\n')).replaceAll("\\{\\{.*?}}|(?m)^- .*", "")
              + (steps.get(i).prediction() instanceof Step.Choice choice
                  ? words
                      .lines()
                      .filter(line -> line.startsWith("- "))
                      .toList()
                      .get(choice.rightIndex())
                      .replaceAll("\\{\\{.*?}}", "")
                  : "");
      assertThat(numbers(prose)).as(steps.get(i).title()).isSubsetOf(vouched);
    }
  }

  private static List<Double> numbers(String text) {
    return Pattern.compile("(?<![A-Za-z\\d.])\\d+(\\.\\d+)?")
        .matcher(text)
        .results()
        .map(match -> Double.valueOf(match.group()))
        .toList();
  }
}
