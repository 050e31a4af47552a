package motionlab.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import motionlab.text.Decimal;

/**
 * One line of a frame's arithmetic, with its numbers filled in.
 *
 * @param seriesId the curve that lights up when the user points at a term; empty for none
 */
public record Working(String label, String seriesId, List<Term> terms) {
  private static final Pattern SLOT = Pattern.compile("\\{(\\d+)}");

  /**
   * A piece of the line.
   *
   * @param parameter the slider that it comes from; empty for none
   */
  public record Term(String text, Colour colour, String parameter) {
    public static Term plain(String text) {
      return new Term(text, Colour.TEXT, "");
    }

    /** To two decimals, for a formula that must stay short. */
    public static Term brief(double value, Colour colour) {
      return new Term(Decimal.rounded(value, 2), colour, "");
    }

    /** A number that the code worked out, to four decimals. */
    public static Term of(double value, Colour colour) {
      return new Term(Decimal.rounded(value, 4), colour, "");
    }
  }

  /** Fills {0}, {1} and so on with terms, numbers or text. */
  public static Working of(String label, String seriesId, String template, Object... fillings) {
    List<Term> terms = new ArrayList<>();
    Matcher slot = SLOT.matcher(template);
    int end = 0;
    while (slot.find()) {
      String before = template.substring(end, slot.start());
      Object filling = fillings[Integer.parseInt(slot.group(1))];
      Term term =
          filling instanceof Term given
              ? given
              : filling instanceof Number number
                  ? Term.of(number.doubleValue(), Colour.TEXT)
                  : Term.plain(filling.toString());
      // Brackets keep "3 − -2" and "3·-2" readable.
      boolean bracketed = term.text().startsWith("-") && before.matches(".*[+−·×/] ?");
      terms.add(Term.plain(before));
      terms.add(
          bracketed ? new Term("(" + term.text() + ")", term.colour(), term.parameter()) : term);
      end = slot.end();
    }
    terms.add(Term.plain(template.substring(end)));
    return new Working(
        label, seriesId, terms.stream().filter(term -> !term.text().isEmpty()).toList());
  }

  public String text() {
    return terms.stream().map(Term::text).collect(Collectors.joining());
  }
}
