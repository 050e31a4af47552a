package motionlab.script;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import motionlab.script.Node.Kind;
import org.jspecify.annotations.Nullable;

/**
 * The statements of C#, C++, Java, JavaScript and GDScript. One that it cannot parse becomes an
 * {@link Kind#UNREAD}, and the rest of the script is still read.
 */
final class Parser extends ExpressionParser {
  private static final Set<String> MODIFIERS =
      words(
          "public private protected internal static readonly const final override virtual abstract"
              + " sealed partial async inline constexpr export default onready extern unsafe volatile"
              + " event unsigned explicit FORCEINLINE remote master puppet remotesync sync declare");
  private static final Set<String> PASSED_OVER =
      words(
          "using import package extends class_name signal tool pass typedef friend throw delegate goto");
  private static final Set<String> AFTER_VARIABLE = words("= ; , ( { => [ ) : in of");
  private static final Set<String> AFTER_ANNOTATION = words("= ; , ) }");
  private static final Set<String> BEFORE_PARAMETER =
      words(
          "ref out in params this const class struct final ... public private protected readonly");
  private static final Pattern MACRO = Pattern.compile("U[A-Z_]{4,}|GENERATED_\\w+|DECLARE_\\w+");

  Parser(List<Token> tokens, Syntax syntax) {
    super(tokens, syntax);
  }

  private static Set<String> words(String all) {
    return Set.of(all.split(" "));
  }

  Node script() {
    return node(Kind.BLOCK, "", 0, statementsWhile(() -> true));
  }

  private List<Node> statementsWhile(BooleanSupplier more) {
    int outside = brackets;
    brackets = 0;
    List<Node> statements = new ArrayList<>();
    while (!atEnd() && more.getAsBoolean()) {
      Node statement = statement();
      if (statement.is(Kind.GROUP)) {
        statements.addAll(List.of(statement.parts));
      } else if (!statement.is(Kind.NONE)) {
        statements.add(statement);
      }
    }
    brackets = outside;
    return statements;
  }

  private Node statement() {
    int first = at;
    deeper();
    try {
      return readStatement(modifiers(), first);
    } catch (Unreadable e) {
      at = first;
      brackets = 0;
      skipStatement();
      List<Node> names = new ArrayList<>();
      for (int i = first; i < at; i++) {
        if (token(i).isWord()) {
          names.add(new Node(Kind.NAME, token(i).text(), token(i).span(), List.of()));
        }
      }
      return node(Kind.UNREAD, "", first, names);
    } finally {
      shallower();
    }
  }

  private void skipStatement() {
    int indent = peek().indent();
    do {
      skip();
    } while (!atEnd()
        && !token(at - 1).is(";")
        && !sees("}")
        && !(peek().startsLine() && peek().indent() <= indent && !sees("{")));
  }

  /** Attributes and annotations count as modifiers, by their names. */
  private Set<String> modifiers() {
    Set<String> found = new HashSet<>();
    while (true) {
      Token next = token(at + 1);
      if (sees("[") && syntax == Syntax.TYPED) {
        for (int end = after(at); at < end; at++) {
          found.add(peek().text());
        }
      } else if (take("@")
          || (peek().isWord() && next.is("(") && MACRO.matcher(peek().text()).matches())
          || (indents && sees("export"))) {
        found.add(word().replaceFirst("^export.*", "export"));
        at = sees("(") ? after(at) : at;
      } else if (seesAny(MODIFIERS) && next.is(":") && !sees("default")) {
        at += 2;
      } else if (sees("new")
          && syntax == Syntax.TYPED
          && token(afterType(at + 1)).isWord()
          && afterType(at + 1) > 0) {
        // A C# member that hides an inherited one.
        at++;
      } else if (seesAny(MODIFIERS)
          && (next.isWord()
              || next.is("{")
              || next.is("[")
              || (found.contains("export") && sees("default")))) {
        found.add(word());
        if (next.is("[")) {
          return found;
        }
      } else {
        return found;
      }
    }
  }

