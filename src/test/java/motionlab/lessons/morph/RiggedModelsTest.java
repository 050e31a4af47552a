package motionlab.lessons.morph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import motionlab.Fixtures;
import motionlab.io.SetupFiles;
import motionlab.modelfile.ModelFiles;
import motionlab.slide.Deck;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.text.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each file is one triangle, whose tip is its third vertex. */
class RiggedModelsTest {
  private static final String MODELS = "src/test/resources/models/";
  @TempDir Path folder;

  private static float[] tip(Slide slide, double seconds) {
    return Arrays.copyOfRange(SlideRun.of(slide).run().mesh(seconds).positions(), 6, 9);
  }

  @ParameterizedTest
  @CsvSource({
    "skinned.gltf, 0, 5, 100, 0",
    "skinned.gltf, 2, 5, 200, 0",
    "triangle.vrm, 1, 0, 1.5, 0",
    "default-weight.gltf, 0, 0, 1, 1",
    "default-weight.gltf, 2, 0, 2, 1",
    "default-weight.gltf; shape-key=2, 0, 0, 1, 0",
    "default-weight.gltf; shape-key=2, 2, 0, 1, 2",
    "two-keys.gltf; shape-key=up+out, 2, 0, 2, 2",
    "two-keys.gltf; shape-key=2 + UP, 2, 0, 2, 2",
    "still-first-key.gltf, 2, 0, 2, 0",
    "still-first-key.gltf; shape-key=1, 2, 0, 1, 0",
    "accessor-name.gltf; shape-key=up, 2, 0, 2, 0"
  })
  void theTipIsWhereAnEngineHasItAlsoAfterSaving(
      String words, double seconds, float x, float y, float z) {
    Slide slide = Fixtures.slide("morph", "mesh=" + MODELS + words);
    SetupFiles.write(Deck.of(List.of(slide)), folder.resolve("a.motionlab"));
    for (Slide shown :
        List.of(slide, SetupFiles.read(folder.resolve("a.motionlab")).slides().get(0))) {
      assertThat(tip(shown, seconds)).containsExactly(new float[] {x, y, z}, within(1e-3f));
    }
  }

  @Test
  void aPrimitiveWithNoPositionsIsPassedOver() throws IOException {
    String text = Files.readString(Path.of(MODELS, "two-keys.gltf"));
    String changed =
        text.replaceFirst("\"primitives\":\\s*\\[", "$0{\"attributes\": {\"NORMAL\": 0}},");
    assertThat(changed).isNotEqualTo(text);
    Path file = Files.writeString(folder.resolve("a.gltf"), changed);
    assertThat(ModelFiles.load(file, Progress.IGNORED).vertexCount()).isEqualTo(3);
  }
}
