package motionlab.lessons.shake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import motionlab.Fixtures;
import motionlab.kit.stage.ShakeSetup;
import motionlab.lesson.Lesson;
import motionlab.lesson.Run;
import motionlab.lesson.SceneBuffers;
import motionlab.lesson.SceneRequest;
import motionlab.math.SineShake;
import motionlab.picture.Chart;
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;
import motionlab.picture.Series;
import motionlab.picture.Viewpoint;
import motionlab.picture.Working;
import motionlab.render.raster.Pixels;
import motionlab.settings.Edit;
import motionlab.settings.Settings;
import motionlab.slide.Slide;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class ShakeLessonTest {
  private static Run run(String words) {
    return Fixtures.run("shake", words);
  }

  private static double[] offsets(String words) {
    return run(words).chart("offset", 0).series("offset").ys();
  }

  private static ScenePicture scene(String words, double seconds, Viewpoint viewpoint) {
    return run(words)
        .scene(
            new SceneRequest(
                seconds, new Rect(0, 0, 400, 300), viewpoint, 1, false, new SceneBuffers()));
  }

  private static Vector3dc eye(String words, double seconds) {
    return scene(words, seconds, ShakeSetup.HOME).viewports().get(0).camera().eye();
  }

  @Test
  void sixtyHertzDoesNotShakeSixtyFramesASecond() {
    assertThat(offsets("waves=1; freq1=60")).containsExactly(new double[91], within(1e-9));
  }

  @Property(seed = "1")
  void framesCannotTellAWaveFromItsApparentFrequency(
      @ForAll @IntRange(max = 500) int hertz, @ForAll @IntRange(min = 1, max = 120) int fps) {
    double apparent = new SineShake.Wave(hertz, 1, 0).apparentHertz(fps);
    String cosine = "waves=1; phase1=" + Math.PI / 2 + "; fps=" + fps + "; freq1=";
    assertThat(apparent).isBetween(0.0, fps / 2.0);
    assertThat(offsets(cosine + hertz)).containsExactly(offsets(cosine + apparent), within(1e-8));
  }

  @Test
  void fiftyNineHertzLooksLikeOne() {
    assertThat(run("freq1=59").chart("spectrum", 0).series("apparent").xs())
        .containsExactly(1, 7, 15);
  }

  @Test
  void theDefaultPhasesMakeItJumpAtTheHit() {
    assertThat(offsets("")[0]).isCloseTo(2.53, within(0.005));
    assertThat(offsets("phase2=0; phase3=0")[0]).isZero();
  }

  @Test
  void harmonicsWithoutPhasesCrossZeroTogether() {
    assertThat(Arrays.copyOf(run(new ShakeLesson().preset("harmonics").words()).cells(0, 15), 3))
        .containsExactly(new double[3], within(1e-9));
  }

  @Test
  void theDriftDoublesWithTheFrameRate() {
    assertThat(run("other-fps=120").cell("drift", 0, 1.5)).isCloseTo(109.35, within(0.005));
    assertThat(run("other-fps=120").cell("drift", 1, 1.5)).isCloseTo(219.73, within(0.005));
  }

  @Property(seed = "1")
  void theCorrectedCameraEndsExactlyAtRest(
      @ForAll @IntRange(min = 1, max = 240) int fps,
      @ForAll @DoubleRange(min = 0.01, max = 2) double decay,
      @ForAll @DoubleRange(max = 1) double hit) {
    assertThat(eye("span=4; falloff=0.25; fps=" + fps + "; decay=" + decay + "; hits=0 " + hit, 4))
        .isEqualTo(eye("hits=", 0));
  }

  @Test
  void theSceneFollowsTheChosenMethod() {
    double rest = eye("hits=", 0).y();
    assertThat(eye("", 0.05).y() - rest).isCloseTo(0.2863, within(1e-4));
    assertThat(eye("method=classic", 1.5).y() - rest).isCloseTo(1.0935, within(1e-4));
    assertThat(eye("drives=lamp", 0.05).y()).isEqualTo(rest);
  }

  @Test
  void resettingInTheMiddleOfAShakeLeavesNothingBehind() {
    Lesson lesson = new ShakeLesson();
    Settings struck =
        lesson.change(
            lesson.defaults(),
            lesson.actions().findFirst().orElseThrow().edit().apply(lesson.defaults(), 1.1));
    assertThat(lesson.run(struck).cell("offset", 0, 1.15)).isCloseTo(28.627, within(0.001));
    assertThat(
            lesson
                .run(lesson.change(struck, Edit.resetting(ShakeLesson.HITS)))
                .cell("offset", 0, 1.15))
        .isZero();
  }

  @Test
  void nothingMovesBeforeTheFirstHit() {
    assertThat(run("hits=0.5").cells(0, 29)).containsOnly(0);
  }

  @Test
  void aMutedWaveLeavesTheSumButKeepsItsColumn() {
    assertThat(offsets("mute3=true")).containsExactly(offsets("waves=2"), within(1e-12));
    assertThat(run("mute3=true").cell("wave3", 0, 0.05)).isCloseTo(0, within(0.0));
    assertThat(run("mute3=true").chart("waves", 0).series())
        .map(Series::id)
        .contains("wave2")
        .doesNotContain("wave3");
  }

  @Test
  void everyChartCanBeDrawnWithEveryWaveMuted() {
    for (String chart : new ShakeLesson().chartIds()) {
      Slide slide = Fixtures.slide("shake", "waves=1; mute1=true").charting(chart);
      assertThat(Fixtures.chart(slide).image().getWidth()).isPositive();
    }
  }

  @Test
  void eightWavesCanBeToldApartWithoutColour() {
    List<Series> waves =
        run("waves=8").chart("waves", 0).series().stream()
            .filter(series -> !series.label().isEmpty())
            .toList();
    assertThat(waves).hasSize(8).map(Series::marker).doesNotHaveDuplicates();
    assertThat(waves).map(series -> series.dash() + " " + series.role()).doesNotHaveDuplicates();
  }

  @Test
  void eachOfEightWavesFillsALaneOfItsOwnHoweverFaintItIs() {
    Chart lanes = run("waves=8").chart("lanes", 0);
    for (int wave = 1; wave <= 8; wave++) {
      DoubleSummaryStatistics heights =
          Arrays.stream(lanes.series("wave" + wave).ys()).summaryStatistics();
      assertThat(heights.getMin()).isBetween(wave - 0.5, wave - 0.25);
      assertThat(heights.getMax()).isBetween(wave + 0.25, wave + 0.5);
    }
  }

  @Test
  void theLampFlashesLessThanOnePercentOfThePictureEvenZoomedIn() {
    for (double zoom : new double[] {1, 2}) {
      Slide slide = Fixtures.slide("shake", "drives=lamp").seenFrom(new Viewpoint(60, -10, zoom));
      int[] bright = Pixels.of(Fixtures.scene(slide.at(0.05)));
      int[] dark = Pixels.of(Fixtures.scene(slide.at(1.4)));
      // The caption, in the top rows, changes too.
      long changed =
          IntStream.range(430 * 32, dark.length).filter(i -> bright[i] != dark[i]).count();
      assertThat(changed).as("at zoom " + zoom).isBetween(1L, dark.length / 100L);
    }
  }

  @Test
  void thisFrameShowsEachWaveAndTheEnvelope() {
    assertThat(run("").workings(0.05))
        .map(Working::text)
        .contains("10.1·sin(2π·7·0.05 + 0.2) = 6.8288", "max(0, 1 − 0.05 / 1)^1 = 0.95");
  }
}
