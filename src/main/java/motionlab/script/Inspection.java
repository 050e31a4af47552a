package motionlab.script;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.script.Blame.Fault;
import motionlab.script.Node.Kind;
import motionlab.script.Sites.Role;
import motionlab.script.Sites.Site;

/**
 * What each change that frames repeat does with time, by reading. It decides where the runs show
 * nothing, or only what our small world did to the script.
 */
final class Inspection {
  private static final Pattern CHANGING =
      Pattern.compile(Blame.SPEED + "|.*(yaw|heading|angle|dir(ection)?)");
  private static final Pattern HEADING =
      Pattern.compile("(?!Vector)(?i)(?!.*cam).*\\.(forward|right|up|TransformDirection)");
  private static final Pattern HALVED = Pattern.compile(".*(/ ?2|0?\\.5)(\\.0*)?f?\\b.*");

  /** A test against less than this only asks whether something moves at all. */
  private static final double SLIGHT_MOVE = 0.01;

  private enum Use {
    BY_TIME,
    ROUGH,
    SUSPECT
  }

  private final Script script;
  private final Scout scout;
  private final Powers powers;
  private final Map<Site, Use> uses = new LinkedHashMap<>();

  /** Those of the sites from whose result the next frame starts. */
  private final Set<Site> lasting;

  private final Set<Node> halfStepping;

  /** For the name of each function that frames call. */
  private final Map<String, Boolean> calledOnlyInBranches;

  Inspection(Script script, Scout scout) {
    this.script = script;
    this.scout = scout;
    powers =
        new Powers(script, node -> scout.kept.stream().anyMatch(one -> one.survey().isDt(node)));
    List<Site> repeated =
        script.sites.all.stream()
            .filter(
                site ->
                    script.outline.movers.contains(site.node().statement())
                        && script.repeats.contains(site.node()))
            .toList();
    calledOnlyInBranches =
        script.outline.inFrames.stream()
            .filter(one -> !one.called().isEmpty())
            .collect(
                Collectors.toMap(Node::called, one -> one.branch().id >= 0, Boolean::logicalAnd));
    List<Node> freshStarts = script.outline.movers.stream().filter(this::startsAfresh).toList();
    lasting =
        repeated.stream().filter(site -> lasts(site, freshStarts)).collect(Collectors.toSet());
    repeated.forEach(site -> uses.put(site, use(site)));
    Set<String> halved = new HashSet<>();
    halfStepping =
        script.sites.all.stream()
            .filter(
                site ->
                    site.role() == Role.STEP
                        && HALVED.matcher(script.source(site.amount())).matches())
            .filter(
                site ->
                    site.amount().all().filter(Sites::namesDt).count() > 1
                        || (power(site).contains(1) && !halved.add(script.source(site.node()))))
            .map(site -> site.node().function())
            .collect(Collectors.toSet());
  }

  private Set<Integer> power(Site site) {
    return site.role() == Role.SHARE || site.role() == Role.PARTS
        ? powers.ofProduct(site.amounts())
        : powers.ofSum(site.amounts().stream());
  }

  private boolean isSteady(Site site) {
    return power(site).equals(Powers.STEADY);
  }

  private boolean isByDt(Site site) {
    return power(site).equals(Powers.BY_DT);
  }

  private Use use(Site site) {
    if (power(site).isEmpty() || script.sites.looksExact(site)) {
      return Use.BY_TIME;
    } else if (!lasting.contains(site)) {
      return isSteady(site) || site.role() != Role.SHARE ? Use.BY_TIME : Use.SUSPECT;
    }
    return switch (site.role()) {
      case STEP -> isByDt(site) || isAWrap(site) ? Use.BY_TIME : Use.SUSPECT;
      case SHARE, INTERP -> isByDt(site) ? Use.ROUGH : Use.SUSPECT;
      default -> Use.SUSPECT;
    };
  }

  private Stream<Site> of(Use use) {
    return uses.keySet().stream().filter(site -> uses.get(site) == use);
  }

  private boolean lasts(Site site, List<Node> freshStarts) {
    if (site.node().is(Kind.CALL) && !site.node().isStatement() && site.state().id >= 0) {
      return script.sites.feedsItself(site)
          && (!site.node().statement().is(Kind.ASSIGN) || script.sites.keeps(site));
    } else if (script.dataFlow.declarationOf(site.node().statement()).id >= 0) {
      return !site.node().is(Kind.ASSIGN) || script.sites.keeps(site);
    }
    return freshStarts.stream().noneMatch(store -> undoes(store, site));
  }

