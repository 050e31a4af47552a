package motionlab.script;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import motionlab.script.Node.Kind;

/** What frames run again and again, by reading: not what a press or a timer's end lets run once. */
final class Repeats {
  private final Script script;
  private final Set<Node> found = new HashSet<>();

  Repeats(Script script) {
    this.script = script;
    Outline outline = script.outline;
    for (Node node : script.nodes) {
      if (node.is(Kind.FUNCTION)
          ? !outline.steps.contains(node)
              && (outline.everyFrame.contains(node)
                  || (outline.entries.containsValue(node)
                      && script.callers.pace(node) == Callers.Pace.EVERY_FRAME))
          : node.is(Kind.WAIT) && script.engine.lists("waits-a-frame", script.source(node))) {
        add(node.is(Kind.WAIT) ? node.loop().part(node.loop().parts.length - 1) : node);
        add(node.is(Kind.WAIT) && node.loop().is(Kind.LOOP) ? node.loop().parts[2] : Node.NONE);
      }
    }
  }

  boolean contains(Node node) {
    return found.contains(node);
  }

  private void add(Node node) {
    if (node.is(Kind.NONE) || !found.add(node)) {
      return;
    }
    if (node.is(Kind.CALL)) {
      script.outline.functionsNamed(node.called()).stream()
          .filter(one -> !one.waits())
          .forEach(this::add);
    }
    for (int i = 0; i < node.parts.length; i++) {
      Node part = node.parts[i];
      boolean isOnce =
          node.is(Kind.IF)
              ? i > 0
                  && endsItself(
                      node.parts[0], part.all().filter(one -> one.branch().equals(node)), i == 1)
              : part.is(Kind.FUNCTION)
                  && node.called().matches("(?i).*(connect|listener|timeout|subscribe|then).*");
      if (!isOnce) {
        add(part);
      }
      if (part.is(Kind.IF)
          && part.parts[1].all().anyMatch(one -> one.is(Kind.RETURN) && one.branch().equals(part))
          && endsItself(part.parts[0], Stream.of(node.parts).skip(i + 1), false)) {
        return;
      }
    }
  }

  /** Whether a test comes out that way for one frame only, given what is done then. */
  private boolean endsItself(Node test, Stream<Node> done, boolean way) {
    boolean isNegated = test.is(Kind.UNARY) && test.text.equals("!");
    if (way != isNegated && isAPress(isNegated ? test.parts[0] : test)) {
      return true;
    }
    Set<String> read = new HashSet<>();
    test.all()
        .filter(one -> one.isName() && !one.above().is(Kind.MEMBER))
        .forEach(one -> read.add(one.path()));
    return done.flatMap(
            one ->
                one.isStatement() && !script.outline.functionsNamed(one.called()).isEmpty()
                    ? script.outline.functionsNamed(one.called()).stream()
                        .flatMap(f -> Stream.of(f.parts[0].parts))
                    : Stream.of(one))
        .anyMatch(
            one ->
                script.source(one).matches("Destroy ?\\((this\\.)?gameObject\\)|queue_free\\(\\)")
                    || (one.is(Kind.ASSIGN)
                        && read.contains(one.parts[0].path())
                        && script.dataFlow.declarationOf(one).id < 0
                        && (one.text.isEmpty()
                            ? one.parts[1]
                                .all()
                                .noneMatch(part -> part.path().equals(one.parts[0].path()))
                            : one.parts[1].isName() && read.contains(one.parts[1].path()))));
  }

  private boolean isAPress(Node test) {
    Node bare = Sites.bare(test);
    return bare.text.equals("&&")
        ? isAPress(bare.parts[0]) || isAPress(bare.parts[1])
        : bare.text.equals("||")
            ? isAPress(bare.parts[0]) && isAPress(bare.parts[1])
            : Unknowns.PRESS.matcher(bare.is(Kind.CALL) ? bare.called() : bare.text).matches();
  }
}
