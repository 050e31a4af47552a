package motionlab.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.SubScene;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import motionlab.Fixtures;
import motionlab.app.Renderer;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.SceneBuffers;
import motionlab.lesson.SceneRequest;
import motionlab.lessons.Catalogue;
import motionlab.picture.Camera;
import motionlab.picture.Colour;
import motionlab.picture.Lines;
import motionlab.picture.Rect;
import motionlab.picture.Solid;
import motionlab.picture.Theme;
import motionlab.picture.Viewpoint;
import motionlab.picture.Viewport;
import motionlab.render.cpu.CpuRenderer;
import motionlab.render.cpu.Detail;
import motionlab.render.raster.PaintStyle;
import motionlab.render.raster.Pixels;
import motionlab.slide.Slide;
import motionlab.ui.pictures.SubSceneView;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What JavaFX's own 3D draws. Without a display and OpenGL these fail; they are never skipped. */
@Tag("display")
class SubSceneTest extends WindowTest {
  private static final int BACKGROUND = Colour.BACKGROUND.onLight();

  @Override
  protected Renderer renderer() {
    return Renderer.SUBSCENE;
  }

  /** The window's own SubScene, without the flat figures over it. */
  private BufferedImage subScene(Slide slide) {
    show(slide);
    return read(() -> snapshot(lookup((Node node) -> node instanceof SubScene).query()));
  }

  private BufferedImage drawnAlone(Viewport viewport) {
    return read(
        () -> {
          SubSceneView view = new SubSceneView();
          view.show(viewport, 1, PaintStyle.of(Theme.LIGHT));
          return snapshot(
              new Scene(new Group(view.node())).getRoot().getChildrenUnmodifiable().get(0));
        });
  }

  private static BitSet where(BufferedImage image, IntPredicate colour) {
    BitSet found = new BitSet();
    int[] pixels = Pixels.of(image);
    IntStream.range(0, pixels.length).filter(i -> colour.test(pixels[i])).forEach(found::set);
    return found;
  }

  private static int difference(int one, int other) {
    return IntStream.of(0, 8, 16)
        .map(shift -> Math.abs((one >> shift & 255) - (other >> shift & 255)))
        .max()
        .orElseThrow();
  }

  private static double overlap(BitSet one, BitSet other) {
    BitSet both = (BitSet) one.clone();
    both.and(other);
    return (double) both.cardinality()
        / (one.cardinality() + other.cardinality() - both.cardinality());
  }

  private BufferedImage shape(String route) {
    show(Fixtures.slide("morph", "route=" + route).seenFrom(new Viewpoint(0, 5, 1)));
    Viewport whole = sceneFrame().scene().viewports().get(0);
    return drawnAlone(
        new Viewport(
            whole.area(),
            whole.camera(),
            Colour.BACKGROUND,
            whole.solids().stream().filter(Solid::lit).toList(),
            List.of()));
  }

  @Test
  void aMeshTooLargeForJavaFxInThisHeapIsDrawnOnTheCpu() {
    show("morph", "divisions=200");
    assertThat(read(() -> lookup(SubScene.class::isInstance).queryAll())).isEmpty();
    assertThat(
            Arrays.stream(Pixels.of(pixelsOf("#scene")))
                .filter(argb -> (argb >> 16 & 255) - (argb & 255) > 100)
                .count())
        .as("pixels of the cube's orange face")
        .isGreaterThan(5000);
    show("morph", "divisions=60");
    assertThat(read(() -> lookup(SubScene.class::isInstance).queryAll())).isNotEmpty();
  }

  @Test
  void cubeSphereAndPyramidHaveDifferentOutlinesAndTheApexIsUp() {
    BufferedImage pyramid = shape("pyramid,cube");
    List<BitSet> outlines =
        Stream.of(shape("cube,sphere"), shape("sphere,cube"), pyramid)
            .map(image -> where(image, argb -> argb != BACKGROUND))
            .toList();
    for (int i = 0; i < 3; i++) {
      assertThat(overlap(outlines.get(i), outlines.get((i + 1) % 3))).isBetween(0.2, 0.8);
    }
    BitSet outline = outlines.get(2);
    int middle = (outline.nextSetBit(0) + outline.length()) / 2;
    assertThat(outline.get(0, middle).cardinality())
        .as("area above the middle")
        .isLessThan(outline.cardinality() / 3);
    assertThat(where(pyramid, argb -> difference(argb, 0xff000000) < 12).cardinality())
        .as("black pixels")
        .isZero();
  }

