package motionlab.script;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Cuts code into tokens. It honours {@code #if}, and forgives what a web page does to code. */
final class Lexer {
  private static final String UNSEEN = "\u200b\u200c\u200d\u2060\ufeff\u00ad";
  private static final Pattern LINE_NUMBER =
      Pattern.compile("(?m)^[ \\t]*+(\\d{1,4})(?:[.:|]?[ \\t]|[.:|]?$)");
  private static final Pattern NUMBER =
      Pattern.compile(
          "0[xX][\\da-fA-F_]++|0b[01_]++|(?:\\d[\\d_]*+(?:\\.(?![.a-eg-zA-EG-Z_])[\\d_]*+)?|\\.\\d++)"
              + "(?:[eE][-+]?\\d++)?(?:[uU][lL]|[fFdDmMuUlL])?");
  private static final Pattern STRING =
      Pattern.compile(
          "\"\"\"(?s:.*?)\"\"\"|(?:\\$?@|@\\$)\"(?:[^\"]|\"\")*+\""
              + "|\\$\"(?:\\\\.|\\{[^}\\n]*+}|[^\"\\\\\\n])*+\"|\"(?:\\\\.|[^\"\\\\\\n])*+\""
              + "|'(?:\\\\.|[^'\\\\\\n])*+'|`(?:\\$\\{[^{}]*+}|[^`])*+`|[“”„][^“”\\n]*+[“”]|[‘’][^‘’\\n]*+[‘’]");
  private static final Pattern REGEX =
      Pattern.compile("/(?:\\\\.|\\[[^]\\n]*+]|[^/\\\\\\n>])++/[a-z]*+");
  private static final Pattern SIGN =
      Pattern.compile(
          "[=!]==?|\\.\\.\\.|\\?\\?=?|\\?\\.(?!\\d)|\\*\\*=?|&&|\\|\\||\\+\\+|--|->|=>|::|<<=?|>>>?=|[-+*/%&|^<>:]=|(?s:.)");
  private static final Pattern MARKUP = Pattern.compile("<(?=[\\w>])|/>|</[\\w.]*+>");
  private static final Pattern NODE_PATH = Pattern.compile("\\$[\\w/%]++|%[A-Z][\\w/]*+");
  private static final Pattern DEFINED =
      Pattern.compile("true|1|UNITY_STANDALONE|UNITY_\\w+_OR_NEWER|ENABLE_\\w*INPUT\\w*");

  final List<Token> tokens = new ArrayList<>();

  /** Comments, and what {@code #if} switches off. */
  final List<Span> ignored = new ArrayList<>();

  private final String code;
  private final Syntax syntax;
  private final Set<String> defined = new HashSet<>();

  /** For each open {@code #if}: 1 while it is on, 0 until then, and -1 afterwards. */
  private final Deque<Integer> conditions = new ArrayDeque<>();

  private int at;

  /** Once a tag has no end, no other is sought, or each would search the rest of the text. */
  private boolean hasOpenMarkup;

  private int indent;
  private boolean startsLine = true;

  Lexer(String typed, Syntax syntax) {
    this.code =
        StringUtils.replaceChars(withoutLineNumbers(typed), "−–—×\u00a0\u3000\0", "---*   ");
    this.syntax = syntax;
    while (at < code.length()) {
      next();
    }
    tokens.add(new Token(Token.Type.END, "", at, at, -1, true));
  }

  /** The code with its comments blanked and its strings emptied, for telling what it is. */
  static String bare(String code) {
    StringBuilder bare = new StringBuilder();
    int end = 0;
    for (Token token : new Lexer(code, Syntax.PLAIN).tokens) {
      bare.append(token.startsLine() ? "\n" : token.start() > end ? " " : "");
      bare.append(token.type() == Token.Type.STRING ? "\"\"" : token.text());
      end = token.end();
    }
    return bare.toString();
  }

  /** They become unseen characters, so that every place in the code stays where it is. */
  private static String withoutLineNumbers(String code) {
    List<MatchResult> numbers = LINE_NUMBER.matcher(code).results().toList();
    long lines = code.lines().filter(line -> !line.isBlank()).count();
    return numbers.isEmpty() || numbers.size() < 0.8 * lines
        ? code
        : LINE_NUMBER.matcher(code).replaceAll(found -> "\u200b".repeat(found.group().length()));
  }

  private void next() {
    char c = code.charAt(at);
    if (c == '\n') {
      startsLine = true;
      indent = 0;
      at++;
    } else if (Character.isWhitespace(c) || UNSEEN.indexOf(c) >= 0) {
      indent += !startsLine ? 0 : c == '\t' ? 4 : c == ' ' ? 1 : 0;
      at++;
    } else if (c == '\\' && code.substring(at + 1, lineEnd()).isBlank()) {
      at = Math.min(code.length(), lineEnd() + 1);
    } else if (c == '#' && !(syntax == Syntax.JAVASCRIPT && isLetter(at + 1))) {
      if (startsLine && syntax != Syntax.GDSCRIPT) {
        directive(StringUtils.substringBefore(code.substring(at + 1, lineEnd()), "//").strip());
      }
      ignoreUntil(lineEnd());
    } else if (code.startsWith("//", at) || conditions.stream().anyMatch(state -> state != 1)) {
      ignoreUntil(lineEnd());
    } else if (code.startsWith("/*", at)) {
      int close = code.indexOf("*/", at + 2);
      ignoreUntil(close < 0 ? code.length() : close + 2);
    } else {
      token(c);
    }
  }

  private void token(char c) {
    if (c == '$' && syntax == Syntax.GDSCRIPT && code.startsWith("\"", at + 1)) {
      add(Token.Type.WORD, "$", at + 1);
      return;
    }
    if ((c == '<' && syntax == Syntax.JAVASCRIPT && takeMarkup())
        || ("\"'`@$“”„‘’".indexOf(c) >= 0 && take(STRING, Token.Type.STRING))
        || ((c == '.' || Character.isDigit(c)) && take(NUMBER, Token.Type.NUMBER))
        || (c == '/'
            && syntax == Syntax.JAVASCRIPT
            && wantsValue()
            && take(REGEX, Token.Type.STRING))
        || ((c == '$' || (c == '%' && wantsValue()))
            && syntax == Syntax.GDSCRIPT
            && take(NODE_PATH, Token.Type.WORD))) {
      return;
    }
    // C# lets a keyword be a name behind an @.
    if (!isLetter(at) && c != '#' && !code.startsWith("@event", at)) {
      take(SIGN, Token.Type.SIGN);
      return;
    }
    int end = at + 1;
    while (isLetter(end)
        || (end < code.length()
            && (Character.isDigit(code.charAt(end)) || UNSEEN.indexOf(code.charAt(end)) >= 0))) {
      end++;
    }
    // A name is compared and matched in every frame, which no step counts.
    if (end - at > Budget.LONGEST_TEXT) {
      throw new Refusal(new Span(at, end), "long-name", Budget.LONGEST_TEXT);
    }
    add(Token.Type.WORD, StringUtils.replaceChars(code.substring(at, end), UNSEEN, ""), end);
  }

  /** JSX only describes what is there, and its text need not pair its quotes and brackets. */
  private boolean takeMarkup() {
    boolean isValue = wantsValue() || tokens.get(tokens.size() - 1).is("return");
    Matcher mark = MARKUP.matcher(code).region(at, code.length());
    if (!isValue || hasOpenMarkup || !mark.lookingAt()) {
      return false;
    }
    for (int depth = 1; mark.find(); ) {
      depth += mark.group().contains("/") ? -1 : 1;
      if (depth == 0) {
        add(Token.Type.STRING, code.substring(at, mark.end()), mark.end());
        return true;
      }
    }
    hasOpenMarkup = true;
    return false;
  }

  private boolean wantsValue() {
    Token last = tokens.isEmpty() ? null : tokens.get(tokens.size() - 1);
    return last == null
        || (startsLine && syntax == Syntax.GDSCRIPT)
        || (last.type() == Token.Type.SIGN && !")]}<".contains(last.text()));
  }

  private boolean isLetter(int index) {
    return index < code.length()
        && (Character.isLetter(code.charAt(index)) || "_$".indexOf(code.charAt(index)) >= 0);
  }

  private boolean take(Pattern pattern, Token.Type type) {
    Matcher found = pattern.matcher(code).region(at, code.length());
    if (!found.lookingAt()) {
      return false;
    }
    String text = found.group();
    add(type, type == Token.Type.STRING ? text.substring(1, text.length() - 1) : text, found.end());
    return true;
  }

  private void add(Token.Type type, String text, int end) {
    tokens.add(new Token(type, text.intern(), at, end, indent, startsLine));
    startsLine = false;
    at = end;
  }

  private int lineEnd() {
    int end = code.indexOf('\n', at);
    return end < 0 ? code.length() : end;
  }

  private void ignoreUntil(int end) {
    ignored.add(new Span(at, end));
    at = end;
  }

  private void directive(String line) {
    String word = line.split("\\W", 2)[0];
    String rest = line.substring(word.length()).strip();
    switch (word) {
      case "define" -> defined.add(rest);
      case "if", "ifdef" -> conditions.push(holds(rest) ? 1 : 0);
      case "ifndef" -> conditions.push(holds(rest) ? 0 : 1);
      case "endif" -> conditions.poll();
      case "else", "elif" -> {
        if (!conditions.isEmpty()) {
          conditions.push(conditions.pop() != 0 ? -1 : word.equals("else") || holds(rest) ? 1 : 0);
        }
      }
      default -> {}
    }
  }

  /** As in a desktop build of the game. */
  private boolean holds(String condition) {
    return Arrays.stream(condition.replaceAll("defined|[()\\s]", "").split("\\|\\|"))
        .anyMatch(all -> Arrays.stream(all.split("&&")).allMatch(this::isOn));
  }

  private boolean isOn(String symbol) {
    String name = StringUtils.stripStart(symbol, "!");
    return symbol.startsWith("!") != (defined.contains(name) || DEFINED.matcher(name).matches());
  }
}
