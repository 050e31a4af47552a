package motionlab.script;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.script.Node.Kind;
import motionlab.script.Scout.Attempt;
import motionlab.script.Sites.Role;
import motionlab.script.Sites.Site;

/**
 * Finds a timer that starts afresh, a wait in a loop, a wrap, or a patrol that turns. Each loses
 * part of a frame in each round. Our rates would hide that, since they divide a round number of
 * seconds evenly.
 */
final class Slips {
  private static final Pattern PLACE =
      Pattern.compile("(?i)(?!.*(vel|speed|dir))(.*\\.)?(pos_?)?[xyz]");
  private static final Pattern CLOCK =
      Pattern.compile("time|(?i)millis|now|get_?ticks_?msec|(get)?(elapsed_?time|time_?seconds)");

  private final Script script;
  private final Sites sites;
  private final Survey survey;
  private final int[] runs;
  private final Set<Node> timedWaits;

  /** Whether the trial calls something again and again, or holds a branch open. */
  private final boolean isPrompted;

  /** The places where frames add a rate times dt. */
  private final List<Site> steps;

  /** The names that say where those lead, and which of them run. */
  private final Set<String> steering = new HashSet<>();

  /** The branches that frames take or leave by the size of something that moves. */
  private final List<Node> branches;

  Slips(Script script, Attempt attempt) {
    this.script = script;
    sites = script.sites;
    survey = attempt.survey();
    runs = attempt.slow().play.seen.runs;
    timedWaits = attempt.slow().play.seen.waits.keySet();
    isPrompted =
        !attempt.trial().after(Trial.CALL).isEmpty()
            || !attempt.trial().forcedConditions().isEmpty();
    steps =
        sites.all.stream()
            .filter(
                site ->
                    site.role() == Role.STEP
                        && survey.inFrames[site.node().id] > 1
                        && sites.usesDt(site, survey))
            .toList();
    List<Node> stores =
        script.outline.movers.stream()
            .filter(one -> one.is(Kind.ASSIGN) && survey.inFrames[one.id] > 0)
            .toList();
    Stream.concat(
            steps.stream()
                .map(site -> site.node().statement())
                .filter(script.outline.movers::contains),
            stores.stream().filter(one -> one.parts[0].folded.endsWith("velocity")))
        .forEach(this::addSteering);
    stores.stream()
        .filter(one -> steering.contains(variable(one.parts[0])))
        .toList()
        .forEach(this::addSteering);
    branches =
        script.nodes.stream()
            .filter(
                one ->
                    one.is(Kind.IF)
                        && survey.inFrames[one.parts[0].id] > 1
                        && comparisons(one).findAny().isPresent())
            .toList();
  }

  private void addSteering(Node statement) {
    Stream.concat(Stream.of(statement), conditionsFor(statement))
        .flatMap(script.dataFlow::ingredients)
        .filter(Node::isName)
        .forEach(one -> steering.add(variable(one)));
  }

  /** A component goes by its vector's name. */
  private static String variable(Node name) {
    return name.is(Kind.MEMBER) && name.text.length() == 1 && !Node.isSelf(name.parts[0].text)
        ? name.parts[0].text
        : name.text;
  }

  /** Those around it, and around the calls of its function. */
  private Stream<Node> conditionsFor(Node statement) {
    return script.nodes.stream()
        .filter(
            one ->
                (one.is(Kind.IF) || one.is(Kind.SWITCH))
                    && script.outline.reach(one).contains(statement))
        .map(one -> one.parts[0]);
  }

  private Stream<Node> comparisons(Node branch) {
    return script
        .dataFlow
        .ingredients(branch.parts[0])
        .filter(one -> one.is(Kind.BINARY) && one.text.matches("[<>=!]=|[<>]"))
        .filter(
            one ->
                Stream.of(one.parts)
                    .anyMatch(
                        side ->
                            isAShareOfItsPath(side)
                                || (survey.changes[side.id] > 2
                                    && script.dataFlow.ingredients(side).anyMatch(this::moves))));
  }

  /** Our world has no path, and so this stays as it is while the distance along one grows. */
  private boolean isAShareOfItsPath(Node name) {
    return name.folded.matches("progressratio|unitoffset")
        && steps.stream().anyMatch(site -> site.state().folded.matches("progress|offset"));
  }

