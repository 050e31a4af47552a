package motionlab.script;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.script.Node.Kind;

/** What can be told without running a script: who calls what, and which statements move things. */
final class Outline {
  /** Called once a frame, or once a step, in this order. */
  final List<Node> frames;

  final List<Node> steps;
  final List<Node> late;

  /** The functions that ask the browser to call them again. */
  final Set<Node> loops = new HashSet<>();

  /** The calls that ask it to. */
  final List<Node> scheduling;

  /** All the functions that are called in every frame or step. */
  final Set<Node> everyFrame;

  /** The set-up and frame functions inside another function, as in p5's instance mode. */
  final Set<Node> innerCallbacks = new LinkedHashSet<>();

  /** What only another script would call, by name. */
  final Map<String, Node> entries = new LinkedHashMap<>();

  /** The functions that contain a {@code yield} of C#'s. */
  final Set<Node> generators = new HashSet<>();

  /** The assignments and declarations that a frame can reach, in the order of the code. */
  final List<Node> frameStores;

  /** The paths that those store in. A speed that they only reverse is still a setting. */
  final Set<String> frameAssigned = new HashSet<>();

  /** The names that are assigned anywhere. */
  final Set<String> assigned = new HashSet<>();

  /** The statements that move something or feed one that does, and the names that they read. */
  final Set<Node> movers = new LinkedHashSet<>();

  /** Where a bullet is put as it is made is no motion. */
  final Set<Node> spawning = new HashSet<>();

  /** The movers that only the set-up reaches. */
  final Set<Node> inSetup = new HashSet<>();

  final Set<String> relevant = new HashSet<>();

  /** False if it seems to change only its own fields. */
  boolean movesOthers;

  /** The names of pairs of limits, with −1 for the lower and 1 for the upper. */
  final Map<String, Integer> limits = new HashMap<>();

  /** What a frame can reach. */
  final List<Node> inFrames;

  private final Script script;
  private final Engine engine;
  private final Map<String, List<Node>> functions;
  private final Map<Node, List<Node>> reachedFrom = new ConcurrentHashMap<>();

  Outline(Script script) {
    this.script = script;
    engine = script.engine;
    functions =
        of(Kind.FUNCTION)
            .collect(
                Collectors.groupingBy(Outline::nameOf, LinkedHashMap::new, Collectors.toList()));
    of(Kind.WAIT)
        .filter(wait -> !wait.text.isEmpty())
        .forEach(wait -> generators.add(wait.function()));
    scheduling = of(Kind.CALL).filter(call -> engine.lists("schedules", call.called())).toList();
    Set<Node> scheduled = new LinkedHashSet<>();
    for (Node call : scheduling) {
      call.rest().forEach(argument -> scheduled.addAll(mentionedIn(argument)));
      if (call.rest().stream().anyMatch(one -> one.names().contains(nameOf(call.function())))) {
        loops.add(call.function());
      }
    }
    Set<String> called = calledNames();
    steps = callbacks("steps", called);
    late = callbacks("late", called);
    List<Node> named =
        scheduling.isEmpty() || engine.fact("schedules-too").equals("yes")
            ? callbacks("frames", called)
            : List.of();
    frames =
        named.isEmpty() && scheduling.isEmpty() && steps.isEmpty() && late.isEmpty()
            ? onlyFunction()
            : named;
    scheduled.addAll(Stream.of(frames, steps, late).flatMap(List::stream).toList());
    everyFrame = Set.copyOf(scheduled);
    Stream.concat(
            of(Kind.FUNCTION).filter(one -> engine.lists("setup", nameOf(one))), frames.stream())
        .filter(one -> !one.function().is(Kind.NONE) && !one.above().is(Kind.CLASS))
        .forEach(innerCallbacks::add);
    Set<Node> calledFromOutside = reachedByTheUncalled(called);
    functions.values().stream()
        .flatMap(List::stream)
        .filter(
            one ->
                !scheduled.contains(one)
                    && !(called.contains(nameOf(one)) && calledFromOutside.contains(one))
                    && isEntry(one, scheduled.isEmpty()))
        .forEach(
            one ->
                entries.put(
                    qualified(one)
                        + (entries.containsKey(qualified(one)) ? "#" + entries.size() : ""),
                    one));
    inFrames = reach(scheduled.isEmpty() ? entries.values() : scheduled);
    frameStores = inFrames.stream().filter(node -> !targetOf(node).is(Kind.NONE)).toList();
    frameStores.stream()
        .filter(store -> !onlyTurnsBack(store))
        .forEach(store -> frameAssigned.add(targetOf(store).path()));
    of(Kind.ASSIGN).forEach(store -> assigned.add(store.parts[0].path()));
    scheduled.addAll(entries.values());
    of(Kind.FUNCTION).filter(one -> engine.lists("events", one.text)).forEach(scheduled::add);
    Set<Node> later = new HashSet<>(reach(scheduled));
    of(Kind.FUNCTION).filter(one -> engine.lists("setup", one.text)).forEach(scheduled::add);
    Stream.of(script.root.parts)
        .filter(one -> !one.is(Kind.FUNCTION) && !one.is(Kind.CLASS))
        .forEach(scheduled::add);
    of(Kind.UNREAD)
        .filter(one -> one.above().is(Kind.CLASS) && script.source(one).contains("{"))
        .forEach(scheduled::add);
    findMovers(reach(scheduled).stream().filter(Node::isStatement).toList());
    findLimits();
    movers.stream()
        .filter(
            one ->
                !later.contains(one)
                    && !one.is(Kind.UNREAD)
                    && (engine.lists("setup", one.function().text)
                        || one.function().is(Kind.NONE)
                        || (script.syntax != Syntax.JAVASCRIPT
                            && one.function().isStatement()
                            && !isMentioned(one.function().text)))
                    && !one.function().waits())
        .forEach(inSetup::add);
  }

