package motionlab.code;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Translates formatted Java, line by line, into the GDScript that Godot 3 and 4 share. */
final class GdScript {
  private static final String TYPE = "(float|int|bool|void|[A-Z]\\w*[a-z]\\w*)";
  private static final String OPERAND = "((?:[^()\\[\\],?:\\n]|" + Syntax.BRACKETS + ")+?)";
  private static final Pattern CHOICE =
      Pattern.compile(
          "(?m)(return | [-+*/]?= |[(\\[]|[,:] )%1$s \\? %1$s : %1$s(?=[)\\],]|$)"
              .formatted(OPERAND));

  /** Names that the language has taken. Ours get an underscore after them. */
  private static final String TAKEN =
      "(?<![\\w.])(lerp|lerpAngle|wrap|clamp|ease|smoothstep|sign|round|seed|hash|range|match|signal|pass|Quaternion)\\b";

  /** Patterns and their replacements, in the order in which they apply. */
  private static final List<Map.Entry<String, String>> RULES =
      List.of(
          Map.entry("(?m)^ *}\\n|(?<=\\d)L\\b", ""),
          Map.entry("Math\\.rint", "round"),
          Map.entry("Math\\.", ""),
          Map.entry("new (\\w+)\\(", "$1.new("),
          Map.entry("\\w+\\[] (\\w+) = \\{(.*)}", "Array $1 = [$2]"),
          Map.entry("\\w+\\[] ", "Array "),
          Map.entry("static final " + TYPE + " (\\w+) =", "const $2: $1 ="),
          Map.entry("static " + TYPE + " (\\w+)(\\(.*\\)) \\{", "func $2$3 -> $1:"),
          Map.entry("for \\(int (\\w+) = (.*); \\1 < (.*); .*\\{", "for $1 in range($2, $3):"),
          Map.entry("for \\(int (\\w+) = (.*); \\1 <= (.*); .*\\{", "for $1 in range($2, $3 + 1):"),
          Map.entry("for \\(int (\\w+) = (.*); \\1 > (.*); .*\\{", "for $1 in range($2, $3, -1):"),
          Map.entry(
              "for \\(int (\\w+) = (.*); \\1 >= (.*); .*\\{", "for $1 in range($2, $3 - 1, -1):"),
          Map.entry("(?:static )?\\b" + TYPE + " (\\w+) =", "var $2: $1 ="),
          Map.entry("\\b" + TYPE + " (\\w+)(?=[,)])", "$2: $1"),
          Map.entry("} else if ", "elif "),
          Map.entry("} else \\{", "else:"),
          Map.entry("\\b(if|elif|while) \\((.*)\\) \\{", "$1 $2:"),
          Map.entry("(?m)([-+])\\1$", " $1= 1"));

  private GdScript() {}

  static String of(String java) {
    String classes =
        Syntax.withRecordsAs(
            java,
            type ->
                "class %s:\n%s  func _init(%s):\n%s"
                    .formatted(
                        type.name(),
                        type.each("  var $2: $1\n", ""),
                        type.each("$1 $2", ", "),
                        type.each("    self.$2 = $2", "\n")));
    return Syntax.inCode(classes, GdScript::statements)
        .replace("//", "#")
        .replaceAll("(?m)(?:^|\\G)  ", "\t");
  }

  private static String statements(String java) {
    String code =
        Syntax.withCastsAsCalls(
            java.replaceAll("(?<=\\()\\n {4,}", "")
                .replaceAll("(?<=[,=])\\n {4,}|\\n {4,}(?=[-+*/?:&|<>]+ )", " ")
                .replaceAll("\\bdouble\\b", "float")
                .replaceAll("\\blong\\b", "int")
                .replaceAll("\\bboolean\\b", "bool")
                .replaceAll(TAKEN, "$1_"));
    code = withChoicesTurned(code.replaceAll("(?m);(?= *$)", ""));
    for (Map.Entry<String, String> rule : RULES) {
      code = code.replaceAll(rule.getKey(), rule.getValue());
    }
    return Pattern.compile("\\b[a-z]+[A-Z]\\w*")
        .matcher(code)
        .replaceAll(name -> name.group().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT));
  }

  /** Writes c ? a : b as a if c else b, from the last of a chain to the first. */
  private static String withChoicesTurned(String code) {
    String turned = CHOICE.matcher(code).replaceAll("$1$3 if $2 else $4");
    return turned.equals(code) ? code : withChoicesTurned(turned);
  }
}
