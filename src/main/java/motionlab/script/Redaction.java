package motionlab.script;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import motionlab.script.Node.Kind;

/** Leaves of a script only what its runs need, for a picture that may be passed on. */
public final class Redaction {
  /** Stands where something was cut, until the blank lines that this leaves are taken out. */
  private static final String CUT = "\0";

  private Redaction() {}

  /**
   * No comments, no functions that no trial runs, and no strings but those that the engine reads.
   */
  public static String of(Script script, Supplier<Judge> judging) {
    boolean needsRuns =
        script.nodes.stream().filter(node -> node.is(Kind.FUNCTION)).count() > 1
            || script.lexer.tokens.stream().anyMatch(token -> token.type() == Token.Type.STRING);
    Optional<Scout> runs = needsRuns ? judging.get().scout() : Optional.empty();
    Set<String> read = runs.map(scout -> scout.strings).orElse(Set.of());
    try {
      String least = cut(script, runs, read);
      Script unused = new Script(least, script.engineId());
      return least;
    } catch (Refusal e) {
      // Without its idle functions there may be no script left.
      return cut(script, Optional.empty(), read);
    }
  }

  private static String cut(Script script, Optional<Scout> runs, Set<String> read) {
    Map<Span, String> changes = new HashMap<>();
    script.lexer.ignored.forEach(
        span -> changes.put(span, span.in(script.code).contains("\n") ? CUT + "\n" + CUT : CUT));
    runs.ifPresent(
        scout ->
            script.nodes.stream()
                .filter(
                    node ->
                        node.is(Kind.FUNCTION)
                            && node.isStatement()
                            && !scout.ran.get(node.id)
                            && !node.has("get")
                            && !node.has("set")
                            && !node.text.equals(Script.BARE))
                .filter(node -> node.all().noneMatch(script.outline.movers::contains))
                .forEach(node -> changes.put(node.span, needsBody(script, node) ? "pass" : CUT)));

    Map<String, String> standIns = new HashMap<>();
    for (Token token : script.lexer.tokens) {
      // Strings that were equal stay equal, as the states of a state machine must.
      if (token.type() == Token.Type.STRING && !isRead(token.text(), read)) {
        changes.put(
            token.span(),
            standIns.computeIfAbsent(token.text(), text -> "\"s" + (standIns.size() + 1) + "\""));
      }
    }
    StringBuilder code = new StringBuilder();
    int end = 0;
    List<Span> spans = new ArrayList<>(changes.keySet());
    spans.sort(Comparator.comparingInt(Span::start).thenComparingInt(span -> -span.end()));
    for (Span span : spans) {
      if (span.start() >= end) {
        code.append(script.code, end, span.start()).append(changes.get(span));
        end = span.end();
      }
    }
    return code.append(script.code, end, script.code.length())
        .toString()
        .replaceAll("(?m)^[ \\t]*+\0[ \\t\0]*+(\\n|\\z)|[ \\t]*+\0[ \\t\0]*+$", "")
        .replace('\0', ' ');
  }

  /** GDScript has no empty blocks. */
  private static boolean needsBody(Script script, Node function) {
    return script.syntax == Syntax.GDSCRIPT && function.above().parent != null;
  }

  private static boolean isRead(String text, Set<String> read) {
    return text.isEmpty()
        || read.contains(text)
        || text.matches("Arrow(Left|Right|Up|Down)|Key[WASD]|Space|[wasd ]|load|DOMContentLoaded");
  }
}
