package motionlab.script;

import java.util.Optional;
import java.util.stream.Stream;
import motionlab.script.Blame.Fault;
import motionlab.script.Node.Kind;
import motionlab.script.Sites.Role;
import motionlab.script.Sites.Site;

/**
 * Finds a count of frames that decides when something moves, blinks, is made or ends. The runs may
 * not show it, since nothing here is destroyed, and a shake is held at its upper bound.
 */
final class Counters {
  private final Script script;
  private final Scout scout;

  Counters(Script script, Scout scout) {
    this.script = script;
    this.scout = scout;
  }

  Optional<Fault> first() {
    return script.sites.all.stream()
        .filter(site -> countsFrames(site) && tests(site.state()).anyMatch(this::decidesSomething))
        .map(site -> new Fault("counts", site.node(), site))
        .findFirst()
        .or(
            () ->
                script.outline.inFrames.stream()
                    .filter(this::keepsOneForEachFrame)
                    .map(call -> new Fault("counts", call, null))
                    .findFirst());
  }

  /** A trail or a delay of so many entries is one of so many frames. */
  private boolean keepsOneForEachFrame(Node call) {
    Node list = call.part(0).part(0);
    return call.called().matches("(?i)add|append|push(_back|_front)?|unshift|enqueue|insert")
        && call.branch().id < 0
        && call.loop().id < 0
        && script.outline.everyFrame.contains(call.function())
        && script.repeats.contains(call)
        && script.outline.movesOthers
        && script.outline.relevant.contains(list.text)
        && call.function().all().anyMatch(one -> trims(one, list));
  }

  private boolean trims(Node call, Node list) {
    return call.called().matches("(?i)remove_?at|pop\\w*|shift|splice|dequeue")
        && script.sites.alike(call.part(0).part(0), list)
        && Stream.of(call.branch().part(0), call.loop().part(1))
            .anyMatch(
                test ->
                    test.text.matches(">=?")
                        && test.parts[0].names().contains(list.text)
                        && test.parts[0].names().stream()
                            .anyMatch(name -> name.matches("(?i)count|length|size")));
  }

  private boolean countsFrames(Site site) {
    Node step = site.node();
    boolean countsRounds = step.loop().waits() && step.countsRounds();
    return site.role() == Role.STEP
        && !site.state().path().isEmpty()
        && (Script.isPlain(site.amount()) || Blame.FIXED_DT.matcher(site.amount().text).matches())
        && script.repeats.contains(step)
        && (countsRounds || script.sites.keeps(site))
        && (step.loop().id < 0 || step.loop().waits())
        // What a call finds may be there in every frame only in our world.
        && step.within(one -> one.is(Kind.IF) && asksTheWorld(one.parts[0])).id < 0
        && scout
            .unforced()
            .anyMatch(
                one ->
                    (one.survey().carriesOver[step.statement().id] || countsRounds)
                        && one.survey().inFrames[step.id] > 4);
  }

  private boolean asksTheWorld(Node test) {
    return script.dataFlow.withLocals(test).anyMatch(one -> one.is(Kind.CALL));
  }

  /** The branches and loops whose condition compares it. */
  private Stream<Node> tests(Node counter) {
    return script.nodes.stream()
        .filter(one -> one.is(Kind.IF) || one.is(Kind.LOOP))
        .filter(
            one ->
                one.part(one.is(Kind.IF) ? 0 : 1)
                    .all()
                    .filter(test -> test.is(Kind.BINARY) && test.text.matches("[<>]=?|=="))
                    .flatMap(test -> Stream.of(test.parts))
                    .anyMatch(side -> script.sites.alike(side, counter)));
  }

  private boolean decidesSomething(Node branch) {
    return script.outline.reach(branch).stream()
        .anyMatch(
            one ->
                (script.outline.movers.contains(one) && script.outline.showsMotion(one))
                    || script.outline.makesAnObject(one)
                    || (branch.waits()
                        && script.outline.targetOf(one).text.matches("enabled|visible"))
                    || script.repeats.endsTheObject(one));
  }
}
