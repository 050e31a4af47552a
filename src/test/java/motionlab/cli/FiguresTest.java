package motionlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import motionlab.Fixtures;
import motionlab.io.SetupFiles;
import motionlab.slide.Caption;
import motionlab.slide.OpenCommand;
import motionlab.text.Languages;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiguresTest {
  @TempDir Path folder;
  private final StringWriter err = new StringWriter();

  @AfterEach
  void backToEnglish() {
    Languages.use(Languages.ENGLISH);
  }

  private int export(String name, String... words) {
    List<String> arguments =
        new ArrayList<>(List.of("export", "-o", folder.resolve(name).toString()));
    arguments.addAll(List.of(words));
    return CommandLineApp.run(arguments, request -> 0, new PrintWriter(err), new PrintWriter(err));
  }

  private String pdfText(String... words) throws IOException {
    assertThat(export("a.pdf", words)).as(err.toString()).isZero();
    try (PDDocument pdf = Loader.loadPDF(folder.resolve("a.pdf").toFile())) {
      return new PDFTextStripper().getText(pdf);
    }
  }

  @ParameterizedTest
  @CsvSource({"en,Integer shift,From 0 px", "ru,Битовый сдвиг,Время", "ko,정수 시프트,목표 100"})
  void aPdfsWordsCanBeSearched(String language, String title, String other) throws IOException {
    Assumptions.assumeTrue(
        !language.equals("ko") || Fixtures.hasKoreanFont(), "needs a Korean font");
    assertThat(pdfText("shift", "--language", language)).contains(title, other);
  }

  @Test
  void aFigureMayHaveNoTitleNoCalloutsAndAFixedAxisWhichItsSetupKeeps() throws IOException {
    assertThat(pdfText("shift")).contains("Integer shift", "stops at 93").doesNotContain("250");
    assertThat(pdfText("shift", "--title", "", "--no-callouts", "--y-range", "-50:250,0"))
        .contains("250", "−50")
        .doesNotContain("Integer shift", "stops at");
    export("a.svg", "shift", "--no-callouts", "--y-range=-50:250");
    assertThat(OpenCommand.arguments(SetupFiles.read(folder.resolve("a.svg")).slides().get(0)))
        .contains("--no-callouts", "--y-range=-50:250");
  }

  @Test
  void aCaptionSaysWhatShapesThePicture() {
    assertThat(Caption.of(Fixtures.slide("blend", "mode=overhead")))
        .contains("Pushes")
        .doesNotContain("Mode to edit", "Overhead");
    assertThat(Caption.of(Fixtures.slide("your-code", "code=x = x + 7 * dt")))
        .doesNotContain("7 * dt")
        .doesNotContainPattern("To\\h100");
    assertThat(Caption.of(Fixtures.slide("your-code", "code=x = lerp(x, target, 0.1)")))
        .containsPattern("To\\h100");
  }

  @Test
  void aSweepsPageHoldsEachPictureOnSteadyAxesAndKeepsTextAsText() throws IOException {
    assertThat(
            export(
                "a.html",
                "shift",
                "--sweep",
                "to=20:200:60",
                "--size",
                "480x270",
                "--title",
                "</title><script>${pictures}"))
        .as(err.toString())
        .isZero();
    String page = Files.readString(folder.resolve("a.html"));
    assertThat(page)
        .contains("&lt;/title&gt;&lt;script&gt;${pictures}", "max=\"3\"")
        .containsOnlyOnce("<script>")
        .doesNotContain("http");
    List<BufferedImage> pictures = new ArrayList<>();
    for (MatchResult found : Pattern.compile("base64,([^\"]+)").matcher(page).results().toList()) {
      pictures.add(
          ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(found.group(1)))));
    }
    assertThat(pictures).hasSize(4);
    assertThat(
            pictures.stream()
                .map(picture -> Arrays.hashCode(picture.getRGB(0, 30, 40, 180, null, 0, 40)))
                .distinct())
        .as("y axes")
        .hasSize(1);
    assertThat(
            pictures.stream()
                .map(picture -> Arrays.hashCode(picture.getRGB(60, 30, 400, 180, null, 0, 400)))
                .distinct())
        .as("plots")
        .hasSize(4);
  }

  @Test
  void aSweepsGifHasAPictureForEachValue() throws IOException {
    assertThat(export("a.gif", "spring", "--sweep", "damping=0,1:0,5:0,1", "--size", "240x135"))
        .as(err.toString())
        .isZero();
    try (ImageInputStream in = ImageIO.createImageInputStream(folder.resolve("a.gif").toFile())) {
      ImageReader reader = ImageIO.getImageReaders(in).next();
      reader.setInput(in);
      assertThat(reader.getNumImages(true)).isEqualTo(5);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "a.gif,--sweep=to=0:101:1,2 to 100",
    "a.gif,--sweep=to=0:100:0,2 to 100",
    "a.gif,--sweep=targets=0:1:1,a number",
    "a.gif,--sweep=shift=1:3:0.5,whole",
    "a.png,--sweep=to=0:100:10,a GIF or an HTML page",
    "a.html,--no-callouts,a page needs one",
    "a.png,--y-range=5:5,LOW below HIGH"
  })
  void aBadRequestNamesItsCauseAndWritesNothing(String name, String option, String cause) {
    assertThat(export(name, "shift", option)).isEqualTo(2);
    assertThat(err.toString()).contains(cause);
    assertThat(folder).isEmptyDirectory();
  }
}
