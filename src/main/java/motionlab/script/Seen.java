package motionlab.script;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** What a run has come across. */
final class Seen {
  /** How often each statement and each function has run, by its node's id. */
  final int[] runs;

  /** The words of the trials that could make a difference: keys that it reads, and so on. */
  final Set<String> worthTrying = new LinkedHashSet<>();

  /** The names with no value that were taken for numbers, and what they were taken for. */
  final Map<String, Double> guesses = new LinkedHashMap<>();

  /** The numbers that the trial gave to fields at rest. */
  final Map<String, Double> tried = new LinkedHashMap<>();

  /** The names with no value that the script changes. */
  final Set<String> starts = new LinkedHashSet<>();

  /** The plain numbers that the set-up gives to names, and where. */
  final Map<String, Double> declared = new LinkedHashMap<>();

  final Map<String, Node> declarations = new LinkedHashMap<>();

  /** The names that the set-up works out. */
  final Set<String> computed = new HashSet<>();

  final Set<Node> skippedCalls = new LinkedHashSet<>();

  /** Those of the skipped calls that may move something. */
  final Set<Node> doubts = new LinkedHashSet<>();

  /** The strings that the engine has read. */
  final Set<String> strings = new HashSet<>();

  /** The waits for a length of time, and the longest that each was for. */
  final Map<Node, Double> waits = new LinkedHashMap<>();

  boolean hasFloor;

  /** The last unknown result to have been taken for a number. */
  Node lastUnknown = Node.NONE;

  Seen(int nodes) {
    runs = new int[nodes];
  }
}
