package motionlab.code;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import motionlab.text.Resources;

/**
 * A static field, static function or record, as it stands in the source that the build packs.
 *
 * @param comment its Javadoc or comment, as lines that start with //
 * @param code without its access modifier; a record is without its methods
 */
record Member(String owner, String name, boolean isPublic, String comment, String code) {
  /** The formatter indents a member by two spaces, and all that is inside it by more. */
  private static final Pattern DECLARATION =
      Pattern.compile(
          "(?m)^(?<comment>(?:  (?:/\\*\\*| \\*|//|@).*\\n)*)  (?<access>public |private )?"
              + "(?<code>(?:static (?:final )?\\S+|record) (?<name>\\w+)(?=[( ]).*\\n"
              + "(?:\\n*+    .*\\n)*+(?:  }.*\\n)?)");

  private static final Pattern IMPORT =
      Pattern.compile("import (?:static )?(motionlab\\.math\\.\\w+)\\.(\\w+);");

  /** The members that a class imports and declares, by name, in the order of its source. */
  static Map<String, Member> allOf(String className) {
    String source =
        Resources.read(Member.class, "/source/" + className.replace('.', '/') + ".java");
    Map<String, Member> members = new LinkedHashMap<>();
    for (Matcher found = IMPORT.matcher(source); found.find(); ) {
      members.put(found.group(2), allOf(found.group(1)).get(found.group(2)));
    }
    for (Matcher found = DECLARATION.matcher(source.replace("\r", "")); found.find(); ) {
      String code = found.group("code").replace("\n  ", "\n");
      members.put(
          found.group("name"),
          new Member(
              className,
              found.group("name"),
              "public ".equals(found.group("access")),
              asLineComments(found.group("comment")),
              code.replaceFirst("(?s)^(record [^)]*\\)).*", "$1 {}\n")));
    }
    return members;
  }

  boolean isConstant() {
    return code.startsWith("static final ");
  }

  boolean isFunction() {
    return code.matches("(?s)static \\S+ \\w+\\(.*");
  }

  private static String asLineComments(String comment) {
    return comment
        .replaceAll("(?m)^ *(/\\*\\*|\\*/|\\*|@.*)\\n| \\*/$", "")
        .replaceAll("(?m)^ *(/\\*\\*|\\*|//)", "//")
        .replaceAll("@param (\\w+)", "$1:")
        .replaceAll("\\{@\\w+ #?([^}]*)}|<p>", "$1");
  }
}
