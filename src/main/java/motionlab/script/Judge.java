package motionlab.script;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import motionlab.script.Blame.Fault;
import motionlab.script.Comparison.Finding;
import motionlab.script.Recording.Channel;
import motionlab.script.Scout.Attempt;
import motionlab.script.Verdict.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Gives a script its verdict, which is the worst of its trials. It says that the rate does not
 * matter only when everything that the script moves has been run and compared.
 */
public final class Judge {
  /** Such a field is about frames, and so differs between rates by right. */
  private static final Pattern BOOKKEEPING =
      Pattern.compile("(?i)_?(last|prev|old|fps|frame|now|then).*");

  final Script script;
  final Setup setup;

  /** What the cure mends. */
  List<Fault> faults = List.of();

  private final Verdict verdict;
  private @Nullable Scout scout;

  public Judge(Script script, Setup setup) {
    this.script = script;
    this.setup = setup;
    Verdict found;
    try {
      Runner runner = new Runner(script, setup);
      scout = new Scout(runner);
      found = judge(runner, scout);
    } catch (Refusal e) {
      found = Verdict.refused(e);
    }
    verdict = found;
  }

  public Verdict verdict() {
    return verdict;
  }

  /** The trials that made a difference, with the plain one. */
  public List<Trial> trials() {
    return scout == null
        ? List.of()
        : scout.kept.stream().map(one -> one.trial().guessing(1)).distinct().toList();
  }

  /** The statements that do nothing here, and the functions that never ran. */
  public List<Span> skipped() {
    Scout done = scout;
    return done == null
        ? List.of()
        : Stream.concat(
                done.skippedCalls.stream().filter(Node::isStatement),
                script.nodes.stream()
                    .filter(
                        one ->
                            one.is(Node.Kind.UNREAD)
                                || (one.is(Node.Kind.FUNCTION) && !done.ran.get(one.id))))
            .map(one -> one.span)
            .toList();
  }

  Optional<Scout> scout() {
    return Optional.ofNullable(scout);
  }

  private Verdict judge(Runner runner, Scout scout) {
    Refusal refusal = scout.kept.get(0).slow().refusal;
    if (refusal != null) {
      throw refusal;
    }
    Predicate<Channel> isJudged =
        scout.anyMoves(true)
                || !scout.doubts.isEmpty()
                || (script.outline.movesOthers && scout.unreached().findAny().isPresent())
            // The few may not be those that a field moves.
            ? one ->
                one.change().isOuter()
                    || (scout.kept.get(0).trial().has(Trial.FEW)
                        && script.outline.relevant.contains(one.change().slot().name)
                        && script.sites.isStepped(one.change().slot().name))
            : this::isState;
    Inspection inspection = new Inspection(script, scout);
    TrialFaults ours = new TrialFaults(script, scout, inspection);
    Map<String, Boolean> states = new HashMap<>();
    Finding worst = null;
    for (Attempt attempt : scout.kept) {
      if (attempt.slow().channels.isEmpty() && !attempt.equals(scout.kept.get(0))) {
        continue;
      }
      Finding finding =
          new Comparison(
                  runner,
                  attempt,
                  inspection,
                  isJudged.and(
                      one ->
                          !isASetting(one)
                              && !states.computeIfAbsent(
                                  one.change().slot().name, script.outline::holdsAState)))
              .finding()
              .map(found -> ours.unlessOurDoing(found, attempt))
              .orElse(null);
      if (finding != null && (worst == null || Finding.WORST_LAST.compare(finding, worst) > 0)) {
        worst = finding;
      }
      if (worst != null && worst.kind() == Kind.DEPENDS) {
        return of(worst);
      }
    }
    Optional<Verdict> counted =
        scout
            .countedCondition()
            .map(test -> blaming(Kind.DEPENDS, scout.isAChance(test) ? "chance" : "counted", test))
            .or(
                () ->
                    inspection
                        .counting()
                        .or(new Counters(script, scout)::first)
                        .map(fault -> blaming(Kind.DEPENDS, fault.reason(), fault.node())));
    if (counted.isPresent()) {
      return counted.get();
    }
    boolean isStill = worst == null || worst.kind() == Kind.STILL;
    boolean showsNothing =
        isStill
            || (worst != null
                && !worst.channel().change().isOuter()
                && script.outline.frames.stream().noneMatch(one -> one.text.equals(Script.BARE))
                && !script.engine.lists("motion", worst.channel().change().slot().name));
    Doubts doubts = new Doubts(script, scout, inspection);
    Optional<Verdict> doubt =
        doubts
            .first(worst == null || worst.kind() != Kind.DRIFTS, showsNothing)
            .or(
                () ->
                    inspection
                        .suspect()
                        .filter(one -> !scout.anyMoves(true))
                        .map(one -> Doubts.unknown("idle", one)))
            .or(() -> doubts.baseElsewhere().filter(one -> showsNothing && !isStill));
    if (doubt.isPresent() || worst == null || isStill) {
      return doubt
          .or(() -> byReading(scout, inspection))
          .orElseGet(new Stillness(script, scout, doubts)::verdict);
    }
    return worst.kind() == Kind.SAME ? byReading(scout, inspection).orElse(of(worst)) : of(worst);
  }

