package motionlab.lessons.shift;

import static org.assertj.core.api.Assertions.assertThat;

import motionlab.Fixtures;
import motionlab.kit.race.RaceLesson;
import motionlab.lesson.Drag;
import motionlab.lesson.Run;
import motionlab.lesson.SceneBuffers;
import motionlab.math.IntegerShift;
import motionlab.picture.Working;
import motionlab.settings.Event;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ShiftLessonTest {
  @Property(seed = "1")
  void theCorrectedMethodArrivesWithoutPassingTheGoal(
      @ForAll @IntRange(min = -100_000, max = 100_000) int from,
      @ForAll @IntRange(min = -100_000, max = 100_000) int goal,
      @ForAll @IntRange(min = 1, max = 8) int shift) {
    long x = from;
    for (int frame = 0; frame < 4000; frame++) {
      x = IntegerShift.corrected(x, goal, shift);
    }
    assertThat(x).isEqualTo(goal);
  }

  @Test
  void theFrameAtWhichItSticksShowsTheLostBits() {
    assertThat(Fixtures.run("shift", "").workings(2))
        .map(Working::text)
        .anyMatch(line -> line.startsWith("x = (93·7 + 100) >> 3 = 93"))
        .anyMatch(line -> line.startsWith("751 is 01011101 111"));
  }

  @Test
  void aClickOnThePlaneAddsATargetAndKeepsTheLaterOnes() {
    Slide slide = Fixtures.slide("shift", "targets=5:5@2").at(0.5);
    SlideRun slideRun = SlideRun.of(slide);
    Drag drag =
        slideRun
            .run()
            .grab(slideRun.request(430, 310, 1, false, new SceneBuffers()), 200, 250)
            .orElseThrow();
    Slide clicked = slide.edited(drag.to(slide.settings(), 0.5, 200, 250));
    assertThat(clicked.settings().get(RaceLesson.TARGETS))
        .map(Event::seconds)
        .containsExactly(2.0, 0.5);
  }

  @Test
  void theFormulaShowsTheRuleAtTheStartAndTheNumbersLater() {
    Run run = Fixtures.run("shift", "");
    assertThat(run.formula(0).text()).isEqualTo("x ← (x·7 + 100) >> 3");
    assertThat(run.formula(2).text()).isEqualTo("x ← (93·7 + 100) >> 3 = 93");
  }

  @Test
  void aTargetOnThePlaneLeavesTheTableAlone() {
    assertThat(Fixtures.run("shift", "targets=-50:20@0.2").cell("classic", 0, 2)).isEqualTo(93);
  }
}
