package motionlab.lessons.rotation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.Stream;
import motionlab.Fixtures;
import motionlab.kit.Shapes;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lesson.SceneBuffers;
import motionlab.lesson.SceneRequest;
import motionlab.math.EulerAngles;
import motionlab.math.Quaternions;
import motionlab.math.Quaternions.Quaternion;
import motionlab.picture.Figure;
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;
import motionlab.picture.Viewpoint;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RotationLessonTest {
  private final Lesson lesson = new RotationLesson();

  private static Quaterniond anyRotation(Random random) {
    return new Quaterniond(
            random.nextGaussian(),
            random.nextGaussian(),
            random.nextGaussian(),
            random.nextGaussian())
        .normalize();
  }

  private static Quaternion ours(Quaterniondc q) {
    return new Quaternion(q.x(), q.y(), q.z(), q.w());
  }

  private static void assertSame(Quaternion actual, Quaternion expected) {
    assertThat(Shapes.placement(actual).equals(Shapes.placement(expected), 1e-9))
        .as("%s is %s", actual, expected)
        .isTrue();
  }

  @Property(seed = "1", tries = 300)
  void bothBlendsAgreeWithJoml(@ForAll long seed) {
    Random random = new Random(seed);
    Quaterniond from = anyRotation(random);
    Quaterniond to = anyRotation(random);
    double u = random.nextDouble();
    Quaternion a = ours(from);
    Quaternion b = ours(to);
    assertSame(Quaternions.slerp(a, b, u), ours(from.slerp(to, u, new Quaterniond())));
    assertSame(Quaternions.nlerp(a, b, u), ours(from.nlerp(to, u, new Quaterniond())));
    assertThat(Quaternions.degreesBetween(a, Quaternions.slerp(a, b, u)))
        .isCloseTo(u * Quaternions.degreesBetween(a, b), within(1e-9));
  }

  @Property(seed = "1", tries = 100)
  void allThreeWaysArrive(@ForAll long seed) {
    Random random = new Random(seed);
    Settings settings = lesson.defaults();
    for (NumberParameter angle :
        Stream.concat(RotationLesson.FROM.stream(), RotationLesson.TO.stream()).toList()) {
      settings = settings.with(angle, Challenge.pick(random, -180, 180, 45));
    }
    double[] to = RotationLesson.TO.stream().mapToDouble(settings::get).toArray();
    for (Way way : Way.values()) {
      assertSame(
          new RotationRun(settings).rotationAt(way, 1),
          new EulerAngles(to[0], to[1], to[2]).rotation());
    }
  }

  @Test
  void slerpBetweenEqualRotationsIsThatRotation() {
    Quaternion q = Quaternions.fromEuler(10, 20, 30);
    assertSame(Quaternions.slerp(q, q, 0.3), q);
    assertSame(Quaternions.slerp(q, new Quaternion(-q.x(), -q.y(), -q.z(), -q.w()), 0.5), q);
  }

  @ParameterizedTest
  @CsvSource({"596, 525, -71", "10, 740, 10"})
  void aYawTakesTheShortWay(double from, double to, double turn) {
    assertThat(new EulerAngles(from, 0, 0).towards(new EulerAngles(to, 0, 0), 1).yaw() - from)
        .isEqualTo(turn);
  }

  @Test
  void positiveAnglesSwingRightLiftTheNoseAndDipTheRightWing() {
    assertThat(
            Shapes.placement(Quaternions.fromEuler(30, 0, 0))
                .transformPosition(new Vector3d(Aircraft.NOSE))
                .x)
        .isPositive();
    assertThat(
            Shapes.placement(Quaternions.fromEuler(0, 30, 0))
                .transformPosition(new Vector3d(Aircraft.NOSE))
                .y)
        .isPositive();
    assertThat(
            Shapes.placement(Quaternions.fromEuler(0, 0, 30))
                .transformPosition(new Vector3d(0.7, 0, 0.16))
                .y)
        .isNegative();
  }

  @ParameterizedTest
  @CsvSource({
    "detour, 0, 93°",
    "detour, 1, 60°",
    "hurry, 0, 25%",
    "gimbal-lock, 0, turned 0°",
    "short-way, 0, only 20°"
  })
  void presetsMarkTheirFigures(String id, int mark, String figure) {
    Preset preset = lesson.preset(id);
    assertThat(preset.marks().apply(lesson.run(lesson.settings(preset.words()))).get(mark).text())
        .contains(figure);
  }

  @ParameterizedTest
  @CsvSource({"90, true", "-90, true", "70, false"})
  void theSceneNamesGimbalLock(int pitch, boolean locked) {
    ScenePicture scene =
        lesson
            .run(lesson.settings("to-pitch=" + pitch))
            .scene(
                new SceneRequest(
                    2, new Rect(0, 0, 430, 310), Viewpoint.FRONT, 1, false, new SceneBuffers()));
    assertThat(
            scene.figures().stream()
                .anyMatch(
                    figure ->
                        figure instanceof Figure.Label label && label.text().equals("gimbal lock")))
        .isEqualTo(locked);
  }

  @Test
  void aWholeTurnDoesNotMoveAndThreeQuartersIsOneTheOtherWay() {
    Run whole = Fixtures.run("rotation", "to-yaw=360; to-pitch=0; to-roll=0");
    Run most = Fixtures.run("rotation", "to-yaw=270; to-pitch=0; to-roll=0");
    for (String way : whole.columns()) {
      assertThat(whole.cell(way, 0, 1)).isCloseTo(0, within(1e-9));
      assertThat(most.cell(way, 0, 1)).isCloseTo(45, within(1e-9));
    }
    assertThat(most.chart("angles", 0).series("yaw").valueAt(2)).isCloseTo(-90, within(1e-9));
  }
}