  private Node readStatement(Set<String> modifiers, int first) {
    Token next = token(at + 1);
    if (take(";") || atEnd() || (sees("}") && at > first)) {
      return Node.NONE;
    } else if (sees("using") && next.is("(")) {
      at = after(at + 1);
      return body(first);
    } else if (sees("{") && !modifiers.contains("const") && !modifiers.contains("export")) {
      return braced();
    } else if ((seesAny(PASSED_OVER) && !next.is("=") && !next.is("."))
        || declaresOnlyTypes(modifiers)
        || sees("~")
        || (next.is("::") && token(at + 2).is("~"))) {
      skipStatement();
      return Node.NONE;
    }
    if ((modifiers.contains("default") && !sees("function") && !sees("class"))
        || (sees("new") && token(at + 2).is("("))) {
      return ended(expression());
    }
    Node keyed = peek().isWord() && !next.is("=") ? byKeyword(modifiers, first) : null;
    if (keyed != null) {
      return keyed;
    }
    int afterType = indents ? -1 : afterType(at);
    if (afterType > 0
        && token(afterType).isWord()
        && (syntax == Syntax.TYPED || !token(afterType).startsLine())) {
      Token after = token(afterType + 1);
      if (AFTER_VARIABLE.contains(after.text())
          || after.startsLine()
          || after.is("::")
          || after.is("<")
          || (after.is(".") && syntax == Syntax.TYPED && token(after(afterType + 3)).is("{"))) {
        return member(type(), modifiers, first);
      }
    }
    if (seesFunction()
        || !modifiers.isEmpty()
        || (!indents
            && peek().isWord()
            && (next.is(":") || (next.text().matches("[?!]") && token(at + 2).is(":"))))) {
      return member("", modifiers, first);
    }
    List<Node> all = new ArrayList<>(List.of(expression()));
    while (!indents && take(",") && !sees("}")) {
      all.add(expression());
    }
    return ended(all.size() == 1 ? all.get(0) : node(Kind.GROUP, "", first, all));
  }

  private boolean declaresOnlyTypes(Set<String> modifiers) {
    boolean isScript = syntax != Syntax.TYPED && !indents;
    return (modifiers.contains("export") && sees("{"))
        || (isScript
            && (sees("type") || sees("interface"))
            && !token(at + 1).startsLine()
            && (token(at + 1).isWord() || token(at + 1).is("{")));
  }

  private @Nullable Node byKeyword(Set<String> modifiers, int first) {
    int keyword = at;
    Node found =
        switch (word()) {
          case "if" -> branch(first);
          case "while" ->
              node(Kind.LOOP, "", first, Node.NONE, condition(), Node.NONE, body(first));
          case "do" -> doLoop(first);
          case "for", "foreach" -> forLoop(first);
          case "switch" -> node(Kind.SWITCH, "", first, joined(condition(), braced()));
          case "match" -> indents ? match(first) : null;
          case "case" -> label(first, pattern());
          case "default" -> label(first);
          case "return" -> ended(node(Kind.RETURN, "", first, optionalValue()));
          case "break" -> ended(node(Kind.BREAK, "", first));
          case "continue" -> ended(node(Kind.CONTINUE, "", first));
          case "yield" -> indents ? null : ended(yielding(first));
          case "try", "finally" -> braced();
          case "lock" -> {
            at = after(at);
            yield syntax == Syntax.TYPED && sees("{") ? braced() : null;
          }
          case "catch" -> {
            while (!sees("{")) {
              skip();
            }
            skip();
            yield Node.NONE;
          }
          case "namespace" -> {
            at = Math.max(at, afterType(at));
            yield take(";") ? Node.NONE : node(Kind.GROUP, "", first, braced().parts);
          }
          case "class", "struct", "interface" -> classDefinition(first);
          case "enum" -> enumeration(first);
          case "func", "function" ->
              peek().isWord() ? function(word(), first).typed("", modifiers) : null;
          case "var", "let", "auto" -> {
            at = keyword + (sees("&") || sees("&&") ? 2 : 1);
            yield variables("", modifiers, first);
          }
          default -> null;
        };
    at = found == null ? keyword : at;
    return found;
  }

