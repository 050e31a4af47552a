package motionlab.script;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.script.Node.Kind;

/** What frames run again and again, by reading: not what a press or a timer's end lets run once. */
final class Repeats {
  private static final Pattern CALLS_BACK_LATER =
      Pattern.compile("(?i).*(connect|listener|timeout|subscribe|then).*");
  private static final Pattern ENDS_THE_OBJECT =
      Pattern.compile(
          "(this\\.|self\\.)?(Destroy ?\\((this|(this\\.)?gameObject)\\)|queue_free\\(\\)|QueueFree\\(\\)|Destroy\\((true|false)?\\)|removeFromParent\\(\\)|\\w+\\.remove\\(this\\)|enabled ?= ?false|(set_process|SetProcess|gameObject\\.SetActive|SetActorTickEnabled) ?\\(false\\));?");

  private final Script script;
  private final BitSet found = new BitSet();
  private final Deque<Node> open = new ArrayDeque<>();

  /** For each block by its id, its own statement that stops the frames, or {@link Node#NONE}. */
  private final Node[] endings;

  Repeats(Script script) {
    this.script = script;
    Outline outline = script.outline;
    outline.everyFrame.stream().filter(one -> !outline.steps.contains(one)).forEach(open::add);
    outline.entries.values().stream()
        .filter(
            one ->
                !script.isConstructor(one) && script.callers.pace(one) == Callers.Pace.EVERY_FRAME)
        .forEach(open::add);
    endings = new Node[script.nodes.size()];
    Arrays.fill(endings, Node.NONE);
    Set<String> endingFunctions =
        outline.inFrames.stream()
            .filter(one -> one.is(Kind.FUNCTION) && alwaysEndsTheObject(one))
            .map(Outline::nameOf)
            .collect(Collectors.toSet());
    outline.inFrames.stream()
        .filter(
            one ->
                one.above().is(Kind.BLOCK)
                    && (endsTheObject(one)
                        || (one.is(Kind.CALL)
                            && one.parts[0].is(Kind.NAME)
                            && endingFunctions.contains(one.called())))
                    && !one.function().waits())
        .forEach(one -> endings[one.above().id] = one);
    for (Node node : script.nodes) {
      if (node.is(Kind.WAIT) && script.engine.lists("waits-a-frame", script.source(node))) {
        // All of its loop but the start.
        open.addAll(node.loop().rest());
      }
    }
    while (!open.isEmpty()) {
      Node node = open.pop();
      if (node.id >= 0 && !found.get(node.id)) {
        found.set(node.id);
        enter(node);
      }
    }
  }

  boolean contains(Node node) {
    return node.id >= 0 && found.get(node.id);
  }

  /** Whether a block has destroyed its object or switched it off, and so cannot run again. */
  boolean isOver(Node block, int[] runs) {
    return block.id >= 0 && endings[block.id].id >= 0 && runs[endings[block.id].id] > 0;
  }

  private boolean alwaysEndsTheObject(Node function) {
    return Stream.of(function.parts[0].parts).anyMatch(this::endsTheObject)
        && !function.waits()
        && function.all().noneMatch(one -> one.is(Kind.RETURN));
  }

  boolean endsTheObject(Node statement) {
    return (statement.is(Kind.CALL) || statement.is(Kind.ASSIGN))
        && ENDS_THE_OBJECT.matcher(script.source(statement)).matches();
  }

  private void enter(Node node) {
    script.outline.functionsNamed(node.called()).stream()
        .filter(one -> !one.waits())
        .forEach(open::add);
    for (int i = 0; i < node.parts.length; i++) {
      Node part = node.parts[i];
      boolean isOnce =
          node.is(Kind.IF)
              ? i > 0 && endsItself(node.parts[0], i == 1, statementsOf(node, part))
              : part.is(Kind.FUNCTION) && CALLS_BACK_LATER.matcher(node.called()).matches();
      if (!isOnce) {
        open.add(part);
      }
      if (part.is(Kind.IF)
          && statementsOf(part, part.parts[1]).anyMatch(one -> one.is(Kind.RETURN))
          && endsItself(part.parts[0], false, Stream.of(node.parts).skip(i + 1))) {
        return;
      }
    }
  }

  /** Those that one way of a branch runs whatever else holds. */
  private static Stream<Node> statementsOf(Node branch, Node way) {
    return way.all().filter(one -> one.isStatement() && one.branch().equals(branch));
  }

  /** Whether a test comes out that way for one frame only, given what is done then. */
  private boolean endsItself(Node test, boolean way, Stream<Node> done) {
    boolean isNegated = test.is(Kind.UNARY) && test.text.equals("!");
    if (way != isNegated && isAPress(isNegated ? test.parts[0] : test)) {
      return true;
    }
    Set<String> read =
        test.all()
            .filter(one -> one.isName() && !one.above().is(Kind.MEMBER))
            .map(Node::path)
            .collect(Collectors.toSet());
    return done.flatMap(
            one ->
                Stream.concat(
                    Stream.of(one),
                    script.outline.functionsNamed(one.called()).stream()
                        .flatMap(function -> Stream.of(function.parts[0].parts))))
        .anyMatch(one -> endsTheObject(one) || resets(one, read));
  }

  /** Such as timer = 0 or timer -= period, where the test reads both. */
  private boolean resets(Node store, Set<String> read) {
    String path = store.part(0).path();
    return store.is(Kind.ASSIGN)
        && read.contains(path)
        && script.dataFlow.declarationOf(store).id < 0
        && (store.text.isEmpty()
            ? store.parts[1].all().noneMatch(one -> one.path().equals(path))
            : read.contains(store.parts[1].path()));
  }

  private static boolean isAPress(Node test) {
    Node bare = Sites.bare(test);
    return switch (bare.text) {
      case "&&" -> isAPress(bare.parts[0]) || isAPress(bare.parts[1]);
      case "||" -> isAPress(bare.parts[0]) && isAPress(bare.parts[1]);
      default -> Unknowns.PRESS.matcher(bare.is(Kind.CALL) ? bare.called() : bare.text).matches();
    };
  }
}
