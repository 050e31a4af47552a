package motionlab.code;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import motionlab.lesson.Snippet;

/** As much of a lesson's code as a class can read from a slide. */
public final class Excerpt {
  private static final Pattern METHOD = Pattern.compile("static \\w+ (classic|corrected)\\w*\\(");

  private Excerpt() {}

  /**
   * The classic and the corrected function if there are such, or else all the functions, the
   * callers before the utilities that they call. No comments.
   */
  public static String of(Snippet snippet) {
    List<String> members =
        List.of(
            Listing.of(snippet).replaceAll("(?m)^ *//.*\\n", "").strip().split("\\n\\n(?=\\S)"));
    List<String> methods =
        members.stream().filter(member -> METHOD.matcher(member).lookingAt()).toList();
    List<String> callersFirst = new ArrayList<>(members);
    Collections.reverse(callersFirst);
    return (methods.isEmpty()
            ? callersFirst.stream().filter(member -> member.endsWith("\n}"))
            : methods.stream())
        .map(member -> member.replaceFirst("^static ", ""))
        .collect(Collectors.joining("\n\n"));
  }
}
