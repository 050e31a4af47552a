package motionlab.lessons.morph;

import static motionlab.lessons.morph.MorphLesson.MESH;
import static motionlab.lessons.morph.MorphLesson.ROUTE;
import static motionlab.lessons.morph.MorphLesson.TARGET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import motionlab.lesson.Lesson;
import motionlab.lesson.Run;
import motionlab.lesson.SceneBuffers;
import motionlab.picture.Figure;
import motionlab.settings.Edit;
import motionlab.settings.Model;
import motionlab.settings.Settings;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.text.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OwnModelsTest {
  private static final int[] FACES = {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};

  /** Its last vertex is unused, and at the centre of its bounds. */
  private static final Model SMALL =
      model("small", 0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 0, 1, 1, 0.5f, 0.5f);

  private static final Model TALL =
      model("tall", 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 1, 1, 0.5f, 0.5f);

  private final Lesson lesson = new MorphLesson();
  private final Settings one = lesson.change(lesson.defaults(), Edit.of(MESH, SMALL));
  private final Settings both = lesson.change(one, Edit.of(TARGET, TALL));

  private static Model model(String name, float... positions) {
    return Model.of(name, positions, FACES);
  }

  @Test
  void theDefaultRouteFollowsTheModels() {
    assertThat(one.text(ROUTE)).isEqualTo("mesh,sphere,mesh");
    assertThat(both.text(ROUTE)).isEqualTo("mesh,target,mesh");
    assertThat(lesson.change(lesson.defaults(), Edit.of(MESH, SMALL).and(TARGET, TALL)))
        .isEqualTo(both);
    assertThat(lesson.change(both, Edit.resetting(TARGET))).isEqualTo(one);
    assertThat(lesson.change(both, Edit.resetting(MESH))).isEqualTo(lesson.defaults());
  }

  @Test
  void aRouteThatComesWithTheModelsIsKept() {
    assertThat(
            lesson
                .change(lesson.defaults(), Edit.of(MESH, SMALL).and(ROUTE, List.of("cube", "mesh")))
                .text(ROUTE))
        .isEqualTo("cube,mesh");
  }

  @ParameterizedTest
  @CsvSource({
    "target cube, 'cube,sphere,pyramid,sphere,cube'",
    "pyramid mesh, 'cube,sphere,pyramid,sphere,cube'",
    "sphere cube, 'sphere,cube'"
  })
  void aPictureLeavesTheModelsOutAndKeepsAValidRoute(String route, String left) {
    Slide slide =
        Slide.fresh(lesson).with(both).edited(Edit.parsing(ROUTE, route, Locale.ROOT)).forPicture();
    assertThat(slide.models()).isEmpty();
    assertThat(slide.settings().text(ROUTE)).isEqualTo(left);
  }

  @Test
  void whatDoesNotGoTogetherIsRefusedByItsCause() {
    assertThatThrownBy(() -> lesson.settings("route=cube,mesh"))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll("route", "no such model");
    assertThatThrownBy(() -> lesson.change(lesson.defaults(), Edit.of(TARGET, TALL)))
        .hasMessageContaining("Open the mesh first");
    assertThatThrownBy(() -> lesson.change(one, Edit.of(TARGET, model("four", new float[12]))))
        .hasMessageContainingAll("small has 5", "four has 4", "same order");
    assertThatThrownBy(
            () ->
                lesson.change(
                    one,
                    Edit.of(TARGET, model("far", 3e38f, 0, 0, 2, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 1))))
        .hasMessageContaining("too far");
  }

  @Test
  void theTargetIsMovedAndScaledAsTheMeshWas() {
    Run run =
        lesson.run(
            both.with(MorphLesson.PROBE.get(0), -25.0).with(MorphLesson.PROBE.get(2), -25.0));
    assertThat(List.of(run.cell("x", 0, 0), run.cell("y", 0, 0), run.cell("y", 0, 2)))
        .containsExactly(-25.0, 12.5, 62.5);
    assertThat(run.mesh(2).triangles()).isEqualTo(FACES);
  }

  private Run boxTo(String target) {
    return lesson.run(
        lesson.settings(
            "mesh=src/test/resources/models/box.obj; target=src/test/resources/models/" + target));
  }

  @Test
  void aTargetNeedsOnlyItsVerticesAndTheExportHasTheModelsOwnUnits() {
    Run run = boxTo("box-tall-no-faces.obj");
    assertThat(run.warnings()).isEmpty();
    assertThat(run.mesh(1).positions())
        .containsExactly(0, 0, 0, 0, 0, 1, 0, 2, 0, 0, 2, 1, 1, 0, 0, 1, 0, 1, 1, 2, 0, 1, 2, 1);
    assertThatThrownBy(
            () -> lesson.settings("mesh=src/test/resources/models/box-tall-no-faces.obj"))
        .hasMessageContaining("has no faces");
  }

  @Test
  void aRenumberedTargetMorphsByVertexNumberWithAWarning() {
    Run run = boxTo("box-tall-renumbered.obj");
    assertThat(run.mesh(2).positions()).startsWith(1, 0, 1, 0, 3, 0);
    assertThat(run.warnings()).singleElement().asString().contains("faces differ");
    assertThat(
            run.scene(
                    SlideRun.of(Slide.fresh(lesson))
                        .request(560, 500, 1, false, new SceneBuffers()))
                .withoutHints()
                .figures())
        .anyMatch(
            figure ->
                figure instanceof Figure.Label label && label.text().contains("faces differ"));
  }

  @Test
  void aQuadThatIsSplitTheOtherWayIsTheSameFace() {
    assertThat(Faces.same(new int[] {0, 1, 2, 0, 2, 3}, new int[] {0, 1, 3, 1, 2, 3})).isTrue();
    assertThat(Faces.same(new int[] {0, 1, 2, 0, 2, 3}, new int[] {0, 2, 1, 0, 1, 3})).isFalse();
  }

  @Test
  void outBackOvershootsByATenth() {
    Run run = lesson.run(lesson.settings("curve=out-back; route=cube,pyramid; fps=1000"));
    assertThat(
            Arrays.stream(run.clock().times()).map(t -> run.cell("mix", 0, t)).max().orElseThrow())
        .isCloseTo(1.1, within(5e-5));
    assertThat(run.cell("x", 0, 1.16)).isCloseTo(-2.5, within(0.01));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sphere", "cube", "pyramid"})
  void aVertexAtTheCentreStaysThere(String shape) {
    for (Model model : List.of(SMALL, model("point", new float[15]))) {
      Run run =
          lesson.run(
              lesson.change(
                  lesson.defaults(), Edit.of(MESH, model).and(ROUTE, List.of("mesh", shape))));
      assertThat(run.mesh(2).positions()).endsWith(Arrays.copyOfRange(model.positions(), 12, 15));
      assertThat(run.cell("volume", 0, 1)).isFinite();
    }
  }

  @Test
  void theExampleIsAnOutwardWoundPairThatSwells() {
    Run run = lesson.run(lesson.examples().values().iterator().next().get());
    assertThat(run.cell("volume", 0, 0)).isPositive().isLessThan(run.cell("volume", 0, 2) / 4);
  }
}
