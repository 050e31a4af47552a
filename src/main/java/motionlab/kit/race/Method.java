package motionlab.kit.race;

import motionlab.picture.Colour;
import motionlab.picture.Working;
import motionlab.text.Decimal;
import motionlab.text.Messages;

/** The two methods that every race compares. */
public enum Method {
  CLASSIC("classic", Colour.CLASSIC),
  CORRECTED("corrected", Colour.CORRECTED);

  private final String id;

  @SuppressWarnings("ImmutableEnumChecker") // a record of ints
  private final Colour colour;

  Method(String id, Colour colour) {
    this.id = id;
    this.colour = colour;
  }

  /** Its column, and its series at the first frame rate. */
  public String id() {
    return id;
  }

  public Colour colour() {
    return colour;
  }

  public String label() {
    return Messages.COMMON.get(id);
  }

  /** A line of this method's arithmetic. */
  public Working working(String template, Object... fillings) {
    return Working.of(label(), id, template, fillings);
  }

  /** A number that this method worked out. */
  public Working.Term term(double value) {
    return Working.Term.of(value, colour);
  }

  /** The same to two decimals, for the formula. */
  public Working.Term briefTerm(double value) {
    return new Working.Term(Decimal.rounded(value, 2), colour, "");
  }
}