  @Test
  void aPositiveSwirlIsAnticlockwise() {
    BufferedImage image =
        subScene(Fixtures.slide("swirl", "angle=90; inner=1; outer=1").seenFrom(Viewpoint.FRONT));
    // Red starts on the right, at θ = 0. A quarter turn anticlockwise brings it to the top.
    BitSet red = where(image, argb -> difference(argb, 0xffd90000) < 25);
    assertThat(red.cardinality()).isGreaterThan(100);
    assertThat(red.stream().map(i -> i / image.getWidth()).average().orElseThrow())
        .isLessThan(image.getHeight() * 0.42);
    assertThat(red.stream().map(i -> i % image.getWidth()).average().orElseThrow())
        .isCloseTo(image.getWidth() / 2.0, within(15.0));
  }

  @Test
  void aSliderAndAnOrbitChangeWhatTheSubSceneDraws() {
    int[] before = Pixels.of(subScene(Fixtures.slide("morph", "").at(2)));
    dragSlider("divisions", 2);
    int[] coarse = Pixels.of(subScene(slide()));
    drag("#scene").dropBy(60, 20);
    assertThat(
            List.of(
                Arrays.equals(before, coarse), Arrays.equals(coarse, Pixels.of(subScene(slide())))))
        .containsOnly(false);
  }

  @Test
  void bothRenderersDrawEvery3dLessonAlike() {
    List<Lesson> solid =
        Catalogue.lessons().stream().filter(lesson -> lesson.home().isPresent()).toList();
    assertThat(solid)
        .map(Lesson::id)
        .contains("shake", "swirl", "morph", "blend", "rotation", "trauma");
    for (Lesson lesson : solid) {
      for (Preset preset : lesson.presets()) {
        SceneRequest request =
            new SceneRequest(
                preset.atSeconds(),
                new Rect(0, 0, 860, 620),
                Slide.fresh(lesson).showing(preset).viewpoint(),
                1,
                false,
                new SceneBuffers());
        for (Viewport viewport :
            lesson.run(lesson.settings(preset.words())).scene(request).viewports()) {
          Rect area =
              new Rect(
                  0, 0, Math.rint(viewport.area().width()), Math.rint(viewport.area().height()));
          compare(
              new Viewport(
                  area, viewport.camera(), viewport.sky(), viewport.solids(), viewport.lines()),
              lesson.id() + " " + preset.id());
        }
      }
    }
  }

  @Test
  void linesFollowAnArrayThatIsWrittenAgain() {
    float[] ends = {0, 0, 0, 1, 0, 0};
    Viewport viewport =
        new Viewport(
            new Rect(0, 0, 100, 100),
            Camera.lookingAt(new Vector3d(0, 0, 5), new Vector3d(), 90, 0.5, 100),
            Colour.BACKGROUND,
            List.of(),
            List.of(new Lines(ends, Colour.TEXT, 2)));
    SubSceneView view = read(SubSceneView::new);
    for (float length : new float[] {1, 3}) {
      ends[3] = length;
      onUi(() -> view.show(viewport, 1, PaintStyle.of(Theme.LIGHT)));
      MeshView strips = (MeshView) read(() -> view.node().getRoot().lookup("LineStrips"));
      float farEndX = read(() -> ((TriangleMesh) strips.getMesh()).getPoints().get(6));
      assertThat(farEndX).isBetween(0.98f * length, length);
    }
  }

  private void compare(Viewport viewport, String what) {
    BufferedImage byFx = drawnAlone(viewport);
    BufferedImage byCpu = Pixels.image(byFx.getWidth(), byFx.getHeight());
    new CpuRenderer()
        .paint(viewport, byCpu, new Vector2d(), 1, Detail.SMOOTH, PaintStyle.of(Theme.LIGHT));
    IntPredicate drawn = argb -> difference(argb, viewport.sky().onLight()) > 40;
    assertThat(overlap(where(byFx, drawn), where(byCpu, drawn)))
        .as("overlap in " + what)
        .isGreaterThanOrEqualTo(0.95);
    // A ground that fills the view has the same outline whatever stands on it, so colours are
    // compared too.
    int[] fx = Pixels.of(byFx);
    int[] cpu = Pixels.of(byCpu);
    assertThat(IntStream.range(0, fx.length).filter(i -> difference(fx[i], cpu[i]) > 40).count())
        .as("unlike pixels in " + what)
        .isLessThan(fx.length / 40);
  }
}
