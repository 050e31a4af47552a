package motionlab.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import motionlab.Fixtures;
import motionlab.cli.CommandLineApp;
import motionlab.exercise.Assignment;
import motionlab.exercise.Sheet;
import motionlab.io.export.Export;
import motionlab.io.export.Format;
import motionlab.io.export.Framing;
import motionlab.io.export.Handout;
import motionlab.io.export.Paper;
import motionlab.io.export.Size;
import motionlab.io.export.Worksheets;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.lesson.Task;
import motionlab.lessons.Catalogue;
import motionlab.picture.Colour;
import motionlab.picture.Theme;
import motionlab.render.raster.PaintStyle;
import motionlab.settings.Edit;
import motionlab.slide.Presentation;
import motionlab.slide.Slide;
import motionlab.text.Decimal;
import motionlab.text.Progress;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ClassworkTest extends AppTest {
  private Assignment start(Class<? extends Task> kind, String seed) {
    visit("shift");
    app.challenges()
        .start(
            Catalogue.lesson("shift").challenges().stream()
                .filter(one -> kind.isInstance(one.deal(1)))
                .findFirst()
                .orElseThrow(),
            seed);
    return app.challenges().assignment().get().orElseThrow();
  }

  private Path handIn(String name, String... typed) throws IOException {
    picked = Files.createDirectories(folder.resolve("in")).resolve(name);

    app.challenges().type(List.of(typed));
    app.classwork().saveHandIn(app.challenges().handIn());
    return picked;
  }

  private List<String> marks() throws IOException {
    picked = folder.resolve("in/marks.csv");
    app.open(List.of(folder.resolve("in")));
    return Files.readAllLines(picked);
  }

  /** The chunk's checksum is not what is trusted, so a student could do this. */
  private static void tamper(Path picture, String from, String to) throws IOException {
    String bytes = Files.readString(picture, StandardCharsets.ISO_8859_1);
    assertThat(bytes).contains(from);
    Files.writeString(picture, bytes.replace(from, to), StandardCharsets.ISO_8859_1);
  }

  private static int pages(Path file) throws IOException {
    try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
      return pdf.getNumberOfPages();
    }
  }

  @Test
  void eachFileGetsARowAndNoCellIsAFormula() throws IOException {
    String right = Decimal.exact(start(Task.Answer.class, "=1+1").blanks().get(0).value());
    handIn("a.png", right + " px");
    handIn("@b.png", "-5");
    Files.writeString(folder.resolve("in/c.docx"), "no");
    assertThat(marks())
        .hasSize(4)
        .startsWith("\ufefffile,seed,lesson,challenge,answer,error,result,student,same-as")
        .contains("a.png,'=1+1,shift,stop," + right + ",0,pass,,")
        .anyMatch(row -> row.matches("'@b.png,'=1\\+1,shift,stop,-5,\\d+,fail,,"))
        .anyMatch(row -> row.matches("c.docx,,,,,,\"?not marked: .*picture.*"));
    assertThat(marks()).as("marked again, with the table in the folder").hasSize(4);
  }

  @Test
  void aCurveIsMarkedAgainstTheTaskDealtAnewWithOnlyItsFreeSliders() throws IOException {
    Task.Tune tune = (Task.Tune) start(Task.Tune.class, "20211234567").task();
    handIn("early.png");
    tune.free().forEach(slider -> workspace.edit(Edit.copying(tune.solution(), slider, slider)));
    tamper(handIn("other-rate.png"), "\"fps\":20", "\"fps\":99");
    tamper(handIn("other-seed.png"), "20211234567", "20211234568");
    tamper(
        handIn("other-version.png"),
        "\"version\":" + Catalogue.lesson("shift").challenges().get(0).version(),
        "\"version\":9");
    assertThat(marks().subList(1, 5))
        .satisfiesExactly(
            early -> assertThat(early).endsWith("fail,,"),
            rate -> assertThat(rate).endsWith(",0,pass,,"),
            seed -> assertThat(seed).endsWith("fail,,"),
            version -> assertThat(version).contains("not marked", "version 9"));
  }

  @ParameterizedTest
  @MethodSource("motionlab.Fixtures#namedLessons")
  void noTwoSheetsOfAClassOf200AreAlike(Lesson lesson) {
    assertThat(Sheet.deal(Sheet.Question.allOf(lesson), 200, "week 1", Progress.IGNORED))
        .hasSize(200)
        .map(sheet -> sheet.assignments().stream().map(one -> one.task().prompt()).toList())
        .doesNotHaveDuplicates();
  }

  @Test
  void eachSheetStartsAPageAndTheKeysAnswersPassInTheWindow() throws IOException {
    picked = folder.resolve("week.pdf");
    app.classwork()
        .saveWorksheets(
            new Worksheets(Sheet.Question.named(List.of("shift")), 3, "week 1", Paper.LETTER));
    assertThat(pages(picked)).isEqualTo(3);
    List<String> key = Files.readAllLines(folder.resolve("week-key.csv"));
    assertThat(key)
        .hasSize(4)
        .startsWith("\ufeffsheet,seed,lesson,challenge,answer,tolerance,question");
    String[] row = key.get(2).split(",", -1);
    start(Task.Answer.class, row[1]);
    app.challenges().check(List.of(row[4]));
    assertThat(app.challenges().solved().get()).isTrue();
  }

  @Test
  void aHandoutHasThreeSlidesAPageAndLongNotesOnlyWhenAsked() throws IOException {
    List<Slide> slides =
        Collections.nCopies(4, Fixtures.slide("shift", "").noted("word ".repeat(300)));
    picked = folder.resolve("handout.pdf");
    app.classwork()
        .saveHandout(new Handout(slides, Paper.A4, null, PaintStyle.of(Theme.LIGHT), false));
    assertThat(pages(picked)).isEqualTo(2);
    app.classwork()
        .saveHandout(new Handout(slides, Paper.A4, null, PaintStyle.of(Theme.LIGHT), true));
    assertThat(pages(picked)).isGreaterThan(2);
  }

  @Test
  void noCurveOnAFailedHandInIsNamedWithANumber() {
    List<String> names = new ArrayList<>();
    for (Lesson lesson : Catalogue.lessons()) {
      for (Challenge challenge : lesson.challenges()) {
        Assignment.deal(lesson, challenge, "1")
            .unnumberedChart()
            .series()
            .forEach(series -> names.add(series.label()));
      }
    }
    assertThat(names).contains("true sum").noneMatch(name -> name.matches(".*\\d.*"));
  }

  @Test
  void aHandInIsFoundAtAnyDepthUnderAnyNameAndItsCopyIsFlagged() throws IOException {
    Path original =
        handIn("kim.png", Decimal.exact(start(Task.Answer.class, "7").blanks().get(0).value()));
    Files.copy(
        original, Files.createDirectories(folder.resolve("in/a/b/c/d/e/f")).resolve(".work.jpg"));
    assertThat(marks().subList(1, 3))
        .satisfiesExactly(
            copy ->
                assertThat(copy).startsWith("a/b/c/d/e/f/.work.jpg,7,").contains(",pass,,kim.png"),
            own -> assertThat(own).contains(",pass,,a/b/c/d/e/f/.work.jpg"));
  }

  @Test
  void aFailedHandInOpensAsItsChallengeWithTheAnswerStillHidden() throws IOException {
    start(Task.Answer.class, "7");
    Path file = handIn("a.png", "-5");
    visit("divide");
    app.documents().open(file);
    assertThat(workspace.restrictions().get().hidden()).isTrue();
    assertThat(app.challenges().typed()).containsExactly("-5");
    StringWriter err = new StringWriter();
    Path table = folder.resolve("a.csv");
    assertThat(
            CommandLineApp.run(
                List.of("export", file.toString(), "-o", table.toString()),
                request -> 0,
                new PrintWriter(err),
                new PrintWriter(err)))
        .isEqualTo(2);
    assertThat(table).doesNotExist();
  }

  @Test
  void aQuestionPrintsWithEmptyAxesUnlessAnswersAreAskedFor() throws IOException {
    Slide asking =
        Fixtures.slide("shift", "")
            .with(
                new Presentation(
                    "",
                    "",
                    "",
                    List.of(),
                    false,
                    Presentation.Aside.NONE,
                    true,
                    "Where does it stop?",
                    "At 93"));
    for (boolean withAnswers : List.of(false, true)) {
      new Handout(List.of(asking), Paper.A4, null, PaintStyle.of(Theme.LIGHT), withAnswers)
          .writeTo(folder.resolve("a.pdf"), Progress.IGNORED);
      new Export(
              List.of(asking, asking),
              false,
              Format.PDF,
              new Framing(Framing.Pictures.BOTH, Size.SLIDE, Framing.Backdrop.LIGHT, false),
              false,
              withAnswers,
              null)
          .writeTo(folder.resolve("b.pdf"), Progress.IGNORED);
      for (String name : List.of("a.pdf", "b.pdf")) {
        try (PDDocument pdf = Loader.loadPDF(folder.resolve(name).toFile())) {
          BufferedImage page = new PDFRenderer(pdf).renderImage(0, 2);
          int[] pixels =
              page.getRGB(0, 0, page.getWidth(), page.getHeight(), null, 0, page.getWidth());
          assertThat(Arrays.stream(pixels).anyMatch(argb -> argb == Colour.CLASSIC.onLight()))
              .as(name + " shows the classic method")
              .isEqualTo(withAnswers);
        }
      }
    }
  }

  @Test
  void eightQuestionsFitAPageThatShowsNoSeedAndTheKeyIsOneTable() throws IOException {
    picked = folder.resolve("week.pdf");
    String seed = Sheet.randomSeed();
    assertThat(seed).isNotEqualTo(Sheet.randomSeed());
    app.classwork()
        .saveWorksheets(
            new Worksheets(
                Sheet.Question.named(
                    List.of(
                        "divide",
                        "shift",
                        "linear",
                        "blend",
                        "swirl",
                        "easing:smooth",
                        "shift:STOP")),
                30,
                seed,
                Paper.A4));
    assertThat(pages(picked)).isEqualTo(30);
    assertThat(pages(folder.resolve("week-key.pdf"))).isEqualTo(1);
    try (PDDocument pdf = Loader.loadPDF(picked.toFile())) {
      assertThat(new PDFTextStripper().getText(pdf))
          .contains("Sheet 30", "8.")
          .doesNotContain(seed, "Seed", "\n9. ");
    }
    assertThat(Files.readAllLines(folder.resolve("week-key.csv")).get(11))
        .startsWith("1," + seed + "-1,easing,smooth,")
        .endsWith(",8");
  }

  @Test
  void aCourseSitesZipIsMarkedWithItsStudentsNamesAndWithinLimits() throws IOException {
    studentName = "=김 민수";
    Path picture =
        handIn("a.png", Decimal.exact(start(Task.Answer.class, "7").blanks().get(0).value()));
    Path zip = folder.resolve("class.zip");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
      for (String name :
          List.of("Иванов_1/work", "../../escape.png", "__MACOSX/._work", "large.png")) {
        out.putNextEntry(new ZipEntry(name));
        out.write(name.equals("large.png") ? new byte[21_000_000] : Files.readAllBytes(picture));
      }
    }
    picked = folder.resolve("marks.csv");
    app.open(List.of(zip));
    assertThat(Files.readAllLines(picked).subList(1, 4))
        .satisfiesExactly(
            outside ->
                assertThat(outside)
                    .startsWith("../../escape.png,7,")
                    .contains(",pass,'=김 민수,Иванов_1/work"),
            large -> assertThat(large).contains("not marked", "20 MB"),
            own -> assertThat(own).startsWith("Иванов_1/work,7,"));
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("home", "in", "class.zip", "marks.csv");
    assertThat(app.classwork().marks().get().orElseThrow().rows()).hasSize(3);
  }
}
