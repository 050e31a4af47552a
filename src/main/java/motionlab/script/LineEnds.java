package motionlab.script;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;

/**
 * Reads the tokens, and adds what the layout implies: an END after each complete line, and braces
 * round what GDScript indents. It also checks that brackets match.
 */
final class LineEnds {
  static final int DEEPEST_NESTING = 32;
  private static final Set<Integer> LAST_IN_A_LINE =
      Set.of(
          ScriptLexer.ID,
          ScriptLexer.NUMBER,
          ScriptLexer.STRING,
          ScriptLexer.STEP,
          ScriptLexer.RETURN);
  private static final Pattern GOES_ON =
      Pattern.compile("[-+*/%?:.,={&]|\\*\\*|->|::|[-+*/%]=|[<>=!]=*=|[<>]|&&|\\|\\||and|or");
  private static final Pattern OPENS_BLOCK = Pattern.compile("if|elif|else|for|while|match|func");

  /** An open bracket, or a colon with the indentation of its line. */
  private record Opening(Token token, int indentation) {
    boolean is(String text) {
      return token.getText().equals(text);
    }
  }

  private final String code;
  private final List<Token> tokens = new ArrayList<>();
  private final Deque<Opening> open = new ArrayDeque<>();
  private int indentation;
  private boolean inHeading;

  private LineEnds(String code) {
    this.code = code;
  }

  static List<Token> tokensOf(String code) {
    // ANTLR counts code points, and a span counts chars.
    char[] chars = code.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      chars[i] = Character.isSurrogate(chars[i]) ? '\ufffd' : chars[i];
    }
    LineEnds lines = new LineEnds(code);
    new ScriptLexer(CharStreams.fromString(new String(chars))).getAllTokens().forEach(lines::take);
    lines.endLine(-1);
    if (!lines.open.isEmpty()) {
      throw refusal(lines.open.getFirst().token(), "unclosed");
    }
    return lines.tokens;
  }

  static Span span(Token first, Token last) {
    return new Span(
        first.getStartIndex(), Math.max(first.getStartIndex(), last.getStopIndex() + 1));
  }

  private void take(Token token) {
    String text = token.getText();
    if (amongStatements() && startsLine(token) && !GOES_ON.matcher(text).matches()) {
      String before = code.substring(code.lastIndexOf('\n', token.getStartIndex()) + 1);
      indentation =
          before.replace("\t", "    ").length()
              - before.stripLeading().replace("\t", "    ").length();
      endLine(indentation);
    }
    if (text.equals(":") && inHeading && amongStatements()) {
      open(token);
      add(ScriptLexer.OPEN, token);
    } else if (token.getType() == ScriptLexer.ELIF) {
      add(ScriptLexer.ELSE, token);
      add(ScriptLexer.IF, token);
    } else {
      if (text.matches("[(\\[{]")) {
        open(token);
      } else if (text.matches("[)\\]}]")) {
        close(token);
      }
      tokens.add(token);
    }
    if (amongStatements()) {
      inHeading = OPENS_BLOCK.matcher(text).matches() || (inHeading && !text.matches("[;:?{]"));
    }
  }

  private void open(Token token) {
    if (open.size() == DEEPEST_NESTING) {
      throw new Refusal(span(token, token), "nesting", DEEPEST_NESTING);
    }
    open.push(new Opening(token, indentation));
  }

  private void close(Token token) {
    if (token.getType() == ScriptLexer.CLOSE && amongStatements()) {
      endLine(-1);
    }
    if (open.isEmpty()) {
      throw refusal(token, "unopened");
    }
    Opening last = open.pop();
    if ("([{".indexOf(last.token().getText()) != ")]}".indexOf(token.getText())) {
      throw last.is("(") || last.is("[")
          ? refusal(last.token(), "unclosed")
          : refusal(token, "unopened");
    }
  }

  /** Ends the statement if it is complete, and the blocks that the next line is not inside. */
  private void endLine(int nextIndentation) {
    if (tokens.isEmpty()) {
      return;
    }
    Token last = tokens.get(tokens.size() - 1);
    if (LAST_IN_A_LINE.contains(last.getType()) || last.getText().matches("[)\\]}]")) {
      add(ScriptParser.END, last);
      inHeading = false;
    }
    while (!open.isEmpty()
        && open.getFirst().is(":")
        && nextIndentation <= open.getFirst().indentation()) {
      if (open.pop().token().getStartIndex() == last.getStartIndex()) {
        throw refusal(last, "not-indented");
      }
      add(ScriptLexer.CLOSE, last);
    }
  }

  private boolean amongStatements() {
    return open.isEmpty() || open.getFirst().is("{") || open.getFirst().is(":");
  }

  private boolean startsLine(Token token) {
    if (tokens.isEmpty()) {
      return true;
    }
    String between =
        code.substring(tokens.get(tokens.size() - 1).getStopIndex() + 1, token.getStartIndex());
    return between.contains("\n") && !between.strip().equals("\\");
  }

  /** A token that the code only implies. It has no text, and lies where the given one does. */
  private void add(int type, Token place) {
    CommonToken token = new CommonToken(place);
    token.setType(type);
    token.setText("");
    tokens.add(token);
  }

  private static Refusal refusal(Token token, String key) {
    return new Refusal(span(token, token), key, token.getText());
  }
}
