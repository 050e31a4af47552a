package motionlab.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import motionlab.script.Node.Kind;
import motionlab.script.Recording.Channel;
import motionlab.script.Scout.Attempt;
import motionlab.script.Sites.Role;
import motionlab.script.Sites.Site;
import org.jspecify.annotations.Nullable;

/**
 * Finds the lines behind a difference: it changes what a suspect does, and runs the trial again.
 */
final class Blame {
  static final Pattern FIXED_DT =
      Pattern.compile("(?i)fixed_?delta_?time|get_?physics_?process_?delta_?time");
  static final Pattern SPEED =
      Pattern.compile("(?i).*(vel|speed|motion).*|(.*\\.)?v[xyz]?(\\..*)?");

  /** Any other body may give its new position at once, though its transform does not. */
  private static final Pattern FLAT_BODY = Pattern.compile("Rigidbody2D");

  private static final int MOST_SUSPECTS = 12;

  /** An amount that changes in more frames than this follows a curve, and not a few key presses. */
  private static final int CURVING = 8;

  /**
   * What is wrong, and where.
   *
   * @param site null if it is not at one
   */
  record Fault(String reason, Node node, @Nullable Site site) {}

  private final Runner runner;
  private final Script script;
  private final Attempt attempt;
  private final Survey survey;
  private final Inspection inspection;
  private final Recording fast;
  private final Map<List<Object>, Recording> reruns = new HashMap<>();
  private @Nullable Attempt padded;

  Blame(Runner runner, Attempt attempt, Recording fast, Inspection inspection) {
    this.inspection = inspection;
    this.runner = runner;
    this.attempt = attempt;
    this.fast = fast;
    script = runner.script;
    survey = attempt.survey();
  }

  private Attempt paddedAttempt() {
    if (padded == null) {
      Play play = runner.play(attempt.trial());
      Survey watching = new Survey(play);
      padded =
          new Attempt(
              attempt.trial(),
              runner.record(play, Comparison.SLOW_FPS, Comparison.MORE_PADDING),
              watching);
    }
    return padded;
  }

  Recording padded() {
    return paddedAttempt().slow();
  }

  /** The trial again, with some nodes' values changed. It is run once for each purpose. */
  private Recording rerun(
      Object purpose,
      List<Node> nodes,
      int fps,
      int padding,
      BiFunction<Play, Object, Object> change) {
    return reruns.computeIfAbsent(
        List.of(purpose, fps, padding),
        key -> {
          Play play = runner.play(attempt.trial());
          play.machine.watcher =
              (node, value) -> nodes.contains(node) ? change.apply(play, value) : value;
          return runner.record(play, fps, padding);
        });
  }

  private static Object times(Play play, Object value, double factor) {
    return play.machine.arithmetic.binary("*", value, factor, Node.NONE);
  }

  /** What makes the channel move in frames in which no time passes; nothing if it does not. */
  List<Fault> counting(Channel channel, Recording less) {
    Survey watched = paddedAttempt().survey();
    List<Site> suspects =
        script.sites.all.stream()
            // A factor of something that starts afresh in each frame cannot add up.
            .filter(site -> site.role() != Role.FACTOR || script.sites.keeps(site))
            .filter(site -> goesOnInPadding(site, watched))
            .limit(MOST_SUSPECTS)
            .toList();
    Curves both = Curves.of(channel.path(), less, padded());
    boolean counts =
        Curves.diverges(both.fast())
            ? Math.abs(both.slow()[2] - both.fast()[2]) > 1e-3 * Math.abs(both.slow()[2])
            : both.widestGap() > Math.max(10 * Comparison.ROUNDING, 2e-5 * both.range());
    List<Site> closing = new ArrayList<>();
    List<Site> others = new ArrayList<>();
    // What is over within the lesser padding shows only when the site sits out all of it.
    int spared = counts ? Comparison.LESS_PADDING : 0;
    for (Site site : suspects.stream().filter(one -> counts || one.state().id >= 0).toList()) {
      if (!closing.isEmpty() && runner.isRunningLow()) {
        break;
      }
      Recording without =
          rerun(
              List.of(site, spared),
              site.amounts(),
              Comparison.SLOW_FPS,
              Comparison.MORE_PADDING,
              (play, value) -> play.padding <= spared ? value : idle(site.role(), play, value));
      Curves left = Curves.of(channel.path(), less, without);
      if (differ(channel, padded(), without)) {
        (left.meanGap() * left.range() < both.meanGap() * both.range() ? closing : others)
            .add(site);
      }
    }
    List<Site> guilty = closing.isEmpty() ? others : closing;
    if (!guilty.isEmpty() || !counts) {
      return guilty.stream()
          .map(site -> new Fault(countingReason(site), site.node(), site))
          .toList();
    }
    // Cutting a fraction off takes a whole step, however short the frame.
    List<Fault> truncated =
        roundedStep(site -> isWhole(site.state()) && watched.changes[site.state().id] > 1);
    if (!truncated.isEmpty()) {
      return truncated;
    }
    List<Fault> changing =
        first(
            one ->
                watched.changesInPadding[one.id]
                    && !(both.onlyLags(0) && one.loop().id >= 0 && !one.loop().waits())
                    && (script.outline.movers.contains(one.statement())
                        || Scout.FRAME_COUNT.matcher(one.text).matches()),
            "counts");
    Node writer = channel.change().slot().writer;
    if (!changing.isEmpty()
        && writer.all().anyMatch(one -> watched.changesInPadding[one.id])
        && script.outline.movers.contains(writer)
        && !Scout.FRAME_COUNT.matcher(changing.get(0).node().text).matches()) {
      return lastStore(channel, "counts");
    }
    int[] runs = padded().play.seen.runs;
    return !changing.isEmpty() || both.onlyLags(1)
        ? changing
        : first(
            one -> one.is(Kind.WAIT) && runs[one.id] > 1.5 * less.play.seen.runs[one.id], "counts");
  }

