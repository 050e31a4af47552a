package motionlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import motionlab.Fixtures;
import motionlab.app.LaunchRequest;
import motionlab.io.SetupFiles;
import motionlab.io.export.Size;
import motionlab.slide.Caption;
import motionlab.slide.Deck;
import motionlab.slide.OpenCommand;
import motionlab.slide.Slide;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportCommandTest {
  private static final String TENT = "v 0 0 0\nv 1 0 0\nv 0 1 1\nv 1 1 2\nf 1 2 3\nf 2 4 3\n";

  @TempDir Path folder;
  private final StringWriter err = new StringWriter();
  private LaunchRequest opened;

  /** A word with a tilde names a file in the folder. */
  private int run(String... words) {
    return CommandLineApp.run(
        Arrays.stream(words).map(word -> word.replace("~", folder + File.separator)).toList(),
        request -> {
          opened = request;
          return 0;
        },
        new PrintWriter(new StringWriter()),
        new PrintWriter(err));
  }

  private void writeLecture() {
    SetupFiles.write(
        Deck.of(
            List.of(
                Fixtures.slide("shift", ""),
                Fixtures.slide("linear", ""),
                Fixtures.slide("morph", ""))),
        folder.resolve("talk.motionlab"));
  }

  private String text(String name) throws IOException {
    return Files.readString(folder.resolve(name)).replace('\u00a0', ' ');
  }

  @ParameterizedTest
  @ValueSource(strings = {"head.obj", "sub/../head.obj", "link.obj", "twin.obj"})
  void anExportNeverReplacesItsOwnModel(String output) throws IOException {
    Path model = Files.writeString(folder.resolve("head.obj"), TENT);
    Files.createDirectory(folder.resolve("sub"));
    Files.createSymbolicLink(folder.resolve("link.obj"), model);
    Files.createLink(folder.resolve("twin.obj"), model);
    assertThat(run("export", "morph", "mesh=~head.obj", "-o", "~" + output)).isEqualTo(2);
    assertThat(err.toString()).contains("made from");
    assertThat(model).hasContent(TENT);
  }

  @Test
  void norDoesOneFromASetupThatHoldsTheModel() throws IOException {
    Path model = Files.writeString(folder.resolve("head.obj"), TENT);
    run("open", "~head.obj");
    assertThat(opened.shown().lesson().id()).isEqualTo("morph");
    SetupFiles.write(Deck.of(List.of(opened.shown())), folder.resolve("talk.motionlab"));
    assertThat(run("export", "~talk.motionlab", "-o", "~head.obj")).isEqualTo(2);
    assertThat(model).hasContent(TENT);
  }

  @Test
  void aPictureMayBeExportedOverItself() {
    run("export", "shift", "--size", "160x90", "-o", "~a.png");
    assertThat(run("export", "~a.png", "shift=5", "--size", "160x90", "-o", "~a.png")).isZero();
    assertThat(SetupFiles.read(folder.resolve("a.png")).slides())
        .containsExactly(Fixtures.slide("shift", "shift=5"));
  }

  @Test
  void aPictureNamesNoModelOfTheUsers() throws IOException {
    Files.writeString(folder.resolve("secret.obj"), TENT);
    assertThat(
            run(
                "export",
                "morph",
                "mesh=~secret.obj",
                "--pin",
                "target=~secret.obj;mesh=~secret.obj",
                "--view",
                "both",
                "--size",
                "320x180",
                "-o",
                "~a.svg"))
        .as(err::toString)
        .isZero();
    assertThat(text("a.svg")).contains("your own").doesNotContain("secret");
  }

  @Test
  void theCopiedCommandOpensAModelFromAnyFolder() throws IOException {
    Path model = Files.writeString(folder.resolve("my head.obj"), TENT);
    run("open", "morph", "mesh=" + Path.of("").toAbsolutePath().relativize(model));
    Slide shown = opened.shown();
    List<String> words = OpenCommand.arguments(shown);
    assertThat(words)
        .anyMatch(word -> word.startsWith("mesh=") && Path.of(word.substring(5)).isAbsolute());
    assertThat(run(words.toArray(String[]::new))).as(err::toString).isZero();
    assertThat(opened.shown()).isEqualTo(shown);
  }

  @Test
  void framesAreNotMixedWithALongerRuns() {
    assertThat(run("export", "shift", "span=0.2", "--frames", "--size", "32x32", "-o", "~f.png"))
        .isZero();
    assertThat(run("export", "shift", "span=0.1", "--frames", "--size", "32x32", "-o", "~f.png"))
        .isEqualTo(2);
    assertThat(err.toString()).contains("f-0003.png");
    assertThat(folder.toFile().list()).hasSize(5);
  }

  @Test
  void whatAKilledExportLeftLongAgoIsRemovedButNoDraftOfAnotherMachine() throws IOException {
    Files.setLastModifiedTime(
        Files.createFile(folder.resolve(".motionlab-cd.part")), FileTime.fromMillis(5000));
    Files.createFile(folder.resolve(".motionlab-999999999-ab.part"));
    Files.createFile(folder.resolve(".mine"));
    run("export", "shift", "-o", "~a.csv");
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder(".mine", "a.csv", ".motionlab-999999999-ab.part");
  }

  @Test
  void aLectureGivesAPdfPageOrANumberedFileForEachSlideOrSaysThatItDoesNot() throws IOException {
    writeLecture();
    assertThat(
            run("export", "~talk.motionlab", "--view", "both", "--size", "480x270", "-o", "~a.pdf"))
        .isZero();
    try (PDDocument pdf = Loader.loadPDF(folder.resolve("a.pdf").toFile())) {
      assertThat(pdf.getNumberOfPages()).isEqualTo(3);
    }
    assertThat(run("export", "~talk.motionlab", "--slide", "all", "-o", "~t.csv")).isZero();
    assertThat(folder.toFile().list()).contains("t-01.csv", "t-02.csv", "t-03.csv");
    assertThat(err.toString()).isEmpty();
    assertThat(run("export", "~talk.motionlab", "-o", "~one.csv")).isZero();
    assertThat(err.toString()).contains("slide 1 of 3");
  }

  @ParameterizedTest
  @CsvSource({
    "17x10cm,481.89,283.46",
    "297 x 210 mm,841.89,595.28",
    "11x8.5in,792,612",
    "1920x1080,800,450"
  })
  void aPdfHasTheSizeThatWasAskedFor(String size, double width, double height) throws IOException {
    run("export", "shift", "--size", size, "-o", "~a.pdf");
    try (PDDocument pdf = Loader.loadPDF(folder.resolve("a.pdf").toFile())) {
      PDRectangle page = pdf.getPage(0).getMediaBox();
      assertThat(new double[] {page.getWidth(), page.getHeight()})
          .containsExactly(new double[] {width, height}, within(0.01));
    }
  }

  @Test
  void aPrintedPngStatesItsResolutionAndItsTextStaysLegible() throws IOException {
    run("export", "shift", "--size", "8x5cm", "--dpi", "254", "-o", "~a.png");
    assertThat(ImageIO.read(folder.resolve("a.png").toFile()).getWidth()).isEqualTo(800);
    byte[] png = Files.readAllBytes(folder.resolve("a.png"));
    int chunk = new String(png, StandardCharsets.ISO_8859_1).indexOf("pHYs");
    assertThat(java.nio.ByteBuffer.wrap(png).getInt(chunk + 4))
        .as("pixels a metre")
        .isEqualTo(10_000);
    assertThat(14 * Size.parse("8x5cm", "", Locale.ROOT).printScale())
        .as("points of an axis's numbers")
        .isGreaterThan(9);
  }

  @Test
  void aCaptionIsWordsWithTheEventsAndCanBeReplacedOrRemoved() throws IOException {
    assertThat(Caption.of(Fixtures.slide("divide", "")).replace('\u00a0', ' '))
        .startsWith("Weight 8 at 20 and 10 fps");
    assertThat(Caption.of(Fixtures.slide("shake", "hits=0 0.4")).replace('\u00a0', ' '))
        .contains("Hits: 0 s, 0.4 s")
        .doesNotContain("freq1");
    assertThat(Caption.of(Fixtures.slide("blend", "")).replace('\u00a0', ' '))
        .containsPattern("Pushes: [Aa]im at");
    run("export", "divide", "--caption", "<b>Mine", "-o", "~a.svg");
    assertThat(text("a.svg")).contains("&lt;b&gt;Mine").doesNotContain("Weight 8 at");
    run("export", "divide", "--caption", "", "-o", "~a.svg");
    assertThat(text("a.svg")).doesNotContain("Weight 8 at");
  }

  @Test
  void aHiddenCurveIsNotExported() throws IOException {
    run("export", "shift", "other-fps=0", "--hide", "Corrected", "-o", "~a.svg");
    assertThat(text("a.svg")).contains(">classic<").doesNotContain(">corrected<");
    assertThat(SetupFiles.read(folder.resolve("a.svg")).slides().get(0).view().hiddenCurves())
        .containsExactly("corrected");
  }

  @Test
  void aFlatSceneIsVectorsAndA3dOneAnImage() throws IOException {
    run("export", "shift", "--view", "scene", "-o", "~flat.svg");
    run("export", "morph", "--view", "scene", "--size", "320x180", "-o", "~solid.svg");
    assertThat(text("flat.svg")).contains("<path").doesNotContain("<image");
    assertThat(text("solid.svg")).contains("data:image/png;base64,iVBOR");
  }

  @ParameterizedTest
  @ValueSource(strings = {"blend", "swirl"})
  void aPictureForPrintHasNoColour(String lessonId) throws IOException {
    run(
        "export",
        lessonId,
        "--view",
        "both",
        "--background",
        "print",
        "--size",
        "480x270",
        "-o",
        "~a.png");
    assertThat(
            Arrays.stream(
                    ImageIO.read(folder.resolve("a.png").toFile())
                        .getRGB(0, 0, 480, 270, null, 0, 480))
                .filter(argb -> (argb & 0xffffff) != 0x010101 * (argb & 255))
                .count())
        .isZero();
  }

  @Test
  void aTitleThatArrivedGarbledIsRefusedAndATableIsNamedForWhatItIs() throws IOException {
    assertThat(run("export", "shift", "--title", "\ufffd\ufffd", "-o", "~a.png")).isEqualTo(2);
    assertThat(folder).isEmptyDirectory();
    Files.writeString(folder.resolve("a.csv"), "fps,frame\n");
    assertThat(run("open", "~a.csv")).isEqualTo(2);
    assertThat(err.toString()).contains("encoding", "table of numbers");
  }
}
