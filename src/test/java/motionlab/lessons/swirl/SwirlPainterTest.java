package motionlab.lessons.swirl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import motionlab.math.Swirl;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SwirlPainterTest {
  @ParameterizedTest
  @CsvSource({
    "801, 90, 385",
    "801, 0, 385",
    "801, 450, 385",
    "801, -720, 641",
    "800, 90, 385",
    "801, 90, 1089",
    "201, 200, 385"
  })
  void nearlyEveryPaintedTexelMatchesTheDirectLoop(int points, double angleDegrees, int side) {
    PointSquare square = new PointSquare(new Swirl(1, 5, 500), angleDegrees, points, 100, side);
    int[] direct = new int[side * side];
    int[] fast = new int[side * side];
    DirectPainter.paint(square, direct);
    SwirlPainter.paint(square, fast);
    int[] painted =
        IntStream.range(0, fast.length).filter(i -> direct[i] != 0 || fast[i] != 0).toArray();
    long close = Arrays.stream(painted).filter(i -> levelsApart(direct[i], fast[i]) <= 8).count();
    assertThat((double) close / painted.length).isGreaterThan(0.99);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 10, 21})
  void eachOfAFewPointsIsADotOfItsOwn(int points) {
    PointSquare square = new PointSquare(new Swirl(1, 1, 500), 30, points, 100, 641);
    int[] argb = new int[641 * 641];
    Arrays.fill(argb, -1);
    SwirlPainter.paint(square, argb);
    assertThat(square.dot().length).isGreaterThan(20);
    assertThat(Arrays.stream(argb).filter(texel -> texel != 0).count())
        .isEqualTo((long) points * points * square.dot().length);
  }

  private static int levelsApart(int first, int second) {
    return IntStream.of(0, 8, 16, 24)
        .map(shift -> Math.abs(((first >>> shift) & 255) - ((second >>> shift) & 255)))
        .max()
        .orElseThrow();
  }
}
