package motionlab.script;

import java.util.Set;

/**
 * What the user decided about a reading. An empty text leaves the choice to the rules.
 *
 * @param valued the names that the user gave a value
 */
public record UserChoices(String follow, String target, String axis, Set<String> valued) {
  public static final UserChoices NONE = new UserChoices("", "", "", Set.of());
}
