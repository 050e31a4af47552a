package motionlab.script;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import motionlab.script.Blame.Fault;
import motionlab.script.Comparison.Finding;
import motionlab.script.Recording.Channel;
import motionlab.script.Scout.Attempt;
import motionlab.script.Sites.Site;
import motionlab.script.Verdict.Kind;
import motionlab.text.BadInput;

/** What the trials leave open, and what they may have caused themselves. */
final class Doubts {
  private static final Pattern SELF_MOVING_CONTROLS = Pattern.compile("enableDamping|autoRotate");

  private static final Pattern DEVICES =
      Pattern.compile("(?i)is_?(current_?device_?|using_?)?(mouse|gamepad)\\b|control_?scheme");

  private final Script script;
  private final Scout scout;

  Doubts(Script script, Scout scout) {
    this.script = script;
    this.scout = scout;
  }

  /** A flag that we set may skip the function that would have given a divisor its value too. */
  boolean isHalfSetUp(Attempt attempt) {
    Survey survey = attempt.survey();
    return !attempt.trial().after(Trial.SET).isEmpty()
        && script.nodes.stream()
            .filter(one -> one.is(Node.Kind.BINARY) && one.text.equals("/"))
            .map(one -> one.parts[1])
            .anyMatch(
                divisor ->
                    divisor.isName()
                        && survey.inFrames[divisor.id] > 1
                        && survey.total[divisor.id] == 0
                        && survey.last(divisor, "") == 0
                        && script.outline.assigned.contains(divisor.text));
  }

  /** A branch that we hold open may be one that the script would leave at once. */
  Finding unlessOurDoing(Finding finding) {
    // The moment at which a trial steps in is a frame's, even where no line runs in frames.
    boolean seesNoFrames =
        finding.trial().forces()
            && !finding.trial().has(Trial.MOUSE)
            && script.outline.movers.stream().noneMatch(script.callers::mayRunInEveryFrame);
    if ((seesNoFrames && finding.kind().compareTo(Kind.SAME) > 0)
        || (finding.kind() == Kind.DRIFTS
            && finding.trial().forces()
            && Curves.changes(finding.channel().values()) <= 1)
        || (finding.kind() == Kind.UNKNOWN
            && (finding.trial().forces() || finding.trial().has(Trial.TARGET_MOVES))
            && isDwarfed(finding.channel()))) {
      return new Finding(Kind.SAME, finding.channel(), Double.NaN, finding.trial(), List.of());
    }
    // A script that asks which device it has may mean its dt for a stick.
    boolean isForAStick =
        finding.faults().stream().anyMatch(fault -> fault.reason().equals("mouse"))
            && script.mentions(DEVICES);
    if (isForAStick) {
      return new Finding(
          Kind.UNKNOWN,
          finding.channel(),
          Double.NaN,
          finding.trial(),
          List.of(new Fault("unexplained", finding.faults().get(0).node(), null)));
    }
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
    List<Site> sites =
        finding.faults().stream().flatMap(fault -> Stream.ofNullable(fault.site())).toList();
    if (!sites.isEmpty()
        && sites.stream()
            .allMatch(site -> script.sites.isDragged(site) || wrapsByItsLength(site))) {
      return new Finding(Kind.SAME, finding.channel(), Double.NaN, finding.trial(), List.of());
    }
    // Another file's function may have put dt into the amount that we guessed for it.
    Optional<Node> guessed =
        sites.stream()
            .flatMap(site -> site.amounts().stream())
            .flatMap(script.sites::ingredients)
            .filter(
                one ->
                    scout.skippedCalls.contains(one)
                        && one.is(Node.Kind.CALL)
                        && !one.isStatement()
                        && !script.engine.lists("finds", one.called())
                        && !script.engine.lists("makes", one.called()))
            .findFirst();
    if (finding.kind() == Kind.DEPENDS && finding.faults().size() == 1 && guessed.isPresent()) {
      return new Finding(
          Kind.UNKNOWN,
          finding.channel(),
          Double.NaN,
          finding.trial(),
          List.of(new Fault("unexplained", guessed.get(), null)));
    }
    // Another trial has let the line run on, or the game would hand that function its input again
    // and again.
    boolean ranOn =
        (mayEndItself || wasCutShort)
            && finding.faults().get(0).reason().equals("needless-dt")
            && scout.kept.stream()
                .anyMatch(
                    one ->
                        !one.trial().forces()
                            && one.survey().inFrames[finding.faults().get(0).node().id]
                                > Comparison.SLOW_FPS / 2);
    boolean isInput =
        finding.faults().stream().anyMatch(fault -> fault.reason().equals("needless-dt"))
            && finding.trial().after(Trial.CALL).stream()
                .anyMatch(
                    name ->
                        name.matches("(?i).*(move|input).*")
                            && !name.equals(
                                Outline.nameOf(finding.faults().get(0).node().function())));
    if (ranOn || isInput) {
      return new Finding(Kind.SAME, finding.channel(), Double.NaN, finding.trial(), List.of());
    }
    return mayEndItself || wasCutShort
        ? new Finding(
            Kind.UNKNOWN,
            finding.channel(),
            Double.NaN,
            finding.trial(),
            List.of(new Fault("unreached", finding.faults().get(0).node(), null)))
        : finding;
  }