  /** Functions that only call each other are not among them, so another file must start one. */
  private Set<Node> reachedByTheUncalled(Set<String> called) {
    return new HashSet<>(
        reach(
            script.nodes.stream()
                .filter(
                    one ->
                        one.function().id < 0
                            && (one.is(Kind.FUNCTION)
                                ? !called.contains(nameOf(one))
                                    || everyFrame.contains(one)
                                    || engine.lists("setup", one.text)
                                : one.is(Kind.CALL) || one.is(Kind.NEW)))
                .toList()));
  }

  private boolean onlyTurnsBack(Node store) {
    String value = script.source(store.part(1)).replace(" ", "");
    return store.is(Kind.ASSIGN)
        && (store.text.equals("*")
            ? value.matches("-1(\\.0*)?f?")
            : store.text.isEmpty() && value.equals("-" + script.source(store.parts[0])));
  }

  List<Node> functionsNamed(String name) {
    return name.isEmpty() ? List.of() : functions.getOrDefault(name, List.of());
  }

  private Stream<Node> of(Kind kind) {
    return script.nodes.stream().filter(node -> node.is(kind));
  }

  /** Whether it has a frame's callback or a coroutine. */
  boolean runsOverTime() {
    return of(Kind.FUNCTION)
            .anyMatch(one -> !one.text.equals(Script.BARE) && script.isCallback(one.text))
        || of(Kind.CALL).anyMatch(call -> engine.lists("schedules", call.called()))
        || (of(Kind.WAIT).findAny().isPresent() && script.syntax != Syntax.JAVASCRIPT);
  }

  boolean isInFrames(Node node) {
    return !everyFrame.isEmpty()
        && Collections.binarySearch(inFrames, node, Comparator.comparingInt(one -> one.id)) >= 0;
  }

  /** Its own, or that of the variable or key that it is stored under. */
  static String nameOf(Node function) {
    Node holder = function.above();
    if (!function.text.isEmpty() || holder.is(Kind.NONE)) {
      return function.text;
    }
    return switch (holder.kind) {
      case DECLARE -> holder.text;
      case ASSIGN -> holder.text.isEmpty() ? holder.parts[0].text : "";
      case OBJECT ->
          holder.part(List.of(holder.parts).indexOf(function) - 1).literal instanceof String key
              ? key
              : "";
      default -> "";
    };
  }