  private boolean goesOnInPadding(Site site, Survey watched) {
    // A coroutine may come to it only every few frames.
    if (site.state().id >= 0
        && site.node().function().waits()
        && !usesDt(site)
        && watched.changes[site.state().id] > 2 + 1.5 * survey.changes[site.state().id]
        && Script.isPlain(site.amount())) {
      return true;
    }
    // A count of a few frames is over before the padding is.
    if (survey.carriesOver[site.node().id]
        && watched.carriesOver[site.node().id]
        && survey.changesOfSize[site.amount().id] == 1
        && !usesDt(site)) {
      return true;
    }
    long busy = site.amounts().stream().filter(one -> watched.isSomethingInPadding[one.id]).count();
    boolean adds = site.role() == Role.STEP || site.role() == Role.FORCE;
    return busy >= (adds ? 1 : site.amounts().size())
        && (site.state().id < 0 || watched.changesInPadding[site.state().id]);
  }

  private static Object idle(Role role, Play play, Object amount) {
    return switch (role) {
      case FACTOR, DIVISOR -> 1.0;
      case PARTS -> 1e18;
      default -> times(play, amount, 0);
    };
  }

  private static boolean differ(Channel channel, Recording one, Recording other) {
    Curves curves = Curves.of(channel.path(), one, other);
    return Curves.diverges(curves.slow())
        ? !Arrays.equals(curves.slow(), curves.fast())
        : !(curves.widestGap() <= 1e-6 * (1 + curves.range()));
  }

  private String countingReason(Site site) {
    if (site.amounts().stream()
        .flatMap(script.dataFlow::ingredients)
        .anyMatch(one -> FIXED_DT.matcher(one.text).matches())) {
      return "fixed-dt";
    }
    return site.role() == Role.FORCE ? "force" : "counts";
  }

  private boolean usesDt(Site site) {
    return script.sites.usesDt(site, survey);
  }

  /** The sites that take a rate to hold still for a whole frame, although it does not. */
  List<Fault> rough(Channel channel) {
    return script.sites.all.stream()
        .filter(
            site ->
                survey.inFrames[site.node().id] > 2
                    && (curves(site) || isSteered(site))
                    && usesDt(site)
                    && !script.sites.looksExact(site))
        .limit(MOST_SUSPECTS)
        .filter(
            site ->
                differ(
                    channel,
                    attempt.slow(),
                    rerun(
                        site,
                        site.amounts(),
                        Comparison.SLOW_FPS,
                        0,
                        (play, value) -> times(play, value, 0.9))))
        .sorted((a, b) -> Boolean.compare(a.role() == Role.STEP, b.role() == Role.STEP))
        .map(site -> new Fault(site.role() == Role.STEP ? "euler" : "rough", site.node(), site))
        .toList();
  }

  /** Those that ease, gain speed or steer, and so are rough with any numbers. */
  List<Fault> roughByForm(Channel channel) {
    return rough(channel).stream()
        .filter(
            fault ->
                fault.site() != null
                    && (fault.site().role() != Role.STEP
                        || isSpeed(fault.site().state())
                        || isSteered(fault.site())))
        .toList();
  }

  boolean anyUsesDt() {
    return script.outline.movers.stream().flatMap(Node::all).anyMatch(one -> survey.isDt(one));
  }

