package motionlab.script;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import motionlab.script.Node.Kind;

/** The expressions of all the languages, by precedence climbing. */
abstract class ExpressionParser extends Tokens {
  private static final Map<String, Integer> PRECEDENCE = new HashMap<>();
  private static final Set<String> ASSIGNING =
      Set.of("= += -= *= /= %= **= |= &= ^= <<= >>= >>>= ??=".split(" "));
  private static final Set<String> PREFIXES = Set.of("-", "+", "!", "~", "typeof", "void");
  private static final Set<String> WITHOUT_EFFECT =
      Set.of("&", "*", "^", "...", "::", "delete", "throw");
  private static final Set<String> DOTS = Set.of(".", "?.", "->", "::");
  private static final Set<String> NOTHINGS = Set.of("null", "nullptr", "NULL", "undefined");
  private static final Set<String> PRIMITIVES = Set.of("float", "double", "int", "int32", "long");
  private static final Map<String, String> SPELLINGS =
      Map.of("and", "&&", "or", "||", "===", "==", "!==", "!=", "instanceof", "is");

  static {
    String[] levels =
        "??,|| or,&& and,|,^,&,== != === !==,< > <= >= is as satisfies in instanceof,<< >>,+ -,* / %,**"
            .split(",");
    for (int level = 0; level < levels.length; level++) {
      for (String operator : levels[level].split(" ", -1)) {
        PRECEDENCE.put(operator, level);
      }
    }
  }

  /** How many brackets are open. Inside them, a line's end ends nothing. */
  int brackets;

  ExpressionParser(List<Token> tokens, Syntax syntax) {
    super(tokens, syntax);
  }

  /** From its parameters to the end of its body. */
  abstract Node function(String name, int first);

  abstract Node classDefinition(int first);

  final Node expression() {
    deeper();
    try {
      int first = at;
      Node left = choice();
      if (!seesAny(ASSIGNING)) {
        return left;
      }
      String operator = token(at++).text();
      return node(
          Kind.ASSIGN, operator.substring(0, operator.length() - 1), first, left, expression());
    } finally {
      shallower();
    }
  }

  private boolean lineEnded() {
    return indents && brackets == 0 && peek().startsLine();
  }

  private Node choice() {
    int first = at;
    Node left = binary(0);
    if (take("?")) {
      Node then = expression();
      expect(":");
      return node(Kind.CHOICE, "", first, left, then, expression());
    }
    if (syntax != Syntax.TYPED && (brackets > 0 || !peek().startsLine()) && take("if")) {
      Node condition = binary(0);
      expect("else");
      return node(Kind.CHOICE, "", first, condition, left, expression());
    }
    return left;
  }

  private Node binary(int lowest) {
    int first = at;
    Node left = unary();
    while (!lineEnded() && peek().type() != Token.Type.STRING) {
      // Two of these may also close type arguments, so they are separate tokens.
      boolean shifts = sees(">") && token(at + 1).is(">");
      boolean negated = sees("not") && token(at + 1).is("in");
      String operator = shifts ? ">>" : negated ? "in" : peek().text();
      int level = PRECEDENCE.getOrDefault(operator, -1);
      if (level < lowest) {
        break;
      }
      at += shifts || negated ? 2 : 1;
      at += shifts && sees(">") ? 1 : 0;
      if (operator.equals("as") || operator.equals("satisfies")) {
        String type = castType();
        left = node(Kind.CAST, "", first, left).typed(type, Set.of());
        continue;
      }
      negated |= operator.equals("is") && take("not");
      boolean isPattern = operator.equals("is") && !indents;
      Node right = isPattern ? pattern() : binary(level + 1);
      if (isPattern && peek().isWord() && !peek().startsLine()) {
        left = node(Kind.ASSIGN, "", first, node(Kind.NAME, word(), at - 1), left);
      }
      left = node(Kind.BINARY, SPELLINGS.getOrDefault(operator, operator), first, left, right);
      left = negated ? node(Kind.UNARY, "!", first, left) : left;
    }
    return left;
  }

