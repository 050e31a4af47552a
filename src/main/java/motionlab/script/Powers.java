package motionlab.script;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.script.Node.Kind;

/**
 * How a value grows with the frame's length, by reading: a speed has the power 0, a speed times dt
 * has 1, and so has the mouse's movement in a frame. A sum has the powers of all its terms, and
 * zero has none.
 */
final class Powers {
  private static final Set<Integer> NONE = Set.of();
  static final Set<Integer> STEADY = Set.of(0);
  static final Set<Integer> BY_DT = Set.of(1);
  private static final Set<Integer> EITHER = Set.of(0, 1);

  private static final Pattern LOSES_ITS_SIZE =
      Pattern.compile("(?i)normalized?|sign|a?(sin|cos|tan2?)|.*noise.*|GetSafeNormal\\w*|angle");
  private static final Pattern KEEPS_ITS_FIRST =
      Pattern.compile("(?i).*(clamp|limit|constrain|smoothdamp|interp(constant)?to|toward).*");
  private static final Pattern PART = Pattern.compile("(?i)[xyz]|magnitude|pitch|yaw|roll");

  private final Script script;
  private final Predicate<Node> wasDt;
  private final Map<Node, Set<Integer>> known = new HashMap<>();
  private final Map<String, List<Node>> stores;
  private int depth;

  /** The runs may have shown a value of any name to be the frame's length. */
  Powers(Script script, Predicate<Node> wasDt) {
    this.script = script;
    this.wasDt = wasDt;
    stores =
        script.nodes.stream()
            .filter(one -> one.is(Kind.DECLARE) || !script.outline.targetOf(one).is(Kind.NONE))
            .collect(Collectors.groupingBy(this::storedIn));
  }

  private String storedIn(Node store) {
    return variable(store.is(Kind.DECLARE) ? store : script.outline.targetOf(store));
  }

  /** A component, and a chain of calls that change a vector, go by the vector's name. */
  private static String variable(Node node) {
    return node.is(Kind.CALL) && node.parts[0].is(Kind.MEMBER)
        ? variable(node.parts[0].parts[0])
        : isPart(node) ? variable(node.parts[0]) : node.path();
  }

  private static boolean isPart(Node node) {
    return node.is(Kind.MEMBER)
        && PART.matcher(node.text).matches()
        && !Node.isSelf(node.parts[0].text);
  }

  Set<Integer> of(Node node) {
    Set<Integer> found = known.putIfAbsent(node, NONE);
    if (found == null) {
      // A longer chain of variables may lead anywhere.
      found = ++depth > Tokens.DEEPEST_NESTING ? EITHER : work(node);
      depth--;
      known.put(node, found);
    }
    return found;
  }

  private Set<Integer> work(Node node) {
    if (node.is(Kind.LITERAL) || node.is(Kind.NONE)) {
      return node.literal instanceof Number number && number.doubleValue() != 0 ? STEADY : NONE;
    } else if (node.isName() || node.is(Kind.CALL)) {
      Node name = node.is(Kind.CALL) ? node.parts[0] : node;
      if (Blame.FIXED_DT.matcher(name.text).matches()) {
        return STEADY;
      } else if (wasDt.test(node)
          || (Sites.namesDt(name)
              && script.outline.functionsNamed(name.text).isEmpty()
              && storesFor(name).allMatch(one -> one.above().is(Kind.FUNCTION)))
          || script.isMouseMove(node)
          || (node.is(Kind.CALL) ? script.source(node) : name.text)
              .matches("(?i).*(scroll_?(wheel|delta)|\\.delta\\b).*|delta(position)?")) {
        return BY_DT;
      } else if (name.folded.matches("zero(vector|rotator)?")) {
        return NONE;
      } else if (LOSES_ITS_SIZE.matcher(name.text).matches()) {
        return STEADY;
      }
    }
    return switch (node.kind) {
      case NAME, MEMBER -> isPart(node) ? of(node.parts[0]) : ofVariable(node);
      case UNARY, CAST, REF -> of(node.parts[0]);
      case CHOICE -> ofSum(Stream.of(node.parts[1], node.parts[2]));
      case BINARY ->
          isAChange(node) ? EITHER : combined(node.text, of(node.parts[0]), of(node.parts[1]));
      case NEW -> ofSum(node.rest().stream());
      case CALL -> ofCall(node);
      default -> STEADY;
    };
  }

  /** A difference of two variables may be a gap, or what has changed since the last frame. */
  private static boolean isAChange(Node node) {
    return node.text.equals("-")
        && Stream.of(node.parts).noneMatch(Script::isPlain)
        && Stream.of(node.parts)
            .noneMatch(one -> one.called().matches("(?i).*(strength|pressed|axis|int|float)"));
  }

