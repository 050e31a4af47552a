package motionlab.lessons.blend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import motionlab.math.Angles;
import motionlab.math.BlendCurve;
import motionlab.math.CameraMode;
import motionlab.math.CameraStack;
import motionlab.math.CameraView;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CameraStackTest {
  private static final CameraMode.Pivot PIVOT =
      new CameraMode.Pivot(new Vector3d(0, 1.7, 0), -10, 20);

  private static CameraMode linear(String name, double fov, double turn, double seconds) {
    return new CameraMode(
        name,
        new CameraMode.Boom(4, 0, 0),
        turn,
        fov,
        -89,
        89,
        new CameraMode.Transition(seconds, BlendCurve.LINEAR, 1));
  }

  private static List<CameraMode> randomModes(Random random, double shortestSeconds) {
    return Stream.of("a", "b", "c")
        .map(
            name ->
                new CameraMode(
                    name,
                    new CameraMode.Boom(random.nextDouble(20), random.nextDouble(-5, 5), 0),
                    random.nextDouble(-180, 180),
                    random.nextDouble(5, 150),
                    random.nextDouble(-89, 0),
                    89,
                    new CameraMode.Transition(
                        shortestSeconds + random.nextInt(4),
                        ModeControls.CURVES.get(random.nextInt(4)),
                        random.nextDouble(0.25, 8))))
        .toList();
  }

  @Property(seed = "1")
  void sharesSumToOne(@ForAll long seed, @ForAll boolean seamless) {
    Random random = new Random(seed);
    List<CameraMode> modes = randomModes(random, 0);
    CameraStack stack = CameraStack.of(modes.get(0), seamless);
    for (int turn = 0; turn < 60; turn++) {
      stack =
          random.nextBoolean()
              ? stack.push(modes.get(random.nextInt(3)))
              : stack.update(random.nextDouble(0.3));
      assertThat(modes.stream().mapToDouble(stack::share).sum()).isCloseTo(1, within(1e-12));
    }
  }

  @Property(seed = "1")
  void aSeamlessPushOfAModeThatTakesTimeNeverMovesTheCamera(@ForAll long seed) {
    Random random = new Random(seed);
    List<CameraMode> modes = randomModes(random, 0.1);
    CameraStack stack = CameraStack.of(modes.get(0), true);
    for (int turn = 0; turn < 40; turn++) {
      CameraStack pushed = stack.push(modes.get(random.nextInt(3)));
      assertThat(numbers(pushed.view(PIVOT)))
          .containsExactly(numbers(stack.view(PIVOT)), within(1e-9));
      stack = pushed.update(random.nextDouble(0.3));
    }
  }

  private static double[] numbers(CameraView view) {
    return new double[] {
      view.location().x(),
      view.location().y(),
      view.location().z(),
      view.pitch(),
      view.yaw(),
      view.fov()
    };
  }

  @ParameterizedTest
  @CsvSource({"false, 112.5", "true, 125"})
  void pushingTheBottomOfThreeMakesOnlyTheClassicJump(boolean seamless, double after) {
    CameraMode a = linear("a", 0, 0, 1);
    CameraStack stack =
        CameraStack.of(a, seamless)
            .push(linear("b", 100, 0, 1))
            .push(linear("c", 200, 0, 1))
            .update(0.5);
    assertThat(stack.view(PIVOT).fov()).isEqualTo(125);
    assertThat(stack.push(a).view(PIVOT).fov()).isCloseTo(after, within(1e-12));
  }

  @ParameterizedTest
  @CsvSource({"0.5", "1.5"})
  void goingBackAndForthBetweenTwoModesNeverJumps(double secondsBetweenPushes) {
    List<CameraMode> modes = List.of(linear("a", 30, 0, 1), linear("b", 90, 70, 1));
    CameraStack stack = CameraStack.of(modes.get(0), false);
    for (int turn = 1; turn <= 4; turn++) {
      CameraStack pushed = stack.push(modes.get(turn % 2));
      assertThat(numbers(pushed.view(PIVOT)))
          .containsExactly(numbers(stack.view(PIVOT)), within(1e-9));
      stack = pushed.update(secondsBetweenPushes);
    }
  }

  @ParameterizedTest
  @CsvSource({"596, 525, -71", "10, 740, 10", "0, -180, 180"})
  void yawBlendsTheShortWay(double from, double to, double turn) {
    CameraStack halfway =
        CameraStack.of(linear("a", 60, from, 1), false).push(linear("b", 60, to, 1)).update(0.5);
    assertThat(Angles.shortestTurn(from, to)).isEqualTo(turn);
    assertThat(halfway.view(PIVOT).turn() - from).isEqualTo(turn / 2);
  }

  @Test
  void aTimeOfZeroIsACut() {
    CameraMode cut = linear("b", 30, 45, 0);
    CameraStack stack = CameraStack.of(linear("a", 80, 0, 1), false).push(cut).update(0);
    assertThat(stack.layers()).containsExactly(new CameraStack.Layer(cut, 1, 1));
    assertThat(numbers(stack.view(PIVOT))).containsExactly(numbers(cut.view(PIVOT)));
  }

  @Property(seed = "1")
  void everyCurveIsUndoneByItsInverse(
      @ForAll BlendCurve curve,
      @ForAll @DoubleRange(min = 0.25, max = 8) double exponent,
      @ForAll @DoubleRange(max = 1) double weight) {
    assertThat(curve.weight(curve.alpha(weight, exponent), exponent))
        .isCloseTo(weight, within(1e-9));
  }
}