  private static List<Node> joined(Node head, Node block) {
    List<Node> all = new ArrayList<>(List.of(head));
    all.addAll(List.of(block.parts));
    return all;
  }

  private Node ended(Node statement) {
    if (!take(";")
        && !peek().startsLine()
        && !sees("}")
        && !sees("else")
        && !(indents && (sees(")") || sees(",")))) {
      throw new Unreadable();
    }
    return statement;
  }

  private Node optionalValue() {
    return sees(";") || sees("}") || (peek().startsLine() && syntax != Syntax.TYPED)
        ? Node.NONE
        : expression();
  }

  private Node yielding(int first) {
    if (take("break")) {
      return node(Kind.RETURN, "", first, Node.NONE);
    }
    take("return");
    return node(Kind.WAIT, "yield", first, optionalValue());
  }

  private Node label(int first, Node... values) {
    expect(":");
    return node(Kind.CASE, "", first, values);
  }

  private Node condition() {
    if (indents || !take("(")) {
      return expression();
    }
    brackets++;
    // C++ declares in a condition.
    take("const");
    int afterType = afterType(at);
    at =
        afterType > 0 && token(afterType).isWord() && token(afterType + 1).is("=") ? afterType : at;
    Node condition = expression();
    brackets--;
    expect(")");
    return condition;
  }

  private Node braced() {
    int first = at;
    int close = after(at) - 1;
    expect("{");
    List<Node> statements = statementsWhile(() -> at < close);
    at = close + 1;
    return node(Kind.BLOCK, "", first, statements);
  }

  /** What belongs to the statement that starts at that token. */
  private Node body(int owner) {
    int first = at;
    if (!take(":")) {
      return sees("{") ? braced() : node(Kind.BLOCK, "", first, statement());
    }
    boolean below = peek().startsLine();
    int indent = token(owner).indent();
    if (below
        && peek().indent() <= indent
        && !sees("func")
        && !(atEnd() && token(owner).is("func"))) {
      throw new Refusal(token(first).span(), "not-indented");
    }
    return node(
        Kind.BLOCK,
        "",
        first,
        statementsWhile(
            () ->
                !sees(")")
                    && !sees(",")
                    && (peek().startsLine() ? below && peek().indent() > indent : true)));
  }

  private Node branch(int first) {
    Node condition = condition();
    Node then = body(first);
    Node otherwise = Node.NONE;
    int next = at;
    if (!indents || peek().indent() == token(first).indent()) {
      deeper();
      try {
        otherwise = take("elif") ? branch(next) : take("else") ? body(next) : Node.NONE;
      } finally {
        shallower();
      }
    }
    return node(Kind.IF, "", first, condition, then, otherwise);
  }

  private Node doLoop(int first) {
    Node body = body(first);
    expect("while");
    return ended(node(Kind.LOOP, "do", first, Node.NONE, condition(), Node.NONE, body));
  }

  private Node forLoop(int first) {
    int close = sees("(") ? after(at) - 1 : -1;
    int divider = close < 0 ? at : at + 1;
    int semicolon = divider;
    while (semicolon < close && !token(semicolon).is(";")) {
      semicolon = after(semicolon);
    }
    while (!Set.of("", "in", "of", close < 0 ? "}" : ":", ")").contains(token(divider).text())) {
      divider = after(divider);
    }
    if (semicolon >= close) {
      // Of [key, value], the value is what may move.
      String name = token(close < 0 ? at : divider - (token(divider - 1).isWord() ? 1 : 2)).text();
      Set<String> word = Set.of(token(divider).text());
      at = divider + 1;
      Node collection = expression();
      take(")");
      return node(Kind.EACH, name, first, collection, body(first)).typed("", word);
    }
    at++;
    Node start = statement();
    Node condition = sees(";") ? Node.NONE : expression();
    expect(";");
    int firstStep = at;
    List<Node> steps = new ArrayList<>();
    while (!sees(")")) {
      steps.add(expression());
      take(",");
    }
    Node step = node(Kind.GROUP, "", firstStep, steps);
    at++;
    return node(Kind.LOOP, "", first, start, condition, step, body(first));
  }