  /** The function that nothing calls, from which this one is reached; or else itself. */
  Node callerOf(Node function) {
    Set<String> called = calledNames();
    return of(Kind.FUNCTION)
        .filter(
            one ->
                one.function().is(Kind.NONE)
                    && !everyFrame.contains(one)
                    && !called.contains(nameOf(one)))
        .filter(one -> !nameOf(one).isEmpty() && reach(one).contains(function))
        .findFirst()
        .orElse(function);
  }

  private String qualified(Node function) {
    return isMain(function) ? nameOf(function) : function.above().text + "." + nameOf(function);
  }

  /** A function's name in a trial. One with none goes by the function or variable around it. */
  String label(Node function) {
    Node holder =
        function.within(
            one ->
                one.is(Kind.DECLARE)
                    || one.is(Kind.ASSIGN)
                    || (one.is(Kind.FUNCTION) && !nameOf(one).isEmpty()));
    return !nameOf(function).isEmpty()
        ? qualified(function)
        : (holder.is(Kind.ASSIGN) ? holder.parts[0].text : nameOf(holder)) + "#";
  }

  /** Whether a name only says which state the script is in, by an enum or by fixed numbers. */
  boolean holdsAState(String field) {
    Set<String> enums =
        of(Kind.CLASS)
            .filter(one -> one.has("enum"))
            .map(one -> one.text)
            .collect(Collectors.toSet());
    of(Kind.DECLARE)
        .filter(one -> one.has("enum") && !one.above().is(Kind.CLASS))
        .forEach(one -> enums.add(one.text));
    List<Node> stores =
        script.nodes.stream().filter(one -> targetOf(one).folded.equals(Node.fold(field))).toList();
    boolean isOnlySet =
        stores.stream().anyMatch(one -> one.is(Kind.ASSIGN))
            && stores.stream()
                .allMatch(
                    one ->
                        one.is(Kind.DECLARE)
                            || (one.is(Kind.ASSIGN)
                                && one.text.isEmpty()
                                && isConstant(one.parts[1])));
    return (isOnlySet && !engine.lists("motion", field))
        || stores.stream()
            .anyMatch(
                one ->
                    enums.contains(one.type)
                        || enums.contains(
                            one.part(one.parts.length - 1).path().split("\\.", 2)[0]));
  }

  private static boolean isConstant(Node value) {
    return value.is(Kind.CHOICE)
        ? isConstant(value.parts[1]) && isConstant(value.parts[2])
        : Script.isPlain(value) || value.path().matches("(\\w+\\.)*[A-Z][A-Z_]+");
  }

  boolean isMain(Node function) {
    Node holder = function.above();
    Shape own = holder.is(Kind.CLASS) ? script.classes.get(holder.text) : null;
    return own == null
        || (script.main == script.globals && engine.id().equals("unreal"))
        || script.main.descendsFrom(own.name);
  }

  private Set<String> calledNames() {
    Set<String> called = new HashSet<>();
    of(Kind.CALL)
        .filter(call -> !script.namesBase(call.parts[0].part(0)))
        .forEach(
            call -> {
              Node owner = call.parts[0].part(0);
              // In C# and GDScript, other.Move() is another object's.
              boolean mayBeOwn =
                  owner.is(Kind.NONE)
                      || Node.isSelf(owner.text)
                      || (script.syntax == Syntax.JAVASCRIPT
                          && !engine.lists("mutates", call.called()))
                      || of(Kind.CLASS).filter(one -> !one.has("enum")).count() > 1;
              // A constructor's first step of length 0 leaves the later ones to another file.
              boolean isFirstStep =
                  nameOf(call.function()).equals("constructor")
                      && functionsNamed(call.called()).stream()
                          .anyMatch(one -> one.rest().stream().anyMatch(Sites::namesDt));
              if (mayBeOwn && !isFirstStep && !call.called().equals(nameOf(call.function()))) {
                called.add(call.called());
              }
              if (engine.lists("calls-by-name", call.called())) {
                call.rest()
                    .forEach(
                        argument -> mentionedIn(argument).forEach(one -> called.add(nameOf(one))));
              }
            });
    return called;
  }

