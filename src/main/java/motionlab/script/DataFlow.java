package motionlab.script;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.script.Node.Kind;
import org.apache.commons.lang3.StringUtils;

/** What each value in a script is made of, as far as reading the script shows. */
final class DataFlow {
  /** A longer chain of variables is not followed, and may lead anywhere. */
  private static final int MOST_LINKS = 12;

  static final Pattern COMPONENT = Pattern.compile("(?i)\\.([xyzwrgba]|pitch|yaw|roll)$");

  private final Script script;
  private final Engine engine;

  /** For each function, its declarations and assignments by the name that they begin with. */
  private final Map<Node, Map<String, List<Node>>> stores = new ConcurrentHashMap<>();

  private final Map<Node, String> plainPaths = new ConcurrentHashMap<>();

  DataFlow(Script script) {
    this.script = script;
    engine = script.engine;
  }

  private Stream<Node> storesIn(Node function, String name) {
    return stores
        .computeIfAbsent(
            function,
            key ->
                key.all()
                    .filter(one -> one.is(Kind.DECLARE) || one.is(Kind.ASSIGN))
                    .collect(
                        Collectors.groupingBy(
                            one ->
                                one.is(Kind.DECLARE)
                                    ? one.text
                                    : StringUtils.substringBefore(one.parts[0].path(), "."))))
        .getOrDefault(name, List.of())
        .stream();
  }

  /** The values that a name is given in the function that reads it. */
  Stream<Node> definitions(Node name) {
    return storesIn(name.function(), name.text)
        .filter(
            one ->
                one.is(Kind.DECLARE)
                    || (one.text.isEmpty()
                        && one.parts[0].path().equals(name.text)
                        && !addsToItself(one)))
        .map(one -> one.part(one.parts.length - 1));
  }

  /** As t = t + dt does, which is t += dt and no new value. */
  private static boolean addsToItself(Node store) {
    Node sum = store.parts[1];
    return sum.is(Kind.BINARY)
        && sum.text.matches("[-+]")
        && sum.parts[0].path().equals(store.parts[0].path());
  }

  /** The node, what its variables are given, and the functions that it calls. */
  Stream<Node> ingredients(Node node) {
    Set<Node> found = new HashSet<>(script.outline.reach(node));
    for (int depth = 0; depth < 3; depth++) {
      // The last mention of a name has all that the earlier ones have.
      Map<List<Object>, Node> names = new HashMap<>();
      found.stream()
          .filter(one -> one.is(Kind.NAME))
          .forEach(
              one ->
                  names.merge(
                      List.of(one.function(), one.text), one, (a, b) -> a.id > b.id ? a : b));
      names.values().stream()
          .flatMap(name -> Stream.concat(definitions(name), adjustments(name)))
          .flatMap(Node::all)
          .forEach(found::add);
    }
    return found.stream();
  }

  /** What else its function does to a local variable: to a part of it, or by an operator. */
  private Stream<Node> adjustments(Node name) {
    if (storesIn(name.function(), name.text).noneMatch(one -> one.is(Kind.DECLARE))) {
      return Stream.empty();
    }
    return storesIn(name.function(), name.text)
        .filter(one -> one.is(Kind.ASSIGN) && one.id < name.id)
        .filter(one -> declarationOf(one).id >= 0)
        .map(one -> one.parts[1]);
  }

  /** Its ingredients, and those of whatever is stored in its names anywhere. */
  Stream<Node> sources(Node node) {
    Set<String> names = node.names();
    return Stream.concat(
            Stream.of(node),
            script.nodes.stream()
                .filter(
                    one ->
                        (one.is(Kind.ASSIGN) && names.contains(one.parts[0].text))
                            || (one.is(Kind.REF) && names.contains(one.parts[0].text)))
                .map(Node::statement))
        .flatMap(this::ingredients);
  }

  /** Whether a statement stores a whole new value, and not a change to the old one. */
  static boolean replaces(Node store) {
    return store.is(Kind.ASSIGN)
        ? store.text.isEmpty()
        : store.is(Kind.CALL)
            && (store.called().matches("set|copy|\\w+Vectors") || replaces(store.parts[0].part(0)));
  }

  /** A value, and what the parameters in it are given. */
  Stream<Node> withArguments(Node value) {
    Set<String> names = value.names();
    return Stream.concat(
        Stream.of(value),
        value.function().rest().stream()
            .filter(one -> names.contains(one.text))
            .flatMap(this::argumentsFor));
  }

  /** What a parameter is given, wherever its function is called. */
  Stream<Node> argumentsFor(Node parameter) {
    int place = List.of(parameter.above().parts).indexOf(parameter);
    String function = Outline.nameOf(parameter.above());
    return script.nodes.stream()
        .filter(one -> !function.isEmpty() && one.called().equals(function))
        .map(call -> call.part(place));
  }