  /** GDScript's, as a switch whose cases all break. */
  private Node match(int first) {
    List<Node> parts = new ArrayList<>(List.of(expression()));
    expect(":");
    while (peek().indent() > token(first).indent()) {
      int arm = at;
      List<Node> values = new ArrayList<>();
      while (!take("_") && !sees(":")) {
        values.add(sees("var") ? pattern() : expression());
        take(",");
      }
      parts.add(node(Kind.CASE, "", arm, values));
      parts.add(body(arm));
      parts.add(node(Kind.BREAK, "", at - 1));
    }
    return node(Kind.SWITCH, "", first, parts);
  }

  @Override
  Node classDefinition(int first) {
    String name = "";
    String base = "";
    while (!sees("{") && !sees(";") && !atEnd() && !(indents && sees(":"))) {
      if (take(":") || take("extends")) {
        take("public");
        base = type();
      } else {
        name = base.isEmpty() && peek().isWord() && !token(at - 1).is("<") ? peek().text() : name;
        skip();
      }
    }
    return take(";")
        ? Node.NONE
        : node(Kind.CLASS, name, first, Stream.of(body(first).parts).map(Parser::asMember).toList())
            .typed(base, Set.of());
  }

  /** JavaScript declares a field by assigning it, and one that holds a function is a method. */
  private static Node asMember(Node node) {
    boolean isAssigned = node.is(Kind.ASSIGN) && node.text.isEmpty() && node.parts[0].is(Kind.NAME);
    if (!isAssigned && !node.is(Kind.DECLARE)) {
      return node;
    }
    String name = isAssigned ? node.parts[0].text : node.text;
    Node value = node.parts[node.parts.length - 1];
    return value.is(Kind.FUNCTION)
        ? new Node(Kind.FUNCTION, name, node.span, List.of(value.parts)).typed("", node.modifiers)
        : isAssigned ? new Node(Kind.DECLARE, name, node.span, List.of(value)) : node;
  }

  /** A class of constants; or, with no name, the constants themselves. */
  private Node enumeration(int first) {
    take("class");
    String name = peek().isWord() ? word() : "";
    at += sees(":") ? 2 : 0;
    expect("{");
    List<Node> constants = new ArrayList<>();
    for (long next = 0; !take("}"); next++) {
      int start = at;
      String constant = word();
      Node value = take("=") ? expression() : literal(next, start);
      next = value.literal instanceof Long given ? given : next;
      constants.add(node(Kind.DECLARE, constant, start, value).typed("", Set.of("const", "enum")));
      modifiers();
      take(",");
    }
    return node(name.isEmpty() ? Kind.GROUP : Kind.CLASS, name, first, constants)
        .typed("", Set.of("enum"));
  }

  /** A constructor or a JavaScript method, which has no word before its name. */
  private boolean seesFunction() {
    int open = afterType(at);
    if (indents || open < 0 || !token(open).is("(")) {
      return false;
    }
    return token(after(open)).is("{") || token(after(open)).is(":");
  }

  /** A function, a property or variables, after their type. */
  private Node member(String type, Set<String> modifiers, int first) {
    if (indents || !peek().isWord()) {
      return variables(type, modifiers, first);
    }
    int start = at;
    String name = word();
    // C# names a method with its interface.
    if (!type.isEmpty() && token(at + 2).is("(") && take(".")) {
      name = word();
      modifiers.add("public");
    }
    while (take("::")) {
      name = take("~") ? "~" + word() : word().equals(name) ? "constructor" : token(at - 1).text();
    }
    at = Math.max(at, afterTypeArguments(at));
    if (sees("(")) {
      int end = after(at);
      while (token(end).is("const") || token(end).is("override")) {
        end++;
      }
      if (Set.of("{", "=>", ":", "where", "throws").contains(token(end).text())) {
        if (type.equals("get") || type.equals("set")) {
          modifiers.add(type);
        }
        return function(name, first).typed(type, modifiers);
      }
      boolean declaresFunction =
          token(at + 1).is(")") || (afterType(at + 1) > 0 && token(afterType(at + 1)).isWord());
      if (declaresFunction || type.equals("void")) {
        skipStatement();
        return Node.NONE;
      }
    } else if (sees("=>") || (sees("{") && isAccessor(at + 1))) {
      return property(name, type, modifiers, first);
    }
    at = start;
    return variables(type, modifiers, first);
  }