  private boolean moves(Node name) {
    return name.isName()
        && (name.folded.matches(".*(position|location|translation|origin|angles|rotation)")
            || steps.stream().anyMatch(site -> site.state().text.equals(name.text)));
  }

  Optional<Node> first() {
    Stream<Node> resets =
        script.outline.movers.stream()
            .filter(
                one ->
                    runs[one.id] > (nothingStops(one) ? 0 : 1)
                        && !mayBeLast(one)
                        && (restartsATimer(one) || stampsTheTime(one)));
    Stream<Node> waits =
        timedWaits.stream()
            .filter(
                one -> script.outline.reach(roundOf(one)).stream().anyMatch(this::movesSomething));
    Stream<Node> turns =
        branches.stream()
            .filter(one -> stores(one).anyMatch(store -> turns(store, one)))
            .map(one -> one.parts[0]);
    Stream<Node> calls =
        script.nodes.stream()
            .filter(
                one ->
                    one.called().equals("Invoke")
                        && script.outline.reach(one).contains(one.function())
                        && script.outline.reach(one).stream().anyMatch(this::movesSomething));
    // Each round of the outer loop starts its clock at a frame's end.
    Stream<Node> rounds =
        script.nodes.stream()
            .filter(
                one ->
                    one.is(Kind.LOOP)
                        && runs[one.id] > 0
                        && one.waits()
                        && (runs[one.id] > 1
                            || script.nodes.stream()
                                .anyMatch(
                                    outer ->
                                        outer.is(Kind.LOOP)
                                            && outer.parts[1].literal.equals(true)
                                            && !outer.equals(one)
                                            && script.outline.reach(outer).contains(one))))
            .filter(
                one ->
                    script.nodes.stream()
                        .anyMatch(
                            outer ->
                                (outer.is(Kind.LOOP) || outer.is(Kind.EACH))
                                    && !outer.equals(one)
                                    && outer.waits()
                                    && script.outline.reach(outer).contains(one)))
            .filter(
                one ->
                    steps.stream().anyMatch(site -> site.node().loop().equals(one))
                        && script.outline.reach(one).stream().anyMatch(script.outline::showsMotion))
            .map(one -> one.parts[1]);
    return Stream.of(resets, waits, calls, rounds, turns, wraps())
        .flatMap(found -> found)
        .findFirst();
  }

  /**
   * Such as timer = 0 under if (timer > 1); but not the same under if (timer < 0), which only stops
   * it.
   */
  private boolean restartsATimer(Node statement) {
    Node value = statement.part(1);
    String timer = statement.part(0).path();
    boolean clears =
        statement.text.isEmpty()
            ? script.dataFlow.ingredients(value).noneMatch(one -> one.path().equals(timer))
            : statement.text.equals("-") && value.path().equals(timer);
    return statement.is(Kind.ASSIGN)
        && clears
        && survey.inFrames[statement.id] > 0
        && Stream.concat(conditionsFor(statement), statement.earlyReturns())
            .flatMap(Node::all)
            .anyMatch(
                one ->
                    one.text.matches("[<>]=?")
                        && script
                            .dataFlow
                            .withLocals(one.part(0))
                            .anyMatch(read -> read.path().equals(timer))
                        && !sites.alike(one.part(1), value)
                        && (survey.wasEverSomething[one.parts[1].id]
                            || survey.wasEverSomething[value.id]))
        && sites.all.stream()
            .anyMatch(
                site ->
                    site.role() == Role.STEP
                        && sites.usesDt(site, survey)
                        && site.state().path().equals(timer)
                        && !PLACE.matcher(timer).matches()
                        && !Blame.SPEED.matcher(timer).matches());
  }

  /** Such as next = now + 1 under if (now > next). */
  private boolean stampsTheTime(Node statement) {
    return statement.is(Kind.ASSIGN)
        && statement.text.isEmpty()
        && survey.inFrames[statement.id] > 0
        && statement.parts[1].names().stream().anyMatch(CLOCK.asMatchPredicate())
        && sites.all.stream()
            .flatMap(site -> script.dataFlow.ingredients(site.amount()))
            .noneMatch(read -> read.path().equals(statement.parts[0].path()))
        && script
            .dataFlow
            .ingredients(conditionAround(statement))
            .anyMatch(
                one ->
                    one.text.matches("[<>]=?")
                        && script
                            .dataFlow
                            .ingredients(one)
                            .anyMatch(read -> read.path().equals(statement.parts[0].path())));
  }

