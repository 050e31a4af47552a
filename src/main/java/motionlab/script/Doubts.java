package motionlab.script;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import motionlab.script.Blame.Fault;
import motionlab.script.Comparison.Finding;
import motionlab.script.Scout.Attempt;
import motionlab.script.Verdict.Kind;
import motionlab.text.BadInput;

/** What the trials leave open, and what they may have caused themselves. */
final class Doubts {
  private static final Pattern SELF_MOVING_CONTROLS = Pattern.compile("enableDamping|autoRotate");

  private final Script script;
  private final Scout scout;

  Doubts(Script script, Scout scout) {
    this.script = script;
    this.scout = scout;
  }

  /** A branch that we hold open may be one that the script would leave at once. */
  Finding unlessOurDoing(Finding finding) {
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
                scout.skippedCalls.stream().filter(call -> showsNothing && mayDoItAll(call)))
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
  private boolean mayDoItAll(Node call) {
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
        && !isRoundedToZero(statement)
        && script.outline.showsMotion(statement)
        && !statement.rest().stream()
            .allMatch(one -> Script.isPlain(one) || script.sites.alike(one, statement.parts[0]));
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
