package motionlab.io.export;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import java.awt.Graphics2D;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;
import motionlab.exercise.Restrictions;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.text.Languages;
import motionlab.text.Progress;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;

/** A PDF, page by page. */
final class PdfWriter implements Closeable {
  private final PDDocument document = new PDDocument();

  private final PdfText text = new PdfText(document);

  PdfWriter(String title) {
    document.getDocumentCatalog().setLanguage(Languages.current());
    document.getDocumentInformation().setTitle(title);
  }

  /** A page for each slide. */
  static void write(
      List<Slide> slides, Framing framing, boolean withAnswers, OutputStream out, Progress progress)
      throws IOException {
    Size size = framing.size();

    try (PdfWriter pdf = new PdfWriter(slides.get(0).heading())) {
      for (Slide slide : slides) {
        pdf.addPage(
            size.paperWidth(),
            size.paperHeight(),
            size.printScale(),
            graphics ->
                new PagePainter(framing, Restrictions.printed(slide.presentation(), withAnswers))
                    .vector(SlideRun.of(slide), graphics));
        progress.reached((double) pdf.document.getNumberOfPages() / slides.size());
      }
      pdf.save(out);
    }
  }

  /** The size is in points on paper, and the scale is so many of those for one of the drawing's. */
  void addPage(double width, double height, double scale, Consumer<Graphics2D> drawing)
      throws IOException {
    PDPage page = new PDPage(new PDRectangle((float) width, (float) height));
    PdfBoxGraphics2D graphics = new PdfBoxGraphics2D(document, page.getMediaBox());
    graphics.setFontTextDrawer(text);
    graphics.scale(scale, scale);
    drawing.accept(graphics);
    graphics.dispose();
    try (PDPageContentStream content = new PDPageContentStream(document, page)) {
      content.drawForm(graphics.getXFormObject());
    }
    document.addPage(page);
  }

  void save(OutputStream out) throws IOException {
    text.finish();
    document.save(out);
  }

  @Override
  public void close() throws IOException {
    document.close();
  }
}
