package motionlab.io.export;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import java.io.IOException;
import java.io.OutputStream;
import motionlab.slide.SlideRun;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.util.Matrix;

/**
 * A chart as a one-page PDF. Text is drawn as outlines, so any script looks the same everywhere.
 */
final class PdfWriter {
  private PdfWriter() {}

  static void write(SlideRun slideRun, Framing framing, OutputStream out) throws IOException {
    Size size = framing.size();
    try (PDDocument document = new PDDocument()) {
      PdfBoxGraphics2D graphics = new PdfBoxGraphics2D(document, size.width(), size.height());
      new Illustrator(framing).vectorChart(slideRun, graphics);
      graphics.dispose();
      // Pixels mean nothing on paper: the page takes the size at which the text is 13 points.
      PDPage page =
          new PDPage(new PDRectangle((float) size.page().width(), (float) size.page().height()));
      float scale = (float) (1 / size.pixelsPerPoint());
      try (PDPageContentStream content = new PDPageContentStream(document, page)) {
        content.transform(Matrix.getScaleInstance(scale, scale));
        content.drawForm(graphics.getXFormObject());
      }
      document.addPage(page);
      document.getDocumentInformation().setTitle(slideRun.slide().heading());
      document.save(out);
    }
  }
}
