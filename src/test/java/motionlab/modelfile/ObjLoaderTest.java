package motionlab.modelfile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import motionlab.math.Normals;
import motionlab.settings.Model;
import motionlab.text.BadInput;
import motionlab.text.Progress;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjLoaderTest {
  private static final String CORNERS = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";
  private static final String SQUARE = CORNERS + "f 1 2 3 4\n";

  private static Model load(byte[] bytes, Progress progress) throws IOException {
    Path file = Files.createTempFile("model", ".obj");
    try {
      return ModelFiles.load(Files.write(file, bytes), progress);
    } finally {
      Files.delete(file);
    }
  }

  private static Model load(String text) throws IOException {
    return load(text.getBytes(UTF_8), Progress.IGNORED);
  }

  private static void assertIsTheSquare(Model model) {
    assertThat(model.positions()).containsExactly(0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0);
    assertThat(model.triangles()).containsExactly(0, 1, 2, 0, 2, 3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        SQUARE,
        CORNERS + "f -4 -3 -2 -1",
        "f 1 2 3 4\n" + CORNERS,
        CORNERS + "vt 0 0\nvt 1 1\nvn 0 0 1\nf 1/1/1 2/1/1 3/1/1\nf 1/2/1 3/2/1 4/2/1\n",
        CORNERS + "vn nan nan nan\nf 1//1 2//1 3//1 4//1 # a quad\n",
        CORNERS + "f 1 2\\\n3 \\ \r\n4\n",
        "# from C:\\models\\\n" + SQUARE,
        "mtllib not here.mtl\no a\ng\nusemtl\ns off\n" + SQUARE + "l 1 2\np 3\n",
        "v 0 0 0 1\rv 1e0 0 0 1 0.5 0\r\n\tv\t1\t+1\t0\r\n\r\n  v 0 1.0 0  \nf\t1 2  3 4"
      })
  void everySpellingGivesTheSameModel(String text) throws IOException {
    assertIsTheSquare(load(text));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16BE", "UTF-16LE"})
  void aByteOrderMarkIsFollowed(String encoding) throws IOException {
    assertIsTheSquare(
        load(("\ufeff" + SQUARE).getBytes(Charset.forName(encoding)), Progress.IGNORED));
  }

  @Test
  void latin1NamesDoNoHarm() throws IOException {
    assertIsTheSquare(
        load(("o Würfel é\n" + SQUARE).getBytes(StandardCharsets.ISO_8859_1), Progress.IGNORED));
  }

  @Test
  void unusedAndRepeatedVerticesKeepTheirPlaces() throws IOException {
    Model model = load("v 9 9 9\n" + CORNERS + "v 0 0 0\nf 2 3 4\n");
    assertThat(model.positions()).hasSize(18).startsWith(9, 9, 9);
    assertThat(model.triangles()).containsExactly(1, 2, 3);
  }

  /** A U in the YZ plane, of area 7, with one corner in the middle of its bottom edge. */
  @ParameterizedTest
  @CsvSource({
    "1 2 3 4 5 6 7 8 9, 7",
    "6 7 8 9 1 2 3 4 5, 7",
    "2 3 4 5 6 7 8 9 1, 7",
    "9 8 7 6 5 4 3 2 1, -7"
  })
  void aConcaveFaceIsCoveredOnceWithItsOwnWinding(String corners, double area) throws IOException {
    Model model =
        load(
            "v 0 0 0\nv 0 1.5 0\nv 0 3 0\nv 0 3 3\nv 0 2 3\nv 0 2 1\nv 0 1 1\nv 0 1 3\nv 0 0 3\nf "
                + corners);
    IntFunction<Vector3d> corner =
        i -> Normals.read(model.positions(), model.triangles()[i], new Vector3d());
    double[] areas =
        IntStream.range(0, 7)
            .mapToDouble(
                i ->
                    corner
                            .apply(3 * i + 1)
                            .sub(corner.apply(3 * i))
                            .cross(corner.apply(3 * i + 2).sub(corner.apply(3 * i)))
                            .x
                        / 2)
            .toArray();
    assertThat(model.triangles()).hasSize(21).contains(0, 1, 2, 3, 4, 5, 6, 7, 8);
    assertThat(Arrays.stream(areas).sum()).isEqualTo(area);
    assertThat(Arrays.stream(areas).map(Math::abs).sum()).isEqualTo(7);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "f 1 2 5|vertex 5, which is out of range",
        "f 0 1 2|from 1 to",
        "f -5 1 2|out of range",
        "f 4294967297 2 3|out of range",
        "f 1 2|2 corners",
        "f 1 2 x|whole vertex numbers",
        "f 1 2 3.5|line 5",
        "v nan 0 0|finite",
        "v 0 NaN 0|finite",
        "v 1e999 0 0|finite",
        "v 1,5 0 0|line 5, “v 1,5 0 0”",
        "v 1 2|three coordinates",
        "v|three coordinates"
      })
  void eachFaultIsNamedWithItsFile(String line, String cause) {
    assertThatThrownBy(() -> load(CORNERS + line + "\n"))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll(".obj: ", cause);
  }

  @Test
  void whatIsNoFileOrTooLargeIsRefusedUnread(@TempDir Path folder) throws IOException {
    Path large = folder.resolve("large.obj");
    try (RandomAccessFile file = new RandomAccessFile(large.toFile(), "rw")) {
      file.setLength(ModelFiles.LARGEST_MEGABYTES * 1_000_000L + 1);
    }
    Progress unread =
        fraction -> {
          throw new AssertionError("It began to read");
        };
    assertThatThrownBy(() -> ModelFiles.load(large, unread))
        .hasMessageContainingAll("large.obj", "200 MB");
    assertThatThrownBy(() -> ModelFiles.load(folder, unread)).hasMessageContaining("not a file");
    assertThatThrownBy(() -> ModelFiles.load(folder.resolve("gone.obj"), unread))
        .hasMessageContainingAll("gone.obj", "no such file");
    assertThatThrownBy(() -> load("v " + "1".repeat(200_000))).hasMessageContaining("longer than");
  }

  @Test
  void theMostVerticesLoadWithProgressAndOneMoreDoesNot() throws IOException {
    String most = "v 1 2 3\n".repeat(Model.MOST_VERTICES - 4) + SQUARE;
    List<Double> heard = new ArrayList<>();
    assertThat(load(most.getBytes(UTF_8), heard::add).vertexCount()).isEqualTo(Model.MOST_VERTICES);
    assertThat(heard).hasSizeGreaterThan(10).isSorted().endsWith(1.0);
    assertThatThrownBy(() -> load(most + "v 0 0 0\n")).hasMessageContaining("too large");
  }

  @Test
  void theListenerCanCancel() {
    assertThatThrownBy(
            () ->
                load(
                    SQUARE.getBytes(UTF_8),
                    fraction -> {
                      throw new CancellationException();
                    }))
        .isInstanceOf(CancellationException.class);
  }

  @Property(seed = "1", tries = 500)
  void damagedTextLoadsOrIsRefusedWithAMessage(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    List<String> junk =
        List.of(
            "",
            " ",
            "\n",
            "\\",
            "/",
            "-",
            "#",
            ".",
            "e38",
            "0",
            "3",
            " 2",
            "f ",
            "v ",
            "\0",
            "é",
            "NaN",
            "99999999999");
    StringBuilder text =
        new StringBuilder(SQUARE + "v 0.5 0.2 0\nvt 0 0\nf 1/1 2/1 3/1 5/1 4/1\nf -1 -2 -3\n");
    for (int cut = random.nextInt(4); cut >= 0; cut--) {
      int at = random.nextInt(text.length());
      text.replace(at, at + random.nextInt(3), junk.get(random.nextInt(junk.size())));
    }
    Model model;
    try {
      model = load(text.toString());
    } catch (BadInput e) {
      assertThat(e.getMessage()).contains(".obj: ").doesNotContain("Exception");
      return;
    }
    ModelFuzzTest.assertMorphs(model);
  }
}