  private boolean isAccessor(int index) {
    return token(index).is("get")
        || token(index).is("set")
        || MODIFIERS.contains(token(index).text());
  }

  private Node property(String name, String type, Set<String> modifiers, int first) {
    List<Node> accessors = new ArrayList<>();
    if (sees("=>")) {
      accessors.add(ended(accessor("get", name, first)));
    } else {
      for (expect("{"); !take("}"); take(";")) {
        modifiers();
        String which = word();
        if (!sees(";")) {
          accessors.add(accessor(which, name, first));
        }
      }
    }
    return accessors.isEmpty()
        ? node(Kind.DECLARE, name, first, take("=") ? ended(expression()) : Node.NONE)
            .typed(type, modifiers)
        : node(Kind.GROUP, "", first, accessors);
  }

  private Node accessor(String which, String name, int first) {
    Node value = node(Kind.DECLARE, "value", at, Node.NONE);
    return node(Kind.FUNCTION, name, first, functionBody(first), value).typed("", Set.of(which));
  }

  private Node variables(String type, Set<String> modifiers, int first) {
    List<Node> all = new ArrayList<>();
    do {
      all.addAll(
          sees("{") || sees("[") || sees("(")
              ? unpacked(first)
              : List.of(variable(type, modifiers, all.isEmpty() ? first : at)));
    } while (take(","));
    if (indents && (sees("setget") || sees(":"))) {
      String name = all.get(0).text;
      // A getter is not run.
      do {
        int accessor = at;
        if (sees("set") && token(at + 1).is("(")) {
          at++;
          all.add(function(name, accessor).typed("", Set.of("set")));
        } else if (sees("setget") || (sees("set") && token(at + 1).is("="))) {
          Node field = all.get(0);
          String setter = token(at + (sees("setget") ? 1 : 2)).text();
          field.modifiers =
              Set.copyOf(
                  Stream.concat(
                          field.modifiers.stream(), Stream.of(peek().text(), Shape.SETTER + setter))
                      .toList());
          skip();
        } else {
          skip();
        }
      } while (!atEnd() && !(peek().startsLine() && peek().indent() <= token(first).indent()));
    }
    return ended(node(Kind.GROUP, "", first, all));
  }

  private Node variable(String type, Set<String> modifiers, int first) {
    take("*");
    String name = word();
    while (take("::")) {
      name = word();
    }
    String declared = sees("[") ? type + "[]" : type;
    at = sees("[") || sees("!") || sees("?") ? after(at) : at;
    declared = annotation(declared);
    Node value = Node.NONE;
    if (take(":=") || (sees(":") && token(at + 1).is("=") && take(":") && take("="))) {
      declared = Values.INFERRED;
      value = expression();
    } else if (take("=")) {
      value = expression();
    } else if ((sees("(") || sees("{")) && syntax == Syntax.TYPED) {
      value = call(Kind.NEW, at, node(Kind.NAME, type, first));
    }
    boolean infers = declared.isEmpty() && syntax == Syntax.TYPED;
    return node(Kind.DECLARE, name, first, value)
        .typed(infers ? Values.INFERRED : declared, modifiers);
  }

  /** The type after a colon, in GDScript and TypeScript. */
  private String annotation(String otherwise) {
    if (!sees(":")
        || (indents && !token(at + 1).isWord())
        || token(at + 1).is("=")
        || token(at + 1).startsLine()) {
      return otherwise;
    }
    at++;
    if (indents) {
      String type = type();
      at = sees("[") ? after(at) : at;
      return type;
    }
    // TypeScript's types change nothing when it runs.
    for (int depth = 0;
        !atEnd()
            && (depth > 0
                || !(seesAny(AFTER_ANNOTATION) || (peek().startsLine() && !token(at - 1).is(":"))));
        skip()) {
      depth += sees("<") ? 1 : sees(">") ? -1 : 0;
    }
    return otherwise;
  }

