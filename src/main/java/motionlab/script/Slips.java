package motionlab.script;

import java.util.Collections;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.script.Scout.Attempt;

/**
 * Finds a timer that starts afresh, a wait in a loop, a wrap, or a patrol that turns. Each loses
 * part of a frame in each round. Our rates would hide that, since they divide a round number of
 * seconds evenly.
 */
final class Slips {
  private static final Pattern PLACE =
      Pattern.compile("(?i)(?!.*(vel|speed|dir))(.*\\.)?(pos_?)?[xyz]");

  private final Script script;

  Slips(Script script) {
    this.script = script;
  }

  Optional<Node> first(Scout scout) {
    for (Attempt attempt : scout.kept) {
      int[] runs = attempt.slow().play.seen.runs;
      Stream<Node> resets =
          script.outline.movers.stream()
              .filter(one -> runs[one.id] > 1 && restartsATimer(one, attempt.survey()));
      Stream<Node> waits =
          script.nodes.stream()
              .filter(
                  one ->
                      one.is(Node.Kind.WAIT)
                          && runs[one.id] > 2
                          && one.names().stream()
                              .anyMatch(
                                  name ->
                                      name.matches("WaitForSeconds\\w*|create_timer|CreateTimer")))
              .filter(
                  one ->
                      script.outline.reach(one.loop()).stream()
                          .anyMatch(script.outline.movers::contains));
      Optional<Node> first =
          Stream.of(
                  resets,
                  waits,
                  turns(attempt.survey()),
                  bounces(attempt.survey()),
                  wraps(attempt.survey()))
              .flatMap(found -> found)
              .findFirst();
      if (first.isPresent()) {
        return first;
      }
    }
    return Optional.empty();
  }

  /**
   * Such as timer = 0 under if (timer > 1); but not the same under if (timer < 0), which only stops
   * it.
   */
  private boolean restartsATimer(Node statement, Survey survey) {
    Node test = conditionAround(statement);
    Node value = statement.part(1);
    String timer = statement.part(0).path();
    return statement.is(Node.Kind.ASSIGN)
        && statement.text.isEmpty()
        && survey.inFrames[statement.id] > 0
        && test.all()
            .anyMatch(
                one ->
                    one.text.matches("[<>]=?")
                        && script
                            .sites
                            .ingredients(one.part(0))
                            .anyMatch(read -> read.path().equals(timer))
                        && !script.sites.alike(one.part(1), value)
                        && (survey.wasEverSomething[one.parts[1].id]
                            || survey.wasEverSomething[value.id]))
        && value.all().noneMatch(one -> one.path().equals(timer))
        && script.sites.all.stream()
            .anyMatch(
                site -> survey.asDt[site.amount().id] > 0 && site.state().path().equals(timer));
  }

  /** The tests for having arrived that give a MoveTowards of every frame another goal. */
  private Stream<Node> turns(Survey survey) {
    return script.sites.all.stream()
        .filter(site -> script.engine.lists("approaches", site.node().called()))
        .filter(site -> survey.inFrames[site.node().id] > 1 && !site.state().path().isEmpty())
        .flatMap(
            site -> {
              Node goal = goalOf(site);
              Set<String> choosers = new HashSet<>(choosersOf(goal));
              choosers.addAll(switchesToAnother(site));
              return script.outline.reach(site.node().function()).stream()
                  .filter(one -> one.is(Node.Kind.IF) && survey.inFrames[one.parts[0].id] > 1)
                  .filter(
                      one ->
                          one.parts[0]
                              .all()
                              .anyMatch(part -> script.sites.alike(part, site.state())))
                  .filter(
                      one -> one.parts[0].all().anyMatch(part -> script.sites.alike(part, goal)))
                  .filter(
                      one ->
                          one.parts[1]
                              .all()
                              .anyMatch(
                                  part ->
                                      part.is(Node.Kind.ASSIGN)
                                          && choosers.contains(part.parts[0].path())))
                  .map(one -> one.parts[0]);
            });
  }

  /** The names in the condition around it that also lead to a MoveTowards with another goal. */
  private Set<String> switchesToAnother(Sites.Site site) {
    Set<String> others =
        script.sites.all.stream()
            .filter(
                one ->
                    script.engine.lists("approaches", one.node().called())
                        && script.sites.alike(one.state(), site.state())
                        && !script.sites.alike(goalOf(one), goalOf(site)))
            .flatMap(one -> conditionAround(one.node()).names().stream())
            .collect(Collectors.toSet());
    others.retainAll(conditionAround(site.node()).names());
    return others;
  }

  private static Node goalOf(Sites.Site site) {
    return site.node().part(site.node().parts.length - 2);
  }

  private static Node conditionAround(Node node) {
    return node.within(around -> around.is(Node.Kind.IF)).part(0);
  }