  private List<Node> callbacks(String fact, Set<String> called) {
    boolean guesses = !engine.fact("guesses-frames").isEmpty();
    return functions.entrySet().stream()
        .filter(
            one ->
                engine.lists(fact, one.getKey())
                    || (fact.equals("frames") && one.getKey().equals(Script.BARE)))
        .flatMap(
            one ->
                one.getValue().stream()
                    .filter(this::isMain)
                    .sorted(
                        (a, b) ->
                            Boolean.compare(
                                !a.above().text.equals(script.main.name),
                                !b.above().text.equals(script.main.name)))
                    .limit(1))
        .filter(
            one ->
                !guesses
                    || !called.contains(nameOf(one))
                    || !(isCalledByOwnName(one) || isHandedOver(one)))
        .toList();
  }

  private boolean isCalledByOwnName(Node function) {
    return of(Kind.CALL)
        .anyMatch(
            call ->
                (call.parts[0].path().equals(nameOf(function))
                    && !call.function().is(Kind.NONE)
                    && !call.function().equals(function)
                    && !nameOf(call.function())
                        .matches("(?i)constructor|(init|reset|set|create).*")));
  }

  private boolean isHandedOver(Node function) {
    return of(Kind.CALL)
        .anyMatch(
            call ->
                engine.lists("calls-by-name", call.called())
                    && call.rest().stream()
                        .anyMatch(given -> mentionedIn(given).contains(function)));
  }

  /** A lone function in a few lines is what a frame does. */
  private List<Node> onlyFunction() {
    List<Node> all = of(Kind.FUNCTION).filter(one -> !engine.lists("setup", one.text)).toList();
    boolean isLone =
        all.size() == 1
            && script.classes.isEmpty()
            && !isHandedOver(all.get(0))
            && all.get(0).above().equals(script.root)
            && of(Kind.WAIT).findAny().isEmpty()
            && script.lexer.tokens.stream()
                .noneMatch(token -> token.is("extends") || token.is("import"));
    return isLone ? all : List.of();
  }

  private boolean isEntry(Node function, boolean nothingElseRuns) {
    String name = nameOf(function);
    boolean isMember =
        function.above().is(Kind.CLASS)
            || function.above().equals(script.root)
            || function.above().above().equals(script.root)
            || isMethod(function);
    if (name.isEmpty()
        || !isMember
        || function.has("get")
        || function.has("set")
        || script.classes.containsKey(name)
        || (engine.lists("never", name)
            && function
                .all()
                .noneMatch(
                    one ->
                        Sites.namesDt(one)
                            || (engine.lists("repeats", name)
                                && one.is(Kind.ASSIGN)
                                && !one.text.isEmpty()
                                && showsMotion(one)
                                && one.parts[0].text.length() > 1)))) {
      return false;
    } else if (engine.lists("setup", name)
        || engine.lists("events", name)
        || name.equals("constructor")) {
      return false;
    }
    boolean isHandler =
        name.matches("_?[oO]n[A-Z_].*|(key|mouse)[A-Z].*") || script.isCallback(name);
    return isHandler
        || isMentioned(name)
        || nothingElseRuns
        || generators.contains(function)
        || switch (script.syntax) {
          case TYPED ->
              function.has("public")
                  || function.has("protected")
                  || function.has("internal")
                  || !function.above().is(Kind.CLASS);
          case GDSCRIPT -> true;
          default ->
              function.has("export") || function.above().is(Kind.CLASS) || isMethod(function);
        };
  }

  /** Whether a function is named other than by a call, and so may be handed to anything. */
  private boolean isMentioned(String name) {
    return script.nodes.stream()
        .anyMatch(
            node ->
                name.equals(node.literal)
                    || (node.isName()
                        && node.text.equals(name)
                        && (!node.equals(node.above().part(0)) || node.above().is(Kind.MEMBER))));
  }

  /** JavaScript's, of an object that a function makes. */
  private boolean isMethod(Node function) {
    Node holder = function.above();
    return (holder.is(Kind.OBJECT) && !holder.above().is(Kind.CALL))
        || (holder.is(Kind.ASSIGN)
            && (Node.isSelf(holder.parts[0].part(0).text)
                || holder.parts[0].text.matches("(key|mouse|touch)[A-Z]\\w*")));
  }