  /** Whether frames store something that owes nothing to what was there. */
  private boolean startsAfresh(Node store) {
    String path = script.outline.targetOf(store).path();
    return script.repeats.contains(store)
        && DataFlow.replaces(store)
        && (store.is(Kind.CALL)
            || script
                .sites
                .in(store)
                .noneMatch(one -> one.state().id < 0 || script.sites.feedsItself(one)))
        && store.rest().stream()
            .flatMap(script.dataFlow::ingredients)
            .noneMatch(one -> one.isName() && one.path().equals(path));
  }

  private boolean undoes(Node store, Site site) {
    Node statement = site.node().statement();
    boolean isAlways =
        (store.branch().id < 0
                && (store.function().equals(statement.function())
                    || !calledOnlyInBranches.getOrDefault(Outline.nameOf(store.function()), false)))
            || (store.id < statement.id && statement.within(store.above()::equals).id >= 0);
    return isAlways
        && (site.state().id >= 0
            ? DataFlow.isIn(script.dataFlow.storedIn(statement), script.dataFlow.storedIn(store))
            : script
                .outline
                .targetOf(store)
                .folded
                .matches(
                    site.node().called().matches("(?i).*rotat.*")
                        ? ".*(rotation|angles|basis)"
                        : ".*position"));
  }

  /** A jump back, once a test of its own size holds, of something that otherwise goes by time. */
  boolean isAWrap(Site site) {
    Node statement = site.node().statement();
    Node test = statement.branch().part(0);
    Node loop = statement.loop();
    // A loop that takes a number back into its range leaves nothing for a second frame to do.
    if (site.role() == Role.STEP
        && loop.is(Kind.LOOP)
        && !loop.waits()
        && site.state().id >= 0
        && loop.parts[1].text.matches("[<>]=?")
        && script.sites.alike(loop.parts[1].parts[0], site.state())) {
      return true;
    } else if (site.role() != Role.STEP
        || Blame.SPEED.matcher(site.state().path()).matches()
        || test.all().noneMatch(one -> one.text.matches("[<>]=?"))) {
      return false;
    }
    Set<String> stored = script.dataFlow.reachedBy(statement, true);
    return script.dataFlow.isMadeOf(script.dataFlow.ingredients(test), stored)
        && script.sites.all.stream()
            .anyMatch(
                other ->
                    other.role() == Role.STEP
                        && !other.node().branch().equals(statement.branch())
                        && script.dataFlow.isMadeOf(other.state().all(), stored)
                        && isByDt(other));
  }

  /** Whether a function halves a step in time, as the exact ways of falling do. */
  boolean takesHalfSteps(Node function) {
    return halfStepping.contains(function);
  }

  boolean growsWithDt(Node value) {
    return powers.of(value).equals(Powers.BY_DT)
        && script.dataFlow.ingredients(value).anyMatch(Sites::namesDt);
  }

  /** Whether it is exact, or has dt once, and so cannot be what counts frames. */
  boolean hasItsDt(Site site) {
    return (site.role() != Role.STEP && script.sites.looksExact(site))
        || (isByDt(site) && growsWithDt(site.amount()));
  }

  /** Whether a dt belongs to an exact easing, or is the only one in a change that adds up. */
  boolean needs(Node read) {
    return uses.keySet().stream()
        .filter(
            site ->
                uses.get(site) != Use.SUSPECT
                    && (script.sites.looksExact(site) || (isByDt(site) && lasting.contains(site))))
        .anyMatch(
            site ->
                site.amounts().stream()
                    .flatMap(script.dataFlow::ingredients)
                    .anyMatch(read::equals));
  }

  boolean eases() {
    return uses.containsValue(Use.ROUGH)
        || uses.keySet().stream().anyMatch(script.sites::looksExact);
  }

  /** Whether every line has dt where it belongs, and nowhere else. */
  boolean findsNoFault() {
    return script.outline.movers.stream().allMatch(this::isHarmless);
  }

  /** Whether a statement cannot bring the rate in, or only as an easing by a rate times dt does. */
  boolean isHarmless(Node statement) {
    if (script.callers.runsOnlyInSteps(statement)
        || (!script.callers.mayRunInEveryFrame(statement)
            && statement.all().noneMatch(Sites::namesDt))) {
      return true;
    }
    List<Site> sites = script.sites.in(statement).toList();
    return statement.all().noneMatch(one -> Scout.FRAME_COUNT.matcher(one.text).matches())
        && (sites.isEmpty()
            ? !mayCount(statement) && !showsOneFramesWorth(statement)
            : sites.stream().allMatch(this::isHarmless));
  }

  private boolean isHarmless(Site site) {
    return uses.containsKey(site)
        ? uses.get(site) != Use.SUSPECT
        : !site.node().loop().waits()
            && site.amounts().stream()
                .flatMap(script.dataFlow::ingredients)
                .noneMatch(Sites::namesDt);
  }

