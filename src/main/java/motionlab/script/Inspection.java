package motionlab.script;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.script.Node.Kind;
import motionlab.script.Sites.Role;
import motionlab.script.Sites.Site;

/**
 * What each change that frames repeat does with time, by reading. It decides where the runs show
 * nothing, or only what our small world did to the script.
 */
final class Inspection {
  enum Use {
    BY_TIME,
    ROUGH,
    SUSPECT
  }

  private static final Pattern CHANGING =
      Pattern.compile(Blame.SPEED + "|.*(yaw|heading|angle|dir(ection)?)");

  private final Script script;
  private final Scout scout;
  private final Powers powers;
  private final Map<Site, Use> uses = new LinkedHashMap<>();

  Inspection(Script script, Scout scout) {
    this.script = script;
    this.scout = scout;
    powers =
        new Powers(script, node -> scout.kept.stream().anyMatch(one -> one.survey().isDt(node)));
    script.sites.all.stream()
        .filter(site -> isMover(site) && script.repeats.contains(site.node()))
        .forEach(site -> uses.put(site, use(site)));
  }

  private boolean isMover(Site site) {
    return script.outline.movers.contains(site.node().statement());
  }

  private Set<Integer> power(Site site) {
    return site.role() == Role.SHARE || site.role() == Role.PARTS
        ? powers.ofProduct(site.amounts())
        : powers.ofSum(site.amounts().stream());
  }

  private Use use(Site site) {
    Set<Integer> power = power(site);
    boolean isSteady = power.equals(Powers.STEADY);
    boolean isByDt = power.equals(Powers.BY_DT);
    if (power.isEmpty() || script.sites.looksExact(site)) {
      return Use.BY_TIME;
    } else if (!lasts(site)) {
      return isSteady || site.role() != Role.SHARE ? Use.BY_TIME : Use.SUSPECT;
    }
    return switch (site.role()) {
      case STEP -> isByDt || isAWrap(site) ? Use.BY_TIME : Use.SUSPECT;
      case SHARE, INTERP -> isByDt ? Use.ROUGH : Use.SUSPECT;
      default -> Use.SUSPECT;
    };
  }

  /** A jump back, once a test of its own size holds, of something that otherwise goes by time. */
  boolean isAWrap(Site site) {
    Node statement = site.node().statement();
    Set<String> stored = script.dataFlow.reachedBy(statement, true);
    Node test = statement.branch().part(0);
    return site.role() == Role.STEP
        && test.all().anyMatch(one -> one.text.matches("[<>]=?"))
        && script.dataFlow.isMadeOf(script.dataFlow.ingredients(test), stored)
        && script.sites.all.stream()
            .anyMatch(
                other ->
                    !other.node().branch().equals(statement.branch())
                        && other.role() == Role.STEP
                        && script.dataFlow.isMadeOf(other.state().all(), stored)
                        && power(other).equals(Powers.BY_DT))
        && !Blame.SPEED.matcher(site.state().path()).matches();
  }

  /** Whether the next frame starts from what it leaves. */
  private boolean lasts(Site site) {
    Node statement = site.node().statement();
    if (site.node().is(Kind.CALL) && !site.node().isStatement() && site.state().id >= 0) {
      return script.sites.feedsItself(site);
    } else if (script.dataFlow.declarationOf(statement).id >= 0) {
      return !site.node().is(Kind.ASSIGN) || script.sites.keeps(site);
    }
    return script.outline.movers.stream().noneMatch(other -> startsAfresh(other, site));
  }

  private boolean startsAfresh(Node store, Site site) {
    Node statement = site.node().statement();
    Node target = script.outline.targetOf(store);
    boolean isAlways =
        store.branch().id < 0
            || (store.id < statement.id && statement.within(store.above()::equals).id >= 0);
    if (!isAlways
        || !script.repeats.contains(store)
        || !((store.is(Kind.ASSIGN) && store.text.isEmpty())
            || store.called().matches("set|copy|\\w+Vectors"))
        || script
            .sites
            .in(store)
            .anyMatch(one -> one.state().id < 0 || script.sites.feedsItself(one))) {
      return false;
    }
    String changed = site.state().id >= 0 ? script.dataFlow.storedIn(statement) : "";
    return (changed.isEmpty()
            ? target.folded.matches(
                site.node().called().matches("(?i).*rotat.*")
                    ? ".*(rotation|angles|basis)"
                    : ".*position")
            : (changed + ".").startsWith(script.dataFlow.storedIn(store) + "."))
        && store.rest().stream()
            .flatMap(script.dataFlow::ingredients)
            .noneMatch(one -> one.isName() && one.path().equals(target.path()));
  }