  private List<Node> mentionedIn(Node node) {
    return node.all()
        .flatMap(
            part ->
                part.is(Kind.FUNCTION)
                    ? Stream.of(part)
                    : part.is(Kind.NEW)
                        ? Stream.concat(
                            functionsNamed("constructor").stream()
                                .filter(one -> one.above().text.equals(part.parts[0].text)),
                            functionsNamed(part.parts[0].text).stream())
                        : functions
                            .getOrDefault(
                                part.isName()
                                    ? part.text
                                    : part.literal instanceof String name && !name.isEmpty()
                                        ? name
                                        : "?",
                                List.of())
                            .stream())
        .toList();
  }

  /** Every node in it, and in the functions that it can lead to. */
  List<Node> reach(Node start) {
    return reachedFrom.computeIfAbsent(start, key -> reach(List.of(key)));
  }

  /** What it does itself, and not through a coroutine that it starts. */
  List<Node> reachWithoutWaiting(Node start) {
    return reach(List.of(start), function -> !function.waits());
  }

  private List<Node> reach(Collection<Node> starts) {
    return reach(starts, function -> true);
  }

  private List<Node> reach(Collection<Node> starts, Predicate<Node> enters) {
    Set<Node> found = new HashSet<>(starts);
    Deque<Node> open = new ArrayDeque<>(starts);
    while (!open.isEmpty()) {
      mentionedIn(open.pop()).stream()
          .filter(one -> !found.contains(one) && enters.test(one))
          .filter(found::add)
          .forEach(open::add);
    }
    return found.stream()
        .flatMap(Node::all)
        .distinct()
        .sorted((a, b) -> Integer.compare(a.id, b.id))
        .toList();
  }

  /** What a node stores in, or {@link Node#NONE}. */
  Node targetOf(Node node) {
    return switch (node.kind) {
      case ASSIGN, REF -> node.parts[0];
      case DECLARE -> node.above().is(Kind.FUNCTION) ? Node.NONE : node;
      case CALL ->
          node.isStatement() && engine.lists("mutates", node.called())
              ? changedBy(node)
              : Node.NONE;
      default -> Node.NONE;
    };
  }

  /** Each call of a chain such as v.copy(a).add(b) changes the same vector. */
  private Node changedBy(Node call) {
    Node owner = call.parts[0].part(0);
    return engine.lists("mutates", owner.called()) && owner.parts[0].is(Kind.MEMBER)
        ? changedBy(owner)
        : owner;
  }

  /** Whether it adds an object to the game. */
  boolean makesAnObject(Node node) {
    return engine.lists("spawns", node.called())
        || (node.is(Kind.NEW) && node.above().called().equals("push"));
  }

  boolean showsMotion(Node statement) {
    return !(script.namesBase(statement.part(0).part(0)) && script.isCallback(statement.called()))
        && !targetOf(statement).folded.matches("parent|name|tag|enabled|needsupdate")
        && writtenBy(statement).stream()
            .anyMatch(
                name ->
                    engine.lists("motion", name)
                        || (engine.lists("moves", name)
                            && (statement.is(Kind.UNREAD) || name.equals(statement.called())))
                        || (engine.lists("draws", name)
                            && statement.is(Kind.CALL)
                            && !statement.rest().stream().allMatch(Script::isPlain)));
  }

