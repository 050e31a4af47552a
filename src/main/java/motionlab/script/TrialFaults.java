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

/** Differences between rates that a trial caused itself, and that a game would not show. */
final class TrialFaults {
  static final Pattern DEVICES =
      Pattern.compile("(?i)is_?(current_?device_?|using_?)?(mouse|gamepad)\\b|control_?scheme");

  private final Script script;
  private final Scout scout;

  private final Inspection inspection;

  TrialFaults(Script script, Scout scout, Inspection inspection) {
    this.inspection = inspection;
    this.script = script;
    this.scout = scout;
  }

  /** The finding as it is, or cleared or put in doubt where the trial may have caused it. */
  Finding unlessOurDoing(Finding finding, Attempt attempt) {
    if (isOnlyTiming(finding) || (Double.isNaN(finding.spread()) && isHalfSetUp(attempt))) {
      return finding.cleared();
    } else if (has(finding, "mouse") && script.mentions(DEVICES)) {
      // A script that asks which device it has may mean its dt for a stick.
      return doubted(finding, "unexplained", finding.faults().get(0).node());
    }
    List<Site> sites =
        finding.faults().stream().flatMap(fault -> Stream.ofNullable(fault.site())).toList();
    if (sites.isEmpty()
        && has(finding, "counts")
        && inspection.findsNoFault()
        && script.sites.all.stream().anyMatch(inspection::isAWrap)) {
      return finding.cleared();
    } else if (!sites.isEmpty()
        && sites.stream()
            .allMatch(
                site ->
                    script.sites.isDragged(site)
                        || wrapsByItsLength(site)
                        || answersAButtonEvent(site)
                        || inspection.isAWrap(site))) {
      return finding.cleared();
    }
    if (has(finding, "counts")
        && !sites.isEmpty()
        && sites.stream()
            .allMatch(site -> inspection.hasItsDt(site) || shakesAnothersCamera(site))) {
      return doubted(finding, "unexplained", sites.get(0).node());
    }
    Optional<Node> guessed = guessedCall(sites);
    if (finding.kind() == Kind.DEPENDS
        && sites.size() == finding.faults().size()
        && sites.stream().allMatch(site -> guessedCall(List.of(site)).isPresent())
        && guessed.isPresent()) {
      return doubted(finding, "unexplained", guessed.get());
    }
    boolean isForced =
        finding.kind() == Kind.DEPENDS
            && !has(finding, "missed-press")
            && (mayEndItself(finding) || followsAWallTest(finding));
    if (isHandedInput(finding)) {
      return finding.cleared();
    }
    return isForced ? doubted(finding, "unreached", finding.faults().get(0).node()) : finding;
  }

  private static Finding doubted(Finding finding, String reason, Node node) {
    return new Finding(
        Kind.UNKNOWN,
        finding.channel(),
        Double.NaN,
        finding.trial(),
        List.of(new Fault(reason, node, null)));
  }

  private static boolean has(Finding finding, String reason) {
    return finding.faults().stream().anyMatch(fault -> fault.reason().equals(reason));
  }

  /** The moment at which a trial steps in is a frame's, even where no line runs in frames. */
  private boolean isOnlyTiming(Finding finding) {
    Trial trial = finding.trial();
    boolean seesNoFrames =
        trial.forces()
            && !trial.has(Trial.MOUSE)
            && script.outline.movers.stream().noneMatch(script.callers::mayRunInEveryFrame);
    return (seesNoFrames && finding.kind().compareTo(Kind.SAME) > 0)
        || (finding.kind() == Kind.DRIFTS
            && trial.forces()
            && (Curves.changes(finding.channel().values()) <= 1
                || finding.faults().stream()
                    .allMatch(one -> script.callers.runsOnlyInSteps(one.node()))))
        || (finding.kind() == Kind.UNKNOWN
            && (trial.forces() || trial.has(Trial.TARGET_MOVES))
            && isDwarfed(finding.channel()));
  }

