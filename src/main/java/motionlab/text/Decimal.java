package motionlab.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The one way in which numbers are read from people and written for them. */
public final class Decimal {
  static final int LONGEST_NUMBER = 400;

  /** Anything smaller is what arithmetic left of a zero. */
  private static final double SMALLEST_SHOWN = 1e-7;

  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][+-]?\\d+)?");
  private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2}([.,])\\d{3}");
  private static final Pattern GROUPED =
      Pattern.compile("[+-]?\\d{1,3}([.,'\\h]\\d{3})+([.,]\\d+)?");
  private static final Pattern THREE_DECIMALS =
      Pattern.compile("(?<![\\d.])[1-9]\\d{0,2}\\.\\d{3}(?!\\d)");

  private static final Pattern HYPHEN_AS_MINUS = Pattern.compile("(?<!\\w)-(?=\\d)");

  private Decimal() {}

  /**
   * Reads a number with a decimal point or comma. The locale only decides what is ambiguous: 1,000
   * where a comma separates thousands, and 1.000 where a point does.
   */
  public static double parse(String typed, Locale locale) {
    String text = plain(typed);
    if (text.isEmpty()) {
      throw BadInput.of("empty");
    }
    if (text.length() > LONGEST_NUMBER) {
      throw BadInput.of("number", BadInput.quote(text));
    }
    if (!NUMBER.matcher(text).matches()) {
      throw BadInput.of(
          GROUPED.matcher(text).matches() ? "grouped" : "number", BadInput.quote(text));
    }
    double value = Double.parseDouble(text.replace(',', '.'));
    Matcher thousands = MAYBE_THOUSANDS.matcher(text);
    if (thousands.matches()) {
      DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(locale);
      if (thousands.group(1).charAt(0) == symbols.getGroupingSeparator()) {
        throw BadInput.of(
            "ambiguous",
            text,
            exact(value).replace('.', symbols.getDecimalSeparator()),
            text.replace(thousands.group(1), ""));
      }
    }
    if (!Double.isFinite(value)) {
      throw BadInput.of("number", BadInput.quote(text));
    }
    return value + 0.0; // turns −0 into 0
  }

  /** Full-width characters, typographic dashes and odd spaces, as ASCII. */
  public static String plain(String typed) {
    // Not NFKC, which would make 102 of 10².
    StringBuilder text = new StringBuilder();
    typed
        .chars()
        .forEach(
            c ->
                text.append(
                    (char)
                        (c >= '！' && c <= '～'
                            ? c - '！' + '!'
                            : "−–—‐‑‒﹣".indexOf(c) >= 0
                                ? '-'
                                : Character.isSpaceChar(c) ? ' ' : c)));
    return text.toString().strip();
  }

  /** For a label: two decimals, or three digits of a number too small for those. */
  public static String brief(double value) {
    return Math.abs(value) < 0.01 && Math.abs(value) >= SMALLEST_SHOWN
        ? significant(value, 3)
        : rounded(value, 2);
  }

  /** The shortest text that reads back as the same number. */
  public static String exact(double value) {
    BigDecimal decimal = BigDecimal.valueOf(value).stripTrailingZeros();
    return decimal.scale() > 20 ? decimal.toString() : decimal.toPlainString();
  }

  /** At most so many decimals, with no trailing zeros and never −0. A dash stands for no value. */
  public static String rounded(double value, int decimals) {
    return Double.isFinite(value)
        ? scaled(value, decimals).stripTrailingZeros().toPlainString()
        : "–";
  }

  /** Exactly so many decimals, for numbers that change in place. */
  public static String fixed(double value, int decimals) {
    return Double.isFinite(value) ? scaled(value, decimals).toPlainString() : "–";
  }

  /** Rounded to so many significant digits. */
  public static String significant(double value, int digits) {
    return Double.isFinite(value)
        ? exact(new BigDecimal(value, new MathContext(digits)).doubleValue())
        : "–";
  }

  /** Gives the negative numbers in a text a real minus sign, which the back row can see. */
  public static String typeset(String text) {
    return HYPHEN_AS_MINUS.matcher(text).replaceAll("−");
  }

  /** A number and its unit, which may be empty. Degrees and factors take no space. */
  public static String withUnit(String number, String unit) {
    return unit.isEmpty() || unit.startsWith("°") || unit.equals("×")
        ? number + unit
        : number + " " + unit;
  }

  /**
   * Writes each number such as 1.125 in the text as 1.1250, which no locale takes for thousands.
   */
  public static String unambiguous(String text) {
    return THREE_DECIMALS.matcher(text).replaceAll(number -> number.group() + "0");
  }

  /** The nearest multiple of the step, with no binary dust such as 0.30000000000000004. */
  public static double snap(double value, double step) {
    return BigDecimal.valueOf(step)
        .multiply(BigDecimal.valueOf(Math.round(value / step)))
        .doubleValue();
  }

  private static BigDecimal scaled(double value, int decimals) {
    return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP);
  }
}