  /** Never run, it may go on from what it left, or be another file's motion. */
  private boolean mayCount(Node statement) {
    String called = statement.called();
    boolean isOthers =
        script.engine.lists("moves", called)
            && !script.engine.lists("places", called)
            && script.outline.functionsNamed(called).isEmpty();
    return statement.is(Kind.UNREAD)
        || (!scout.ran.get(statement.id)
            && (isOthers
                || (script.repeats.contains(statement)
                    && statement.is(Kind.ASSIGN)
                    && !Script.isPlain(statement.parts[1])
                    && script.outline.showsMotion(statement)
                    && !script.source(statement).contains("SmoothDamp")
                    && script.dataFlow.feedsBack(statement))));
  }

  private boolean showsOneFramesWorth(Node statement) {
    return script.outline.showsMotion(statement)
        && statement.rest().stream()
            .map(powers::of)
            .anyMatch(power -> !power.isEmpty() && !power.contains(0));
  }

  /** A line that would count frames, if it moved anything. */
  Optional<Node> suspect() {
    return of(Use.SUSPECT)
        .map(Site::node)
        .filter(one -> script.outline.showsMotion(one.statement()) && !scout.isRoundedToZero(one))
        .findFirst();
  }

  /** A line that counts frames, although no run has shown it to. */
  Optional<Fault> counting() {
    return of(Use.SUSPECT)
        .map(
            site ->
                isAFixedEasing(site)
                        || isAFixedDrag(site)
                        || isAStepOfEach(site)
                        || stepsBriefly(site)
                    ? new Fault("counts", site.node(), site)
                    : hasDtOnTheMouse(site) ? new Fault("mouse", site.node(), site) : null)
        .filter(Objects::nonNull)
        .findFirst()
        .or(
            () ->
                script.outline.inFrames.stream()
                    .filter(this::testsOneFramesMove)
                    .map(test -> new Fault("frame-distance", test, null))
                    .findFirst());
  }

  /** Such as abs(x - lastX) > 0.1, which a short frame passes only at a far greater speed. */
  private boolean testsOneFramesMove(Node test) {
    return test.is(Kind.BINARY)
        && test.text.matches(">=?")
        && script.repeats.contains(test)
        && scout.kept.get(0).survey().last(test.parts[1], "") > SLIGHT_MOVE
        && script.dataFlow.ingredients(test).noneMatch(Sites::namesDt)
        && script.dataFlow.withLocals(test.parts[0]).anyMatch(this::isAMoveSinceTheLastFrame)
        && test.function()
            .all()
            .anyMatch(
                one ->
                    one.is(Kind.IF)
                        && script.dataFlow.withLocals(one.parts[0]).anyMatch(test::equals)
                        && one.parts[1].all().anyMatch(script.outline.movers::contains));
  }

  private boolean isAMoveSinceTheLastFrame(Node gap) {
    return gap.is(Kind.BINARY)
        && gap.text.equals("-")
        && gap.parts[0].path().matches("(?i).*position(\\.[xyz])?")
        && Stream.of(gap.function().part(0).parts)
            .anyMatch(
                store ->
                    store.id > gap.id
                        && store.is(Kind.ASSIGN)
                        && store.text.isEmpty()
                        && DataFlow.isIn(gap.parts[1].path(), store.parts[0].path())
                        && DataFlow.isIn(gap.parts[0].path(), store.parts[1].path()));
  }

  private boolean isAFixedEasing(Site site) {
    Node share = site.amount();
    return site.role() == Role.SHARE
        && site.amounts().size() == 1
        && isSteady(site)
        && lasting.contains(site)
        && scout
            .unforced()
            .map(Scout.Attempt::survey)
            .anyMatch(
                survey ->
                    survey.inFrames[site.node().id] > 4
                        && survey.changes[share.id] == 1
                        && survey.last(share, "") > 0
                        && survey.last(share, "") < 1);
  }

  /** Such as speed *= 0.9, where no trial left a speed for it to slow. */
  private boolean isAFixedDrag(Site site) {
    return site.role() == Role.FACTOR
        && site.amount().literal instanceof Double factor
        && factor > 0
        && factor < 1
        && Blame.SPEED.matcher(site.state().path()).matches()
        && lasting.contains(site)
        && scout
            .unforced()
            .map(Scout.Attempt::survey)
            .anyMatch(survey -> survey.inFrames[site.node().statement().id] > Comparison.SLOW_FPS);
  }

