package motionlab.lessons.trauma;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import motionlab.Fixtures;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lesson.SceneBuffers;
import motionlab.lesson.SceneRequest;
import motionlab.math.GradientNoise;
import motionlab.picture.Mark;
import motionlab.picture.Rect;
import motionlab.picture.Viewpoint;
import motionlab.picture.Viewport;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class TraumaLessonTest {
  private static Run run(String words) {
    return Fixtures.run("trauma", words);
  }

  private static double[] series(String words, String id) {
    return run(words).chart(id.equals("sine") ? "compare" : "angles", 0).series(id).ys();
  }

  @Property(seed = "1", tries = 30)
  void theSameSeedGivesTheSameShakeAndAnotherSeedOrAxisDoesNot(
      @ForAll @IntRange(max = 999_999) int seed) {
    assertThat(series("seed=" + seed, "yaw"))
        .isEqualTo(series("seed=" + seed, "yaw"))
        .isNotEqualTo(series("seed=" + (seed + 1), "yaw"))
        .isNotEqualTo(series("seed=" + seed, "roll"));
  }

  @Property(seed = "1")
  void theNoiseIsBoundedAndContinuousAndUsesItsRange(
      @ForAll @IntRange(max = 3_000_002) int stream) {
    double[] values =
        IntStream.range(0, 10_000)
            .mapToDouble(i -> GradientNoise.noise(stream, i / 100.0))
            .toArray();
    DoubleSummaryStatistics range = Arrays.stream(values).summaryStatistics();
    assertThat(range.getMax()).isBetween(0.6, 1.0);
    assertThat(range.getMin()).isBetween(-1.0, -0.6);
    assertThat(
            IntStream.range(1, values.length)
                .mapToDouble(i -> Math.abs(values[i] - values[i - 1]))
                .max()
                .orElseThrow())
        .isLessThan(0.03);
  }

  @Property(seed = "1")
  void itStaysWithinTheLargestAngleAndEndsExactlyAtRest(
      @ForAll @net.jqwik.api.constraints.Size(min = 1, max = 20)
          List<@DoubleRange(max = 1) Double> hits,
      @ForAll @DoubleRange(max = 1) double strength,
      @ForAll @DoubleRange(min = 0.01, max = 2) double decay) {
    Run run =
        run(
            "span=3; strength="
                + strength
                + "; decay="
                + decay
                + "; hits="
                + hits.stream().map(String::valueOf).collect(Collectors.joining(" ")));
    assertThat(
            IntStream.rangeClosed(0, 180)
                .mapToObj(frame -> run.cells(0, frame))
                .flatMapToDouble(Arrays::stream))
        .allMatch(cell -> Math.abs(cell) <= 8);
    assertThat(run.cells(0, 180)).containsExactly(0, 0, 0, 0, 0);
  }

  @Test
  void hitsPileUpOnWhatIsLeftUpToOne() {
    assertThat(run("").cell("trauma", 0, 0.4)).isCloseTo(0.6 - 0.4 / 1.5 + 0.6, within(1e-12));
    assertThat(run("hits=0 0.1").cell("trauma", 0, 0.1)).isEqualTo(1);
    assertThat(run("hits=0 2").cell("trauma", 0, 2)).isEqualTo(0.6);
  }

  @Test
  void twoQuickHitsShakeMuchMoreThanTwiceAsHardAsOne() {
    Preset preset = new TraumaLesson().preset("pile-up");
    assertThat(preset.marks().apply(run(preset.words())))
        .map(Mark::text)
        .containsExactly("one hit: 0.2", "two hits: 0.69, or 3.4 times as much");
  }

  @Test
  void theSinesRepeatWithEachHitAndTheNoiseDoesNot() {
    double[] sine = series("hits=0 1", "sine");
    double[] pitch = series("hits=0 1", "pitch");
    assertThat(Arrays.copyOfRange(sine, 60, 120))
        .containsExactly(Arrays.copyOf(sine, 60), within(1e-9));
    assertThat(
            IntStream.range(0, 60)
                .mapToDouble(i -> Math.abs(pitch[i] - pitch[i + 60]))
                .max()
                .orElseThrow())
        .isGreaterThan(0.5);
  }

  @Test
  void noiseAsFastAsTheFramesStillShakes() {
    assertThat(Arrays.stream(series("freq=60", "yaw")).max().orElseThrow()).isGreaterThan(0.5);
  }

  @Test
  void eachHalfOfTheSceneTurnsByItsOwnShake() {
    SceneRequest request =
        new SceneRequest(
            0.45, new Rect(0, 0, 400, 300), Viewpoint.FRONT, 1, false, new SceneBuffers());
    List<Viewport> views = run("").scene(request).viewports();
    Vector3dc noise = views.get(0).camera().forward();
    assertThat(Math.toDegrees(Math.asin(noise.y())))
        .isCloseTo(run("").cell("pitch", 0, 0.45), within(1e-6));
    assertThat(Math.toDegrees(Math.atan2(noise.x(), -noise.z())))
        .isCloseTo(run("").cell("yaw", 0, 0.45), within(1e-6));
    assertThat(Math.toDegrees(Math.asin(views.get(1).camera().forward().y())))
        .isCloseTo(run("").cell("sine", 0, 0.45), within(1e-6));
  }
}
