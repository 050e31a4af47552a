package motionlab.lessons.swirl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.stream.IntStream;
import motionlab.math.Polar;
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
        IntStream.range(0, fast.length)
            .filter(i -> direct[i] != 0 && fast[i] >>> 24 == 255)
            .toArray();
    long close = Arrays.stream(painted).filter(i -> levelsApart(direct[i], fast[i]) <= 8).count();
    assertThat(IntStream.range(0, fast.length).filter(i -> direct[i] != 0 && fast[i] == 0).count())
        .isLessThan(painted.length / 100);
    assertThat((double) close / painted.length).isGreaterThan(0.99);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 10, 21})
  void eachOfAFewPointsIsADotOfItsOwn(int points) {
    PointSquare square = new PointSquare(new Swirl(1, 1, 500), 30, points, 100, 641);
    int[] argb = new int[641 * 641];
    Arrays.fill(argb, -1);
    SwirlPainter.paint(square, argb);
    assertThat(square.dotRadiusTexels()).isGreaterThan(3);
    assertThat(Arrays.stream(argb).mapToDouble(texel -> (texel >>> 24) / 255.0).sum())
        .isCloseTo(
            points * points * Math.PI * Math.pow(square.dotRadiusTexels(), 2), withinPercentage(2));
  }

  @ParameterizedTest
  @CsvSource({"62, 90", "201, 450", "801, 360", "801, -720"})
  void manyPointsLeaveNoCracksAndNoSpecks(int points, double angleDegrees) {
    PointSquare square = new PointSquare(new Swirl(1, 5, 500), angleDegrees, points, 100, 641);
    int[] argb = new int[641 * 641];
    SwirlPainter.paint(square, argb);
    assertThat(
            IntStream.range(0, argb.length)
                .filter(
                    i -> {
                      Polar from =
                          square
                              .swirl()
                              .move(
                                  (i % 641 - 320) / square.texelsPerUnit(),
                                  (320 - Math.floorDiv(i, 641)) / square.texelsPerUnit(),
                                  -angleDegrees)
                              .after();
                      double outside = Math.max(Math.abs(from.x()), Math.abs(from.y())) - 100;
                      return Math.abs(outside) > 4 && argb[i] >>> 24 != (outside < 0 ? 255 : 0);
                    }))
        .isEmpty();
  }

  private static int levelsApart(int first, int second) {
    return IntStream.of(0, 8, 16, 24)
        .map(shift -> Math.abs(((first >>> shift) & 255) - ((second >>> shift) & 255)))
        .max()
        .orElseThrow();
  }
}
