package motionlab.io.export;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_8;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2DFontTextDrawer;
import java.awt.Font;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.text.AttributedCharacterIterator;
import java.text.CharacterIterator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSFloat;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.font.PDType3Font;
import org.apache.pdfbox.util.Matrix;

/**
 * Writes a PDF's words as text that can be searched, copied and read aloud. Each letter's outline
 * goes once into a Type 3 font, since PDFBox cannot embed our typeface's kind, nor tell which font
 * the system lends for Korean.
 */
final class PdfText extends PdfBoxGraphics2DFontTextDrawer {
  private static final int UNITS = 1000;
  private static final int CODES = 256;
  private static final FontRenderContext METRICS = new FontRenderContext(null, true, true);

  private final PDDocument document;
  private final Map<Font, List<Letters>> fonts = new LinkedHashMap<>();

  /** Up to 256 letters of one typeface. */
  private static final class Letters extends PDType3Font {
    final List<Integer> codePoints = new ArrayList<>();

    Letters() throws IOException {
      super(new COSDictionary());
    }

    @Override
    protected byte[] encode(int codePoint) {
      return new byte[] {(byte) codePoints.indexOf(codePoint)};
    }
  }

  PdfText(PDDocument document) {
    this.document = document;
  }

  /** A script whose letters join or reorder is left to be drawn as shapes. */
  @Override
  public boolean canDrawText(AttributedCharacterIterator text, IFontTextDrawerEnv surroundings) {
    char[] letters = plain(text).toCharArray();
    return !Font.textRequiresLayout(letters, 0, letters.length);
  }

  @Override
  public void drawText(AttributedCharacterIterator text, IFontTextDrawerEnv surroundings)
      throws IOException {
    Font font = surroundings.getFont();
    List<Letters> parts =
        fonts.computeIfAbsent(font.deriveFont((float) UNITS), any -> new ArrayList<>());
    PDPageContentStream content = surroundings.getContentStream();
    surroundings.applyPaint(surroundings.getPaint(), null);
    content.beginText();
    content.setTextMatrix(new Matrix(1, 0, 0, -1, 0, 0));
    Letters present = null;
    StringBuilder run = new StringBuilder();
    for (int codePoint : plain(text).codePoints().toArray()) {
      Letters holder = holderOf(codePoint, parts);
      if (!holder.equals(present)) {
        if (present != null) {
          content.showText(run.toString());
        }
        content.setFont(holder, font.getSize2D());
        run.setLength(0);
        present = holder;
      }
      run.appendCodePoint(codePoint);
    }
    if (present != null) {
      content.showText(run.toString());
    }
    content.endText();
  }

  /** Once every page is drawn, and so all the letters are known. */
  void finish() throws IOException {
    for (Map.Entry<Font, List<Letters>> font : fonts.entrySet()) {
      for (Letters letters : font.getValue()) {
        describe(letters, font.getKey());
      }
    }
  }

  private static Letters holderOf(int codePoint, List<Letters> parts) throws IOException {
    for (Letters letters : parts) {
      if (letters.codePoints.contains(codePoint)) {
        return letters;
      }
    }
    if (parts.isEmpty() || parts.get(parts.size() - 1).codePoints.size() == CODES) {
      parts.add(new Letters());
    }
    parts.get(parts.size() - 1).codePoints.add(codePoint);
    return parts.get(parts.size() - 1);
  }

