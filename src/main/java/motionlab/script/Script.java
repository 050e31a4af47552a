package motionlab.script;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import motionlab.script.Node.Kind;

/** A user's code, parsed, with its engine and its classes. Any number of runs may share it. */
public final class Script {
  public static final int LONGEST_CODE = 50_000;
  public static final String AUTO = "auto";

  /** The function that lines outside any function are given, where they are the frame's code. */
  static final String BARE = "$bare";

  private static final Set<String> BASES = Set.of("base", "super", "Super");

  final String code;
  final Syntax syntax;
  final Engine engine;
  final Lexer lexer;
  final Node root;

  /** By id. */
  final List<Node> nodes;

  final Map<String, Shape> classes = new HashMap<>();
  final Shape globals;

  /** The class whose callbacks the engine calls. It is {@link #globals} where there is none. */
  final Shape main;

  final Outline outline;
  final DataFlow dataFlow;
  final Sites sites;
  final Callers callers;
  final Repeats repeats;

  private final String bare;

  private final Map<Pattern, Boolean> mentioned = new ConcurrentHashMap<>();
  private final Map<Node, String> sources = new ConcurrentHashMap<>();
  private final Map<Node, String> testNames = new ConcurrentHashMap<>();
  private final Map<String, Node> expressions = new ConcurrentHashMap<>();

  /** Throws {@link Refusal} for code that cannot be run at all. */
  public Script(String code, String engineId) {
    if (code.length() > LONGEST_CODE) {
      throw new Refusal(new Span(LONGEST_CODE, code.length()), "long-code", LONGEST_CODE);
    }
    this.code = code;
    bare = Lexer.bare(code);
    Syntax seeming = Syntax.of(bare);
    engine = engineId.equals(AUTO) ? Engine.of(bare, seeming) : Engine.named(engineId);
    syntax = seeming == Syntax.PLAIN ? Syntax.valueOf(engine.fact("syntax")) : seeming;
    lexer = new Lexer(code, syntax);
    root = withBareLines(new Parser(lexer.tokens, syntax).script());
    nodes = root.all().toList();
    for (int id = 0; id < nodes.size(); id++) {
      Node node = nodes.get(id);
      node.id = id;
      Stream.of(node.parts).filter(part -> !part.is(Kind.NONE)).forEach(part -> part.parent = node);
    }
    Map<String, Node> definitions = new LinkedHashMap<>();
    nodes.stream()
        .filter(node -> node.is(Kind.CLASS))
        .forEach(one -> definitions.put(one.text, one));
    Node mainClass = mainClass(definitions);
    // C++ defines its functions outside their class.
    boolean isOutside =
        !mainClass.is(Kind.NONE) && rank(root) > rank(mainClass) && engine.id().equals("unreal");
    boolean hasClass = !mainClass.is(Kind.NONE) && rank(root) <= rank(mainClass);
    Shape self = engine.classes().getOrDefault("$Self", Shape.EMPTY);
    List<Node> top = new ArrayList<>(List.of(isOutside ? mainClass.parts : new Node[0]));
    top.addAll(List.of(root.parts));
    globals = new Shape("", List.of(top), hasClass ? null : self, false);
    definitions.values().forEach(one -> define(one, definitions, self, 0));
    main = hasClass ? classes.getOrDefault(mainClass.text, globals) : globals;
    outline = new Outline(this);
    dataFlow = new DataFlow(this);
    sites = new Sites(this);
    callers = new Callers(this);
    repeats = new Repeats(this);
  }

  public String code() {
    return code;
  }

  public String engineId() {
    return engine.id();
  }

  /** How surely a class, or the file itself, is what the engine calls. */
  private int rank(Node holder) {
    List<Node> functions =
        Stream.of(holder.parts)
            .map(one -> one.is(Kind.DECLARE) ? one.part(0) : one)
            .filter(one -> one.is(Kind.FUNCTION))
            .toList();
    boolean isScheduled =
        holder.is(Kind.BLOCK)
            && holder.all().anyMatch(call -> engine.lists("schedules", call.called()));
    return isScheduled || functions.stream().anyMatch(one -> isCallback(Outline.nameOf(one)))
        ? 4
        : functions.stream().anyMatch(one -> one.type.equals("IEnumerator"))
            ? 3
            : holder.is(Kind.BLOCK)
                ? (functions.isEmpty() ? 0 : 2)
                : holder.has("enum") ? -1 : holder.type.isEmpty() ? 0 : 1;
  }

  boolean isCallback(String name) {
    return name.equals(BARE)
        || engine.lists("frames", name)
        || engine.lists("steps", name)
        || engine.lists("late", name);
  }

  private Node mainClass(Map<String, Node> definitions) {
    if (rank(root) == 4 && syntax != Syntax.TYPED) {
      return Node.NONE;
    }
    return definitions.values().stream()
        .filter(one -> syntax != Syntax.GDSCRIPT && !one.has("enum") && one.function().id < 0)
        .max(Comparator.comparingInt(one -> 2 * rank(one) + (one.type.isEmpty() ? 0 : 1)))
        .orElse(Node.NONE);
  }

  private Shape define(Node one, Map<String, Node> definitions, Shape self, int depth) {
    Shape known = classes.get(one.text);
    if (known != null) {
      return known;
    }
    Node ownBase = depth < Tokens.DEEPEST_NESTING ? definitions.get(one.type) : null;
    Shape base =
        one.type.isEmpty()
            ? (syntax == Syntax.TYPED && rank(one) > 2 ? self : null)
            : ownBase == null ? self : define(ownBase, definitions, self, depth + 1);
    Shape shape = new Shape(one.text, List.of(List.of(one.parts)), base, false);
    classes.put(one.text, shape);
    return shape;
  }

