package motionlab.io.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import motionlab.Fixtures;
import motionlab.io.SetupFiles;
import motionlab.lesson.Lesson;
import motionlab.picture.Theme;
import motionlab.render.raster.PaintStyle;
import motionlab.render.raster.Pixels;
import motionlab.slide.Deck;
import motionlab.slide.Presentation;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.text.Progress;
import org.apache.commons.lang3.StringUtils;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SlideWordsTest {
  @TempDir Path folder;

  private String printed(Slide... slides) throws IOException {
    Path file = folder.resolve("a.pdf");
    new Export(
            List.of(slides),
            false,
            Format.PDF,
            new Framing(Framing.Pictures.CHART, Size.SLIDE, Framing.Backdrop.LIGHT, false),
            false,
            false,
            null)
        .writeTo(file, Progress.IGNORED);
    return textOf(file);
  }

  private static String textOf(Path file) throws IOException {
    try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
      return StringUtils.normalizeSpace(new PDFTextStripper().getText(pdf));
    }
  }

  private static Slide words(String text) {
    return Slide.ofWords().written("text", text);
  }

  private static Slide beside(Slide slide, Presentation.Aside aside) {
    return slide.with(slide.presentation().with(List.of(), aside));
  }

  @Test
  void textCodeAndAQuestionPrintInThePdfAndTheHandoutButNoAnswer() throws IOException {
    Slide shift = Fixtures.slide("shift", "");
    Slide asking =
        beside(
            shift.with(shift.presentation().asking("Where?", "Secret")), Presentation.Aside.CODE);
    List<Slide> slides =
        List.of(
            words("# Week 3\n3. one\n4. *two*"),
            beside(shift.written("text", "Beside it"), Presentation.Aside.TEXT)
                .charting("velocity"),
            asking);
    new Handout(slides, Paper.A4, null, PaintStyle.of(Theme.LIGHT), false)
        .writeTo(folder.resolve("b.pdf"), Progress.IGNORED);
    assertThat(List.of(printed(slides.toArray(Slide[]::new)), textOf(folder.resolve("b.pdf"))))
        .allSatisfy(
            text ->
                assertThat(text)
                    .contains(
                        "Week 3", "3.", "one", "4.", "two", "Beside it", "Where?", "weightedSum")
                    .doesNotContain("Secret", "*", "#"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<img src=\"a.png\">",
        "a <script>b</script>",
        "```math\n\\includegraphics{a.png}\n```",
        "```math\n\\frac{\\newcommand{\\a}{\\a}}{2}\n```",
        "```math\n\\begin{array}{*{999999999}{c}}a\\end{array}\n```",
        "```math\n\\nosuch{1}\n```"
      })
  void whatWouldLoadOrRunSomethingStaysText(String text) throws IOException {
    assertThat(printed(words(text)).replace(" ", ""))
        .isEqualTo(text.replaceAll("```(math)?|\\s", ""));
  }

  @Test
  void aFormulaIsTypeset() throws IOException {
    assertThat(
            printed(
                words(
                    "```math\n\\begin{aligned} x &= \\frac{\\alpha}{2} \\\\ y &\\approx \\sqrt{\\sin t} \\end{aligned}\n```")))
        .contains("sin")
        .doesNotContain("frac", "begin");
  }

  @ParameterizedTest
  @MethodSource("motionlab.Fixtures#namedLessons")
  void everyLessonsFormulaHasSymbolsAndItsCodeCanStandOnASlide(Lesson lesson) throws IOException {
    assertThat(printed(beside(Slide.fresh(lesson), Presentation.Aside.FORMULA)))
        .doesNotContain("param", "cdot", "mathrm", "leftarrow");
    assertThat(printed(beside(Slide.fresh(lesson), Presentation.Aside.CODE)))
        .containsPattern("[{;]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"word ", "- a\n", ">", "m", "*", "```\n"})
  void theLongestTextStaysOnItsSlide(String piece) {
    Slide slide =
        words(
            "a\n\n"
                + piece.repeat(
                    (piece.contains("\n") ? 400 : Presentation.LONGEST_TEXT - 3) / piece.length()));
    BufferedImage page =
        new PagePainter(
                new Framing(
                    Framing.Pictures.CHART, new Size(800, 450), Framing.Backdrop.LIGHT, false))
            .still(SlideRun.of(slide));
    assertThat(Pixels.of(page))
        .matches(pixels -> Arrays.stream(pixels).anyMatch(argb -> argb != -1));
    assertThat(page.getRGB(0, 440, 800, 10, null, 0, 800)).containsOnly(-1);
    assertThat(page.getRGB(790, 0, 10, 450, null, 0, 10)).containsOnly(-1);
  }

  @Test
  void aSlideOfWordsIsSavedWithNoLessonAndOpensAgain() throws IOException {
    Deck deck = Deck.of(List.of(words("# Hello").noted("mine")));
    SetupFiles.write(deck, folder.resolve("a.motionlab"));
    assertThat(Files.readString(folder.resolve("a.motionlab"))).doesNotContain("lesson");
    assertThat(SetupFiles.read(folder.resolve("a.motionlab"))).isEqualTo(deck);
  }
}