  /** Whether it is part of a step or a share that has dt once, and that frames repeat. */
  boolean needs(Node read) {
    return uses.entrySet().stream()
        .anyMatch(
            one ->
                one.getValue() != Use.SUSPECT
                    && (script.sites.looksExact(one.getKey())
                        || (power(one.getKey()).equals(Powers.BY_DT) && lasts(one.getKey())))
                    && one.getKey().amounts().stream()
                        .flatMap(script.dataFlow::ingredients)
                        .anyMatch(read::equals));
  }

  /** Whether every line has dt where it belongs, and nowhere else. */
  boolean findsNoFault() {
    return script.outline.movers.stream().allMatch(this::isHarmless);
  }

  /** Whether a statement cannot bring the rate in, but for the sites that frames repeat. */
  boolean isHarmless(Node statement) {
    if (script.callers.runsOnlyInSteps(statement)
        || (!script.callers.mayRunInEveryFrame(statement)
            && statement.all().noneMatch(Sites::namesDt))) {
      return true;
    }
    List<Site> sites = script.sites.in(statement).toList();
    return statement.all().noneMatch(one -> Scout.FRAME_COUNT.matcher(one.text).matches())
        && (sites.isEmpty()
            ? !mayCount(statement)
                && (!script.outline.showsMotion(statement)
                    || statement.rest().stream()
                        .map(powers::of)
                        .allMatch(power -> power.isEmpty() || power.contains(0)))
            : sites.stream()
                .allMatch(
                    site ->
                        uses.containsKey(site)
                            ? uses.get(site) != Use.SUSPECT
                            : !site.node().loop().waits()
                                && site.amounts().stream()
                                    .flatMap(script.dataFlow::ingredients)
                                    .noneMatch(Sites::namesDt)));
  }

  /** With no site in it, it may still go on from what it left, or be another file's motion. */
  private boolean mayCount(Node statement) {
    String called = statement.called();
    return statement.is(Kind.UNREAD)
        || (script.engine.lists("moves", called)
            && !script.engine.lists("places", called)
            && script.outline.functionsNamed(called).isEmpty()
            && !scout.ran.get(statement.id))
        || (!scout.ran.get(statement.id)
            && script.repeats.contains(statement)
            && statement.is(Kind.ASSIGN)
            && !Script.isPlain(statement.parts[1])
            && script.outline.showsMotion(statement)
            && !script.source(statement).contains("SmoothDamp")
            && script.dataFlow.feedsBack(statement));
  }

  /** An easing by a fixed share that frames were seen to repeat, whatever came of it. */
  Optional<Site> fixedEasing() {
    return of(Use.SUSPECT)
        .filter(
            site ->
                site.role() == Role.SHARE
                    && site.amounts().size() == 1
                    && power(site).equals(Powers.STEADY)
                    && lasts(site))
        .filter(
            site ->
                scout.kept.stream()
                    .filter(one -> one.trial().forcedConditions().isEmpty())
                    .map(Scout.Attempt::survey)
                    .anyMatch(
                        survey ->
                            survey.inFrames[site.node().id] > 4
                                && survey.changes[site.amount().id] == 1
                                && survey.last(site.amount(), "") > 0
                                && survey.last(site.amount(), "") < 1))
        .findFirst();
  }

  /**
   * An easing by a rate times dt, or a step at a changing speed. Both are rough with any numbers.
   */
  Optional<Site> roughSite() {
    return of(Use.ROUGH).findFirst().or(this::stepAtAChangingSpeed);
  }

