package motionlab.lesson;

import java.util.List;
import java.util.Map;

/**
 * Self-contained code, in the part of Java that translates word by word into C++, C# and GLSL:
 * static fields and functions, each declared before its use; double, long, int, boolean and arrays
 * of them with an initialiser list; casts of a bracketed expression; and Math's functions.
 *
 * @param columns for some columns of the table, an expression in t, dt and frame that gives the
 *     cell. A test evaluates them in order, once a frame from frame 1 on, and compares
 * @param suitsShaders whether GLSL is offered too
 */
public record Snippet(String java, List<Map.Entry<String, String>> columns, boolean suitsShaders) {
  /** A double as a literal that all four languages read alike. */
  public static String literal(double value) {
    return Double.toString(value);
  }
}
