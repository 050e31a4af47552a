package motionlab.lessons.shift;

import static org.assertj.core.api.Assertions.assertThat;

import motionlab.Fixtures;
import motionlab.math.IntegerShift;
import motionlab.picture.Working;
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
      x = IntegerShift.corrected(x, goal, shift).position();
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
  void aTargetOnThePlaneLeavesTheTableAlone() {
    assertThat(Fixtures.run("shift", "targets=-50:20@0.2").cell("classic", 0, 2)).isEqualTo(93);
  }
}