  /** A step with no dt that every frame takes for each of a list, which no trial filled. */
  Optional<Site> stepOfEach() {
    return of(Use.SUSPECT)
        .filter(site -> site.role() == Role.STEP && power(site).equals(Powers.STEADY))
        .filter(
            site -> {
              Node statement = site.node().statement();
              Node loop = statement.above().above();
              return loop.equals(statement.loop())
                  && loop.id >= 0
                  && loop.branch().id < 0
                  && scout.ran.get(loop.id)
                  && !scout.ran.get(statement.id)
                  && (site.state().names().contains(loop.text)
                      || site.state().all().anyMatch(one -> one.is(Kind.INDEX)));
            })
        .findFirst();
  }

  /** SimpleMove takes a speed, and multiplies it by dt itself. */
  private boolean walksAlongItsHeading() {
    return script.nodes.stream()
        .filter(one -> one.called().equals("SimpleMove") && script.repeats.contains(one))
        .flatMap(script.dataFlow::ingredients)
        .anyMatch(one -> one.path().matches("transform\\.(forward|TransformDirection)"));
  }

  boolean growsWithDt(Node value) {
    return powers.of(value).equals(Powers.BY_DT)
        && script.dataFlow.ingredients(value).anyMatch(Sites::namesDt);
  }

  boolean isInAnExactEasing(Node read) {
    return read.within(one -> one.called().matches("(?i)(exp|pow)f?")).id >= 0;
  }

  /** A step by the mouse's movement times dt, whatever came of it in the runs. */
  Optional<Site> dtOnTheMouse() {
    return of(Use.SUSPECT)
        .filter(
            site ->
                site.role() == Role.STEP
                    && power(site).equals(Set.of(2))
                    && !script.mentions(TrialFaults.DEVICES))
        .filter(
            site ->
                site.amounts().stream()
                    .flatMap(script.dataFlow::ingredients)
                    .anyMatch(script::isMouseMove))
        .findFirst();
  }

  /** Whether it is exact, or has dt once, and so cannot be what counts frames. */
  boolean hasItsDt(Site site) {
    return script.sites.looksExact(site)
        || (power(site).equals(Powers.BY_DT) && growsWithDt(site.amount()));
  }

  boolean eases() {
    return uses.containsValue(Use.ROUGH);
  }

  /** Whether a function halves a step in time, as the exact ways of falling do. */
  boolean takesHalfSteps(Node function) {
    List<Site> steps =
        script.sites.all.stream()
            .filter(site -> site.role() == Role.STEP && site.node().function().equals(function))
            .toList();
    return steps.stream()
        .filter(site -> script.source(site.amount()).matches(".*(/ ?2|0?\\.5)(\\.0*)?f?\\b.*"))
        .anyMatch(
            site ->
                site.amount().all().filter(Sites::namesDt).count() > 1
                    || (power(site).contains(1)
                        && steps.stream()
                                .filter(twin -> script.sites.alike(twin.node(), site.node()))
                                .count()
                            > 1));
  }

  private Stream<Site> of(Use use) {
    return uses.keySet().stream().filter(site -> uses.get(site) == use);
  }

  /** A step by dt whose speed or heading is itself changed by dt. */
  private Optional<Site> stepAtAChangingSpeed() {
    List<Site> byDt =
        uses.keySet().stream()
            .filter(site -> power(site).equals(Powers.BY_DT) && lasts(site))
            .toList();
    Set<String> changing =
        byDt.stream()
            .filter(
                site ->
                    CHANGING.matcher(site.state().path()).matches()
                        && site.amounts().stream()
                            .flatMap(script.dataFlow::ingredients)
                            .noneMatch(script::isMouseMove))
            .map(site -> DataFlow.plainPath(site.state()))
            .collect(Collectors.toSet());
    return byDt.stream()
        .filter(
            site ->
                site.role() == Role.STEP
                    && !CHANGING.matcher(site.state().path()).matches()
                    && !takesHalfSteps(site.node().function()))
        .filter(
            site ->
                script.dataFlow.isMadeOf(
                    (site.node().is(Kind.CALL) ? site.node().rest() : site.amounts())
                        .stream().flatMap(script.dataFlow::ingredients),
                    changing))
        .findFirst()
        .or(
            () ->
                byDt.stream()
                    .filter(
                        site ->
                            site.node().called().equals("Rotate")
                                && site.amounts().stream()
                                    .flatMap(script.dataFlow::ingredients)
                                    .noneMatch(script::isMouseMove)
                                && walksAlongItsHeading())
                    .findFirst());
  }
}