  /** Whether what a statement stores may be made of what it stored before, by any way round. */
  boolean feedsBack(Node statement) {
    Set<String> paths = new HashSet<>(Set.of(storedIn(statement)));
    for (int before = 0, links = 0; before != paths.size(); links++) {
      if (links > MOST_LINKS) {
        return true;
      }
      before = paths.size();
      script.outline.movers.stream()
          .filter(other -> reads(other, paths))
          .map(this::storedIn)
          .toList()
          .forEach(paths::add);
    }
    return reads(statement, paths);
  }

  /** That of the local variable which a statement stores in, or {@link Node#NONE}. */
  Node declarationOf(Node statement) {
    String path = script.outline.targetOf(statement).path();
    // Any other member is of an object that outlives the variable.
    String name =
        script.syntax == Syntax.JAVASCRIPT ? path : COMPONENT.matcher(path).replaceFirst("");
    return storesIn(statement.function(), name)
        .filter(one -> one.is(Kind.DECLARE))
        .findFirst()
        .filter(one -> one.loop().equals(statement.loop()) || !statement.function().waits())
        .orElse(Node.NONE);
  }

  /** By itself or in a local variable, and not as part of something that has been added up. */
  boolean takesDt(Node call) {
    return withLocals(call).anyMatch(Sites::namesDt);
  }

  /** All that is in a node, and in what its local variables are declared to be. */
  Stream<Node> withLocals(Node node) {
    return node.all()
        .flatMap(
            one ->
                Stream.concat(
                    Stream.of(one),
                    definitions(one)
                        .filter(given -> one.is(Kind.NAME) && given.above().is(Kind.DECLARE))
                        .flatMap(Node::all)));
  }

  /** Such as x = Next(x). */
  boolean storesWhatItTakes(Node call) {
    Node statement = call.statement();
    return reads(call, Set.of(storedIn(statement)))
        || (!statement.is(Kind.ASSIGN) && feedsBack(statement));
  }

  String storedIn(Node statement) {
    Node target = script.outline.targetOf(statement);
    return statement.is(Kind.RETURN)
        ? Outline.nameOf(statement.function())
        : plainPath(target.is(Kind.NONE) ? statement.part(0) : target);
  }

  private boolean reads(Node statement, Set<String> paths) {
    boolean isPlainStore = statement.is(Kind.ASSIGN) && statement.text.isEmpty();
    return isMadeOf(
        (isPlainStore || statement.is(Kind.CALL)
                ? statement.rest().stream()
                : Stream.of(statement.parts))
            .flatMap(Node::all),
        paths);
  }

  boolean isMadeOf(Stream<Node> nodes, Set<String> paths) {
    return nodes.anyMatch(
        one -> one.isName() && !one.above().is(Kind.MEMBER) && isOneOf(one, paths));
  }

  private boolean isOneOf(Node name, Set<String> paths) {
    String read = plainPaths.computeIfAbsent(name, DataFlow::plainPath);
    return paths.stream().anyMatch(path -> isIn(read, path) || isIn(path, read));
  }

  static boolean isIn(String part, String whole) {
    return part.startsWith(whole)
        && (part.length() == whole.length() || part.charAt(whole.length()) == '.');
  }

  /** One name for position and localPosition, and for a getter and its setter. */
  static String plainPath(Node node) {
    String path =
        node.is(Kind.INDEX) || node.path().isEmpty()
            ? node.part(0).path() + node.text
            : node.path();
    return Node.fold(path)
        .replaceAll("\\(\\)|\\b([gs]et|move)?(local|global|world|relative|actor|component)?", "");
  }

  /** What a statement stores in and, if that is a local variable, where its function puts that. */
  Set<String> reachedBy(Node store, boolean onlyAsItIs) {
    Set<String> paths = new HashSet<>(Set.of(storedIn(store)));
    if (declarationOf(store).id >= 0) {
      store
          .function()
          .all()
          .filter(
              one ->
                  one.id > store.id
                      && script.outline.movers.contains(one)
                      && !engine.lists("adds", one.called())
                      && (!one.is(Kind.ASSIGN) || one.text.isEmpty()))
          .forEachOrdered(
              one -> {
                if (isMadeOf(
                    one.all()
                        .skip(1)
                        .filter(read -> !read.equals(one.part(0)) || one.is(Kind.DECLARE))
                        .filter(read -> !onlyAsItIs || isHandedOn(read)),
                    paths)) {
                  paths.add(storedIn(one));
                }
              });
    }
    return paths;
  }

  boolean startsFrom(Node start, Node store, Set<String> paths) {
    Stream<Node> copies =
        start.is(Kind.NAME)
            ? definitions(start)
                .filter(one -> one.loop().equals(store.loop()) && one.statement().is(Kind.DECLARE))
            : Stream.empty();
    return Stream.concat(Stream.of(start), copies)
        .anyMatch(one -> !one.path().isEmpty() && isOneOf(one, paths));
  }

  /** Whether its statement stores it as it is, but for a limit or a further sum. */
  boolean isHandedOn(Node value) {
    Node around = value.above();
    return around.isStatement()
        || ((around.is(Kind.NEW)
                || around.text.equals("(")
                || around.text.equals("+")
                || around.called().matches("(?i)clamp\\w*|min|max|F?Vector\\w*|FRotator"))
            && isHandedOn(around));
  }
}
