package motionlab.render;

import java.awt.Font;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Rect;
import motionlab.render.raster.PaintStyle;
import motionlab.settings.Settings;
import motionlab.slide.Presentation;
import motionlab.text.CodeText;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.Parser;
import org.scilab.forge.jlatexmath.TeXIcon;

/**
 * A teacher's CommonMark, laid out at one size. It loads nothing: HTML stays text, and a link or an
 * image is its words.
 */
final class RichText extends AbstractVisitor {
  private static final double LINE_SPACING = 1.35;
  private static final double SMALLEST_SIZE = 2;

  /** Splits after spaces, so that each piece keeps the ones that follow it. */
  private static final Pattern WORDS = Pattern.compile("(?<= )(?! )");

  private final Settings settings;
  private final PaintStyle style;
  private final double width;
  private final double baseSize;
  private final List<Consumer<Graphics2D>> pieces = new ArrayList<>();
  private Function<String, Font> face;
  private double size;
  private double left;
  private double x;
  private double top;
  private double widest;

  private RichText(Node document, Settings settings, PaintStyle style, double width, double size) {
    this.settings = settings;
    this.style = style;
    this.width = width;
    this.size = size;
    baseSize = size;
    face = text -> Fonts.of(text, this.size, false);
    document.accept(this);
  }

  /**
   * As large as fits, up to a size.
   *
   * @param settings give a formula's {@code \\param} its colour
   */
  static void paint(
      Graphics2D graphics,
      String source,
      Settings settings,
      double largestSize,
      Rect area,
      PaintStyle style) {
    Node document = Parser.builder().build().parse(source);
    RichText text = new RichText(document, settings, style, area.width(), largestSize);
    while (text.excess(area) > 1 && text.baseSize > SMALLEST_SIZE) {
      double size = text.baseSize / Math.max(1.06, Math.sqrt(text.excess(area)));
      text = new RichText(document, settings, style, area.width(), Math.max(SMALLEST_SIZE, size));
    }
    Graphics2D inside = (Graphics2D) graphics.create();
    inside.translate(area.x(), area.y() + Math.max(0, area.height() - text.top) / 3);
    text.pieces.forEach(piece -> piece.accept(inside));
    inside.dispose();
  }

  private double excess(Rect area) {
    return Math.max(top / area.height(), widest / area.width());
  }

  @Override
  public void visit(Heading heading) {
    size = baseSize * (heading.getLevel() == 1 ? 1.6 : heading.getLevel() == 2 ? 1.25 : 1);
    inFace(text -> Fonts.of(text, size, true), () -> visitChildren(heading));
    endBlock(heading);
    size = baseSize;
  }

  @Override
  public void visit(Paragraph paragraph) {
    visitChildren(paragraph);
    endBlock(paragraph);
  }

  @Override
  public void visit(ListItem item) {
    String mark = "•";
    if (item.getParent() instanceof OrderedList list) {
      mark =
          list.getMarkerStartNumber()
              - 1
              + Stream.iterate((Node) item, Objects::nonNull, Node::getPrevious).count()
              + ".";
    }
    put(mark, Colour.BLUE);
    indented(Math.max(1.1 * size, x - left + 0.4 * size), item);
    if (item.getFirstChild() == null) {
      endBlock(item);
    }
  }

  @Override
  public void visit(BlockQuote quote) {
    inFace(text -> Fonts.italic(text, size), () -> indented(size, quote));
  }

  @Override
  public void visit(ThematicBreak rule) {
    Figure line =
        Figure.line(left, top + size / 4, width, top + size / 4, Colour.MUTED, 1, Dash.SOLID);
    pieces.add(
        graphics -> FigurePainter.paint(graphics, List.of(line), new Rect(0, 0, 0, 0), style));
    top += size;
  }

  @Override
  public void visit(FencedCodeBlock block) {
    Optional<TeXIcon> formula =
        "math".equalsIgnoreCase(block.getInfo())
            ? Formulas.ofUser(block.getLiteral(), settings, style.theme(), 1.15 * size)
            : Optional.empty();
    formula.ifPresentOrElse(this::putFormula, () -> putCode(block.getLiteral()));
  }

  @Override
  public void visit(IndentedCodeBlock block) {
    putCode(block.getLiteral());
  }

  @Override
  public void visit(HtmlBlock block) {
    putCode(block.getLiteral());
  }

  @Override
  public void visit(HtmlInline html) {
    write(html.getLiteral());
  }

  @Override
  public void visit(Text text) {
    write(text.getLiteral());
  }

  @Override
  public void visit(Code code) {
    inFace(text -> Fonts.monospaced(text, 0.95 * size), () -> write(code.getLiteral()));
  }

  @Override
  public void visit(Emphasis emphasis) {
    inFace(text -> Fonts.italic(text, size), () -> visitChildren(emphasis));
  }

  @Override
  public void visit(StrongEmphasis strong) {
    inFace(text -> Fonts.of(text, size, true), () -> visitChildren(strong));
  }

  @Override
  public void visit(SoftLineBreak softBreak) {
    write(" ");
  }

  @Override
  public void visit(HardLineBreak hardBreak) {
    endLine();
  }

  private void inFace(Function<String, Font> newFace, Runnable body) {
    Function<String, Font> before = face;
    face = newFace;
    body.run();
    face = before;
  }

  private void indented(double by, Node block) {
    double before = left;
    left = Math.min(width / 2, left + by);
    x = left;
    visitChildren(block);
    left = before;
    x = left;
  }

  /** A word that is too wide makes the text shrink, unless it is so wide that it must be cut. */
  private void write(String text) {
    for (String word : WORDS.split(text.replaceAll(Presentation.NOT_PRINTED, " "), -1)) {
      Font font = face.apply(word);
      double needed = Fonts.width(word.stripTrailing(), font);
      if (x > left && x + needed > width) {
        endLine();
      }
      if (needed > 3 * width) {
        Prose.wrap(word, size, false, width - left)
            .lines()
            .forEach(
                part -> {
                  put(part, Colour.TEXT);
                  endLine();
                });
      } else {
        put(word, Colour.TEXT);
      }
    }
  }

  private void putCode(String code) {
    size = 0.85 * baseSize;
    inFace(
        text -> Fonts.monospaced(text, size),
        () ->
            CodeText.split(
                code.stripTrailing().replace("\t", "    "),
                (piece, kind) -> {
                  String[] lines = piece.split("\n", -1);
                  for (int i = 0; i < lines.length; i++) {
                    if (i > 0) {
                      endLine();
                    }
                    put(
                        lines[i].replaceAll(Presentation.NOT_PRINTED, " "),
                        CodeListing.colourOf(kind));
                  }
                }));
    endLine();
    size = baseSize;
    top += size / 2;
  }

  private void putFormula(TeXIcon icon) {
    double at = left + size;
    double y = top;
    pieces.add(graphics -> Formulas.paint(icon, graphics, at, y));
    widest = Math.max(widest, at + icon.getIconWidth());
    top += icon.getIconHeight() + size / 2;
    x = left;
  }

  private void put(String text, Colour colour) {
    Prose piece = new Prose(List.of(text), face.apply(text));
    double at = x;
    double y = top + size - piece.font().getSize2D();
    pieces.add(graphics -> piece.paint(graphics, style.colour(colour), at, y));
    widest = Math.max(widest, x + Fonts.width(text.stripTrailing(), piece.font()));
    x += piece.width();
  }

  private void endLine() {
    top += LINE_SPACING * size;
    x = left;
  }

  private void endBlock(Node block) {
    endLine();
    top += baseSize * (block.getParent() instanceof ListItem ? 0.3 : 0.5);
  }
}
