package motionlab.io.export;

import java.awt.Dimension;
import java.awt.Font;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import motionlab.exercise.Restrictions;
import motionlab.io.EmbeddedSetup;
import motionlab.render.Fonts;
import motionlab.slide.SlideRun;
import motionlab.text.Decimal;
import org.apache.batik.svggen.DefaultImageHandler;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.batik.util.SVGConstants;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** A picture as SVG, with its text as text and its setup in the metadata. */
final class SvgWriter {
  /** The stand-ins are no wider than Inter, so that a viewer without it overlaps nothing. */
  private static final String FONT_FAMILIES =
      "Inter, Arial, Helvetica, 'Liberation Sans', sans-serif";

  private SvgWriter() {}

  static void write(SlideRun slideRun, Framing framing, OutputStream out) throws IOException {
    try {
      Document document =
          DocumentBuilderFactory.newDefaultNSInstance().newDocumentBuilder().newDocument();
      SVGGeneratorContext context = SVGGeneratorContext.createDefault(document);
      context.setComment(null);
      // Batik's own default would have Java list every font of the system.
      SVGGeneratorContext.GraphicContextDefaults defaults =
          new SVGGeneratorContext.GraphicContextDefaults();
      defaults.setFont(Fonts.regular());
      context.setGraphicContextDefaults(defaults);
      context.setImageHandler(
          new DefaultImageHandler() {
            @Override
            protected void handleHREF(
                java.awt.Image image, Element element, SVGGeneratorContext unused) {
              element.setAttributeNS(
                  SVGConstants.XLINK_NAMESPACE_URI,
                  "xlink:href",
                  PngWriter.dataAddress((BufferedImage) image));
            }
          });
      SVGGraphics2D graphics = new BoldAwareGraphics(context);
      Size size = framing.size();
      graphics.setSVGCanvasSize(new Dimension(size.width(), size.height()));
      graphics.scale(size.pixelsPerPoint(), size.pixelsPerPoint());
      new PagePainter(framing).vector(slideRun, graphics);
      Element root = graphics.getRoot();
      root.setAttribute("viewBox", "0 0 " + size.width() + " " + size.height());
      if (size.printed()) {
        root.setAttribute("width", Decimal.rounded(size.paperWidth(), 2) + "pt");
        root.setAttribute("height", Decimal.rounded(size.paperHeight(), 2) + "pt");
      }
      NodeList texts = root.getElementsByTagName("text");
      for (int i = 0, count = texts.getLength(); i < count; i++) {
        ((Element) texts.item(i)).setAttribute("font-family", FONT_FAMILIES);
      }
      Element setup =
          document.createElementNS(
              EmbeddedSetup.SVG_NAMESPACE, "motionlab:" + EmbeddedSetup.SVG_ELEMENT);
      setup.setTextContent(EmbeddedSetup.text(slideRun.slide()));
      prepend(root, "metadata").appendChild(setup);
      prepend(root, "desc").setTextContent(Restrictions.EXPORTED.chartOf(slideRun).summary());
      prepend(root, "title").setTextContent(slideRun.slide().heading());
      TransformerFactory.newDefaultInstance()
          .newTransformer()
          .transform(new DOMSource(root), new StreamResult(out));
    } catch (ParserConfigurationException | TransformerException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** A font read from a bold file does not call itself bold, and SVG goes by that. */
  private static final class BoldAwareGraphics extends SVGGraphics2D {
    BoldAwareGraphics(SVGGeneratorContext context) {
      super(context, false);
    }

    private BoldAwareGraphics(BoldAwareGraphics original) {
      super(original);
    }

    @Override
    public java.awt.Graphics create() {
      return new BoldAwareGraphics(this);
    }

    @Override
    public void drawString(String text, float x, float y) {
      Font font = getFont();
      setFont(font.getFontName(Locale.ROOT).contains("Bold") ? font.deriveFont(Font.BOLD) : font);
      super.drawString(text, x, y);
      setFont(font);
    }
  }

  private static Element prepend(Element root, String name) {
    Element element = root.getOwnerDocument().createElementNS(SVGConstants.SVG_NAMESPACE_URI, name);
    root.insertBefore(element, root.getFirstChild());
    return element;
  }
}
