package motionlab.io.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import de.javagl.obj.Obj;
import de.javagl.obj.ObjData;
import de.javagl.obj.ObjReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import motionlab.Fixtures;
import motionlab.io.SetupFiles;
import motionlab.picture.Colour;
import motionlab.render.raster.Pixels;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.text.Progress;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimelineExportTest {
  private static final Framing FRAMING =
      new Framing(Framing.Pictures.CHART, new Size(240, 135), Framing.Backdrop.LIGHT, false);

  @TempDir Path folder;

  private Path write(Slide slide, Format format, Progress progress) {
    Path file = folder.resolve("out." + format.extension());
    new Export(slide, format, FRAMING, true).writeTo(file, progress);
    return file;
  }

  @ParameterizedTest
  @ValueSource(strings = {"fps=60", "fps=20; hitch=0.3", "fps=1000", "fps=1", "fps=49"})
  void aGifLoopsAndLastsAsLongAsTheTimeline(String words) throws IOException {
    Path file = write(Fixtures.slide("shift", "span=0.7; " + words), Format.GIF, Progress.IGNORED);
    assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).contains("NETSCAPE2.0\3\1\0\0");
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
      reader.setInput(in);
      List<Integer> delays = new ArrayList<>();
      for (int i = 0; i < reader.getNumImages(true); i++) {
        IIOMetadataNode tree =
            (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
        delays.add(
            Integer.valueOf(
                ((IIOMetadataNode) tree.getElementsByTagName("GraphicControlExtension").item(0))
                    .getAttribute("delayTime")));
      }
      assertThat(delays).allMatch(delay -> delay >= 2);
      assertThat(delays.stream().mapToInt(delay -> delay).sum()).isEqualTo(70);
    }
  }

  @Test
  void aGifOfTheSwirlKeepsItsColours() throws IOException {
    Slide slide = Fixtures.slide("swirl", "span=0.2");
    Framing framing =
        new Framing(Framing.Pictures.SCENE, new Size(320, 180), Framing.Backdrop.LIGHT, false);
    new Export(slide, Format.GIF, framing, false)
        .writeTo(folder.resolve("out.gif"), Progress.IGNORED);
    int[] gif =
        ImageIO.read(folder.resolve("out.gif").toFile()).getRGB(0, 0, 320, 180, null, 0, 320);
    int[] exact = Pixels.of(new PagePainter(framing).frame(SlideRun.of(slide), 0));
    assertThat(gif[0]).isEqualTo(Colour.BACKGROUND.onLight());
    assertThat(
            IntStream.range(0, gif.length)
                .filter(
                    i ->
                        IntStream.of(0, 8, 16)
                            .anyMatch(
                                shift ->
                                    Math.abs((gif[i] >> shift & 255) - (exact[i] >> shift & 255))
                                        > 24))
                .count())
        .isLessThan(gif.length / 100);
  }

  @Test
  void aSequenceHasANumberedPngForEachFrame() {
    write(Fixtures.slide("shift", "span=0.2"), Format.FRAMES, Progress.IGNORED);
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder(
            "out-0000.png", "out-0001.png", "out-0002.png", "out-0003.png", "out-0004.png");
    assertThat(SetupFiles.read(folder.resolve("out-0003.png")).slides().get(0).atSeconds())
        .isEqualTo(0.15);
  }

  @ParameterizedTest
  @CsvSource({
    "PNG,out.png",
    "PDF,out.pdf",
    "GIF,out.gif",
    "FRAMES,out-0000.png",
    "CSV,out.csv",
    "OBJ,out.obj"
  })
  void aCancelledExportLeavesTheOldFileAndNothingElse(Format format, String name)
      throws IOException {
    Files.writeString(folder.resolve(name), "old");
    assertThatThrownBy(
            () ->
                write(
                    Fixtures.slide("morph", "fps=2; divisions=2"),
                    format,
                    fraction -> {
                      if (fraction > 0.4) {
                        throw new CancellationException();
                      }
                    }))
        .isInstanceOf(CancellationException.class);
    assertThat(folder.toFile().list()).containsExactly(name);
    assertThat(folder.resolve(name)).hasContent("old");
  }

  @Test
  void aTableForSemicolonSpreadsheetsHasDecimalCommas() throws IOException {
    assertThat(
            Files.readAllLines(write(Fixtures.slide("divide", ""), Format.CSV, Progress.IGNORED)))
        .startsWith("fps;frame;t;classic;corrected", "20;0;0;0;0", "20;1;0,05;12,5;12,5")
        .contains("20;20;1;93,0791241226;93,0791241226");
  }

  @Test
  void theEndOfAShakeIsPlainZero() throws IOException {
    List<String> lines =
        Files.readAllLines(write(Fixtures.slide("shake", ""), Format.CSV, Progress.IGNORED));
    assertThat(lines.get(lines.size() - 1)).contains(";0;0;109,349").doesNotContain("-0;");
  }

  @Test
  void anObjHasEveryVertexAndTriangleWoundOutwards() throws IOException {
    Slide slide = Fixtures.slide("morph", "divisions=4").at(1);
    Obj obj =
        ObjReader.read(
            new StringReader(Files.readString(write(slide, Format.OBJ, Progress.IGNORED))));
    float[] positions = ObjData.getVerticesArray(obj);
    assertThat(positions)
        .hasSize(3 * 6 * 25)
        .containsExactly(SlideRun.of(slide).run().mesh(1).positions(), within(1e-9f));
    int[] corners = ObjData.getFaceVertexIndicesArray(obj);
    assertThat(corners).hasSize(3 * 12 * 16);
    IntFunction<Vector3d> corner =
        i ->
            new Vector3d(
                positions[3 * corners[i]],
                positions[3 * corners[i] + 1],
                positions[3 * corners[i] + 2]);
    assertThat(IntStream.range(0, corners.length / 3))
        .allMatch(
            face ->
                corner
                        .apply(3 * face)
                        .cross(corner.apply(3 * face + 1))
                        .dot(corner.apply(3 * face + 2))
                    > 0);
  }
}