  /** TypeScript's may be written out, and may be one of several. */
  private String castType() {
    String type = "";
    do {
      if (peek().isWord()) {
        type = type();
      } else {
        skip();
      }
    } while (syntax == Syntax.JAVASCRIPT && (take("|") || sees("[")));
    return type;
  }

  /** What C# tests a value against. All but a single value or type is something unknown. */
  final Node pattern() {
    int first = at;
    boolean isSimple = !sees("{") && !sees("(") && !sees("not") && !peek().text().matches("[<>]=?");
    Node simple = isSimple ? unary() : Node.NONE;
    if (isSimple
        && !Set.of("or", "and", "when", "{").contains(peek().text())
        && !(peek().isWord()
            && !token(at + 1).is(")")
            && !token(at + 1).is("&&")
            && !peek().startsLine())) {
      return simple;
    }
    while (!Set.of(":", "=>", ")", ";", "&&", "||", "?").contains(peek().text())) {
      skip();
    }
    return node(Kind.NAME, "$pattern", first);
  }

  /** C#'s switch expression, as a call of a function that is a switch statement. */
  private Node chosen(int first, Node subject) {
    List<Node> parts = new ArrayList<>(List.of(subject));
    for (expect("{"); !take("}"); take(",")) {
      int arm = at;
      parts.add(take("_") ? node(Kind.CASE, "", arm) : node(Kind.CASE, "", arm, armPattern()));
      expect("=>");
      parts.add(node(Kind.RETURN, "", at, expression()));
    }
    Node body = node(Kind.BLOCK, "", first, node(Kind.SWITCH, "", first, parts));
    return node(Kind.CALL, "", first, node(Kind.FUNCTION, "", first, body));
  }

  /** A lone name before its arrow is no function's parameter. */
  private Node armPattern() {
    return peek().isWord() && token(at + 1).is("=>") ? node(Kind.NAME, word(), at - 1) : pattern();
  }

  /** Whether an arrow follows its parameters, perhaps after TypeScript's type of the result. */
  private boolean seesArrowFunction() {
    int end = after(at);
    if (sees("(") && token(end).is(":") && syntax == Syntax.JAVASCRIPT) {
      do {
        end = afterType(end + 1);
      } while (end > 0 && token(end).is("|"));
    }
    return (peek().isWord() || sees("(")) && end > 0 && token(end).is("=>");
  }

  private Node unary() {
    deeper();
    try {
      return prefixed(at);
    } finally {
      shallower();
    }
  }

  private Node prefixed(int first) {
    if (take("not") || (indents && take("!"))) {
      return node(Kind.UNARY, "!", first, binary(PRECEDENCE.getOrDefault("==", 0)));
    } else if (seesAny(PREFIXES)) {
      return node(Kind.UNARY, token(at++).text(), first, binary(PRECEDENCE.getOrDefault("**", 0)));
    } else if (seesAny(WITHOUT_EFFECT)) {
      at++;
      return unary();
    } else if (take("++") || take("--")) {
      return step(token(first).text(), first, unary());
    } else if (take("await")) {
      return node(Kind.WAIT, "", first, unary());
    } else if (seesCast()) {
      at++;
      String type = type();
      at++;
      return node(Kind.CAST, "", first, unary()).typed(type, Set.of());
    }
    return suffixed(first, primary());
  }

  private Node step(String operator, int first, Node target) {
    return node(Kind.ASSIGN, operator, first, target, literal(1L, at - 1));
  }

  private boolean seesCast() {
    if (indents || !sees("(") || afterType(at + 1) != after(at) - 1) {
      return false;
    }
    Token next = token(after(at));
    return PRIMITIVES.contains(token(at + 1).text())
        || (syntax == Syntax.TYPED
            && !PRECEDENCE.containsKey(next.text())
            && (next.isWord() || next.type() == Token.Type.NUMBER || next.is("(")));
  }