  /**
   * A nudge that is over in a frame or two differs by much, and yet is nothing beside the motion.
   */
  private boolean isDwarfed(Channel channel) {
    return scout.kept.stream()
        .flatMap(one -> one.slow().channels.values().stream())
        .filter(one -> one.name().equals(channel.name()))
        .anyMatch(
            one ->
                Curves.extent(channel.values(), 0) < 0.02 * Curves.extent(one.values(), 0)
                    && Curves.changes(channel.values()) <= 3);
  }

  /** A tile that moves on by its own length is catching up with our far target. */
  private boolean wrapsByItsLength(Site site) {
    Node test = site.node().within(around -> around.is(Node.Kind.IF)).part(0);
    return site.role() == Sites.Role.STEP
        && site.amount().names().stream()
            .anyMatch(
                name ->
                    name.matches("(?i).*(len|width|height|size).*")
                        && script.sites.ingredients(test).anyMatch(one -> one.text.equals(name)))
        && site.amount().names().stream().noneMatch(Blame.SPEED.asMatchPredicate());
  }

  /** The first reason not to trust what the runs showed. */
  Optional<Verdict> first(boolean wouldClear, boolean showsNothing) {
    Stream<Verdict> unknowns =
        scout.kept.stream()
            .map(one -> one.slow().unknownSource)
            .filter(one -> one.id >= 0)
            .map(one -> unknown("unknown-value", one));
    Stream<Verdict> calls =
        Stream.concat(
                scout.doubts.stream(),
                scout.skippedCalls.stream()
                    .filter(call -> isSelfMoving(call) || (showsNothing && mayDoItAll(call))))
            .filter(
                call ->
                    call.id >= 0
                        && (mayBringTheRateIn(call)
                            || (showsNothing
                                && !script.callers.runsOnlyInSteps(call)
                                && !script.engine.lists("places", call.called()))))
            .map(call -> unknown("skipped-call", call));
    Stream<Verdict> unreached =
        scout
            .unreached()
            .filter(
                one ->
                    (!isHarmless(one)
                            && (wouldClear || one.is(Node.Kind.UNREAD) || couldCountFrames(one)))
                        || (showsNothing && !script.callers.runsOnlyInSteps(one)))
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
    return Stream.of(
            unknowns,
            calls,
            velocityForOthers().map(one -> unknown("applied-elsewhere", one)),
            unreached,
            stopped)
        .flatMap(verdicts -> verdicts.limit(1))
        .findFirst();
  }

