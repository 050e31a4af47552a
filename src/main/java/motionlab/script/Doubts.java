package motionlab.script;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import motionlab.script.Verdict.Kind;
import motionlab.text.BadInput;

/** What the trials leave open. */
final class Doubts {
  private static final Pattern SELF_MOVING_CONTROLS = Pattern.compile("enableDamping|autoRotate");

  private final Script script;
  private final Scout scout;

  private final Inspection inspection;

  Doubts(Script script, Scout scout, Inspection inspection) {
    this.inspection = inspection;
    this.script = script;
    this.scout = scout;
  }

  /** The first reason not to trust what the runs showed. */
  Optional<Verdict> first(boolean wouldClear, boolean showsNothing) {
    Stream<Verdict> unknowns =
        scout.kept.stream()
            .map(one -> one.slow().unknownSource)
            .filter(one -> one.id >= 0)
            .map(one -> unknown("unknown-value", one));
    Stream<Verdict> shapers =
        scout.skippedCalls.stream()
            .filter(this::shapesTheMotion)
            .map(one -> unknown("unknown-value", one));
    boolean stepsMoveIt =
        script.outline.movers.stream()
            .anyMatch(
                one ->
                    script.callers.runsOnlyInSteps(one)
                        && script.outline.showsMotion(one)
                        && scout.ran.get(one.id)
                        && !scout.skippedCalls.contains(one));
    Stream<Verdict> calls =
        Stream.concat(
                Stream.concat(
                    scout.doubts.stream(), script.nodes.stream().filter(this::startsATween)),
                scout.skippedCalls.stream()
                    .filter(
                        call ->
                            isSelfMoving(call)
                                || movesInEveryFrame(call)
                                || (showsNothing && (mayDoItAll(call) || passesARequestOn(call)))))
            .filter(
                call ->
                    call.id >= 0
                        && (mayBringTheRateIn(call)
                            || (!stepsMoveIt && ordersAnother(call))
                            || (showsNothing
                                && !stepsMoveIt
                                && !script.callers.runsOnlyInSteps(call)
                                && !script.engine.lists("places", call.called()))))
            .map(call -> unknown("skipped-call", call));
    boolean isKnownToMove =
        inspection.rough().isPresent()
            || script.sites.all.stream()
                .map(site -> site.node().statement())
                .anyMatch(one -> script.callers.runsOnlyInSteps(one) && shouldMove(one));
    Stream<Verdict> unreached =
        scout
            .unreached()
            .filter(
                one ->
                    (!isHarmless(one)
                            && (wouldClear || one.is(Node.Kind.UNREAD) || couldCountFrames(one)))
                        || (showsNothing
                            && !isKnownToMove
                            && mayChangeANumber(one)
                            && !script.callers.runsOnlyInSteps(one)))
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
    Stream<Verdict> settings =
        script.nodes.stream()
            .filter(
                one ->
                    wouldClear
                        && one.is(Node.Kind.ASSIGN)
                        && script.engine.lists("tunes-another-mover", one.part(0).path()))
            .map(one -> unknown("skipped-call", one));
    return Stream.of(
            unknowns,
            shapers,
            calls,
            settings,
            Stream.concat(velocityForOthers(), ordersForOthers())
                .map(one -> unknown("applied-elsewhere", one)),
            unreached,
            stopped,
            handedSteps().filter(one -> wouldClear).map(one -> unknown("called-elsewhere", one)))
        .flatMap(verdicts -> verdicts.limit(1))
        .findFirst();
  }

