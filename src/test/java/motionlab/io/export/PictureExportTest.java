package motionlab.io.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import motionlab.Fixtures;
import motionlab.picture.Colour;
import motionlab.slide.Pin;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.text.Progress;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

class PictureExportTest {
  private static final String AWKWARD_TITLE = "=1+1 <b>&amp; \\frac Привет";
  private static final Size SMALL = new Size(800, 450);

  @TempDir Path folder;

  private Path write(
      Slide slide, Format format, Framing.Pictures view, Size size, Framing.Backdrop background) {
    Path file = folder.resolve("out." + format.extension());
    new Export(slide, format, new Framing(view, size, background, false), false)
        .writeTo(file, Progress.IGNORED);
    return file;
  }

  private Path chart(Slide slide, Format format) {
    return write(slide, format, Framing.Pictures.CHART, SMALL, Framing.Backdrop.LIGHT);
  }

  private BufferedImage png(Slide slide, Size size, Framing.Backdrop background)
      throws IOException {
    return ImageIO.read(
        write(slide, Format.PNG, Framing.Pictures.CHART, size, background).toFile());
  }

  /** The box around the pixels of a colour, as fractions of the picture. */
  private static Rectangle2D extentOf(Colour colour, BufferedImage image) {
    Rectangle box = new Rectangle(0, 0, -1, -1);
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        if (image.getRGB(x, y) == colour.onLight()) {
          box.add(x, y);
        }
      }
    }
    assertThat(box.isEmpty()).isFalse();
    return new Rectangle2D.Double(
        box.getX() / image.getWidth(),
        box.getY() / image.getHeight(),
        box.getWidth() / image.getWidth(),
        box.getHeight() / image.getHeight());
  }

  private static void assertAlike(Rectangle2D one, Rectangle2D other) {
    assertThat(new double[] {one.getMinX(), one.getMinY(), one.getMaxX(), one.getMaxY()})
        .containsExactly(
            new double[] {other.getMinX(), other.getMinY(), other.getMaxX(), other.getMaxY()},
            within(0.008));
  }

  @Test
  void a4kPictureHasTheSameLayoutAndItsCurveEndsOnThe100Tick() throws IOException {
    Slide slide = Fixtures.slide("linear", "other-fps=0");
    BufferedImage large = png(slide, new Size(3840, 2160), Framing.Backdrop.LIGHT);
    assertThat(large.getWidth()).isEqualTo(3840);
    assertAlike(
        extentOf(Colour.CLASSIC, large),
        extentOf(Colour.CLASSIC, png(slide, SMALL, Framing.Backdrop.LIGHT)));
    // Left of where the curve arrives, the target's dashes lie on the 100 tick.
    int tickRow =
        IntStream.range(0, 2160)
            .filter(
                y ->
                    IntStream.range(600, 2000)
                            .filter(x -> large.getRGB(x, y) == Colour.GREEN.onLight())
                            .count()
                        > 600)
            .findFirst()
            .orElseThrow();
    assertThat(IntStream.range(3000, 3600).map(x -> large.getRGB(x, tickRow + 2)))
        .doesNotContain(Colour.BACKGROUND.onLight());
    assertThat(IntStream.range(3000, 3600).map(x -> large.getRGB(x, tickRow - 40)))
        .doesNotContain(Colour.CLASSIC.onLight(), Colour.CORRECTED.onLight());
    // Sharp: an enlarged picture would fade over several pixels.
    assertThat(
            IntStream.range(600, 2000)
                .filter(x -> large.getRGB(x, tickRow - 2) == Colour.BACKGROUND.onLight())
                .count())
        .isGreaterThan(1200);
  }

  @Test
  void theLongestLegendIsNotCutAndATransparentExportLeavesTheNextOpaque() throws IOException {
    Slide slide = Fixtures.slide("shake", "waves=8").titled("W ".repeat(100));
    for (int i = 0; i < Slide.MOST_PINS; i++) {
      slide =
          slide.pinned(
              new Pin(
                  slide
                      .lesson()
                      .settings("freq1=1.25; amp2=33; phase3=2; falloff=3; decay=" + (i + 1)),
                  0));
    }
    BufferedImage clear = png(slide, SMALL, Framing.Backdrop.TRANSPARENT);
    IntStream border =
        IntStream.concat(
            IntStream.range(0, 800)
                .flatMap(x -> IntStream.of(clear.getRGB(x, 3), clear.getRGB(x, 446))),
            IntStream.range(0, 450)
                .flatMap(y -> IntStream.of(clear.getRGB(3, y), clear.getRGB(796, y))));
    assertThat(border.map(argb -> argb >>> 24)).containsOnly(0);
    List<String> texts = texts(parse(chart(slide, Format.SVG)));
    assertThat(texts.stream().map(text -> text.replaceFirst("^[=≈] ", "")))
        .containsAll(
            SlideRun.of(slide).chart().series().stream()
                .map(series -> series.label().replace('\u00a0', ' '))
                .filter(label -> !label.isEmpty())
                .toList());
    assertThat(png(slide, SMALL, Framing.Backdrop.LIGHT).getColorModel().hasAlpha()).isFalse();
    assertThat(png(slide, SMALL, Framing.Backdrop.DARK).getRGB(0, 0))
        .isEqualTo(Colour.BACKGROUND.onDark());
  }

  @Test
  void anSvgIsVectorsWithItsTitleCaptionAndPinsAsText() {
    String title = AWKWARD_TITLE + (Fixtures.hasKoreanFont() ? " 한국어" : "");
    Slide slide = Fixtures.slide("linear", "time=0.35");
    Document svg =
        parse(chart(slide.titled(title).pinned(new Pin(slide.lesson().defaults(), 0)), Format.SVG));
    assertThat(
            svg.getElementsByTagName("image").getLength()
                + svg.getElementsByTagName("b").getLength())
        .isZero();
    assertThat(svg.getElementsByTagName("path").getLength()).isGreaterThan(4);
    assertThat(texts(svg))
        .contains(title, "Time (s)")
        .anyMatch(text -> text.contains("Time 0.35 s"))
        .anyMatch(text -> text.equals("pin 1: Time 1.25 s"));
  }

  @Test
  void aPdfIsVectorsAndLooksLikeThePng() throws IOException {
    Slide slide = Fixtures.slide("shift", "").titled(AWKWARD_TITLE);
    Path file = chart(slide, Format.PDF);
    assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).doesNotContain("/Image");
    try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
      assertThat(pdf.getDocumentInformation().getTitle()).isEqualTo(AWKWARD_TITLE);
      BufferedImage drawn = new PDFRenderer(pdf).renderImage(0);
      BufferedImage png = png(slide, SMALL, Framing.Backdrop.LIGHT);
      assertAlike(extentOf(Colour.CLASSIC, drawn), extentOf(Colour.CLASSIC, png));
      assertThat(extentOf(Colour.TEXT, drawn.getSubimage(0, 0, 800, 44)).getMaxX())
          .as("where the title ends")
          .isCloseTo(
              extentOf(Colour.TEXT, png.getSubimage(0, 0, 800, 44)).getMaxX(), within(0.005));
    }
  }

  @Test
  void aKoreanTitleKeepsItsGlyphs() throws IOException {
    Assumptions.assumeTrue(Fixtures.hasKoreanFont(), "needs a Korean font");
    // Missing glyphs would be the same box in both.
    assertThat(
            png(Fixtures.slide("shift", "").titled("한국"), SMALL, Framing.Backdrop.LIGHT)
                .getRGB(0, 0, 100, 44, null, 0, 100))
        .isNotEqualTo(
            png(Fixtures.slide("shift", "").titled("보간"), SMALL, Framing.Backdrop.LIGHT)
                .getRGB(0, 0, 100, 44, null, 0, 100));
  }

  @ParameterizedTest
  @CsvSource({"16,16", "8192,16", "16,8192"})
  void oddSizesWithinTheLimitsAreWritten(int width, int height) throws IOException {
    for (Framing.Pictures view : Framing.Pictures.values()) {
      assertThat(
              ImageIO.read(
                      write(
                              Fixtures.slide("morph", ""),
                              Format.PNG,
                              view,
                              new Size(width, height),
                              Framing.Backdrop.LIGHT)
                          .toFile())
                  .getHeight())
          .isEqualTo(height);
    }
  }

  private static Document parse(Path svg) {
    return Assertions.assertDoesNotThrow(
        () -> DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(svg.toFile()));
  }

  private static List<String> texts(Document svg) {
    NodeList nodes = svg.getElementsByTagName("text");
    return IntStream.range(0, nodes.getLength())
        .mapToObj(i -> nodes.item(i).getTextContent().replace('\u00a0', ' '))
        .toList();
  }
}