  /** Counting a loop's rounds does not, nor does choosing a sprite. */
  private boolean movesSomething(Node statement) {
    return script.outline.movers.contains(statement)
        && (script.outline.movesOthers
            || (script.dataFlow.declarationOf(statement).id < 0
                && sites.in(statement).findAny().isPresent()));
  }

  /** The loop around it, or its function if that starts itself again, or frames do. */
  private Node roundOf(Node wait) {
    Node function = wait.function();
    boolean isRestarted =
        !isPrompted
            && function.id >= 0
            && runs[function.id] > 2
            && runs[function.id] < Comparison.SLOW_FPS;
    return isRestarted
            || function
                .all()
                .anyMatch(one -> one.called().equals(function.text) && !function.text.isEmpty())
        ? function
        : wait.loop();
  }

  /** Whether every frame adds to a timer and tests it, so that one round means more. */
  private boolean nothingStops(Node reset) {
    Node branch = reset.branch();
    return !isPrompted
        && isEnoughAlone(branch.part(0), reset.part(0))
        && script.outline.frames.contains(branch.above().above())
        && branch
            .all()
            .noneMatch(
                one ->
                    one.called().matches("Destroy|queue_free|SetActive|LoadScene")
                        || one.text.equals("enabled"))
        && steps.stream()
            .anyMatch(
                site ->
                    site.node().above().equals(branch.above())
                        && sites.alike(site.state(), reset.part(0)));
  }

  /** Whether the timer's size makes the test hold, whatever else it asks. */
  private static boolean isEnoughAlone(Node test, Node timer) {
    return test.text.equals("||")
        ? Stream.of(test.parts).anyMatch(way -> isEnoughAlone(Sites.bare(way), timer))
        : test.text.matches("[<>]=?") && test.names().contains(timer.text);
  }

  /** A branch that switches something off would end the rounds, but for what the trial holds on. */
  private boolean mayBeLast(Node reset) {
    return isPrompted
        && reset
            .above()
            .all()
            .anyMatch(one -> one.is(Kind.ASSIGN) && one.parts[1].literal instanceof Boolean);
  }

  private static Node conditionAround(Node node) {
    return node.branch().part(0);
  }

  /** What a branch does to the steering, at once and not by dt. */
  private Stream<Node> stores(Node branch) {
    return Stream.of(branch.parts[1], branch.parts[2])
        .flatMap(one -> script.outline.reach(one).stream())
        .filter(one -> one.is(Kind.ASSIGN) && steering.contains(variable(one.parts[0])))
        .filter(one -> script.dataFlow.ingredients(one).noneMatch(Sites::namesDt))
        .filter(
            one ->
                steps.stream()
                    .noneMatch(
                        site ->
                            (site.state().path() + ".").startsWith(one.parts[0].path() + ".")
                                && !Blame.SPEED.matcher(site.state().path()).matches()));
  }

  /** Such as timer += period under if (timer < 0). */
  private boolean keepsWhatItOvershot(Node branch) {
    return sites.all.stream()
        .filter(site -> site.role() == Role.STEP && site.node().branch().equals(branch))
        .map(Site::state)
        .anyMatch(
            timer ->
                timer.is(Kind.NAME)
                    && !PLACE.matcher(timer.text).matches()
                    && sites.alike(timer, branch.parts[0].part(0)));
  }