  /** JavaScript's {@code const {x, y} = point}. */
  private List<Node> unpacked(int first) {
    int open = at;
    skip();
    annotation("");
    expect("=");
    return unpacked(open, node(Kind.DECLARE, "$whole", first, expression()));
  }

  private List<Node> unpacked(int open, Node declaration) {
    List<Node> all = new ArrayList<>(List.of(declaration));
    for (int i = open + 1; i < after(open) - 1; i = after(i)) {
      if (token(i).isWord() && (i == open + 1 || token(i - 1).is(","))) {
        Node whole = node(Kind.NAME, "$whole", i);
        Node part =
            token(open).is("{")
                ? node(Kind.MEMBER, token(i).text(), i, whole)
                : node(Kind.INDEX, "", i, whole, literal(all.size() - 1L, i));
        Token named = token(token(i + 1).is(":") && token(i + 2).isWord() ? i + 2 : i);
        if (token(i + 1).is("=")) {
          int end = at;
          at = i + 2;
          part = node(Kind.BINARY, "??", i, part, expression());
          at = end;
        }
        all.add(new Node(Kind.DECLARE, named.text(), named.span(), List.of(part)));
      }
    }
    return all;
  }

  @Override
  Node function(String name, int first) {
    List<Node> parts = new ArrayList<>();
    List<Node> unpacking = new ArrayList<>();
    if (peek().isWord()) {
      parts.add(node(Kind.DECLARE, word(), first, Node.NONE));
    } else if (take("(")) {
      brackets++;
      while (!take(")")) {
        int open = at;
        parts.add(parameter());
        if (syntax == Syntax.JAVASCRIPT
            && MODIFIERS.contains(token(open).text())
            && token(open + 1).isWord()) {
          // TypeScript makes a field of such a parameter.
          String field = parts.get(parts.size() - 1).text;
          unpacking.add(
              node(
                  Kind.ASSIGN,
                  "",
                  open,
                  node(Kind.MEMBER, field, open, node(Kind.NAME, "this", open)),
                  node(Kind.NAME, field, open)));
        }
        if (token(open).is("{") || (token(open).is("[") && syntax != Syntax.TYPED)) {
          unpacking.addAll(
              unpacked(
                  open, node(Kind.DECLARE, "$whole", open, node(Kind.NAME, "$" + open, open))));
        }
        take(",");
      }
      brackets--;
    }
    while (!atEnd() && !sees("{") && !sees("=>") && !sees(";") && !(indents && sees(":"))) {
      // TypeScript's result may be a function, as in (): () => void {.
      boolean isFunctionType = sees(":") && token(at + 1).is("(");
      skip();
      if (isFunctionType) {
        skip();
        take("=>");
      }
    }
    Node body = functionBody(first);
    unpacking.addAll(List.of(body.parts));
    parts.add(0, new Node(Kind.BLOCK, "", body.span, unpacking));
    return node(Kind.FUNCTION, name, first, parts);
  }

  private Node functionBody(int owner) {
    int first = at;
    if (!take("=>") || sees("{")) {
      return body(owner);
    }
    Node result = node(Kind.RETURN, "", first + 1, expression());
    return node(Kind.BLOCK, "", first, result);
  }

  private Node parameter() {
    int first = at;
    while (seesAny(BEFORE_PARAMETER) && !AFTER_ANNOTATION.contains(token(at + 1).text())) {
      at++;
    }
    if (!peek().isWord()) {
      skip();
      annotation("");
      return node(Kind.DECLARE, "$" + first, first, take("=") ? expression() : Node.NONE);
    }
    Node parameter = variable(token(afterType(at)).isWord() ? type() : "", Set.of(), first);
    at = sees("*") || sees("&") ? at + 1 : at;
    return parameter;
  }
}