  /** The tests of something that moves against a limit, which turned it round in some frame. */
  private Stream<Node> bounces(Survey survey) {
    return script.outline.inFrames.stream()
        .filter(one -> one.is(Node.Kind.ASSIGN) && survey.inFrames[one.id] > 0)
        .filter(one -> reversesASpeed(one) || picksAWay(one) || switchesBetweenUpAndDown(one))
        .flatMap(one -> conditionAround(one).all())
        .filter(test -> test.is(Node.Kind.BINARY) && test.text.matches("[<>]=?"))
        .filter(test -> Stream.of(test.parts).anyMatch(side -> survey.changes[side.id] > 2));
  }

  /** The tests that send something back to a fixed place, and so drop what it overshot by. */
  private Stream<Node> wraps(Survey survey) {
    boolean movesByDt =
        script.sites.all.stream()
            .anyMatch(site -> site.role() == Sites.Role.STEP && script.sites.usesDt(site, survey));
    return script.outline.inFrames.stream()
        .filter(
            one ->
                movesByDt
                    && one.is(Node.Kind.ASSIGN)
                    && one.text.isEmpty()
                    && survey.inFrames[one.id] > 0)
        .flatMap(
            store ->
                conditionAround(store)
                    .all()
                    .filter(test -> test.text.matches("[<>]=?") && sendsBack(store, test, survey)));
  }

  private boolean sendsBack(Node store, Node test, Survey survey) {
    String moving = test.parts[0].path();
    String stored = store.parts[0].path();
    if (!PLACE.matcher(moving).matches()
        || survey.changes[test.parts[0].id] <= 2
        || !(moving.equals(stored) || moving.equals(stored + "." + test.parts[0].text))) {
      return false;
    }
    boolean carries =
        script
            .sites
            .ingredients(store.parts[1])
            .anyMatch(
                one ->
                    one.path().equals(moving)
                        || (one.path().equals(stored) && !one.above().is(Node.Kind.MEMBER)));
    double limit = survey.last(test.parts[1], "");
    double sentTo = survey.last(store.parts[1], test.parts[0].folded);
    // One that is only held at its limit loses nothing.
    return !carries && Math.abs(sentTo - limit) > 0.2 + 0.2 * Math.abs(limit);
  }

  private boolean reversesASpeed(Node store) {
    String speed = script.source(store.parts[0]);
    String negated =
        store.text.equals("*") ? "(new )?(\\w+\\()?-[\\d.].*" : "-" + Pattern.quote(speed);
    return script.source(store.parts[1]).matches(negated)
        && (speed.matches("(?i).*velocity.*")
            || script.sites.all.stream()
                .flatMap(site -> site.amount().all())
                .anyMatch(one -> script.sites.alike(one, store.parts[0])));
  }

  /** Such as way = -1 at one edge, where way = 1 at the other. */
  private boolean picksAWay(Node store) {
    String opposite = script.source(store.parts[1]).replaceFirst("^-", "");
    return store.text.isEmpty()
        && !opposite.equals(script.source(store.parts[1]))
        && script.sites.all.stream()
            .filter(site -> site.role() == Sites.Role.STEP)
            .flatMap(site -> script.sites.ingredients(site.amount()))
            .anyMatch(one -> script.sites.alike(one, store.parts[0]))
        && script.outline.inFrames.stream()
            .anyMatch(
                one ->
                    one.is(Node.Kind.ASSIGN)
                        && script.sites.alike(one.parts[0], store.parts[0])
                        && script.source(one.parts[1]).equals(opposite)
                        && conditionAround(one).all().anyMatch(test -> test.text.matches("[<>]=?")))
        && conditionAround(store).names().stream()
            .anyMatch(name -> script.engine.lists("motion", name));
  }

  /** A flag that chooses between adding to something and taking from it, and is set by its size. */
  private boolean switchesBetweenUpAndDown(Node store) {
    Set<String> tested = conditionAround(store).names();
    // One that only ends the motion is never set the other way by a size.
    return store.parts[1].literal instanceof Boolean truth
        && script.outline.inFrames.stream()
            .anyMatch(
                one ->
                    one.is(Node.Kind.ASSIGN)
                        && script.sites.alike(one.parts[0], store.parts[0])
                        && one.parts[1].literal.equals(!truth)
                        && !Collections.disjoint(conditionAround(one).names(), tested))
        && script.sites.all.stream()
            .filter(site -> tested.contains(site.state().text))
            .filter(
                site ->
                    site.node()
                            .within(
                                around ->
                                    around.is(Node.Kind.IF)
                                        && around.parts[0].names().contains(store.parts[0].text))
                            .id
                        >= 0)
            .map(site -> site.node().text)
            .collect(Collectors.toSet())
            .containsAll(Set.of("+", "-"));
  }

  /** The names that a value is made of, and those in the conditions that pick it. */
  private Set<String> choosersOf(Node value) {
    return script
        .sites
        .ingredients(value)
        .flatMap(
            one ->
                Stream.of(
                    one, one.equals(one.statement().part(1)) ? conditionAround(one) : Node.NONE))
        .flatMap(one -> one.names().stream())
        .collect(Collectors.toSet());
  }
}