  /** Whether it picks another way each time, or another branch picks the way back. */
  private boolean turns(Node store, Node branch) {
    Node target = store.parts[0];
    if (isLatched(branch)
        || keepsWhatItOvershot(branch)
        || Stream.of(branch.parts[1].parts).anyMatch(script.repeats::endsTheObject)) {
      return false;
    }
    String value = script.source(store.parts[1]);
    boolean picksAnother =
        store.text.isEmpty()
            ? value.matches(
                    "(new \\w+\\()?[-!(]+ ?"
                        + Pattern.quote(script.source(target))
                        + ".*|not "
                        + Pattern.quote(script.source(target)))
                || store.parts[1].names().stream().anyMatch(Scout.CHANCE.asMatchPredicate())
                || (store.parts[1].is(Kind.CHOICE)
                    && store.parts[1].parts[0].names().contains(target.text))
                || swaps(store, branch)
                || sites.choosesNext(store)
            : (store.text.equals("*") && value.matches("(new )?(\\w+\\()?-[\\d.].*"))
                || sites.choosesNext(store);
    return picksAnother
        || (store.text.isEmpty()
            && branches.stream()
                .filter(other -> !testAlike(branch, other) && isApart(branch, other))
                .flatMap(this::stores)
                .anyMatch(
                    other ->
                        other.text.isEmpty()
                            && stores(branch).noneMatch(other::equals)
                            && sites.alike(other.parts[0], target)
                            && !sites.alike(other.parts[1], store.parts[1])));
  }

  /** Such as if (… && !done) { done = true; }, where nothing else stores in done. */
  private boolean isLatched(Node branch) {
    return branch
        .parts[1]
        .all()
        .anyMatch(
            one ->
                one.is(Kind.ASSIGN)
                    && one.parts[1].literal instanceof Boolean
                    && conditionsFor(one).anyMatch(test -> test.names().contains(one.parts[0].text))
                    && script.nodes.stream()
                        .noneMatch(
                            other ->
                                other.is(Kind.ASSIGN)
                                    && !other.equals(one)
                                    && other.function().equals(one.function())
                                    && !other.parts[1].literal.equals(one.parts[1].literal)
                                    && sites.alike(other.parts[0], one.parts[0])));
  }

  /** Such as if (goal == a) goal = b; else goal = a. */
  private boolean swaps(Node store, Node branch) {
    Node inner = store.branch();
    return !inner.equals(branch)
        && inner.part(0).names().contains(store.parts[0].text)
        && inner
            .part(2)
            .all()
            .anyMatch(
                other ->
                    other.is(Kind.ASSIGN)
                        && !other.equals(store)
                        && sites.alike(other.parts[0], store.parts[0]));
  }

  /** Two tests of one limit leave no way to go between them. */
  private boolean testAlike(Node one, Node other) {
    return sides(one).equals(sides(other));
  }

  private Set<String> sides(Node branch) {
    return comparisons(branch)
        .flatMap(one -> Stream.of(one.parts))
        .map(script::source)
        .collect(Collectors.toSet());
  }

  /** Neither is taken only if the other is. */
  private boolean isApart(Node one, Node other) {
    return !script.outline.reach(one.parts[1]).contains(other)
        && !script.outline.reach(other.parts[1]).contains(one);
  }

  /** The tests that send something back to a fixed place, and so drop what it overshot by. */
  private Stream<Node> wraps() {
    return script.outline.inFrames.stream()
        .filter(
            one ->
                !steps.isEmpty()
                    && one.is(Kind.ASSIGN)
                    && one.text.isEmpty()
                    && survey.inFrames[one.id] > 0)
        .flatMap(
            store ->
                conditionAround(store)
                    .all()
                    .filter(test -> test.text.matches("[<>]=?") && sendsBack(store, test)));
  }

  private boolean sendsBack(Node store, Node test) {
    String moving = test.parts[0].path();
    String stored = store.parts[0].path();
    if (!(PLACE.matcher(moving).matches()
            || script.source(test.parts[1]).matches("360.*|.*(PI|TAU).*"))
        || survey.changes[test.parts[0].id] <= 2
        || !(moving.equals(stored) || moving.equals(stored + "." + test.parts[0].text))) {
      return false;
    }
    boolean carries =
        script
            .dataFlow
            .ingredients(store.parts[1])
            .anyMatch(
                one ->
                    one.path().equals(moving)
                        || (one.path().equals(stored) && !one.above().is(Kind.MEMBER)));
    double limit = survey.last(test.parts[1], "");
    double sentTo = survey.last(store.parts[1], test.parts[0].folded);
    // One that is only held at its limit loses nothing.
    return !carries && Math.abs(sentTo - limit) > 0.2 + 0.2 * Math.abs(limit);
  }
}
