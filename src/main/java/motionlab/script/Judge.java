package motionlab.script;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import motionlab.script.Blame.Fault;
import motionlab.script.Comparison.Finding;
import motionlab.script.Recording.Channel;
import motionlab.script.Scout.Attempt;
import motionlab.script.Verdict.Kind;
import motionlab.text.BadInput;
import org.jspecify.annotations.Nullable;

/**
 * Gives a script its verdict, which is the worst of its trials. It says that the rate does not
 * matter only when everything that the script moves has been run and compared.
 */
public final class Judge {
  /** Such a field is about frames, and so differs between rates by right. */
  private static final Pattern BOOKKEEPING =
      Pattern.compile("(?i)_?(last|prev|old|fps|frame|now|then).*");

  private static final Pattern SELF_MOVING_CONTROLS = Pattern.compile("enableDamping|autoRotate");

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
    Finding worst = null;
    for (Attempt attempt : scout.kept) {
      if (attempt.slow().channels.isEmpty() && !attempt.equals(scout.kept.get(0))) {
        continue;
      }
      Finding finding =
          new Comparison(runner, attempt, isJudged)
              .finding()
              .map(this::unlessOurDoing)
              .orElse(null);
      if (finding != null && (worst == null || finding.kind().compareTo(worst.kind()) > 0)) {
        worst = finding;
      }
      if (worst != null && worst.kind() == Kind.DEPENDS) {
        return of(worst);
      }
    }
    boolean isStill = worst == null || worst.kind() == Kind.STILL;
    boolean showsNothing =
        isStill
            || (worst != null
                && !worst.channel().change().isOuter()
                && !script.outline.frames.stream().allMatch(one -> one.text.equals(Script.BARE))
                && !script.engine.lists("motion", worst.channel().change().slot().name));
    Optional<Verdict> doubt =
        doubt(scout, worst == null || worst.kind() != Kind.DRIFTS, showsNothing);
    if (doubt.isPresent() || worst == null || isStill) {
      return doubt.orElseGet(() -> still(scout));
    }
    Optional<Sites.Site> push =
        worst.kind() == Kind.SAME ? scout.pushInEveryFrame() : Optional.empty();
    if (push.isPresent()) {
      return byReading(Kind.DEPENDS, "force", push.get());
    }
    Optional<Sites.Site> untried =
        worst.kind() == Kind.SAME ? scout.untriedEasing() : Optional.empty();
    if (untried.isPresent()) {
      return ofUntried(untried.get(), scout);
    }
    Optional<Node> slip =
        worst.kind() == Kind.SAME ? new Slips(script).first(scout) : Optional.empty();
    return slip.map(node -> Verdict.without(Kind.DRIFTS, "threshold", "", List.of(node.span)))
        .orElse(of(worst));
  }

  /** Easing by a rate times dt is rough whatever it eases. Of any other share we cannot say. */
  private Verdict ofUntried(Sites.Site site, Scout scout) {
    if (scout.kept.stream().noneMatch(one -> script.sites.usesDt(site, one.survey()))) {
      return unknown("idle", site.node());
    }
    return byReading(Kind.DRIFTS, "rough", site);
  }

  /** For a fault that no run showed, and which so has no figures and no cure. */
  private static Verdict byReading(Kind kind, String reason, Sites.Site site) {
    return Verdict.without(kind, reason, "", List.of(site.node().span));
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
            && (accumulates || !feeds));
  }

  /** A branch that we hold open may be one that the script would leave at once. */
  private Finding unlessOurDoing(Finding finding) {
    List<String> forced =
        Stream.of(Trial.IF, Trial.ELSE)
            .flatMap(prefix -> finding.trial().after(prefix).stream())
            .toList();
    boolean mayEndItself =
        finding.kind() == Kind.DEPENDS
            && script.nodes.stream()
                .filter(one -> one.is(Node.Kind.IF) && forced.contains(script.nameOf(one.parts[0])))
                .anyMatch(
                    one ->
                        script
                                .sites
                                .ingredients(one.parts[0])
                                .anyMatch(
                                    read ->
                                        read.isName()
                                            && finding
                                                .channel()
                                                .change()
                                                .slot()
                                                .name
                                                .equals(read.text))
                            && !one.parts[0].names().stream()
                                .anyMatch(name -> name.matches("(?i).*dist.*")));
    // One that we took only once makes a step by dt look like a single push.
    boolean wasCutShort =
        !forced.isEmpty()
            && finding.kind() == Kind.DEPENDS
            && finding.faults().get(0).reason().equals("needless-dt")
            && Curves.changes(finding.channel().values()) == 1;
    // A dragged camera closes its own gap to the pointer, but our pointer does not move with it.
    boolean isDragged =
        finding.faults().stream()
            .flatMap(fault -> Stream.ofNullable(fault.site()))
            .filter(site -> site.role() == Sites.Role.STEP)
            .anyMatch(
                site ->
                    script
                            .sites
                            .ingredients(site.amount())
                            .anyMatch(one -> script.engine.lists("stand-ins", one.called()))
                        && Stream.concat(
                                Stream.of(site.amount()), script.sites.definitions(site.amount()))
                            .anyMatch(one -> Sites.bare(one).text.equals("-")));
    return mayEndItself || wasCutShort || isDragged
        ? new Finding(
            Kind.UNKNOWN,
            finding.channel(),
            Double.NaN,
            finding.trial(),
            List.of(
                new Fault(
                    isDragged ? "unexplained" : "unreached", finding.faults().get(0).node(), null)))
        : finding;
  }

  private Optional<Verdict> doubt(Scout scout, boolean wouldClear, boolean showsNothing) {
    Stream<Verdict> unknowns =
        scout.kept.stream()
            .map(one -> one.slow().unknownSource)
            .filter(one -> one.id >= 0)
            .map(one -> unknown("unknown-value", one));
    Stream<Verdict> calls =
        Stream.concat(
                scout.doubts.stream(),
                scout.skippedCalls.stream().filter(call -> showsNothing && mayDoItAll(call, scout)))
            .filter(call -> call.id >= 0)
            .map(call -> unknown("skipped-call", call));
    Stream<Verdict> unreached =
        scout
            .unreached()
            .filter(
                one ->
                    one.is(Node.Kind.UNREAD)
                        || (!isHarmless(one) && (wouldClear || couldCountFrames(one)))
                        || showsNothing)
            .map(one -> unknown(one.is(Node.Kind.UNREAD) ? "unread" : "unreached", one));
    Stream<Verdict> stopped =
        script.outline.loops.stream()
            .filter(
                loop ->
                    wouldClear
                        && script.outline.reach(loop).stream()
                            .anyMatch(script.outline.movers::contains)
                        && scout.kept.stream()
                            .allMatch(one -> one.slow().play.seen.runs[loop.id] <= 2))
            .map(loop -> unknown("unreached", loop));
    Stream<Verdict> chances =
        script.outline.inFrames.stream()
            .filter(
                one ->
                    one.is(Node.Kind.IF)
                        && script.outline.reach(one).stream()
                            .anyMatch(script.outline.movers::contains))
            .filter(
                one ->
                    scout.kept.stream()
                        .anyMatch(attempt -> scout.takesAChance(one.parts[0], attempt)))
            .map(one -> unknown("chance", one.parts[0]));
    return Stream.of(unknowns, calls, chances, unreached, stopped)
        .flatMap(verdicts -> verdicts.limit(1))
        .findFirst();
  }

  /**
   * Whether a statement that never ran cannot bring the rate in: it only sets a flag, or calls what
   * is looked at by itself, or only the physics step can reach it.
   */
  private boolean isHarmless(Node statement) {
    Outline outline = script.outline;
    Node value = statement.part(statement.parts.length - 1);
    boolean isConstant =
        value.is(Node.Kind.LITERAL)
            ? !(value.literal instanceof Number)
            : value.path().matches("[A-Z]\\w*\\.\\w+")
                && !Script.isPlain(value)
                && !Sites.DT.matcher(value.text).matches();
    boolean setsAFlag =
        (statement.is(Node.Kind.RETURN)
                || (statement.is(Node.Kind.ASSIGN) && statement.text.isEmpty()))
            && isConstant;
    boolean onlyCalls =
        statement.is(Node.Kind.CALL)
            && statement.parts.length == 1
            && outline.reach(statement).stream()
                .noneMatch(
                    one -> !one.equals(statement) && outline.showsMotion(one) && one.isStatement());
    return (!outline.showsMotion(statement) && (setsAFlag || onlyCalls))
        || outline.isOnlyInSteps(statement);
  }

  private boolean couldCountFrames(Node statement) {
    return script.sites.all.stream().anyMatch(site -> site.node().statement().equals(statement));
  }

  /** Where nothing else moves, what a frame hands over to may be all that the script does. */
  private boolean mayDoItAll(Node call, Scout scout) {
    return call.isStatement()
        && script.outline.inFrames.contains(call)
        && (!script.engine.lists("quiet", call.parts[0].path())
            || (call.called().equals("update") && script.mentions(SELF_MOVING_CONTROLS)))
        && !script.engine.lists("quiet", call.called())
        && (call.parts[0].is(Node.Kind.NAME)
            || isOfAClassElsewhere(call.parts[0].part(0))
            || call.called().matches("(?i).*(update|tick|process|run|step).*")
            || scout.kept.stream()
                .anyMatch(
                    one ->
                        call.rest().stream()
                            .anyMatch(given -> one.survey().changes[given.id] > 2)));
  }

  private boolean isOfAClassElsewhere(Node object) {
    return script.nodes.stream()
        .anyMatch(
            one ->
                one.is(Node.Kind.NEW)
                    && one.part(0).is(Node.Kind.NAME)
                    && object.names().contains(script.outline.targetOf(one.above()).text));
  }

  private Verdict unknown(String reason, Node node) {
    Node named = node.is(Node.Kind.CALL) || node.is(Node.Kind.ASSIGN) ? node.parts[0] : node;
    return Verdict.without(
        Kind.UNKNOWN,
        reason,
        BadInput.quote(named.path().isEmpty() ? named.text : named.path()),
        List.of(node.span));
  }

  private Verdict still(Scout scout) {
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
                script.outline.inFrames.stream()
                    .filter(this::shouldMove)
                    .findFirst()
                    .map(one -> unknown("idle", one)))
        .orElse(Verdict.without(Kind.STILL, "still", "", List.of()));
  }

  /**
   * Whether it puts something where a variable says, which our trials may have failed to change.
   */
  private boolean shouldMove(Node statement) {
    return script.outline.movesOthers
        && script.outline.movers.contains(statement)
        && !statement.is(Node.Kind.DECLARE)
        && script.outline.showsMotion(statement)
        && !statement.rest().stream()
            .allMatch(one -> Script.isPlain(one) || script.sites.alike(one, statement.parts[0]));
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