  private void findMovers(List<Node> statements) {
    List<Node> simple =
        statements.stream()
            .filter(
                one ->
                    Set.of(Kind.ASSIGN, Kind.CALL, Kind.DECLARE, Kind.UNREAD, Kind.RETURN)
                            .contains(one.kind)
                        && !one.part(1).is(Kind.FUNCTION)
                        && !one.part(0).is(Kind.FUNCTION))
            .toList();
    List<Node> spawns =
        script.nodes.stream()
            .filter(
                one ->
                    engine.lists("spawns", one.called())
                        || (one.is(Kind.NEW)
                            && (engine.lists("spawns", one.parts[0].text)
                                || of(Kind.CLASS)
                                    .anyMatch(
                                        own ->
                                            own.text.equals(one.parts[0].text)
                                                && !own.type.isEmpty()))
                            && one.above().is(Kind.DECLARE)))
            .toList();
    simple.stream()
        .filter(one -> !one.is(Kind.DECLARE) && placesWhatItMakes(one, spawns))
        .forEach(spawning::add);
    Map<Node, Set<String>> written = new HashMap<>();
    simple.forEach(one -> written.put(one, writtenBy(one)));
    simple.stream()
        .filter(one -> !one.is(Kind.DECLARE) && !one.is(Kind.RETURN))
        .filter(one -> showsMotion(one) && !spawning.contains(one))
        .forEach(this::addMover);
    movesOthers = !movers.isEmpty();
    if (!movesOthers) {
      simple.stream()
          .filter(one -> one.is(Kind.ASSIGN) || one.is(Kind.UNREAD))
          .forEach(this::addMover);
    }
    for (int before = -1, rounds = 0;
        before != movers.size() && rounds < Tokens.DEEPEST_NESTING;
        rounds++) {
      before = movers.size();
      simple.stream()
          .filter(
              one ->
                  !movers.contains(one)
                      && !spawning.contains(one)
                      && feeds(one, written.getOrDefault(one, Set.of())))
          .forEach(this::addMover);
    }
  }

  private boolean placesWhatItMakes(Node statement, List<Node> spawns) {
    String made = statement.part(0).path().split("\\.", 2)[0];
    return spawns.stream()
        .filter(
            one ->
                one.function().id >= 0
                    && one.function().equals(statement.function())
                    && one.loop().equals(statement.loop()))
        .anyMatch(
            one ->
                one.statement().equals(statement)
                    || (!made.isEmpty() && targetOf(one.statement()).path().equals(made)));
  }

  private boolean feeds(Node statement, Set<String> written) {
    boolean callsAMover =
        statement.is(Kind.CALL)
            && !script.namesBase(statement.parts[0].part(0))
            && (statement.called().equals("StartCoroutine")
                    ? mentionedIn(statement)
                    : functionsNamed(statement.called()))
                .stream().flatMap(Node::all).anyMatch(movers::contains);
    Node target = targetOf(statement);
    // Of animator.speed, only animator would count.
    return callsAMover
        || ((statement.is(Kind.ASSIGN)
                && target.is(Kind.MEMBER)
                && !Node.isSelf(target.parts[0].text))
            ? written.stream()
                .allMatch(
                    name ->
                        relevant.contains(name) || DataFlow.COMPONENT.matcher("." + name).matches())
            : (!statement.is(Kind.CALL) || !target.is(Kind.NONE))
                && written.stream().anyMatch(relevant::contains));
  }

  /** The names in what a statement stores in; for a call, also the function's. */
  Set<String> writtenBy(Node statement) {
    Set<String> names =
        new HashSet<>(
            statement.is(Kind.UNREAD)
                ? statement.names()
                : statement.is(Kind.DECLARE) ? Set.of() : targetOf(statement).names());
    names.add(
        statement.is(Kind.RETURN)
            ? nameOf(statement.function())
            : statement.is(Kind.DECLARE) ? statement.text : statement.called());
    names.removeIf(name -> name.isEmpty() || Node.isSelf(name));
    return names;
  }

  private void addMover(Node statement) {
    movers.add(statement);
    relevant.addAll(statement.names());
    statement
        .earlyReturns()
        .filter(test -> test.text.matches("[<>]=?"))
        .forEach(test -> relevant.addAll(test.names()));
    for (Node around = statement.above(); !around.is(Kind.NONE); around = around.above()) {
      if (around.is(Kind.IF) || around.is(Kind.SWITCH) || around.is(Kind.LOOP)) {
        relevant.addAll(around.part(around.is(Kind.LOOP) ? 1 : 0).names());
      }
    }
  }

  private void findLimits() {
    for (Node call :
        of(Kind.CALL)
            .filter(one -> one.called().matches("(?i)(clamp|constrain)\\w{0,6}"))
            .toList()) {
      String low = call.part(call.parts.length - 2).path();
      String high = call.part(call.parts.length - 1).path();
      if (!low.isEmpty() && !high.isEmpty() && call.parts.length > 2) {
        limits.put(low, -1);
        limits.put(high, 1);
      }
    }
  }
}
