package motionlab.lessons.spring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import motionlab.Fixtures;
import motionlab.lesson.Lesson;
import motionlab.lesson.Run;
import motionlab.lesson.SceneBuffers;
import motionlab.lesson.SceneRequest;
import motionlab.math.Spring;
import motionlab.picture.Rect;
import motionlab.picture.Series;
import motionlab.picture.Viewpoint;
import motionlab.settings.Edit;
import motionlab.settings.Settings;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.hipparchus.ode.ODEState;
import org.hipparchus.ode.OrdinaryDifferentialEquation;
import org.hipparchus.ode.nonstiff.DormandPrince853Integrator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpringLessonTest {
  /** Position and velocity from Hipparchus, which is given nothing but the equation. */
  private static double[] integrated(
      double hertz, double damping, double goal, double[] start, double seconds) {
    double omega = 2 * Math.PI * hertz;
    OrdinaryDifferentialEquation equation =
        new OrdinaryDifferentialEquation() {
          @Override
          public int getDimension() {
            return 2;
          }

          @Override
          public double[] computeDerivatives(double t, double[] y) {
            return new double[] {y[1], omega * omega * (goal - y[0]) - 2 * damping * omega * y[1]};
          }
        };
    return new DormandPrince853Integrator(1e-9, 0.1, 1e-11, 1e-11)
        .integrate(equation, new ODEState(0, start), seconds)
        .getPrimaryState();
  }

  @Property(seed = "1")
  void theClosedFormAgreesWithAnOdeSolver(
      @ForAll @DoubleRange(min = 0.1, max = 10) double hertz,
      @ForAll @DoubleRange(max = 4) double damping,
      @ForAll @IntRange(min = -1000, max = 1000) int velocity,
      @ForAll @DoubleRange(min = 0.01, max = 2) double seconds) {
    Spring.State state =
        Spring.corrected(
            new Spring.State(-30, velocity), 100, Spring.angularFrequency(hertz), damping, seconds);
    assertThat(new double[] {state.position(), state.velocity()})
        .containsExactly(
            integrated(hertz, damping, 100, new double[] {-30, velocity}, seconds), within(1e-4));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.9999999999999999, 1, 1.0000000000000002})
  void nothingBreaksNextToCriticalDamping(double damping) {
    assertThat(
            Spring.corrected(
                    new Spring.State(0, 0), 100, Spring.angularFrequency(1.5), damping, 0.2)
                .position())
        .isCloseTo(integrated(1.5, 1, 100, new double[2], 0.2)[0], within(1e-5));
  }

  @Test
  void theDefaultIsStableAtTwentyFramesASecondAndBlowsUpAtTen() {
    Run run = Fixtures.run("spring", "other-fps=10");
    assertThat(run.cell("classic", 0, 2)).isCloseTo(100, within(0.01));
    assertThat(run.cell("classic", 1, 2)).isLessThan(-22_000);
    assertThat(run.cell("corrected", 1, 0.5))
        .isCloseTo(run.cell("corrected", 0, 0.5), within(1e-12));
  }

  @Property(seed = "1", tries = 30)
  void theClassicDivergesJustBelowTheStatedRateAndNotAbove(
      @ForAll @DoubleRange(min = 2, max = 10) double hertz,
      @ForAll @DoubleRange(max = 4) double damping) {
    double limit = Spring.leastStableFps(Spring.angularFrequency(hertz), damping);
    Run run =
        Fixtures.run(
            "spring",
            "span=30; freq="
                + hertz
                + "; damping="
                + damping
                + "; fps="
                + 1.05 * limit
                + "; other-fps="
                + 0.9 * limit);
    assertThat(run.cell("classic", 0, 30)).isBetween(-1000.0, 1000.0);
    assertThat(run.cell("classic", 1, 30)).isNaN();
  }

  @Test
  void aMovedTargetKeepsTheSpringsVelocityButStopsTheEase() {
    Run run = Fixtures.run("spring", "freq=1; fps=100; targets=180:60@0.4");
    double[] atTheMove = integrated(1, 1, 100, new double[2], 0.4);
    assertThat(run.chart("chase", 0).series("corrected").valueAt(0.6))
        .isCloseTo(integrated(1, 1, 180, atTheMove, 0.2)[0], within(1e-6));
    assertThat(run.facts(0.4).get("ease-speed")).isGreaterThan(150);
    assertThat(run.facts(0.41).get("ease-speed")).isLessThan(5);
  }

  @Test
  void aDragOnThePlaneMovesTheTargetFromThePlayheadOn() {
    Lesson lesson = new SpringLesson();
    Settings settings = lesson.settings("plane=true");
    SceneRequest request =
        new SceneRequest(
            0.5, new Rect(0, 0, 430, 310), Viewpoint.FRONT, 1, false, new SceneBuffers());
    Edit edit =
        lesson.run(settings).grab(request, 200, 220).orElseThrow().to(settings, 0.5, 100, 220);
    Series chased = lesson.run(lesson.change(settings, edit)).chart("chase", 0).series("corrected");
    assertThat(chased.valueAt(0.5)).isCloseTo(94.868, within(0.001));
    assertThat(chased.valueAt(2)).isNegative();
  }
}
