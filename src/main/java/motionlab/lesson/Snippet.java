package motionlab.lesson;

import java.util.HashMap;
import java.util.Map;

/**
 * A lesson's code to show and copy: the public members of a compiled example class, and whatever
 * they use of it and of {@code math}. docs/architecture.md says which Java can be translated.
 *
 * @param constants the values that replace those of the example's constants, by name
 * @param calls the functions that the example calls in place of others
 */
public record Snippet(
    Class<?> example, Map<String, double[]> constants, Map<String, String> calls) {

  /** The class's name ends in Example, so that the build packs its source. */
  public static Snippet of(Class<?> example) {
    return new Snippet(example, Map.of(), Map.of());
  }

  /** Sets a constant: a number, an array of them, or a boolean as 0 or 1. */
  public Snippet with(String constant, double... values) {
    return new Snippet(example, plus(constants, constant, values), calls);
  }

  /** Chooses a variant. Both names are spelled as in the example, such as Easing.cubic. */
  public Snippet calling(String function, String inPlaceOf) {
    return new Snippet(example, constants, plus(calls, inPlaceOf, function));
  }

  /** A double as a literal that every language reads alike. */
  public static String literal(double value) {
    return Double.toString(value).replace('E', 'e');
  }

  private static <V> Map<String, V> plus(Map<String, V> map, String key, V value) {
    Map<String, V> more = new HashMap<>(map);
    more.put(key, value);
    return Map.copyOf(more);
  }
}