  /**
   * Where nothing else runs in each frame, all but the leading declarations of plain numbers do.
   */
  private Node withBareLines(Node parsed) {
    List<Node> lines =
        Stream.of(parsed.parts)
            .filter(one -> !one.is(Kind.FUNCTION) && !one.is(Kind.CLASS))
            .toList();
    List<Node> once =
        lines.stream().takeWhile(one -> one.is(Kind.DECLARE) && isPlain(one.part(0))).toList();
    List<Node> frame = lines.subList(once.size(), lines.size());
    List<Node> others =
        Stream.of(parsed.parts).filter(one -> one.is(Kind.FUNCTION) || one.is(Kind.CLASS)).toList();
    boolean onlyHelpers =
        others.stream()
            .allMatch(
                one ->
                    one.has("enum")
                        || frame.stream().anyMatch(line -> line.names().contains(one.text)));
    boolean buildsAScene =
        frame.stream()
            .flatMap(Node::all)
            .anyMatch(
                one ->
                    one.is(Kind.FUNCTION)
                        || (one.is(Kind.NEW)
                            && !isPlain(one)
                            && !one.part(0).text.startsWith("Vector")));
    boolean isWholeFile =
        lexer.tokens.stream().anyMatch(token -> token.is("import") || token.is("class_name"))
            || (syntax == Syntax.GDSCRIPT
                && lines.stream().allMatch(one -> one.is(Kind.DECLARE))
                && code.contains("extends"));
    if (parsed.parts.length == 0) {
      throw new Refusal(parsed.span, "empty");
    } else if (rank(parsed) == 4
        || !onlyHelpers
        || buildsAScene
        || isWholeFile
        || frame.isEmpty()) {
      return parsed;
    }
    frame.stream()
        .flatMap(Node::all)
        .filter(node -> node.is(Kind.UNREAD))
        .findFirst()
        .ifPresent(
            node -> {
              throw new Refusal(node.span, "unread");
            });
    List<Node> all = new ArrayList<>(once);
    all.addAll(others);
    all.add(
        new Node(
            Kind.FUNCTION,
            BARE,
            parsed.span,
            List.of(new Node(Kind.BLOCK, "", parsed.span, frame))));
    return new Node(Kind.BLOCK, "", parsed.span, all);
  }

  /** Whether it is made of nothing but numbers, vectors of them, and the engine's constants. */
  static boolean isPlain(Node value) {
    return switch (value.kind) {
      case NONE, LITERAL -> true;
      case UNARY, BINARY, CAST -> Stream.of(value.parts).allMatch(Script::isPlain);
      case CALL, NEW ->
          value.parts[0].text.matches("F?Vector\\w*|(?i)deg_?to_?rad|sqrt|pow|log|exp")
              && value.rest().stream().allMatch(Script::isPlain);
      default ->
          value.path().matches("(\\w+\\.)?(M_)?(PI|TAU|Deg2Rad)|(F?Vector\\w*|Color)\\.\\w+");
    };
  }

  /** Whether y counts down the screen, as it does on a canvas and in Godot's 2D. */
  boolean isSeenFromTheTop() {
    return !engine.fact("y-down-unless").isEmpty() && !mentions(engine.pattern("y-down-unless"));
  }

  boolean mentions(Pattern pattern) {
    return mentioned.computeIfAbsent(pattern, key -> key.matcher(bare).find());
  }

  /** Whether it reads how far the mouse has moved in this frame. */
  boolean isMouseMove(Node node) {
    Node name = node.is(Kind.CALL) && node.parts.length == 1 ? node.parts[0] : node;
    return (name.is(Kind.MEMBER)
            && !Node.isSelf(name.parts[0].text)
            && engine.lists("names-the-mouse", name.text))
        || ((node.isName() || node.is(Kind.CALL)) && engine.lists("mouse-moves", source(node)));
  }

  /** Whether it is JavaScript's older kind of class. */
  boolean isConstructor(Node function) {
    return syntax == Syntax.JAVASCRIPT
        && Outline.nameOf(function).matches("[A-Z]\\w*")
        && function.names().contains("this");
  }

  boolean namesBase(Node node) {
    return !node.inLibrary && node.is(Kind.NAME) && BASES.contains(node.text);
  }

  /** A name as an expression, which is {@link Node#NONE} if it is none. */
  Node expression(String name) {
    return expressions.computeIfAbsent(
        name,
        text -> {
          try {
            Parser parser = new Parser(new Lexer(text, syntax).tokens, syntax);
            Node parsed = parser.expression();
            return parser.atEnd() ? parsed : Node.NONE;
          } catch (Refusal | Tokens.Unreadable e) {
            return Node.NONE;
          }
        });
  }

  /** A condition's or a case's name in a trial. Those that differ only in a string are numbered. */
  String nameOf(Node test) {
    return testNames.computeIfAbsent(
        test,
        key -> {
          String name = Trial.nameOf(test);
          if (!name.contains("…")) {
            return name;
          }
          int twin =
              nodes.stream()
                  .map(one -> one.is(Kind.IF) ? one.parts[0] : one)
                  .filter(
                      one ->
                          one.kind == test.kind
                              && one.text.equals(test.text)
                              && Trial.nameOf(one).equals(name))
                  .map(this::source)
                  .distinct()
                  .toList()
                  .indexOf(source(test));
          return twin > 0 ? name + "#" + (twin + 1) : name;
        });
  }

  /** A node on one line, with no space at a bracket or a dot, where styles differ. */
  String source(Node node) {
    return sources.computeIfAbsent(
        node, key -> key.span.in(code).replaceAll("\\s+", " ").replaceAll(" ?([(.)]) ?", "$1"));
  }
}