  /**
   * Where frames move nothing, only the caller knows whether such a step is for a press or a frame.
   */
  private Stream<Node> handedSteps() {
    boolean framesStep =
        script.sites.all.stream()
            .map(site -> site.node().statement())
            .anyMatch(one -> script.outline.isInFrames(one) && script.outline.showsMotion(one));
    return script.sites.all.stream()
        .filter(
            site ->
                !framesStep
                    && script.outline.entries.containsValue(site.node().function())
                    && script.callers.pace(site.node().function()) == Callers.Pace.ONCE
                    && site.node().loop().id < 0
                    && script.sites.addsUpInAPlace(site))
        .filter(
            site ->
                site.node()
                        .function()
                        .text
                        .matches("(?i)(go_?)?(up|down|left|right|forward|back(ward)?)")
                    || site.node().function().rest().stream()
                        .filter(parameter -> parameter.holds != Slot.Holds.WHOLE)
                        .anyMatch(parameter -> parameter.text.equals(site.amount().path())))
        .map(Sites.Site::node);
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
                                .dataFlow
                                .ingredients(site.amount())
                                .anyMatch(one -> one.text.equals("velocity")));
    return isApplied || script.engine.fact("applies-velocity").isEmpty()
        ? Stream.empty()
        : script.outline.movers.stream()
            .filter(
                one ->
                    one.is(Node.Kind.ASSIGN)
                        && one.parts[0].path().matches("(\\w+\\.)?velocity(\\..)?")
                        && !script.callers.runsOnlyInSteps(one)
                        && !script.outline.inSetup.contains(one)
                        && script.dataFlow.declarationOf(one).id < 0
                        && (!one.parts[0].path().contains(".velocity")
                            || script.callers.mayRunInEveryFrame(one)
                            || one.function().text.matches("(?i)_?(on_?)?enter.*")));
  }

  /**
   * The stores in another script that is named for moving, where this one takes no steps itself.
   */
  private Stream<Node> ordersForOthers() {
    return script.engine.id().equals("unreal")
            || script.sites.all.stream()
                .anyMatch(site -> script.outline.showsMotion(site.node().statement()))
        ? Stream.empty()
        : script.nodes.stream()
            .filter(
                one ->
                    one.is(Node.Kind.ASSIGN)
                        && one.parts[0]
                            .path()
                            .matches(
                                "(?i)\\w*(movement|motor|mover)\\.\\w*(dir|speed|vel|target)\\w*")
                        && !script.callers.runsOnlyInSteps(one)
                        && !Script.isPlain(one.parts[1]));
  }

  /** Given no dt, another script may only note the order, and carry it out in its own frames. */
  private boolean ordersAnother(Node call) {
    return scout.doubts.contains(call)
        && call.part(0).is(Node.Kind.MEMBER)
        && !script.namesBase(call.part(0).part(0))
        && script.callers.runsOnlyInSteps(call)
        && !script.dataFlow.takesDt(call);
  }

  /** A tween or an agent goes on in every frame, wherever it was started. */
  private boolean mayBringTheRateIn(Node call) {
    return !call.is(Node.Kind.CALL)
        || startsATween(call)
        || isSelfMoving(call)
        || script.callers.mayRunInEveryFrame(call);
  }

  /**
   * One by name, whether or not a trial got to it; or anything else that is to run our lines over
   * time.
   */
  private boolean startsATween(Node call) {
    return (call.is(Node.Kind.CALL) || call.is(Node.Kind.NEW))
        && (call.parts[0].is(Node.Kind.MEMBER)
            || script.outline.functionsNamed(call.parts[0].text).isEmpty())
        && !script.classes.containsKey(call.parts[0].text)
        && !script.outline.spawning.contains(call)
        && (script.engine.lists("tweens", call.called())
            || script.engine.lists("tweens", call.parts[0].path())
            || ((call.above().called().equals("StartCoroutine")
                    || call.called().matches("(?i).*(tween|curve|animate|lerp|ease).*"))
                && call.rest().stream()
                    .filter(one -> one.is(Node.Kind.FUNCTION))
                    .flatMap(Node::all)
                    .anyMatch(script.outline::showsMotion)));
  }

  /** Another file's function that frames hand a changing number, and whose result then shows. */
  private boolean shapesTheMotion(Node call) {
    return call.is(Node.Kind.CALL)
        && !call.isStatement()
        && script.repeats.contains(call)
        && script.outline.movesOthers
        && script.outline.movers.contains(call.statement())
        && call.parts[0].path().matches("[A-Z]\\w*\\.\\w+")
        && !script.engine.lists("finds", call.called())
        && !script.engine.lists("makes", call.called())
        && !script.engine.classes().containsKey(call.parts[0].part(0).text)
        && call.rest().stream()
            .filter(
                given ->
                    script
                            .dataFlow
                            .sources(given)
                            .anyMatch(one -> one.isName() && script.sites.isStepped(one.text))
                        || given.function().rest().stream()
                            .anyMatch(one -> given.names().contains(one.text)))
            .anyMatch(
                given ->
                    scout.kept.stream()
                        .map(Scout.Attempt::survey)
                        .anyMatch(
                            survey ->
                                survey.changes[given.id] > Comparison.SLOW_FPS / 3
                                    && !Double.isNaN(survey.last(given, ""))));
  }

  private boolean movesInEveryFrame(Node call) {
    return call.isStatement()
        && script.repeats.contains(call)
        && !isQuiet(call)
        && !script.outline.spawning.contains(call)
        && !(call.branch().id >= 0 && script.engine.lists("asks-for-motion", call.called()))
        && (script.engine.lists("of-motion", call.called())
            || call.rest().stream().anyMatch(inspection::growsWithDt));
  }

  boolean isQuiet(Node call) {
    return script.engine.lists("quiet", call.parts[0].path())
        || script.engine.lists("quiet", call.called())
        || call.called().matches("(?i)(get|find)\\w*");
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
                .allMatch(inspection::isHarmless);
  }

  private boolean mayChangeANumber(Node statement) {
    return script.outline.movesOthers
        || statement.is(Node.Kind.UNREAD)
        || script.outline.reach(statement).stream().anyMatch(this::couldCountFrames);
  }

  boolean couldCountFrames(Node statement) {
    return script.sites.in(statement).findAny().isPresent();
  }

  /** Where nothing else moves, what a frame hands over to may be all that the script does. */
  boolean mayDoItAll(Node call) {
    return call.isStatement()
        && (script.outline.inFrames.contains(call)
            || script.engine.lists("asks-for-motion", call.called())
            || script.engine.lists("directs", call.parts[0].path())
            || (script.outline.entries.containsValue(call.function())
                && call.called().matches("(?i)set_?(speed|velocity).*")))
        && (!isQuiet(call) || script.engine.lists("directs", call.parts[0].path()))
        && (call.parts[0].is(Node.Kind.NAME)
            || script.engine.lists("directs", call.parts[0].path())
            || isOfAClassElsewhere(call.parts[0].part(0))
            || script.engine.lists("of-motion", call.called())
            || call.called().matches("(?i).*(position|scale|alpha|transition|velocity|speed).*")
            || script.engine.lists("asks-for-motion", call.parts[0].path())
            || ((script.repeats.contains(call) || script.callers.runsOnlyInSteps(call))
                && call.rest().stream()
                    .flatMap(script.dataFlow::ingredients)
                    .anyMatch(one -> one.isName() && script.engine.lists("motion", one.text)))
            || scout.kept.stream()
                .anyMatch(
                    one ->
                        call.rest().stream()
                            .anyMatch(given -> one.survey().changes[given.id] > 2)));
  }

  /** Such as rig.Kick(size) in Shake(size). */
  private boolean passesARequestOn(Node call) {
    return call.isStatement()
        && !isQuiet(call)
        && script.engine.lists("asks-for-motion", Outline.nameOf(call.function()))
        && call.function().rest().stream().anyMatch(one -> call.names().contains(one.text));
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
    Node named =
        node.is(Node.Kind.CALL) || node.is(Node.Kind.NEW) || node.is(Node.Kind.ASSIGN)
            ? node.parts[0]
            : node.text.isEmpty() ? node.all().filter(Node::isName).findFirst().orElse(node) : node;
    return Verdict.without(
        Kind.UNKNOWN,
        reason,
        BadInput.quote(named.path().isEmpty() ? named.text : named.path()),
        List.of(node.span));
  }

  /** Where it changes only its own fields, those may be for a base class that does the moving. */
  Optional<Verdict> baseElsewhere() {
    return Optional.of(Verdict.without(Kind.UNKNOWN, "base-elsewhere", "", List.of()))
        .filter(one -> script.mentions(script.engine.pattern("builds-on")));
  }

  /**
   * Whether it puts something where a variable says, which our trials may have failed to change.
   */
  boolean shouldMove(Node statement) {
    return script.outline.movesOthers
        && script.outline.movers.contains(statement)
        && !statement.is(Node.Kind.DECLARE)
        && !fillsANewVector(statement)
        && !scout.isRoundedToZero(statement)
        && !drawsAStillPicture(statement)
        && script.outline.showsMotion(statement)
        && !statement.rest().stream()
            .allMatch(one -> Script.isPlain(one) || script.sites.alike(one, statement.parts[0]));
  }

  private boolean fillsANewVector(Node statement) {
    return script
        .dataFlow
        .definitions(script.outline.targetOf(statement).part(0))
        .anyMatch(one -> one.is(Node.Kind.NEW) && Script.isPlain(one));
  }

  private boolean drawsAStillPicture(Node statement) {
    return script.engine.lists("draws", statement.called())
        && statement.function().rest().stream()
            .noneMatch(
                parameter ->
                    script.repeats.contains(statement)
                        && statement.called().startsWith("rotate")
                        && script
                            .dataFlow
                            .withLocals(statement)
                            .anyMatch(one -> one.text.equals(parameter.text)))
        && script.sites.all.stream()
            .allMatch(
                site ->
                    script.engine.lists("draws", site.node().called())
                        || script.dataFlow.declarationOf(site.node().statement()).id >= 0);
  }
}