  Set<Integer> ofSum(Stream<Node> nodes) {
    Set<Integer> all = new HashSet<>();
    nodes.toList().forEach(one -> all.addAll(of(one)));
    return all;
  }

  Set<Integer> ofProduct(List<Node> factors) {
    return factors.stream().map(this::of).reduce(STEADY, (one, other) -> combined("*", one, other));
  }

  private static Set<Integer> combined(String operator, Set<Integer> left, Set<Integer> right) {
    int sign = operator.equals("/") ? -1 : 1;
    return switch (operator) {
      case "*", "/" ->
          left.stream()
              .flatMap(one -> right.stream().map(other -> one + sign * other))
              .filter(power -> Math.abs(power) < 4)
              .collect(Collectors.toSet());
      case "+", "-", "??", "||" ->
          Stream.concat(left.stream(), right.stream()).collect(Collectors.toSet());
      default -> STEADY;
    };
  }

  private Set<Integer> ofCall(Node call) {
    String name = call.called();
    Node owner = call.parts[0].part(0);
    List<Node> own = script.outline.functionsNamed(name);
    if (script.engine.lists("scales", name)) {
      return ofProduct(call.parts.length > 2 ? call.rest() : List.of(owner, call.part(1)));
    } else if (!own.isEmpty() && (owner.is(Kind.NONE) || Node.isSelf(owner.text))) {
      return ofSum(
          own.stream()
              .flatMap(Node::all)
              .filter(one -> one.is(Kind.RETURN))
              .map(one -> one.part(0)));
    } else if (name.matches("F?(Vector|Rotator|Color)\\w*|createVector|Euler|set")
        && (owner.is(Kind.NONE) || call.parts.length > 1)) {
      return ofSum(call.rest().stream());
    }
    boolean eases = script.engine.lists("shares", name);
    boolean isMethod =
        Character.isLowerCase(owner.path().concat(" ").charAt(0))
            || owner.is(Kind.CALL)
            || owner.is(Kind.UNARY);
    Stream<Node> given =
        Stream.concat(isMethod ? Stream.of(owner) : Stream.empty(), call.rest().stream());
    Set<Integer> all =
        ofSum(
            eases
                ? given.limit(2)
                : KEEPS_ITS_FIRST.matcher(name).matches() ? given.limit(1) : given);
    // Any other function is taken to turn or scale what has dt in it.
    if (!eases && all.size() > 1) {
      all.remove(0);
    }
    return all.isEmpty() ? STEADY : all;
  }

  /** A local variable's are in its own function, and a field's in any that has no such local. */
  private Stream<Node> storesFor(Node name) {
    List<Node> all = stores.getOrDefault(name.path(), List.of());
    Set<Node> declaring =
        all.stream()
            .filter(one -> one.is(Kind.DECLARE))
            .map(Node::function)
            .filter(one -> one.id >= 0)
            .collect(Collectors.toSet());
    Node home = name.is(Kind.NAME) ? name.within(declaring::contains) : Node.NONE;
    return all.stream()
        .filter(
            one ->
                one.within(declaring::contains).equals(home)
                    && (!home.equals(name.function())
                        || one.id < name.id
                        || one.above().equals(home)));
  }

  private Set<Integer> ofVariable(Node name) {
    Set<Integer> all = new HashSet<>();
    Set<Integer> added = new HashSet<>();
    Set<Integer> factor = STEADY;
    boolean isLocal = false;
    for (Node store : storesFor(name).toList()) {
      String operator =
          store.is(Kind.ASSIGN)
              ? store.text
              : script.engine.lists("scales", store.called())
                  ? "*"
                  : store.called().matches("add\\w*|sub") ? "+" : "";
      Node value = store.part(store.parts.length - 1);
      if (store.is(Kind.DECLARE) && store.above().is(Kind.FUNCTION)) {
        all.addAll(ofSum(script.dataFlow.argumentsFor(store)));
        all.addAll(all.isEmpty() ? STEADY : NONE);
      } else if (store.is(Kind.DECLARE)) {
        isLocal = store.function().equals(name.function());
        all.addAll(isLocal ? of(value) : NONE);
      } else if (operator.matches("[*/]")) {
        boolean isBefore = store.function().equals(name.function()) && store.id < name.id;
        factor = isBefore && of(value).size() == 1 ? combined(operator, factor, of(value)) : factor;
      } else if (!operator.isEmpty()) {
        added.addAll(store.loop().waits() ? NONE : of(value));
      } else if (!store.is(Kind.REF)
          && script.sites.in(store).noneMatch(site -> variable(site.state()).equals(name.path()))) {
        all.addAll(store.is(Kind.CALL) ? ofSum(store.rest().stream()) : of(value));
      }
    }
    // What a field has added up over frames no longer grows with one frame.
    return combined(
        "*", !all.isEmpty() ? all : isLocal && !added.isEmpty() ? added : STEADY, factor);
  }
}
