package motionlab.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Reads a number as people write it for a unit: 500ms, 90°, 50%, 1/60 or 0.3f. */
public final class Quantity {
  /** The unit of a pure number that is a share of something, and so may be given in percent. */
  public static final String FRACTION = "fraction";

  private static final Pattern WRITTEN =
      Pattern.compile(
          "([+-]?[\\d.,][\\d.,' ]*?(?:e[+-]?\\d+)?)(?:f\\b)?(?: ?/ ?([\\d.,]+)(?:f\\b)?)? ?([\\p{L}%°×].*)?");

  /** A size in the smallest unit of its kind. */
  private record Unit(String kind, BigDecimal size) {}

  private static final Map<String, Unit> UNITS = new HashMap<>();

  static {
    declare("time", 1, "ms msec millisecond milliseconds мс");
    declare("time", 1000, "s sec secs second seconds с сек 초");
    declare("time", 60_000, "min minute minutes мин 분");
    declare("length", 1, "mm мм");
    declare("length", 10, "cm см");
    declare("length", 1000, "m metre metres meter meters м");
    declare("angle", 1, "° º deg degree degrees град 도");
    declare("frequency", 1, "hz гц");
    declare("frequency", 1000, "khz кгц");
    declare("rate", 1, "fps");
    declare("pixels", 1, "px pixel pixels");
    declare("bits", 1, "bit bits бит 비트");
    declare("factor", 1, "× x");
    declare("share", 1, "%");
    declare("share", 100, FRACTION);
    BigDecimal radian =
        BigDecimal.valueOf(180).divide(BigDecimal.valueOf(Math.PI), MathContext.DECIMAL128);
    List.of("rad", "radian", "radians", "рад")
        .forEach(name -> UNITS.put(name, new Unit("angle", radian)));
  }

  private Quantity() {}

  /** The value in the given unit, which is empty for a pure number. */
  public static double parse(String typed, String unit, Locale locale) {
    String text = Decimal.plain(typed);
    Matcher parts = WRITTEN.matcher(text.toLowerCase(Locale.ROOT));
    if (text.length() > Decimal.LONGEST_NUMBER || !parts.matches()) {
      return Decimal.parse(text, locale);
    }
    BigDecimal above = BigDecimal.valueOf(Decimal.parse(parts.group(1), locale));
    BigDecimal below =
        BigDecimal.valueOf(parts.group(2) == null ? 1 : Decimal.parse(parts.group(2), locale));
    if (parts.group(3) != null) {
      Unit given = unit(parts.group(3));
      Unit wanted = unit(unit.toLowerCase(Locale.ROOT));
      if (!given.kind().equals(wanted.kind())) {
        throw unit.isEmpty() || unit.equals(FRACTION)
            ? BadInput.of("unit.none", BadInput.quote(text))
            : BadInput.of("unit", BadInput.quote(text), unit);
      }
      above = above.multiply(given.size());
      below = below.multiply(wanted.size());
    }
    double value =
        below.signum() == 0
            ? Double.NaN
            : above.divide(below, MathContext.DECIMAL128).doubleValue();
    if (!Double.isFinite(value)) {
      throw BadInput.of("number", BadInput.quote(text));
    }
    return value + 0.0;
  }

  /** One that is not in the table is a kind of its own, so it matches itself alone. */
  private static Unit unit(String name) {
    int slash = name.indexOf('/');
    if (slash < 0) {
      return UNITS.getOrDefault(name.strip(), new Unit("?" + name.strip(), BigDecimal.ONE));
    }
    Unit above = unit(name.substring(0, slash));
    Unit below = unit(name.substring(slash + 1));
    return new Unit(
        above.kind() + "/" + below.kind(),
        above.size().divide(below.size(), MathContext.DECIMAL128));
  }

  private static void declare(String kind, int size, String names) {
    for (String name : StringUtils.split(names)) {
      UNITS.put(name, new Unit(kind, BigDecimal.valueOf(size)));
    }
  }
}
