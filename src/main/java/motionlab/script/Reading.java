package motionlab.script;

import java.util.List;
import java.util.Map;

/**
 * Which of a script's names are drawn and given sliders. The rules guess, so this is shown.
 *
 * @param followed the name that is drawn; empty if the script changes none
 * @param target empty if there is none
 * @param targetIsOwn whether the script or its values fix the target, so that it is not given
 * @param axis empty for code with no vectors
 * @param declared the values that names have before the first frame
 * @param spellings each name as the code first writes it
 * @param fixedFps the rate of its physics step; 0 if it has no function for one
 * @param fullTurn 360 or 2π if it moves an angle the short way round, else 0
 * @param isVector whether the followed name stands for one component
 */
public record Reading(
    String followed,
    List<String> followable,
    String target,
    boolean targetIsOwn,
    List<String> possibleTargets,
    List<String> dtNames,
    String axis,
    List<Input> inputs,
    Map<String, Double> declared,
    Map<String, String> spellings,
    double fixedFps,
    double fullTurn,
    boolean isVector,
    Look look) {
  /** What a name is whose value the user may set. */
  public enum Role {
    CONSTANT,
    /** The code changes it, and this is where it starts. */
    START,
    /** The code gives it no value. */
    GUESS
  }

  /** What the drawn name is, and so how it is best shown. */
  public enum Look {
    DISTANCE,
    HEIGHT,
    /** A height that is counted down the screen. */
    DEPTH,
    DEGREES,
    RADIANS,
    OPACITY
  }

  /**
   * A name whose value the user may set, and the value that it has otherwise.
   *
   * @param line where the code declares it, counted from 1; 0 if it does not
   */
  public record Input(String name, Role role, double initial, int line) {}

  /** An empty choice is left to the rules. */
  public static Reading of(Script script, Setup choices, Trial trial) {
    return new Names(script, choices, trial).reading();
  }

  public String spelling(String name) {
    return spellings.getOrDefault(name, name);
  }

  /** With its component. */
  public String drawnName() {
    return isVector
        ? spelling(followed).replaceFirst("(?i)\\." + axis + "$", "") + "." + axis
        : spelling(followed);
  }

  /** Whether a name that a user typed is one whose value they may set. */
  public boolean takesValue(String typed) {
    String key = key(typed);
    return !key.equals(followed)
        && (possibleTargets.contains(key)
            || inputs.stream().anyMatch(input -> input.name().equals(key)));
  }

  /** The name by which we know one that a user typed. */
  public String key(String typed) {
    return Setup.key(typed, axis);
  }
}
