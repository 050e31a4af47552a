package motionlab.code;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import motionlab.lesson.Snippet;

/** Gathers a snippet's members from their classes into one piece of Java, each before its use. */
final class Listing {
  private static final Map<String, Map<String, Member>> CLASSES = new ConcurrentHashMap<>();
  private static final String OF_MATH = "(?!Math\\.)([A-Z]\\w*[a-z]\\w*)\\.";
  private static final Pattern NAME =
      Pattern.compile("(?<![\\w.])(?:" + OF_MATH + ")?(\\w+)(\\()?");

  private final Snippet snippet;
  private final Map<Member, String> gathered = new LinkedHashMap<>();

  private Listing(Snippet snippet) {
    this.snippet = snippet;
  }

  static String of(Snippet snippet) {

    Map<String, Member> example = members(snippet.example().getName());
    snippet.constants().keySet().forEach(name -> requireNonNull(example.get(name), name));
    Listing listing = new Listing(snippet);
    example.values().stream()
        .filter(member -> member.isPublic() && listing.isOfExample(member))
        .forEach(listing::gather);
    return listing.text();
  }

  private static Map<String, Member> members(String className) {
    return CLASSES.computeIfAbsent(className, Member::allOf);
  }

  private boolean isOfExample(Member member) {
    return member.owner().equals(snippet.example().getName());
  }

  private void gather(Member member) {
    if (gathered.containsKey(member)) {
      return;
    }
    String code = isOfExample(member) ? withSettings(member) : member.code();
    for (Matcher name = NAME.matcher(code.replaceAll("//.*", "")); name.find(); ) {
      String owner = name.group(1) == null ? member.owner() : "motionlab.math." + name.group(1);
      Member used = members(owner).get(name.group(2));
      // A variable may have the name of a function.
      if (used != null && !used.equals(member) && (name.group(3) != null || !used.isFunction())) {
        gather(used);
      }
    }
    gathered.put(member, member.comment() + code.replaceAll("\\b" + OF_MATH + "(?=\\w)", ""));
  }

  /** A member of the example, with the snippet's value or its choice of functions. */
  private String withSettings(Member member) {
    String code = member.code();
    double[] values = snippet.constants().get(member.name());
    if (values != null) {
      String type = code.split(" ", 4)[2];
      String list =
          Arrays.stream(values)
              .mapToObj(value -> literal(type, value))
              .collect(Collectors.joining(", "));
      return code.replaceFirst("=[^;]*", type.endsWith("[]") ? "= {" + list + "}" : "= " + list);
    }
    int body = code.indexOf('{') + 1;
    return code.substring(0, body)
        + Pattern.compile("[\\w.]+(?=\\()")
            .matcher(code.substring(body))
            .replaceAll(call -> snippet.calls().getOrDefault(call.group(), call.group()));
  }

  private static String literal(String type, double value) {
    return switch (type.replace("[]", "")) {
      case "double" -> Snippet.literal(value);
      case "boolean" -> Boolean.toString(value != 0);
      default -> Long.toString(Math.round(value));
    };
  }

  /** The settings come first, where they are easy to change, and the example last. */
  private int place(Member member) {
    if (member.isConstant()) {
      return snippet.constants().containsKey(member.name()) ? 0 : 1;
    }
    return isOfExample(member) ? 3 : 2;
  }

  private String text() {
    return gathered.entrySet().stream()
        .sorted(Comparator.comparingInt(entry -> place(entry.getKey())))
        .map(Map.Entry::getValue)
        .collect(Collectors.joining("\n"))
        .replaceAll("(?m)^(static final .*\\n)\\n(?=static final )", "$1");
  }
}
