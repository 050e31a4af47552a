package motionlab.script;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a script was understood. The rules guess, so this is always shown to its author.
 *
 * @param followed the name that is drawn
 * @param followIsGuess whether no rule picked it, so that it is merely the last to be assigned
 * @param target empty if there is none
 * @param targetIsOwn whether the script or its values fix the target, so that it is not given
 * @param axis empty for code with no vectors
 * @param declared the values that the code gives names before its first frame
 * @param spellings each name as the code first writes it
 * @param fixedFps the rate of the physics step that it is; 0 if it runs once a frame
 * @param fullTurn 360 or 2π if it moves an angle the short way round, else 0
 */
public record Reading(
    String followed,
    boolean followIsGuess,
    List<String> followable,
    String target,
    boolean targetIsOwn,
    List<String> possibleTargets,
    List<String> dtNames,
    List<String> timeNames,
    String axis,
    List<Input> inputs,
    Map<String, Double> declared,
    Map<String, String> spellings,
    List<Integer> skippedLines,
    double fixedFps,
    double fullTurn) {
  /** What a name is whose value the user may set. */
  public enum Role {
    CONSTANT,
    /** The code changes it, and this is where it starts. */
    START,
    /** The code gives it no value. */
    GUESS
  }

  /** A name whose value the user may set, and the value that it has otherwise. */
  public record Input(String name, Role role, double initial) {}

  public String spelling(String name) {
    return spellings.getOrDefault(name, name);
  }

  /** Whether a name that a user typed is one whose value they may set. */
  public boolean takesValue(String typed) {
    return key(typed).equals(target)
        || inputs.stream().anyMatch(input -> input.name().equals(key(typed)));
  }

  /**
   * What the code would write for dt. A variable that holds it comes before a call that gets it.
   */
  public Optional<String> dtSpelling() {
    return Stream.concat(
            Stream.of("dt", "delta", "deltaTime").filter(spellings::containsKey), dtNames.stream())
        .findFirst()
        .map(this::spelling);
  }

  /** The name by which we know one that a user typed. */
  public String key(String typed) {
    return Names.key(typed, axis);
  }
}