  /** Whether it is a step along a heading that frames turn meanwhile. */
  private boolean isSteered(Site site) {
    Predicate<Site> turns =
        one -> Play.isTurn(one.state().path()) || one.node().called().matches("(?i).*rotat.*");
    boolean isAlongHeading =
        attempt.trial().words().containsAll(Trial.STEERING)
            || (!attempt.trial().has(Trial.MOUSE)
                && (survey.changes[site.amount().id] > CURVING
                    || site.node().called().matches("(?i).*(translate|local).*"))
                && script.sites.all.stream()
                    .anyMatch(
                        one ->
                            turns.test(one)
                                && survey.inFrames[one.node().id] > CURVING
                                && usesDt(one)));
    return isAlongHeading
        && site.role() == Role.STEP
        && site.amounts().stream()
            .anyMatch(one -> !paddedAttempt().survey().isSomethingInPadding[one.id])
        && !turns.test(site)
        && attempt.slow().channels.values().stream()
            .anyMatch(one -> Play.isTurn(one.name()) && Curves.changes(one.values()) > CURVING);
  }

  private boolean curves(Site site) {
    boolean stateChanges = site.state().id >= 0 && survey.changes[site.state().id] > 2;
    return switch (site.role()) {
      case FORCE -> false;
      case STEP ->
          !inspection.takesHalfSteps(site.node().function())
              && site.amounts().stream()
                  .anyMatch(one -> !paddedAttempt().survey().isSomethingInPadding[one.id])
              && ((site.state().id >= 0
                      && survey.changesOfSize[site.state().id] > 2
                      && isSpeed(site.state())
                      && isMovedByHand(site))
                  || site.amounts().stream()
                      .anyMatch(one -> survey.changesOfSize[one.id] > CURVING));
      case FACTOR, DIVISOR -> stateChanges && script.sites.keeps(site);
      default -> stateChanges;
    };
  }

  /** The physics step takes a speed as it finds it, and so only lags. */
  private boolean isMovedByHand(Site speed) {
    return !speed.state().path().matches("(?i).*\\.(linear_?|angular_?)?velocity(\\.[xyz])?")
        || script.sites.all.stream()
            .anyMatch(
                other ->
                    other.role() == Role.STEP
                        && !SPEED.matcher(other.state().path()).matches()
                        && survey.inFrames[other.node().id] > 2
                        && usesDt(other));
  }

  /** By its name, or because it is multiplied by dt. */
  private boolean isSpeed(Node state) {
    return SPEED.matcher(state.path()).matches()
        || script.nodes.stream()
            .anyMatch(
                one ->
                    one.is(Kind.BINARY)
                        && one.text.equals("*")
                        && one.parts[0]
                            .all()
                            .anyMatch(
                                factor ->
                                    (state.path().isEmpty()
                                            ? script.sites.alike(factor, state)
                                            : factor.path().equals(state.path()))
                                        && !factor.above().is(Kind.MEMBER)
                                        && !factor.above().called().matches("(?i)sinf?|cosf?"))
                        && survey.isDt(one.parts[1]));
  }

  /** A loop that moves something and waits a frame, as often at one rate as at another. */
  List<Fault> countedWaits() {
    int[] runs = attempt.slow().play.seen.runs;
    return first(
        one ->
            one.is(Kind.WAIT)
                && runs[one.id] > 3
                && runs[one.id] == fast.play.seen.runs[one.id]
                && script.engine.lists("waits-a-frame", script.source(one))
                && script.outline.reach(one.loop()).stream()
                    .anyMatch(script.outline.movers::contains),
        "counts");
  }

  List<Fault> shortWaits() {
    return first(attempt::isAShortWait, "short-wait");
  }

  /** A body's moves in frames, each from where the last step left it. */
  List<Fault> overtakenMoves() {
    return first(
        one ->
            one.called().equals("MovePosition")
                && survey.inFrames[one.id] > 2
                && (script.mentions(FLAT_BODY)
                    || !inspection.isHarmless(one)
                    || script
                        .dataFlow
                        .ingredients(one)
                        .anyMatch(read -> read.path().equals("transform.position"))),
        "last-move");
  }

  /** SmoothDamp reads dt itself, so a time to arrive that has dt in it is a number of frames. */
  List<Fault> dampingInFrames() {
    return first(
        one ->
            survey.isDt(one)
                && one.isName()
                && one.above().text.equals("*")
                && one.within(call -> call.called().startsWith("SmoothDamp"))
                    .part(4)
                    .all()
                    .anyMatch(one::equals),
        "needless-dt");
  }

  List<Fault> missedPress() {
    return first(survey::isAPressInAStep, "missed-press");
  }

