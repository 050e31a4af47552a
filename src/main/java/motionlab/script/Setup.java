package motionlab.script;

import java.util.Map;

/**
 * What a user has chosen for a script's runs.
 *
 * @param followed the name that is drawn; empty for none
 * @param target the name that stands at {@code to}; empty for none
 * @param axis the component of a vector that a number stands for: x, y or z
 * @param from where the drawn name starts; NaN leaves that to the script
 * @param to where the target is. NaN leaves a declared target alone, and other objects at 100
 * @param values numbers for the script's names, by {@link #key}
 * @param fixedFps the rate of the physics step; 0 for the engine's
 */
public record Setup(
    String followed,
    String target,
    String axis,
    double from,
    double to,
    Map<String, Double> values,
    double fixedFps) {
  /** The script as it is written. */
  public static final Setup NONE = new Setup("", "", "x", Double.NaN, Double.NaN, Map.of(), 0);

  /** The one name of p, of this.p and of p.AXIS. */
  public static String key(String typed, String axis) {
    String name = typed.strip().replace("->", ".").replace("::", ".");
    name = name.startsWith("this.") || name.startsWith("self.") ? name.substring(5) : name;
    boolean endsInAxis = name.regionMatches(true, name.length() - 2, "." + axis, 0, 2);
    return endsInAxis && !axis.isEmpty() ? name.substring(0, name.length() - 2) : name;
  }
}
