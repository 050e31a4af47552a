package motionlab.code;

import java.util.Arrays;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The pieces of Java that several translations must find and rewrite. */
final class Syntax {
  /** The type and the name in an array's declaration. */
  static final String ARRAY = "(\\w+)\\[] (\\w+)";

  /** Round or square brackets with all that is in them, up to five deep. */
  static final String BRACKETS = "[(\\[](?:[^()\\[\\]]|".repeat(5) + "(?!)" + ")*+[)\\]]".repeat(5);

  private static final Pattern RECORD = Pattern.compile("(?m)^record (\\w+)\\(([^)]*)\\) \\{}");
  private static final Pattern CAST =
      Pattern.compile("\\((float|int)\\) ((?:[\\w.]|" + BRACKETS + ")++)");
  private static final Pattern BETWEEN_COMMENTS = Pattern.compile("(?s)\\G(.*?)(//[^\\n]*|\\z)");

  /** A record's name, and its components as they are declared. */
  record Struct(String name, String components) {
    /** Fills the template for each component: $1 is its type, and $2 its name. */
    String each(String template, String separator) {
      return Arrays.stream(components.split(","))
          .map(component -> component.strip().replaceFirst("(\\S+) (\\w+)", template))
          .collect(Collectors.joining(separator));
    }
  }

  private Syntax() {}

  /** Declares each record anew, and reads its components as fields. */
  static String withRecordsAs(String java, Function<Struct, String> declaration) {
    return RECORD
        .matcher(java.replaceAll("(\\.\\w+)\\(\\)", "$1"))
        .replaceAll(found -> declaration.apply(new Struct(found.group(1), found.group(2))));
  }

  /** Writes (int) x as int(x). */
  static String withCastsAsCalls(String code) {
    String rewritten = CAST.matcher(code).replaceAll("$1($2)");
    return rewritten.equals(code) ? code : withCastsAsCalls(rewritten);
  }

  /** Rewrites the code, and leaves the comments as they are. */
  static String inCode(String source, UnaryOperator<String> rewrite) {
    return BETWEEN_COMMENTS
        .matcher(source)
        .replaceAll(part -> Matcher.quoteReplacement(rewrite.apply(part.group(1)) + part.group(2)));
  }
}
