package motionlab.script;

import java.util.List;
import java.util.Optional;
import motionlab.script.Verdict.Kind;

/** The verdict on a script in which no trial saw anything move. */
final class Stillness {
  private final Script script;
  private final Scout scout;
  private final Doubts doubts;

  Stillness(Script script, Scout scout, Doubts doubts) {
    this.script = script;
    this.scout = scout;
    this.doubts = doubts;
  }

  Verdict verdict() {
    Survey survey = scout.kept.get(0).survey();
    for (Node node : script.outline.inFrames) {
      if (node.called().equals("getDelta")
          && survey.inFrames[node.id] > 1
          && survey.total[node.id] == 0) {
        return Verdict.without(Kind.STILL, "no-delta", "", List.of(node.span));
      }
    }
    return script.sites.all.stream()
        .filter(
            site ->
                site.node().is(Node.Kind.CALL)
                    && site.node().isStatement()
                    && site.role() == Sites.Role.SHARE
                    && !script.engine.lists("mutates", site.node().called()))
        .map(site -> Verdict.without(Kind.STILL, "dropped", "", List.of(site.node().span)))
        .findFirst()
        .or(
            () ->
                script.outline.movers.stream()
                    .filter(
                        one ->
                            (script.outline.inFrames.contains(one)
                                    || script.callers.mayRunInEveryFrame(one)
                                    || (doubts.couldCountFrames(one)
                                        && !script.outline.inSetup.contains(one)))
                                && (doubts.shouldMove(one) || setsAnothersNumber(one))
                                && !script.callers.runsOnlyInSteps(one))
                    .findFirst()
                    .map(one -> Doubts.unknown("idle", one)))
        .or(
            () ->
                script.nodes.stream()
                    .filter(
                        one ->
                            launches(one) || (script.callers.runsOnlyInSteps(one) && mayMove(one)))
                    .findFirst()
                    .map(one -> Verdict.without(Kind.SAME, "in-step", "", List.of())))
        .or(this::flickering)
        .or(this::handedOver)
        .or(doubts::baseElsewhere)
        .or(this::placedAtTheStart)
        .orElse(Verdict.without(Kind.STILL, "still", "", List.of()));
  }

  /** Draws at their upper bound hold still, and in the game do not. */
  private Optional<Verdict> flickering() {
    return script.outline.movers.stream()
        .filter(
            one ->
                script.repeats.contains(one)
                    && script.outline.showsMotion(one)
                    && scout.isAChance(one))
        .findAny()
        .map(one -> Verdict.without(Kind.SAME, "same", "", List.of()));
  }

  private static boolean isAPlace(Node target) {
    return target.path().matches("(?i).*(position|rotat|euler|look_?at|translat).*");
  }

  /** The runs begin after the set-up, and so do not see it put an object somewhere. */
  private Optional<Verdict> placedAtTheStart() {
    return script.outline.inSetup.stream()
        .filter(
            one ->
                Stroll.isPossibleFor(script)
                    && one.function().id >= 0
                    && isAPlace(one.part(0))
                    && doubts.shouldMove(one))
        .findAny()
        .map(one -> Verdict.without(Kind.SAME, "once", "", List.of()));
  }

  /** A camera that follows or has controls, a clip, or a request that no trial may have got to. */
  private Optional<Verdict> handedOver() {
    return script.nodes.stream()
        .filter(
            one ->
                switch (one.kind) {
                  case ASSIGN -> script.engine.lists("directs", one.parts[0].path());
                  case NEW -> one.parts[0].text.matches("\\w+Controls");
                  case CALL -> asksAnotherFile(one);
                  default -> false;
                })
        .findFirst()
        .map(one -> Doubts.unknown("skipped-call", one));
  }

  private boolean asksAnotherFile(Node call) {
    boolean namesAMotion =
        script.engine.lists("asks-for-motion", call.called())
            || call.rest().stream().anyMatch(this::namesAMotion);
    return script.engine.lists("plays-a-clip", script.source(call.parts[0]))
        || script.engine.lists("directs", call.parts[0].path())
        || isAwaitedElsewhere(call)
        || (namesAMotion
            && !doubts.isQuiet(call)
            && script.outline.functionsNamed(call.called()).isEmpty());
  }

  /** Another file's function that takes its time may be moving something meanwhile. */
  private boolean isAwaitedElsewhere(Node call) {
    return call.above().is(Node.Kind.WAIT)
        && scout.skippedCalls.contains(call)
        && !doubts.isQuiet(call);
  }

  /** As "modulate:a" does, for a tween or a setter. */
  private boolean namesAMotion(Node argument) {
    return argument.literal instanceof String name
        && name.matches("\\w*(position|rotation|scale|modulate|color|offset|zoom)(:\\w+)?");
  }

  private boolean setsAnothersNumber(Node statement) {
    List<Survey> repeating =
        scout.kept.stream()
            .map(Scout.Attempt::survey)
            .filter(survey -> survey.inFrames[statement.id] > 2)
            .toList();
    return statement.is(Node.Kind.ASSIGN)
        && statement.parts[0].path().contains(".")
        && script.repeats.contains(statement)
        && script.dataFlow.ingredients(statement.parts[1]).anyMatch(one -> one.is(Node.Kind.MEMBER))
        && !repeating.isEmpty()
        && (repeating.stream().anyMatch(one -> !Double.isNaN(one.last(statement.parts[1], "")))
            || script.dataFlow.feedsBack(statement));
  }

  private boolean mayMove(Node node) {
    return doubts.shouldMove(node)
        || script.engine.lists("belongs-in-step", node.called())
        || script.engine.lists("applies-velocity", node.called())
        || scout.doubts.contains(node)
        || (scout.skippedCalls.contains(node) && doubts.mayDoItAll(node));
  }

  /** Whether it sets a body going that is not our own, and which the physics step then moves. */
  private boolean launches(Node statement) {
    return script.outline.movers.contains(statement)
        && (script.engine.lists("pushes", statement.called())
            || (statement.is(Node.Kind.ASSIGN)
                && statement.parts[0].folded.endsWith("velocity")
                && statement.parts[0].is(Node.Kind.MEMBER)
                && !script.source(statement.parts[1]).matches("(?i).*zero.*")));
  }
}
