package motionlab.io.export;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import motionlab.picture.Rect;
import motionlab.settings.Edit;
import motionlab.settings.NumberParameter;
import motionlab.text.BadInput;
import motionlab.text.Decimal;

/**
 * The size of an exported picture: in pixels, and on paper in points of 1/72 inch.
 *
 * @param printed whether the size on paper was asked for. If not, it has the area of 800 × 450
 *     points
 */
public record Size(int width, int height, double paperWidth, double paperHeight, boolean printed) {
  public static final int SHORTEST_SIDE = 16;
  public static final int LONGEST_SIDE = 8192;
  public static final Size SLIDE = new Size(1920, 1080);
  public static final Size ANIMATION = new Size(960, 540);

  public static final NumberParameter DPI = NumberParameter.of("dpi", 300, 10, 2400, 1, "dpi");

  private static final double POINTS_PER_INCH = 72;
  private static final double PAGE_AREA = 800 * 450;

  /** A caption then prints at 8 points, and a chart's text at nearly 10. */
  private static final double SMALLEST_PRINT_SCALE = 0.7;

  /** On a smaller page than this a chart would have no room, so there the text does shrink. */
  private static final double SMALLEST_PAGE_AREA = 320 * 200;

  private static final Pattern WRITTEN =
      Pattern.compile("([\\d.,]{1,12}) ?(mm|cm|in|px)? ?[x×*х] ?([\\d.,]{1,12}) ?(mm|cm|in|px)?");

  public Size {
    if (!fits(width, height)) {
      throw BadInput.of("size", width + "x" + height, SHORTEST_SIDE, LONGEST_SIDE);
    }
  }

  public Size(int width, int height) {
    this(
        width,
        height,
        Math.sqrt(PAGE_AREA * width / height),
        Math.sqrt(PAGE_AREA * height / width),
        false);
  }

  /** Pixels, or a printed size such as 17x10cm. The resolution is blank if none was given. */
  public static Size parse(String text, String dpiText, Locale locale) {
    Matcher sides = WRITTEN.matcher(Decimal.plain(text).toLowerCase(Locale.ROOT));
    if (!sides.matches()) {
      throw BadInput.of("size", BadInput.quote(text), SHORTEST_SIDE, LONGEST_SIDE);
    }
    double dpi =
        dpiText.isBlank()
            ? DPI.initial()
            : (Double) requireNonNull(Edit.parsing(DPI, dpiText, locale).values().get(DPI.name()));
    String heightUnit =
        Objects.requireNonNullElse(
            sides.group(4), Objects.requireNonNullElse(sides.group(2), "px"));
    String widthUnit = Objects.requireNonNullElse(sides.group(2), heightUnit);
    double width = Decimal.parse(sides.group(1), locale) * pixelsIn(widthUnit, dpi);
    double height = Decimal.parse(sides.group(3), locale) * pixelsIn(heightUnit, dpi);
    boolean inPixels = widthUnit.equals("px") && heightUnit.equals("px");
    if (inPixels
        && (width != Math.rint(width) || height != Math.rint(height) || !fits(width, height))) {
      throw BadInput.of("size", BadInput.quote(text), SHORTEST_SIDE, LONGEST_SIDE);
    }
    if (!fits(Math.rint(width), Math.rint(height))) {
      throw BadInput.of(
          "size.printed",
          BadInput.quote(text),
          dpi,
          Math.round(width) + "x" + Math.round(height),
          SHORTEST_SIDE,
          LONGEST_SIDE);
    }
    return inPixels && dpiText.isBlank()
        ? new Size((int) width, (int) height)
        : new Size(
            (int) Math.round(width),
            (int) Math.round(height),
            width / dpi * POINTS_PER_INCH,
            height / dpi * POINTS_PER_INCH,
            true);
  }

  private static double pixelsIn(String unit, double dpi) {
    return switch (unit) {
      case "mm" -> dpi / 25.4;
      case "cm" -> dpi / 2.54;
      case "in" -> dpi;
      default -> 1;
    };
  }

  private static boolean fits(double width, double height) {
    return Math.min(width, height) >= SHORTEST_SIDE && Math.max(width, height) <= LONGEST_SIDE;
  }

  /** The same layout in other pixels, as for a preview. */
  public Size scaled(double factor) {
    return new Size(
        (int) Math.max(SHORTEST_SIDE, width * factor),
        (int) Math.max(SHORTEST_SIDE, height * factor),
        paperWidth,
        paperHeight,
        printed);
  }

  /** What the picture is laid out on, in the painters' points. */
  public Rect page() {
    return new Rect(0, 0, paperWidth / printScale(), paperHeight / printScale());
  }

  /** Points on paper for one of the painters'. */
  public double printScale() {
    double area = paperWidth * paperHeight;
    return Math.min(
        Math.sqrt(area / SMALLEST_PAGE_AREA),
        Math.max(SMALLEST_PRINT_SCALE, Math.sqrt(area / PAGE_AREA)));
  }

  public double pixelsPerPoint() {
    return width / page().width();
  }

  public double dpi() {
    return Math.max(width, height) / Math.max(paperWidth, paperHeight) * POINTS_PER_INCH;
  }

  @Override
  public String toString() {
    return width + "x" + height;
  }
}
