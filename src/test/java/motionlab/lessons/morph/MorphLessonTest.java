package motionlab.lessons.morph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import motionlab.lesson.Lesson;
import motionlab.lesson.Run;
import motionlab.lesson.SceneBuffers;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Widget;
import motionlab.math.CubeMesh;
import motionlab.math.DerivedShapes;
import motionlab.math.Morph;
import motionlab.math.Normals;
import motionlab.picture.Mesh;
import motionlab.picture.Rect;
import motionlab.picture.Solid;
import motionlab.picture.Viewpoint;
import motionlab.picture.Viewport;
import motionlab.picture.Working;
import motionlab.settings.Edit;
import motionlab.settings.Settings;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.joml.Matrix3d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MorphLessonTest {
  private final Lesson lesson = new MorphLesson();

  private Run run(String words) {
    return lesson.run(lesson.settings(words));
  }

  private static SceneRequest request(double seconds, SceneBuffers buffers) {
    return new SceneRequest(seconds, new Rect(0, 0, 430, 310), Viewpoint.FRONT, 1, false, buffers);
  }

  private List<Mesh> drawn(String words, double seconds) {
    return run(words)
        .scene(request(seconds, new SceneBuffers()))
        .viewports()
        .get(0)
        .solids()
        .stream()
        .filter(Solid::lit)
        .map(Solid::mesh)
        .toList();
  }

  /** Adding 0 turns −0 into 0, so that equal places are equal vectors. */
  private static List<Vector3d> vectors(float[] xyz) {
    return IntStream.range(0, xyz.length / 3)
        .mapToObj(i -> Normals.read(xyz, i, new Vector3d()).add(0, 0, 0))
        .toList();
  }

  @Property(seed = "1", tries = 30)
  void theEndsOfAMorphAreExactlyItsShapes(@ForAll @IntRange(min = 1, max = 12) int n) {
    CubeMesh cube = CubeMesh.grid(n);
    assertThat(cube.positions()).hasSize(3 * 6 * (n + 1) * (n + 1));
    assertThat(cube.triangles()).hasSize(3 * 12 * n * n);
    Morph morph =
        new Morph(DerivedShapes.sphere(cube.vertices()), DerivedShapes.pyramid(cube.vertices()));
    for (int i = 0; i < cube.positions().length / 3; i++) {
      Vector3d start = morph.at(0).get(i, new Vector3d());
      assertThat(start.length()).isCloseTo(25, within(1e-12));
      assertThat(start.distance(morph.from().get(i, new Vector3d()))).isZero();
      assertThat(morph.at(1).get(i, new Vector3d()).distance(morph.to().get(i, new Vector3d())))
          .isZero();
    }
  }

  @Property(seed = "1", tries = 30)
  void theCubicIsTheVolumeOfTheExportedMesh(
      @ForAll @DoubleRange(min = 0, max = 10) double seconds, @ForAll boolean shuffled) {
    Run run = run("divisions=5; shuffle=" + shuffled);
    Mesh mesh = run.mesh(seconds);
    List<Vector3d> points = vectors(mesh.positions());
    int[] corners = mesh.triangles();
    double volume =
        IntStream.range(0, corners.length / 3)
            .mapToDouble(
                i ->
                    new Matrix3d(
                                points.get(corners[3 * i]),
                                points.get(corners[3 * i + 1]),
                                points.get(corners[3 * i + 2]))
                            .determinant()
                        / 6)
            .sum();
    assertThat(run.cell("volume", 0, seconds)).isCloseTo(volume, within(0.1));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 3})
  void subdividingArrivesAtTheGrid(int levels) {
    CubeMesh subdivided = CubeMesh.subdivided(levels);
    CubeMesh grid = CubeMesh.grid(1 << levels);
    assertThat(subdivided.positions()).hasSameSizeAs(grid.positions());
    assertThat(triangleSet(subdivided)).isEqualTo(triangleSet(grid));
  }

  private static Set<Set<Vector3d>> triangleSet(CubeMesh cube) {
    return IntStream.range(0, cube.triangles().length / 3)
        .mapToObj(
            i ->
                Arrays.stream(cube.triangles(), 3 * i, 3 * i + 3)
                    .mapToObj(vertex -> cube.vertices().get(vertex, new Vector3d()))
                    .collect(Collectors.toSet()))
        .collect(Collectors.toSet());
  }

  @Test
  void theSphereFallsShortOfATrueOneAndThePyramidsTopCollapses() {
    assertThat(run("").cell("volume", 0, 2)).isCloseTo(65_322, within(0.5));
    assertThat(run("").facts(4.5)).containsEntry("collapsed", 1350.0);
    assertThat(run("divisions=2").cell("volume", 0, 2)).isLessThan(0.8 * 65_450);
  }

  @Test
  void shufflingKeepsThePointsButNotTheSolid() {
    Run shuffled = run("divisions=4; shuffle=true");
    assertThat(vectors(shuffled.mesh(2).positions()))
        .containsExactlyInAnyOrderElementsOf(vectors(run("divisions=4").mesh(2).positions()));
    assertThat(Math.abs(shuffled.cell("volume", 0, 2))).isLessThan(30_000);
    assertThat(vectors(shuffled.mesh(2.5).positions()))
        .isEqualTo(vectors(shuffled.mesh(2.4).positions()));
  }

  @Test
  void theNormalFollowsAFlatFaceToASlope() {
    float[] flat = {0, 0, 0, 0, 0, 1, 1, 0, 0};
    float[] slope = {0, 0, 0, 0, 0, 1, 1, 1, 0};
    Morph morph =
        new Morph(
            (i, into) -> Normals.read(flat, i, into), (i, into) -> Normals.read(slope, i, into));
    for (double mix : new double[] {0, 0.5, 1}) {
      float[] positions = new float[9];
      float[] normals = new float[9];
      IntStream.range(0, 3)
          .forEach(i -> Normals.write(positions, i, morph.at(mix).get(i, new Vector3d())));
      Normals.compute(positions, new int[] {0, 1, 2}, normals);
      assertThat(vectors(normals))
          .allMatch(normal -> normal.distance(new Vector3d(-mix, 1, 0).normalize()) < 1e-6);
    }
  }

  @Test
  void theCubeIsSharpTheSphereSeamlessAndThePyramidLit() {
    assertThat(drawn("", 0))
        .hasSize(6)
        .allSatisfy(
            face ->
                assertThat(vectors(face.normals()))
                    .allMatch(normal -> normal.absolute().get(normal.maxComponent()) > 0.999_999));
    Map<Vector3d, Vector3d> normalAt = new HashMap<>();
    for (Mesh face : drawn("divisions=6", 2)) {
      for (int i = 0; i < face.vertexCount(); i++) {
        Vector3d normal = Normals.read(face.normals(), i, new Vector3d());
        Vector3d first =
            normalAt.computeIfAbsent(
                Normals.read(face.positions(), i, new Vector3d()).add(0, 0, 0), place -> normal);
        assertThat(first.distance(normal)).isLessThan(1e-6);
      }
    }
    assertThat(normalAt).hasSize(6 * 36 + 2);
    assertThat(drawn("", 4.5))
        .allSatisfy(
            face ->
                assertThat(vectors(face.normals()))
                    .allMatch(normal -> Math.abs(normal.length() - 1) < 1e-6));
  }

  @Test
  void framesAndSliderStepsShareTheirTriangles() {
    assertThat(drawn("time=3", 1).get(2).triangles()).isSameAs(drawn("", 0).get(2).triangles());
  }

  @Test
  void tiesForTheProbeGoToTheGreatestCoordinates() {
    assertThat(run("divisions=1; probe-x=0; probe-y=-25; probe-z=0").cells(0, 0))
        .containsSequence(25, -25, 25);
  }

  @Test
  void aClickPicksTheBaseVertexOfWhatIsUnderIt() {
    Settings settings = lesson.settings("divisions=4");
    Run run = lesson.run(settings);
    SceneRequest request = request(2, new SceneBuffers());
    Viewport view = run.scene(request).viewports().get(0);
    Vector2d front = view.camera().project(new Vector3d(0, 0, 25), view.area()).orElseThrow();
    Settings picked = lesson.change(settings, run.click(request, front.x + 2, front.y - 2));
    assertThat(MorphLesson.PROBE).map(picked::get).containsExactly(0.0, 0.0, 25.0);
    assertThat(run.click(request(2, new SceneBuffers()), 3, 3)).isEqualTo(Edit.NONE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"hold=0", "hold=0.5"})
  void theMixSliderStaysOnItsLeg(String words) {
    Widget.Scrubber slider =
        lesson
            .widgets()
            .filter(Widget.Scrubber.class::isInstance)
            .map(Widget.Scrubber.class::cast)
            .findFirst()
            .orElseThrow();
    Settings settings = lesson.settings(words);
    double seconds = 3;
    for (double mix : new double[] {1, 1, 0, 0.5}) {
      seconds = slider.seek().secondsFor(settings, seconds, mix);
      assertThat(slider.valueAtSeconds().applyAsDouble(settings, seconds))
          .isCloseTo(mix, within(1e-5));
    }
    assertThat(lesson.run(settings).cells(0, lesson.run(settings).clock().frameAt(seconds)))
        .startsWith(1, 0.5);
  }

  @Test
  void theFrameShowsTheVertexsLerp() {
    assertThat(run("").workings(1))
        .map(Working::text)
        .contains("x = (1 − 0.5)·25 + 0.5·14.4338 = 19.7169");
  }
}