  /** The faults that no run showed, and which so have no figures and no cure. */
  private Optional<Verdict> byReading(Scout scout, Inspection inspection) {
    return scout
        .pushInEveryFrame()
        .map(
            site ->
                blaming(
                    Kind.DEPENDS,
                    site.role() == Sites.Role.FORCE ? "force" : "counts",
                    site.node()))
        .or(() -> scout.missedPress().map(press -> blaming(Kind.DEPENDS, "missed-press", press)))
        .or(() -> scout.randomWalk().map(site -> blaming(Kind.DEPENDS, "random-walk", site.node())))
        .or(
            () ->
                inspection.rough().map(fault -> blaming(Kind.DRIFTS, fault.reason(), fault.node())))
        .or(() -> scout.untriedEasing().map(site -> Doubts.unknown("idle", site.node())))
        .or(() -> scout.kept.stream().flatMap(one -> slipIn(one).stream()).findFirst());
  }

  private Optional<Verdict> slipIn(Attempt attempt) {
    return new Slips(script, attempt)
        .first()
        .map(
            node ->
                attempt.isAShortWait(node)
                    ? blaming(Kind.DEPENDS, "short-wait", node)
                    : blaming(Kind.DRIFTS, "threshold", node));
  }

  private static Verdict blaming(Kind kind, String reason, Node node) {
    return Verdict.without(kind, reason, "", List.of(node.span));
  }

  /** A field that only hands an amount to another line, as step = speed * dt does, is not state. */
  private boolean isState(Channel channel) {
    String name = channel.change().slot().name;
    boolean accumulates = script.sites.isStepped(name);
    boolean feeds =
        script.sites.all.stream()
            .anyMatch(
                site -> site.amounts().stream().anyMatch(amount -> amount.names().contains(name)));
    return channel.change().isOuter()
        || (!BOOKKEEPING.matcher(name).matches()
            && !Sites.DT.matcher(name).matches()
            && (accumulates || !feeds)
            && changesOverTime(name));
  }

  /** Such as another object's speed, which only a call changes. */
  private boolean isASetting(Channel channel) {
    Slot slot = channel.change().slot();
    return slot.writer.is(Node.Kind.ASSIGN)
        && !script.outline.showsMotion(slot.writer)
        && !script.engine.lists("motion", slot.name)
        && slot.writer.parts[0].text.equals(slot.name)
        && !(script.sites.isStepped(slot.name)
            && script.outline.relevant.contains(slot.name)
            && script.outline.movesOthers)
        && !changesOverTime(slot.name);
  }

  /** A setting that only a call stores is no motion. */
  private boolean changesOverTime(String field) {
    return script.nodes.stream()
        .filter(one -> script.outline.targetOf(one).names().contains(field))
        .anyMatch(
            one -> script.callers.mayRunInEveryFrame(one) || script.callers.runsOnlyInSteps(one));
  }

  private Verdict of(Finding finding) {
    faults = finding.faults();
    // The variable that is changed says more than the call that draws it.
    String state =
        faults.stream()
            .flatMap(fault -> Stream.ofNullable(fault.site()))
            .map(site -> site.state().path())
            .findFirst()
            .orElse("");
    boolean namesState = finding.channel().name().contains(Changes.DRAWN) && !state.isEmpty();
    return new Verdict(
        finding.kind(),
        faults.isEmpty()
            ? (finding.kind() == Kind.SAME ? "same" : "differs")
            : faults.get(0).reason(),
        finding.channel().path(),
        faults.stream().map(fault -> fault.node().span).toList(),
        namesState ? state : finding.channel().name(),
        namesState ? "" : finding.channel().part(),
        finding.trial(),
        finding.spread());
  }
}