  private void describe(Letters letters, Font font) throws IOException {
    COSDictionary outlines = new COSDictionary();
    COSArray names = new COSArray(List.of(COSInteger.ZERO));
    COSArray widths = new COSArray();
    StringBuilder meanings = new StringBuilder();
    for (int codePoint : letters.codePoints) {
      GlyphVector glyph = font.createGlyphVector(METRICS, Character.toChars(codePoint));
      COSName name =
          COSName.getPDFName(
              "u" + HexFormat.of().withUpperCase().toHexDigits(codePoint).substring(2));
      // A reader who searches types a plain space.
      String meaning = Character.isSpaceChar(codePoint) ? " " : Character.toString(codePoint);
      meanings.append(
          "1 beginbfchar <%s> <%s> endbfchar\n"
              .formatted(
                  HexFormat.of().toHexDigits((byte) widths.size()),
                  HexFormat.of().formatHex(meaning.getBytes(UTF_16BE))));
      double width = glyph.getGlyphPosition(glyph.getNumGlyphs()).getX();
      names.add(name);
      widths.add(new COSFloat((float) width));
      outlines.setItem(name, stream(operators(glyph.getOutline(), width)));
    }
    COSDictionary encoding = new COSDictionary();
    encoding.setItem(COSName.DIFFERENCES, names);
    COSDictionary description = letters.getCOSObject();
    description.setItem(COSName.TYPE, COSName.FONT);
    description.setItem(COSName.SUBTYPE, COSName.TYPE3);
    description.setItem(COSName.FONT_BBOX, new PDRectangle(0, -UNITS / 4f, UNITS, 1.2f * UNITS));
    description.setItem(
        COSName.FONT_MATRIX, Matrix.getScaleInstance(1f / UNITS, 1f / UNITS).toCOSArray());
    description.setItem(COSName.CHAR_PROCS, outlines);
    description.setItem(COSName.ENCODING, encoding);
    description.setInt(COSName.FIRST_CHAR, 0);
    description.setInt(COSName.LAST_CHAR, widths.size() - 1);
    description.setItem(COSName.WIDTHS, widths);
    description.setItem(
        COSName.TO_UNICODE,
        stream(
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
                + "/CMapName /Letters def /CMapType 2 def\n"
                + "1 begincodespacerange <00> <ff> endcodespacerange\n"
                + meanings
                + "endcmap CMapName currentdict /CMap defineresource pop end end\n"));
  }

  /** A letter's width, bounds and outline in the language of a PDF's pages, in which y is up. */
  private static String operators(Shape downwards, double width) {
    Shape outline = AffineTransform.getScaleInstance(1, -1).createTransformedShape(downwards);
    Rectangle box = outline.getBounds();
    StringBuilder text =
        new StringBuilder(numbers(width, 0, box.x, box.y, box.getMaxX(), box.getMaxY()) + "d1\n");
    double[] at = new double[6];
    double x = 0;
    double y = 0;
    for (PathIterator path = outline.getPathIterator(null); !path.isDone(); path.next()) {
      int kind = path.currentSegment(at);
      text.append(
          switch (kind) {
            case PathIterator.SEG_MOVETO -> numbers(at[0], at[1]) + "m\n";
            case PathIterator.SEG_LINETO -> numbers(at[0], at[1]) + "l\n";
            case PathIterator.SEG_QUADTO ->
                numbers(
                        (x + 2 * at[0]) / 3,
                        (y + 2 * at[1]) / 3,
                        (at[2] + 2 * at[0]) / 3,
                        (at[3] + 2 * at[1]) / 3,
                        at[2],
                        at[3])
                    + "c\n";
            case PathIterator.SEG_CUBICTO -> numbers(at) + "c\n";
            default -> "h\n";
          });
      int end = kind == PathIterator.SEG_CUBICTO ? 4 : kind == PathIterator.SEG_QUADTO ? 2 : 0;
      x = at[end];
      y = at[end + 1];
    }
    return box.isEmpty() ? text.toString() : text + "f\n";
  }

  private static String numbers(double... values) {
    return Arrays.stream(values)
        .mapToObj(value -> Math.round(value) + " ")
        .collect(Collectors.joining());
  }

  private PDStream stream(String text) throws IOException {
    return new PDStream(
        document, new ByteArrayInputStream(text.getBytes(UTF_8)), COSName.FLATE_DECODE);
  }

  private static String plain(AttributedCharacterIterator text) {
    StringBuilder letters = new StringBuilder();
    for (char letter = text.first(); letter != CharacterIterator.DONE; letter = text.next()) {
      letters.append(letter);
    }
    return letters.toString();
  }
}
