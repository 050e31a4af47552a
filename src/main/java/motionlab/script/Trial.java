package motionlab.script;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.text.Decimal;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * What is done to a script to make it move, in words such as {@code key:left call:Shake}.
 *
 * @param guess what every number is that the script does not give
 */
public record Trial(List<String> words, double guess) {
  public static final Trial PLAIN = new Trial(List.of(), 1);

  /** Holds a key or a button. */
  static final String KEY = "key:";

  /** Steering shows only under way. */
  static final List<String> STEERING = List.of(KEY + "up", KEY + "right");

  static final String CALL = "call:";

  /** Takes something unknown to be the opposite of what it is usually taken for. */
  static final String FLIP = "flip:";

  /** Gives a field at rest a value. */
  static final String SET = "set:";

  /** Takes a branch that nothing else reaches. */
  static final String IF = "if:";

  static final String ELSE = "else:";
  private static final String GUESS = "guess:";
  static final String MOUSE = "mouse";
  static final String TARGET_MOVES = "target-moves";
  static final String TARGET_NEAR = "target-near";
  static final String LONGER = "longer";
  static final String IN_THE_AIR = "in-the-air";

  /** Ends each loop over a count or a list early, since a few of a crowd move as all do. */
  static final String FEW = "few";

  public static Trial parse(String text) {
    Trial all = new Trial(List.of(StringUtils.split(text)), 1);
    return new Trial(
        all.words.stream().filter(word -> !word.startsWith(GUESS)).toList(),
        all.after(GUESS).stream()
            .mapToDouble(guess -> NumberUtils.toDouble(guess, 1))
            .filter(Double::isFinite)
            .findFirst()
            .orElse(1));
  }

  public String text() {
    return String.join(" ", guess == 1 ? words : and(GUESS + Decimal.exact(guess)).words);
  }

  /** Such as "call Shake(), move the mouse". */
  public String inWords() {
    return text().isEmpty()
        ? Refusal.TEXT.get("trial.plain")
        : Stream.of(text().split(" ", -1))
            .map(word -> word.split(":", 2))
            .map(
                parts ->
                    Refusal.TEXT.has("trial." + parts[0])
                        ? Refusal.TEXT.get("trial." + parts[0], parts[parts.length - 1])
                        : parts[0])
            .collect(Collectors.joining(", "));
  }

  Trial and(String word) {
    return new Trial(Stream.concat(words.stream(), Stream.of(word)).distinct().toList(), guess);
  }

  Trial guessing(double number) {
    return new Trial(words, number);
  }

  boolean has(String word) {
    return words.contains(word);
  }

  /** What follows a prefix, in each word that has it. */
  List<String> after(String prefix) {
    return words.stream()
        .filter(word -> word.startsWith(prefix))
        .map(word -> word.substring(prefix.length()))
        .toList();
  }

  /** Whether it puts the script in a state that it may never get into by itself. */
  boolean forces() {
    return !after(SET).isEmpty() || !forcedConditions().isEmpty();
  }

  List<String> forcedConditions() {
    return Stream.of(IF, ELSE).flatMap(prefix -> after(prefix).stream()).toList();
  }

  double seconds() {
    return has(LONGER) ? 12 : 3;
  }

  /** Names a condition or a case by what it says, so that the name outlives edits elsewhere. */
  static String nameOf(Node node) {
    return StringUtils.left(written(node).replaceAll("[\\s;]", ""), 80);
  }

  private static String written(Node node) {
    List<String> parts = Stream.of(node.parts).map(Trial::written).toList();
    return switch (node.kind) {
      case LITERAL ->
          node.literal instanceof Number || node.literal instanceof Boolean
              ? node.literal.toString()
              : "…";
      case MEMBER -> parts.get(0) + "." + node.text;
      case CALL, INDEX ->
          parts.get(0) + "(" + String.join(",", parts.subList(1, parts.size())) + ")";
      case BINARY -> String.join(node.text, parts);
      default -> node.text.replace("(", "") + String.join(",", parts);
    };
  }
}