  /**
   * Such as position += velocity or shake -= decay, where our world stops it within a few frames.
   */
  private boolean stepsBriefly(Site site) {
    boolean addsASpeed =
        site.state().path().matches("(?i)(.*\\.)?(pos(ition)?|location)(\\.[xyz])?|[xyz]")
            && site.amount().names().stream().anyMatch(Blame.SPEED.asMatchPredicate());
    boolean decays =
        site.amount().path().matches("(?i).*(decay|decrease|fade|damp).*")
            && scout.ran.get(site.node().statement().id);
    return site.role() == Role.STEP
        && isSteady(site)
        && (addsASpeed || decays)
        && scout.kept.stream()
            .noneMatch(
                one ->
                    one.survey().inFrames[site.node().id] > 4
                        && one.survey().changes[site.state().id] > 4);
  }

  /** Of a list that no trial filled. */
  private boolean isAStepOfEach(Site site) {
    Node statement = site.node().statement();
    Node loop = statement.loop();
    return site.role() == Role.STEP
        && isSteady(site)
        && loop.id >= 0
        && loop.equals(statement.above().above())
        && loop.branch().id < 0
        && scout.ran.get(loop.id)
        && !scout.ran.get(statement.id)
        && (site.state().names().contains(loop.text)
            || site.state().all().anyMatch(one -> one.is(Kind.INDEX)));
  }

  private boolean hasDtOnTheMouse(Site site) {
    return site.role() == Role.STEP
        && power(site).equals(Set.of(2))
        && takesTheMouse(site)
        && !script.mentions(TrialFaults.DEVICES);
  }

  private boolean takesTheMouse(Site site) {
    return site.amounts().stream()
        .flatMap(script.dataFlow::ingredients)
        .anyMatch(script::isMouseMove);
  }

  /**
   * An easing by a rate times dt, or a step at a changing speed. Both are rough with any numbers.
   */
  Optional<Fault> rough() {
    return of(Use.ROUGH)
        .findFirst()
        .map(site -> new Fault("rough", site.node(), site))
        .or(() -> stepAtAChangingSpeed().map(site -> new Fault("euler", site.node(), site)));
  }

  private Optional<Site> stepAtAChangingSpeed() {
    List<Site> byDt =
        uses.keySet().stream()
            .filter(site -> lasting.contains(site) && isByDt(site) && !takesTheMouse(site))
            .toList();
    Set<String> changing =
        Stream.concat(
                byDt.stream(),
                lasting.stream()
                    .filter(
                        site ->
                            site.role() == Role.SHARE
                                && script.sites.looksExact(site)
                                && Blame.SPEED.matcher(site.state().path()).matches()))
            .filter(site -> CHANGING.matcher(site.state().path()).matches())
            .map(site -> DataFlow.plainPath(site.state()))
            .collect(Collectors.toSet());
    boolean walksAhead = walksAlongItsHeading();
    boolean turns = byDt.stream().anyMatch(site -> Play.isTurn(site.state().path()));
    return byDt.stream()
        .filter(
            site ->
                site.role() == Role.STEP
                    && !CHANGING.matcher(site.state().path()).matches()
                    && !takesHalfSteps(site.node().function()))
        .filter(
            site ->
                (walksAhead && site.node().called().equals("Rotate"))
                    || (turns && followsAChangingHeading(site))
                    || script.dataFlow.isMadeOf(
                        (site.node().is(Kind.CALL) ? site.node().rest() : site.amounts())
                            .stream().flatMap(script.dataFlow::ingredients),
                        changing))
        .findFirst()
        .or(() -> gainOfASlidingBody(byDt));
  }

  /**
   * move_and_slide takes the step itself, so the line to blame is the one that changes its speed.
   */
  private Optional<Site> gainOfASlidingBody(List<Site> byDt) {
    boolean slides =
        script.outline.movers.stream()
            .anyMatch(
                one ->
                    script.repeats.contains(one) && one.called().matches("(?i)move_?and_?slide"));
    return byDt.stream()
        .filter(
            site ->
                slides
                    && DataFlow.isIn(site.state().path(), "velocity")
                    && !takesHalfSteps(site.node().function()))
        .findFirst();
  }

  private boolean followsAChangingHeading(Site site) {
    return script
            .dataFlow
            .ingredients(site.amount())
            .filter(one -> one.isName() && HEADING.matcher(one.path()).matches())
            .anyMatch(
                one ->
                    scout
                        .unforced()
                        .map(Scout.Attempt::survey)
                        .anyMatch(survey -> survey.changes[one.id] > 2))
        && !Play.isTurn(site.state().path());
  }

  /** SimpleMove takes a speed, and multiplies it by dt itself. */
  private boolean walksAlongItsHeading() {
    return script.nodes.stream()
        .filter(one -> one.called().equals("SimpleMove") && script.repeats.contains(one))
        .flatMap(script.dataFlow::ingredients)
        .anyMatch(one -> HEADING.matcher(one.path()).matches());
  }
}