  /** For a difference that neither counts frames nor shrinks with them. */
  List<Fault> other(Channel channel) {
    List<Fault> rounded = roundedStep(site -> isWhole(site.state()) || isRounded(site.amount()));
    if (!rounded.isEmpty()) {
      return rounded;
    }
    List<Fault> forgotten =
        first(
            one ->
                one.is(Kind.REF)
                    && one.above().called().startsWith("SmoothDamp")
                    && survey.inFrames[one.id] > 2
                    && one.function()
                        .all()
                        .anyMatch(
                            local ->
                                local.is(Kind.DECLARE)
                                    && local.text.equals(one.path())
                                    && local.loop().equals(one.loop())),
            "lost-speed");
    if (!forgotten.isEmpty()) {
      return forgotten;
    }

    Curves curves = Curves.of(channel.path(), attempt.slow(), fast);
    double gap = curves.meanGap();
    List<Node> reads =
        script.nodes.stream()
            .filter(
                one ->
                    survey.isDt(one)
                        && (one.isName() || one.is(Kind.CALL))
                        && one.above().text.matches(one.loop().waits() ? "[-+*/]" : "[*/]"))
            .filter(one -> script.outline.movers.contains(one.statement()))
            .sorted(Comparator.comparing(inspection::needs))
            .limit(MOST_SUSPECTS)
            .toList();
    for (Node read : reads) {
      if (gapWith(
              channel,
              read,
              List.of(read),
              play -> play.inStep ? 1 : 1 / (Cure.TUNED_FPS * play.dt))
          < 0.4 * gap) {
        boolean isMouse = attempt.trial().has(Trial.MOUSE);
        return List.of(new Fault(isMouse ? "mouse" : "needless-dt", read, null));
      }
    }
    List<Node> moves =
        script.nodes.stream()
            .filter(one -> attempt.trial().has(Trial.MOUSE) && script.isMouseMove(one))
            .toList();
    if (!moves.isEmpty()
        && (gapWith(channel, moves, moves, play -> 1 / (Cure.TUNED_FPS * play.wallDt)) < 0.4 * gap
            || (attempt.trial().guess() <= 1 && curves.goesTwiceAsFar()))) {
      return List.of(new Fault("mouse-frame", moves.get(0), null));
    }
    return List.of();
  }

  /** The first step by dt that has a part in the motion, and loses its fraction. */
  private List<Fault> roundedStep(Predicate<Site> rounds) {
    return script.sites.all.stream()
        .filter(rounds)
        .filter(site -> usesDt(site) && script.outline.movers.contains(site.node().statement()))
        .limit(1)
        .map(site -> new Fault("whole", site.node(), null))
        .toList();
  }

  private boolean isWhole(Node state) {
    return state.id >= 0 && survey.wasWhole[state.id];
  }

  private boolean isRounded(Node amount) {
    return script
        .dataFlow
        .ingredients(amount)
        .anyMatch(
            one ->
                (one.holds == Slot.Holds.WHOLE && one.is(Kind.CAST))
                    || one.called().matches("(?i)int|(round|floor|ceil)(i|ToInt)?"));
  }

  /** The gap between the rates once some nodes' values are multiplied. */
  private double gapWith(
      Channel channel, Object purpose, List<Node> nodes, ToDoubleFunction<Play> factor) {
    BiFunction<Play, Object, Object> change =
        (play, value) -> times(play, value, factor.applyAsDouble(play));
    return Curves.of(
            channel.path(),
            rerun(purpose, nodes, Comparison.SLOW_FPS, 0, change),
            rerun(purpose, nodes, Comparison.FAST_FPS, 0, change))
        .meanGap();
  }

  /** The first test of a size that turns out both ways, or else a wait. */
  List<Fault> threshold(Channel channel) {
    int[] runs = attempt.slow().play.seen.runs;
    List<Fault> tests =
        first(
            one ->
                one.is(Kind.BINARY)
                    && one.text.matches("[<>]=?")
                    && one.statement().is(Kind.IF)
                    && runs[one.statement().parts[1].id] > 1
                    && runs[one.statement().parts[1].id] < runs[one.statement().id]
                    && script.outline.relevant.containsAll(one.names())
                    && script.sites.all.stream()
                        .noneMatch(
                            site ->
                                site.node().branch().equals(one.statement())
                                    && site.node()
                                            .branch()
                                            .parts[1]
                                            .all()
                                            .filter(part -> part.is(Kind.ASSIGN))
                                            .count()
                                        < 3
                                    && inspection.isAWrap(site))
                    && differ(
                        channel,
                        attempt.slow(),
                        rerun(
                            one,
                            List.of(one),
                            Comparison.SLOW_FPS,
                            0,
                            (play, value) -> value.equals(false))),
            "threshold");
    List<Fault> waits = first(one -> one.is(Kind.WAIT) && runs[one.id] > 0, "threshold");
    return tests.isEmpty() ? waits : tests;
  }

  List<Fault> lastStore(Channel channel, String reason) {
    Node writer = channel.change().slot().writer;
    return writer.id >= 0
        ? List.of(new Fault(reason, writer, null))
        : first(script.outline.movers::contains, reason);
  }

  private List<Fault> first(Predicate<Node> test, String reason) {
    return script.nodes.stream()
        .filter(test)
        .limit(1)
        .map(node -> new Fault(reason, node, null))
        .toList();
  }
}
