package motionlab.io.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.text.StringEscapeUtils.escapeXml10;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import motionlab.text.Languages;
import motionlab.text.Progress;
import motionlab.text.Resources;
import org.apache.commons.text.StringSubstitutor;

/**
 * A sweep as one page with a slider, which needs no network. A palette keeps its pictures small.
 */
final class HtmlWriter {
  private HtmlWriter() {}

  static void write(
      String title, SweepPictures sweep, Framing framing, OutputStream out, Progress progress)
      throws IOException {
    GifPalette palette = GifPalette.of(sweep.count(), sweep::picture, framing.style());
    Rectangle whole = new Rectangle(framing.size().width(), framing.size().height());
    StringBuilder pictures = new StringBuilder();
    for (int i = 0; i < sweep.count(); i++) {
      BufferedImage picture = palette.index(sweep.picture(i), whole, new int[0]);
      pictures.append(
          "<img%s data-label=\"%s\" alt=\"%s\" src=\"%s\">\n"
              .formatted(
                  i == 0 ? "" : " hidden",
                  escapeXml10(sweep.label(i)),
                  escapeXml10(sweep.summary(i)),
                  PngWriter.dataAddress(picture)));
      progress.reached((i + 1.0) / sweep.count());
    }
    Map<String, Object> parts =
        Map.of(
            "language",
            Languages.current(),
            "title",
            escapeXml10(title),
            "width",
            (int) (1.5 * whole.width),
            "last",
            sweep.count() - 1,
            "label",
            escapeXml10(sweep.label(0)),
            "pictures",
            pictures);
    out.write(
        new StringSubstitutor(parts)
            .setDisableSubstitutionInValues(true)
            .replace(Resources.read(HtmlWriter.class, "sweep.html"))
            .getBytes(UTF_8));
  }
}