  private Node suffixed(int first, Node start) {
    Node left = start;
    while (!lineEnded()) {
      boolean sameLine = !peek().startsLine();
      int afterArguments = left.isName() && !indents ? afterTypeArguments(at) : -1;
      if (seesAny(DOTS)) {
        at++;
        left = sees("(") || sees("[") ? left : node(Kind.MEMBER, word(), first, left);
      } else if (afterArguments > 0 && DOTS.contains(token(afterArguments).text())) {
        at = afterArguments;
      } else if (sees("with") && token(at + 1).is("{")) {
        at += 2;
        left = node(Kind.BINARY, "with", first, left, object(at - 1));
      } else if (sameLine && sees("switch") && token(at + 1).is("{")) {
        at++;
        left = chosen(first, left);
      } else if (sameLine
          && syntax == Syntax.JAVASCRIPT
          && peek().type() == Token.Type.STRING
          && left.isName()) {
        // A template with a tag.
        left = primary();
      } else if (afterArguments > 0 && token(afterArguments).is("(")) {
        String type = token(at + 1).text();
        at = afterArguments;
        left = call(Kind.CALL, first, left).typed(type, Set.of());
      } else if (sees("(") && (sameLine || syntax == Syntax.TYPED)) {
        left = call(Kind.CALL, first, left);
      } else if (sameLine && take("[")) {
        List<Node> indices = listUntil("]");
        left = node(Kind.INDEX, "", first, left, indices.isEmpty() ? Node.NONE : indices.get(0));
      } else if (sameLine && (take("++") || take("--"))) {
        left = step(token(at - 1).text(), first, left).typed("", Set.of("after"));
      } else if (!(sameLine && !indents && take("!"))) {
        break;
      }
    }
    return left;
  }

  final Node call(Kind kind, int first, Node callee) {
    List<Node> parts = new ArrayList<>(List.of(callee));
    if (take("(") || take("{")) {
      parts.addAll(listUntil(token(at - 1).is("(") ? ")" : "}"));
    }
    return callee.text.equals("yield") && indents
        ? node(Kind.WAIT, "", first, parts.subList(1, parts.size()))
        : node(kind, "", first, parts);
  }

  private List<Node> listUntil(String close) {
    List<Node> items = new ArrayList<>();
    brackets++;
    while (!take(close)) {
      items.add(argument());
      if (!sees(close)) {
        expect(",");
      }
    }
    brackets--;
    return items;
  }

  private Node argument() {
    if (peek().isWord() && token(at + 1).is(":")) {
      at += 2;
    }
    int first = at;
    if (token(at + 1).isWord() && (take("ref") || take("out") || take("OUT"))) {
      boolean declares = afterType(at) > 0 && token(afterType(at)).isWord();
      at = declares ? afterType(at) : at;
      return node(Kind.REF, "", first, unary());
    }
    // A tuple may declare its names, as in (float a, float b) = Next().
    if (syntax == Syntax.TYPED
        && peek().text().matches("var|int|float|double|bool|Vector[23]")
        && token(at + 1).isWord()) {
      at++;
    }
    return expression();
  }

