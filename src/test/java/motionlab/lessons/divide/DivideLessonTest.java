package motionlab.lessons.divide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.LongStream;
import motionlab.Fixtures;
import motionlab.lesson.Lesson;
import motionlab.lesson.Run;
import motionlab.lesson.Task;
import motionlab.math.WeightedAverage;
import motionlab.settings.Settings;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DivideLessonTest {
  @Test
  void afterASecondTheSlowerRateIsFarBehind() {
    Run run = Fixtures.run("divide", "");
    assertThat(run.cell("classic", 0, 1)).isCloseTo(93.08, within(0.005));
    assertThat(run.cell("classic", 1, 1)).isCloseTo(73.69, within(0.005));
  }

  @Property(seed = "1")
  void theCorrectedMethodIsAtEveryRateWhatTheClassicIsAtTheTunedOne(
      @ForAll @DoubleRange(min = 1, max = 100) double weight,
      @ForAll @IntRange(min = 1, max = 120) int tunedFps,
      @ForAll @IntRange(min = 121, max = 240) int otherFps) {
    Run run =
        Fixtures.run(
            "divide",
            "weight=%s; fps=%s; tuned-fps=%s; other-fps=%s; span=1"
                .formatted(weight, tunedFps, tunedFps, otherFps));
    assertThat(run.cell("corrected", 1, 1)).isCloseTo(run.cell("classic", 0, 1), within(1e-9));
  }

  @Property(seed = "1")
  void aHalfLifeClosesHalfTheGap(
      @ForAll @DoubleRange(min = 1.01, max = 1000) double weight,
      @ForAll @IntRange(min = 1, max = 1000) int fps) {
    double halfLife = WeightedAverage.halfLifeSeconds(weight, fps);
    assertThat(WeightedAverage.corrected(20, 100, WeightedAverage.decayRate(weight, fps), halfLife))
        .isCloseTo(60, within(1e-9));
  }

  @Test
  void aWeightOfOneArrivesAtOnce() {
    assertThat(Fixtures.run("divide", "weight=1").cells(0, 1)).containsExactly(100, 100);
    assertThat(WeightedAverage.halfLifeSeconds(1, 20)).isZero();
  }

  @Test
  void retuningEightFromSixtyToThirtyAcceptsTheRightWeightAndExplainsFour() {
    Lesson lesson = new DivideLesson();
    Task.Tune task =
        LongStream.range(0, 20)
            .mapToObj(seed -> (Task.Tune) lesson.challenges().get(0).deal(seed))
            .filter(deal -> deal.prompt().matches(".*weight 8 at 60 fps.* 30 fps.*"))
            .findFirst()
            .orElseThrow();
    Settings right = task.start().with(DivideLesson.WEIGHT, 64.0 / 15);
    Settings halved = task.start().with(DivideLesson.WEIGHT, 4.0);
    assertThat(task.error(lesson.run(right).chart("position", 0))).isLessThan(1e-9);
    assertThat(task.error(lesson.run(halved).chart("position", 0))).isGreaterThan(task.tolerance());
    assertThat(task.hintFor(halved).orElseThrow()).contains("gaps multiply");
  }

  @Test
  void thisFrameShowsTheAverage() {
    assertThat(Fixtures.run("divide", "").workings(0.1).get(0).text())
        .startsWith("x = (12.5·(8 − 1) + 100) / 8 = 187.5 / 8 = 23.4375");
  }
}
