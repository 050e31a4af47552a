package motionlab.lessons.blend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import motionlab.math.Angles;
import motionlab.math.BlendCurve;
import motionlab.math.CameraModes;
import motionlab.math.CameraModes.Aim;
import motionlab.math.CameraModes.Mode;
import motionlab.math.CameraModes.Offset;
import motionlab.math.CameraModes.Shot;
import motionlab.math.CameraModes.Transition;
import motionlab.math.CameraStack.Layer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CameraStackTest {

  private static Mode linear(int id, double fov, double turn, double seconds) {
    return new Mode(
        id,
        new Offset(4, 0, 0),
        new Aim(turn, fov, -89, 89),
        new Transition(seconds, BlendCurve.LINEAR, 1));
  }

  private static List<Mode> randomModes(Random random, double shortestSeconds) {
    return Stream.of(0, 1, 2)
        .map(
            id ->
                new Mode(
                    id,
                    new Offset(random.nextDouble(20), random.nextDouble(-5, 5), 0),
                    new Aim(
                        random.nextDouble(-180, 180),
                        random.nextDouble(5, 150),
                        random.nextDouble(-89, 0),
                        89),
                    new Transition(
                        shortestSeconds + random.nextInt(4),
                        random.nextInt(4),
                        random.nextDouble(0.25, 8))))
        .toList();
  }

  @Property(seed = "1")
  void sharesSumToOne(@ForAll long seed, @ForAll boolean seamless) {
    Random random = new Random(seed);
    List<Mode> modes = randomModes(random, 0);
    StackState stack = StackState.of(modes, seamless);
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
    List<Mode> modes = randomModes(random, 0.1);
    StackState stack = StackState.of(modes, true);
    for (int turn = 0; turn < 40; turn++) {
      StackState pushed = stack.push(modes.get(random.nextInt(3)));
      assertThat(numbers(pushed.view(-10, 20)))
          .containsExactly(numbers(stack.view(-10, 20)), within(1e-9));
      stack = pushed.update(random.nextDouble(0.3));
    }
  }

  private static double[] numbers(Shot view) {
    return new double[] {view.x(), view.y(), view.z(), view.pitch(), view.turn(), view.fov()};
  }

  @ParameterizedTest
  @CsvSource({"false, 112.5", "true, 125"})
  void pushingTheBottomOfThreeMakesOnlyTheClassicJump(boolean seamless, double after) {
    Mode a = linear(0, 0, 0, 1);
    Mode b = linear(1, 100, 0, 1);
    Mode c = linear(2, 200, 0, 1);
    StackState stack = StackState.of(List.of(a, b, c), seamless).push(b).push(c).update(0.5);
    assertThat(stack.view(-10, 20).fov()).isEqualTo(125);
    assertThat(stack.push(a).view(-10, 20).fov()).isCloseTo(after, within(1e-12));
  }

  @ParameterizedTest
  @CsvSource({"0.5", "1.5"})
  void goingBackAndForthBetweenTwoModesNeverJumps(double secondsBetweenPushes) {
    List<Mode> modes = List.of(linear(0, 30, 0, 1), linear(1, 90, 70, 1));
    StackState stack = StackState.of(modes, false);
    for (int turn = 1; turn <= 4; turn++) {
      StackState pushed = stack.push(modes.get(turn % 2));
      assertThat(numbers(pushed.view(-10, 20)))
          .containsExactly(numbers(stack.view(-10, 20)), within(1e-9));
      stack = pushed.update(secondsBetweenPushes);
    }
  }

  @ParameterizedTest
  @CsvSource({"596, 525, -71", "10, 740, 10", "0, -180, 180"})
  void yawBlendsTheShortWay(double from, double to, double turn) {
    Mode b = linear(1, 60, to, 1);
    StackState halfway =
        StackState.of(List.of(linear(0, 60, from, 1), b), false).push(b).update(0.5);
    assertThat(Angles.shortestTurn(from, to)).isEqualTo(turn);
    assertThat(halfway.view(-10, 20).turn() - from).isEqualTo(turn / 2);
  }

  @Test
  void aTimeOfZeroIsACut() {
    Mode cut = linear(1, 30, 45, 0);
    StackState stack = StackState.of(List.of(linear(0, 80, 0, 1), cut), false).push(cut).update(0);
    assertThat(stack.layers()).containsExactly(new Layer(cut, 1, 1));
    assertThat(numbers(stack.view(-10, 20)))
        .containsExactly(numbers(CameraModes.ownView(cut, -10, 20)));
  }

  @Property(seed = "1")
  void everyCurveIsUndoneByItsInverse(
      @ForAll @IntRange(max = 3) int curve,
      @ForAll @DoubleRange(min = 0.25, max = 8) double exponent,
      @ForAll @DoubleRange(max = 1) double weight) {
    assertThat(
            BlendCurve.curveWeight(
                curve, BlendCurve.curveWeight(curve, weight, 1 / exponent), exponent))
        .isCloseTo(weight, within(1e-9));
  }
}
