package motionlab.lesson;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A lesson's code to show and copy: the public members of a compiled example class, and whatever
 * they use of it and of {@code math}. docs/architecture.md says which Java can be translated.
 *
 * @param constants the values that replace those of the example's constants, by name
 * @param calls the functions that the example calls in place of others
 * @param columns for some columns of the table, an expression in t, dt and frame that gives the
 *     cell. A test evaluates them in order, once a frame from frame 1 on, and compares. A name in
 *     braces is that frame's value of another column or of a fact
 */
public record Snippet(
    Class<?> example,
    Map<String, double[]> constants,
    Map<String, String> calls,
    List<Map.Entry<String, String>> columns) {

  /** The class's name ends in Example, so that the build packs its source. */
  public static Snippet of(Class<?> example) {
    return new Snippet(example, Map.of(), Map.of(), List.of());
  }

  /** Sets a constant: a number, an array of them, or a boolean as 0 or 1. */
  public Snippet with(String constant, double... values) {
    return new Snippet(example, plus(constants, constant, values), calls, columns);
  }

  /** Chooses a variant. Both names are spelled as in the example, such as Easing.cubic. */
  public Snippet calling(String function, String inPlaceOf) {
    return new Snippet(example, constants, plus(calls, inPlaceOf, function), columns);
  }

  public Snippet giving(String column, String expression) {
    return new Snippet(
        example,
        constants,
        calls,
        Stream.concat(columns.stream(), Stream.of(Map.entry(column, expression))).toList());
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