  private Node primary() {
    int first = at;
    Token token = peek();
    if (token.type() == Token.Type.NUMBER || token.type() == Token.Type.STRING) {
      at++;
      return literal(
          token.type() == Token.Type.STRING ? token.text() : number(token.text()), first);
    } else if (sees("async") && !token(at + 1).is("=>")) {
      at++;
      return unary();
    } else if (take("function") || (indents && take("func")) || take("delegate")) {
      return function(peek().isWord() ? word() : "", first);
    } else if (sees("[")
        && syntax == Syntax.TYPED
        && (token(after(at)).is("(") || token(after(at)).is("{"))) {
      // C++ lists what a function captures.
      skip();
      return function("", first);
    } else if (sees("default") && syntax == Syntax.TYPED) {
      at++;
      String type = sees("(") ? token(at + 1).text() : "";
      at = sees("(") ? after(at) : at;
      return node(Kind.CAST, "", first, literal(Values.NOTHING, first)).typed(type, Set.of());
    } else if (seesArrowFunction()) {
      return function("", first).typed("", Set.of("arrow"));
    } else if (take("class")) {
      Node defined = classDefinition(first);
      if (defined.is(Kind.NONE)) {
        throw new Unreadable();
      }
      return defined;
    } else if (take("(")) {
      List<Node> inside = listUntil(")");
      if (inside.isEmpty()) {
        throw new Unreadable();
      }
      // JavaScript works out each and keeps the last. In C# they are a tuple.
      Node all = node(Kind.LIST, "", first, inside);
      return inside.size() == 1
          ? node(Kind.UNARY, "(", first, inside)
          : syntax == Syntax.TYPED ? all : node(Kind.INDEX, "", first, all, literal(-1L, at - 1));
    } else if (take("[")) {
      return node(Kind.LIST, "", first, listUntil("]"));
    } else if (take("{")) {
      return syntax == Syntax.TYPED ? node(Kind.LIST, "", first, listUntil("}")) : object(first);
    } else if (!indents && take("new")) {
      return creation(first);
    } else if (indents && take(".")) {
      // Godot 3's way to call the base class.
      return node(Kind.MEMBER, word(), first, node(Kind.NAME, "super", first));
    }
    String name = word();
    if (name.equals("$") && peek().type() == Token.Type.STRING) {
      name += token(at++).text().replaceAll("\\W", "");
    }
    return name.equals("true") || name.equals("false")
        ? literal(name.equals("true"), first)
        : NOTHINGS.contains(name) ? literal(Values.NOTHING, first) : node(Kind.NAME, name, first);
  }

  final Node literal(Object value, int first) {
    Node node = node(Kind.LITERAL, "", first);
    node.literal =
        value instanceof Long n && !syntax.hasWholeNumbers() ? (Object) (double) n : value;
    return node;
  }

  private static Object number(String written) {
    String digits = written.replace("_", "").replaceFirst("[mMuUlL]+$", "");
    if (digits.matches("0[xX][\\da-fA-F]{1,15}|0b[01]{1,62}")) {
      return new BigInteger(digits.substring(2), digits.charAt(1) == 'b' ? 2 : 16).longValue();
    }
    try {
      return digits.matches("\\d{1,18}") ? (Object) Long.valueOf(digits) : Double.valueOf(digits);
    } catch (NumberFormatException e) {
      throw new Unreadable();
    }
  }

  private Node object(int first) {
    List<Node> parts = new ArrayList<>();
    brackets++;
    while (!take("}")) {
      int key = at;
      if (indents && !token(at + 1).is("=")) {
        parts.add(choice());
      } else {
        at += peek().isWord() && token(at + 1).isWord() ? 1 : 0;
        skip();
        parts.add(literal(token(at - 1).text(), key));
      }
      String name = token(at - 1).text();
      parts.add(
          take(":") || take("=")
              ? expression()
              : sees("(")
                  ? function(name, key)
                  : sees(",") || sees("}") ? node(Kind.NAME, name, key) : expression());
      take(",");
    }
    brackets--;
    return node(Kind.OBJECT, "", first, parts);
  }

  /** What follows {@code new}. */
  private Node creation(int first) {
    Node made = node(Kind.NAME, peek().isWord() ? word() : "", first + 1);
    while (take(".")) {
      made = node(Kind.MEMBER, word(), first + 1, made);
    }
    at = Math.max(at, afterTypeArguments(at));
    if (take("[")) {
      List<Node> size = listUntil("]");
      return take("{")
          ? node(Kind.LIST, "", first, listUntil("}"))
          : node(Kind.LIST, "sized", first, size).typed(made.text, Set.of());
    }
    Node creation = sees("(") ? call(Kind.NEW, first, made) : node(Kind.NEW, "", first, made);
    if (syntax != Syntax.TYPED || !take("{")) {
      return creation;
    }
    return token(at + 1).is("=")
        ? node(Kind.BINARY, "with", first, creation, object(at - 1))
        : node(Kind.LIST, "", first, listUntil("}"));
  }
}