  /** A flag that we set may skip the function that would have given a divisor its value too. */
  private boolean isHalfSetUp(Attempt attempt) {
    Survey survey = attempt.survey();
    return !attempt.trial().after(Trial.SET).isEmpty()
        && script.nodes.stream()
            .filter(one -> one.is(Node.Kind.BINARY) && one.text.equals("/"))
            .map(one -> one.parts[1])
            .filter(divisor -> divisor.isName() && script.outline.assigned.contains(divisor.text))
            .anyMatch(
                divisor ->
                    survey.inFrames[divisor.id] > 1
                        && survey.last(divisor, "") == 0
                        && !survey.wasEverSomething[divisor.id]);
  }

  /** Another file's function may have put dt into the amount that we guessed for it. */
  private Optional<Node> guessedCall(List<Site> sites) {
    return sites.stream()
        .flatMap(site -> site.amounts().stream())
        .flatMap(script.dataFlow::withArguments)
        .flatMap(script.dataFlow::sources)
        .filter(
            one ->
                script.callers.mayRunInEveryFrame(one)
                    && scout.skippedCalls.contains(one)
                    && one.is(Node.Kind.CALL)
                    && !one.isStatement())
        .filter(
            call ->
                !script.engine.lists("finds", call.called())
                    && !script.engine.lists("makes", call.called()))
        .findFirst();
  }

  /** Whoever hands it over may put it back in its place before each frame. */
  private boolean shakesAnothersCamera(Site site) {
    Node function = site.node().function();
    return site.role() == Sites.Role.STEP
        && script.outline.label(function).concat(script.main.name).matches("(?i).*shake.*")
        && script.outline.entries.containsValue(function)
        && function.rest().stream()
            .anyMatch(
                parameter ->
                    site.node().statement().part(0).path().startsWith(parameter.text + "."));
  }

  /** A branch that we hold open may be one that the script would leave at once. */
  private boolean mayEndItself(Finding finding) {
    List<String> forced = finding.trial().forcedConditions();
    String moved = finding.channel().change().slot().name;
    return script.nodes.stream()
        .filter(one -> one.is(Node.Kind.IF) && forced.contains(script.nameOf(one.parts[0])))
        .map(one -> one.parts[0])
        .filter(test -> test.names().stream().noneMatch(name -> name.matches("(?i).*dist.*")))
        .flatMap(script.dataFlow::ingredients)
        .anyMatch(read -> read.isName() && moved.equals(read.text));
  }

  /** In the game, the step that such a test allows changes its next answer. */
  private boolean followsAWallTest(Finding finding) {
    Node step = finding.faults().get(0).node();
    return finding.trial().text().contains("test_move")
        && step.function().all().anyMatch(one -> one.called().equals("test_move"));
  }

  /** The game would hand such a function its input again and again, and we did so once. */
  private static boolean isHandedInput(Finding finding) {
    return has(finding, "needless-dt")
        && finding.trial().after(Trial.CALL).stream()
            .filter(name -> name.matches("(?i).*(move|input).*"))
            .anyMatch(
                name -> !name.equals(Outline.nameOf(finding.faults().get(0).node().function())));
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

  /** We hand an event to such a function in every frame, and the game one for each click. */
  private static boolean answersAButtonEvent(Site site) {
    return site.node()
            .within(
                one ->
                    one.is(Node.Kind.IF)
                        && one.parts[0].names().contains("InputEventMouseButton")
                        && site.node().within(one.parts[1]::equals).id >= 0)
            .id
        >= 0;
  }

  /** A tile that moves on by its own length is catching up with our far target. */
  private boolean wrapsByItsLength(Site site) {
    Node test = site.node().branch().part(0);
    return site.role() == Sites.Role.STEP
        && site.amount().names().stream()
            .anyMatch(
                name ->
                    name.matches("(?i).*(len|width|height|size).*")
                        && script.dataFlow.ingredients(test).anyMatch(one -> one.text.equals(name)))
        && site.amount().names().stream().noneMatch(Blame.SPEED.asMatchPredicate());
  }
}