  /** The stores in a body's velocity, where nothing in this file moves the body by it. */
  private Stream<Node> velocityForOthers() {
    boolean isApplied =
        script.main.members.containsKey("velocity")
            || script.nodes.stream()
                .anyMatch(one -> script.engine.lists("applies-velocity", one.called()))
            || script.sites.all.stream()
                .anyMatch(
                    site ->
                        !site.state().path().contains("velocity")
                            && script
                                .sites
                                .ingredients(site.amount())
                                .anyMatch(one -> one.text.equals("velocity")));
    return isApplied || script.engine.fact("applies-velocity").isEmpty()
        ? Stream.empty()
        : script.outline.movers.stream()
            .filter(
                one ->
                    one.is(Node.Kind.ASSIGN)
                        && (one.parts[0].path().matches("velocity(\\..)?")
                            ? !script.callers.runsOnlyInSteps(one)
                                && !script.outline.inSetup.contains(one)
                            : one.parts[0].path().matches("\\w+\\.velocity(\\..)?")
                                && script.callers.mayRunInEveryFrame(one)));
  }

  /** A tween or an agent goes on in every frame, wherever it was started. */
  private boolean mayBringTheRateIn(Node call) {
    return !call.is(Node.Kind.CALL)
        || script.engine.lists("tweens", call.called())
        || script.engine.lists("tweens", call.parts[0].path())
        || script.callers.mayRunInEveryFrame(call);
  }

  private boolean isSelfMoving(Node call) {
    return call.parts[0].path().matches("(?i).*control.*\\.update")
        && script.mentions(SELF_MOVING_CONTROLS);
  }

  /** Whether a statement that never ran, and all that it calls, cannot bring the rate in. */
  private boolean isHarmless(Node statement) {
    Node function = statement.function();
    // Nothing shows how often a function runs that is only handed about.
    boolean isPaced = function.isStatement() || scout.ran.get(Math.max(0, function.id));
    return statement.is(Node.Kind.UNREAD)
        ? function.id >= 0 && isPaced && !script.callers.mayRunInEveryFrame(statement)
        : (isPaced && !script.callers.mayRunInEveryFrame(statement))
            || script.outline.reach(statement).stream()
                .filter(script.outline.movers::contains)
                .allMatch(this::goesByTime);
  }

  /** It adds a steady rate times dt, or puts something where it is told whatever it was before. */
  private boolean goesByTime(Node statement) {
    Node local = script.sites.declarationOf(statement);
    if (local.id >= 0 && !local.equals(statement)) {
      // What is worked out afresh in each call keeps nothing from the frame before.
      return !script.sites.feedsBack(local)
          && statement.all().noneMatch(one -> Sites.namesDt(one) || lastsAFrame(one));
    }
    List<Site> sites = script.sites.in(statement).toList();
    if (!sites.isEmpty()) {
      return sites.stream()
          .allMatch(
              site ->
                  site.role() == Sites.Role.STEP
                      && !Blame.SPEED.matcher(site.state().path()).matches()
                      && site.amounts().stream()
                          .allMatch(
                              amount ->
                                  script.sites.ingredients(amount).filter(Sites::namesDt).count()
                                      == 1)
                      && script.sites.ingredients(statement).noneMatch(this::lastsAFrame));
    }
    boolean isOthers =
        script.engine.lists("moves", statement.called())
            && !script.engine.lists("places", statement.called())
            && script.outline.reach(statement).stream()
                .noneMatch(one -> one.is(Node.Kind.FUNCTION));
    return !isOthers
        && !statement.is(Node.Kind.UNREAD)
        && !script.sites.feedsBack(statement)
        && (statement.is(Node.Kind.CALL) ? Stream.<Node>of() : statement.all())
            .noneMatch(one -> Sites.namesDt(one) || lastsAFrame(one));
  }

