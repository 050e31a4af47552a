package motionlab.script;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import motionlab.script.Node.Kind;

/** A parser's place in the tokens, with the brackets paired so that it can look past them. */
class Tokens {
  static final int DEEPEST_NESTING = 64;
  private static final Set<String> IN_TYPE_ARGUMENTS =
      Set.of(",", ".", "::", "*", "&", "?", "[", "]", "|");

  /** The statement at hand is not one that we know. */
  static final class Unreadable extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unreadable() {
      super(null, null, false, false);
    }
  }

  final Syntax syntax;
  final boolean indents;
  int at;
  private final List<Token> tokens;
  private final int[] partners;
  private int nesting;

  Tokens(List<Token> tokens, Syntax syntax) {
    this.tokens = tokens;
    this.syntax = syntax;
    indents = syntax == Syntax.GDSCRIPT;
    partners = new int[tokens.size()];
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      partners[i] = i;
      if (token.type() == Token.Type.SIGN && "([{".contains(token.text())) {
        open.push(i);
      } else if (token.type() == Token.Type.SIGN && ")]}".contains(token.text())) {
        if (open.isEmpty()) {
          throw new Refusal(token.span(), "unopened", token.text());
        }
        if ("([{".indexOf(token(open.element()).text()) != ")]}".indexOf(token.text())) {
          break;
        }
        partners[open.pop()] = i;
      }
    }
    if (!open.isEmpty()) {
      throw new Refusal(token(open.element()).span(), "unclosed", token(open.element()).text());
    }
  }

  final Token token(int index) {
    return tokens.get(Math.max(0, Math.min(index, tokens.size() - 1)));
  }

  final Token peek() {
    return token(at);
  }

  final boolean sees(String text) {
    return peek().is(text);
  }

  final boolean seesAny(Set<String> texts) {
    return peek().type() != Token.Type.STRING && texts.contains(peek().text());
  }

  final boolean atEnd() {
    return peek().type() == Token.Type.END;
  }

  final boolean take(String text) {
    boolean there = sees(text);
    at += there ? 1 : 0;
    return there;
  }

  final void expect(String text) {
    if (!take(text)) {
      throw new Unreadable();
    }
  }

  final String word() {
    if (!peek().isWord()) {
      throw new Unreadable();
    }
    return token(at++).text();
  }

  /** The index after a token, or after the bracket that closes it. */
  final int after(int index) {
    return index < partners.length ? partners[index] + 1 : index;
  }

  final void skip() {
    // Or a loop that skips to something which never comes would not end.
    if (atEnd()) {
      throw new Unreadable();
    }
    at = after(at);
  }

  final void deeper() {
    if (++nesting > 2 * DEEPEST_NESTING) {
      throw new Refusal(peek().span(), "nesting", DEEPEST_NESTING);
    }
  }

  final void shallower() {
    nesting--;
  }

  /** A node from that token to the last that was taken. */
  final Node node(Kind kind, String text, int first, List<Node> parts) {
    int start = token(first).start();
    return new Node(kind, text, new Span(start, Math.max(start, token(at - 1).end())), parts);
  }

  final Node node(Kind kind, String text, int first, Node... parts) {
    return node(kind, text, first, List.of(parts));
  }

  /** The index after a type such as {@code List<Foo.Bar>[]}, or -1 if none starts there. */
  final int afterType(int index) {
    boolean isTuple =
        syntax == Syntax.TYPED
            && token(index).is("(")
            && token(index + 1).isWord()
            && token(after(index)).isWord()
            && (token(index + 2).is(",") || token(index + 3).is(","));
    if (!token(index).isWord()) {
      return isTuple ? after(index) : -1;
    }
    int end = index + 1;
    while ((token(end).is(".") || token(end).is("::")) && token(end + 1).isWord()) {
      end += 2;
    }
    end = Math.max(end, afterTypeArguments(end));
    while (token(end).is("*")
        || token(end).is("&")
        || (token(end).is("const") && syntax == Syntax.TYPED && !token(end).startsLine())
        || (token(end).is("?") && token(end).start() == token(end - 1).end())
        || (token(end).is("[") && (token(end + 1).is("]") || token(end + 1).is(",")))) {
      end = after(end);
    }
    return end;
  }

  /** The index after angle brackets that hold only types, or -1. */
  final int afterTypeArguments(int index) {
    int depth = 0;
    for (int i = index; token(index).is("<") && i < index + DEEPEST_NESTING; i++) {
      depth += token(i).is("<") ? 1 : token(i).is(">") ? -1 : 0;
      if (depth == 0) {
        return i + 1;
      } else if (token(i).is("{") || (token(i).is("(") && i == index + 1)) {
        i = after(i) - 1;
        continue;
      }
      if (!token(i).isWord()
          && !token(i).is("<")
          && !token(i).is(">")
          && !IN_TYPE_ARGUMENTS.contains(token(i).text())) {
        break;
      }
    }
    return -1;
  }

  /** Takes a type, and gives its last name, with [] if it is a collection. */
  final String type() {
    int end = afterType(at);
    if (end < 0) {
      throw new Unreadable();
    }
    String name = token(at++).text();
    for (; sees(".") || sees("::"); at += 2) {
      name = token(at + 1).text();
    }
    boolean many = token(end - 1).is("]") || name.matches("List|T?Array|Queue|vector");
    at = end;
    return many ? name + "[]" : name;
  }
}
