package motionlab.script;

import java.util.List;

/**
 * What a script reckons with: a Double, a Long for a whole number, a Boolean, a String, a {@link
 * Vec}, a {@link Thing}, an {@link Items}, a {@link Closure}, a {@link Scope} that waits, or {@link
 * #NOTHING}.
 */
final class Values {
  /** Null, undefined, and what a function gives that returns nothing. */
  static final Object NOTHING = new Object();

  /** The type of a variable that takes its first value's. */
  static final String INFERRED = ":=";

  private static final long QUIET_NAN = 0x7ff8_0000_0000_0000L;

  /** A list. */
  record Items(List<Object> all) {}

  /** A function's overloads, with the object and the variables that they see. */
  record Closure(List<Node> overloads, Object self, Scope outer) {}

  /** How long a coroutine waits, from whenever it starts to; with NaN, for a physics step. */
  record Wait(double seconds) {}

  private Values() {}

  /** A number that we do not know. It is a NaN that carries the node it came from through sums. */
  static double unknownNumber(Node origin) {
    return Double.longBitsToDouble(QUIET_NAN | (origin.id + 1));
  }

  /** The id of the node that an unknown number came from; negative for any other number. */
  static int originOf(double number) {
    return Double.isNaN(number) ? (int) Double.doubleToRawLongBits(number) - 1 : -1;
  }

  /** How large a number or a vector is; NaN for anything else. */
  static double size(Object value) {
    return value instanceof Number number
        ? Math.abs(number.doubleValue())
        : value instanceof Vec vec
            ? (vec.form == Vec.Form.QUATERNION ? vec.point().length() : vec.length())
            : Double.NaN;
  }
}