  private boolean lastsAFrame(Node node) {
    return Scout.FRAME_COUNT.matcher(node.text).matches()
        || Blame.FIXED_DT.matcher(node.text).matches()
        || ((node.isName() || node.is(Node.Kind.CALL))
            && script.engine.lists("mouse-moves", script.source(node)));
  }

  private boolean couldCountFrames(Node statement) {
    return script.sites.in(statement).findAny().isPresent();
  }

  /** Where nothing else moves, what a frame hands over to may be all that the script does. */
  private boolean mayDoItAll(Node call) {
    return call.isStatement()
        && script.outline.inFrames.contains(call)
        && !script.engine.lists("quiet", call.parts[0].path())
        && !script.engine.lists("quiet", call.called())
        && !call.called().matches("(?i)(get|find)\\w*")
        && (call.parts[0].is(Node.Kind.NAME)
            || isOfAClassElsewhere(call.parts[0].part(0))
            || call.called()
                .matches(
                    "(?i).*(update|tick|process|run|step|move|turn|rotat|look|aim|follow|shake|fade|zoom).*")
            || call.rest().stream()
                .flatMap(script.sites::ingredients)
                .anyMatch(one -> one.isName() && script.engine.lists("motion", one.text))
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

  static Verdict unknown(String reason, Node node) {
    Node named = node.is(Node.Kind.CALL) || node.is(Node.Kind.ASSIGN) ? node.parts[0] : node;
    return Verdict.without(
        Kind.UNKNOWN,
        reason,
        BadInput.quote(named.path().isEmpty() ? named.text : named.path()),
        List.of(node.span));
  }

  /** For a script in which nothing was seen to move. */
  Verdict ofStillness() {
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
                                    || (couldCountFrames(one)
                                        && !script.outline.inSetup.contains(one)))
                                && shouldMove(one)
                                && !script.callers.runsOnlyInSteps(one))
                    .findFirst()
                    .map(one -> unknown("idle", one)))
        .or(
            () ->
                script.nodes.stream()
                    .filter(
                        one ->
                            launches(one) || (script.callers.runsOnlyInSteps(one) && mayMove(one)))
                    .findFirst()
                    .map(one -> Verdict.without(Kind.SAME, "in-step", "", List.of())))
        .orElse(
            script.mentions(script.engine.pattern("builds-on"))
                ? Verdict.without(Kind.UNKNOWN, "base-elsewhere", "", List.of())
                : Verdict.without(Kind.STILL, "still", "", List.of()));
  }

  /**
   * Whether it puts something where a variable says, which our trials may have failed to change.
   */
  private boolean shouldMove(Node statement) {
    return script.outline.movesOthers
        && script.outline.movers.contains(statement)
        && !statement.is(Node.Kind.DECLARE)
        && !isRoundedToZero(statement)
        && !drawsAStillPicture(statement)
        && script.outline.showsMotion(statement)
        && !statement.rest().stream()
            .allMatch(one -> Script.isPlain(one) || script.sites.alike(one, statement.parts[0]));
  }

  private boolean mayMove(Node node) {
    return shouldMove(node)
        || script.engine.lists("belongs-in-step", node.called())
        || scout.doubts.contains(node)
        || (scout.skippedCalls.contains(node) && mayDoItAll(node));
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

  private boolean drawsAStillPicture(Node statement) {
    return script.engine.lists("draws", statement.called())
        && script.sites.all.stream()
            .allMatch(
                site ->
                    script.engine.lists("draws", site.node().called())
                        || script.sites.declarationOf(site.node().statement()).id >= 0);
  }

  /** As 1 / 10 is in whole numbers, which no trial can change. */
  private boolean isRoundedToZero(Node statement) {
    return statement
        .all()
        .anyMatch(
            one ->
                one.text.equals("/")
                    && scout.kept.stream()
                        .map(Attempt::survey)
                        .allMatch(
                            survey -> survey.wasWhole[one.id] && !survey.wasEverSomething[one.id]));
  }
}
