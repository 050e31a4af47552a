package motionlab.modelfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import motionlab.Fixtures;
import motionlab.io.GeometryJson;
import motionlab.io.SlideJson;
import motionlab.settings.Model;
import motionlab.slide.Slide;
import motionlab.text.BadInput;
import motionlab.text.Progress;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GltfLoaderTest {
  private static final Path TRIANGLE = Path.of("src/test/resources/models/triangle.gltf");
  private static final String EMBEDDED = "data:[^\"]*";

  @TempDir Path folder;

  private Model edited(String pattern, String replacement) throws IOException {
    String text = Files.readString(TRIANGLE).replaceFirst(pattern, replacement);
    return ModelFiles.load(
        Files.writeString(Files.createDirectories(folder.resolve("own")).resolve("m.gltf"), text),
        Progress.IGNORED);
  }

  private Path writeBuffer(String name) throws IOException {
    Files.createDirectories(folder.resolve("own"));
    return Files.write(
        folder.resolve(name),
        Base64.getDecoder()
            .decode(StringUtils.substringBetween(Files.readString(TRIANGLE), "base64,", "\"")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"triangle.gltf", "triangle.glb"})
  void nodesPlaceTheMeshAndItsDenseAndSparseTargets(String name) {
    Model model = ModelFiles.load(TRIANGLE.resolveSibling(name), Progress.IGNORED);
    assertThat(model.positions()).containsExactly(10, 0, 0, 12, 0, 0, 10, 2, 0);
    assertThat(model.triangles()).containsExactly(0, 1, 2);
    assertThat(model.shapeKeys().get(0).positions()).containsExactly(10, 0, 2, 12, 0, 2, 10, 2, 2);
    assertThat(model.shapeKeys().get(1).positions()).containsExactly(10, 0, 0, 12, 0, 0, 10, 12, 0);
  }

  @Test
  void aMirrorKeepsTheFacesOutwards() throws IOException {
    assertThat(edited("\\[2, 2, 2]", "[-2, 2, 2]").triangles()).containsExactly(2, 1, 0);
  }

  @Test
  void aBufferBesideTheModelIsReadAndListed() throws IOException {
    Path buffer = writeBuffer("own/a b+.bin");
    assertThat(edited(EMBEDDED, "a%20b+.bin").files())
        .containsExactly(folder.resolve("own/m.gltf"), buffer);
  }

  @Test
  void aBufferOutsideTheModelsFolderIsNotOpened() throws IOException {
    Path outside = writeBuffer("outside.bin");
    for (String uri :
        List.of(
            "../outside.bin",
            "%2e%2e/outside.bin",
            outside.toUri().toString(),
            outside.toUri().getPath())) {
      assertThatThrownBy(() -> edited(EMBEDDED, uri))
          .isInstanceOf(BadInput.class)
          .hasMessageContaining(SystemUtils.IS_OS_WINDOWS ? "m.gltf" : "own folder");
    }
  }

  @Test
  void aLinkOutOfTheFolderIsNotFollowed() throws IOException {
    assumeFalse(SystemUtils.IS_OS_WINDOWS, "links need a privilege");
    Files.createSymbolicLink(folder.resolve("own/link.bin"), writeBuffer("outside.bin"));
    assertThatThrownBy(() -> edited(EMBEDDED, "link.bin")).hasMessageContaining("own folder");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"count\": 3|\"count\": 2000000000|too large",
        "\"count\": 3|\"count\": 9|past the end",
        "\"mesh\": 0|\"children\": [0]|inside itself",
        "\"mesh\": 0|\"mesh\": 7|does not hold",
        "2\\.0|1.0|glTF 1.0",
        "\"images\"|\"extensionsRequired\": [\"KHR_draco_mesh_compression\"], \"images\"|without compression",
        "data:[^\"]*|gone.bin|gone.bin: no such file",
        "\"buffers\".*|\"buf|truncated"
      })
  void eachFaultIsNamedWithItsFile(String pattern, String replacement, String cause) {
    assertThatThrownBy(() -> edited(pattern, replacement))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll("m.gltf: ", cause);
  }

  @ParameterizedTest
  @CsvSource({"a.stl, STL", "a.PLY, PLY", "a.fbx, FBX", "a.blend, Blender"})
  void anotherFormatIsNamedWithThoseThatAreRead(String name, String format) throws IOException {
    Path file = Files.writeString(folder.resolve(name), "solid");
    assertThat(ModelFiles.isModel(file)).isTrue();
    assertThatThrownBy(() -> ModelFiles.load(file, Progress.IGNORED))
        .hasMessageContainingAll(format + " files", "OBJ, glTF or GLB");
  }

  @ParameterizedTest
  @CsvSource({"'', 2", "1, 2", "2, 12", "secret SMILE, 12"})
  void theShapeKeyIsB(String key, float y) {
    assertThat(
            Fixtures.run("morph", "mesh=" + TRIANGLE + "; shape-key=" + key).mesh(2).positions()[7])
        .isEqualTo(y);
  }

  @Test
  void aShapeKeyThatCannotBeUsedIsRefused() {
    assertThatThrownBy(() -> Fixtures.run("morph", "mesh=" + TRIANGLE + "; shape-key=3"))
        .hasMessageContaining("Push, Secret smile");
    assertThatThrownBy(() -> Fixtures.run("morph", "shape-key=2"))
        .hasMessageContaining("needs a glTF");
  }

  @Test
  void aSetupKeepsTheShapeKeysAndAPictureNoneOfTheirNames() throws IOException {
    Slide slide = Fixtures.slide("morph", "mesh=" + TRIANGLE + "; shape-key=Secret smile");
    assertThat(slide.settings().toString()).doesNotContain("Secret");
    assertThat(slide.forPicture().settings()).isEqualTo(slide.lesson().defaults());
    String geometry = GeometryJson.write(slide.models().get(0)).toString();
    ObjectMapper mapper = new ObjectMapper();
    JsonNode stored = mapper.readTree(geometry);
    assertThat(
            new SlideJson(digest -> stored)
                .readAll(mapper.readTree(SlideJson.writeAll(List.of(slide)).toString()))
                .get(0)
                .settings())
        .isEqualTo(slide.settings());
  }
}
