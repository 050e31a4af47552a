package motionlab.script;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import motionlab.script.Blame.Fault;
import motionlab.script.Recording.Channel;
import motionlab.script.Scout.Attempt;
import motionlab.script.Verdict.Kind;

/**
 * Judges one trial. Where 30 and 240 fps differ, it asks whether the script counts frames: it puts
 * frames of almost no length after each real one, two in one run and six in another. No time passes
 * in them, so a script that goes by time ends up the same in both.
 */
final class Comparison {
  static final int SLOW_FPS = 30;
  static final int FAST_FPS = 240;

  /** Both are even, so that a flag which flips in every frame ends the same way up. */
  static final int LESS_PADDING = 2;

  static final int MORE_PADDING = 6;

  /** As a part of the motion. Below this, rates count as the same. */
  static final double SAME = 0.005;

  static final double ROUNDING = 1e-6;
  private static final double TRACE = 2e-4;
  private static final double SLIGHT = 0.15;

  /** A component that moves less than this part of its vector's largest is not seen. */
  private static final double UNSEEN = 0.02;

  /** A turn that is less than this may be all error, and vanish at high rates. */
  private static final double SIDE_EFFECT = 0.2;

  /** What was found about one number. */
  record Finding(Kind kind, Channel channel, double spread, Trial trial, List<Fault> faults) {
    /** Of two alike, one with figures is the better to show. */
    static final Comparator<Finding> WORST_LAST =
        Comparator.comparing(Finding::kind).thenComparing(one -> !Double.isNaN(one.spread()));

    Finding cleared() {
      return new Finding(Kind.SAME, channel, Double.NaN, trial, List.of());
    }
  }

  private final Runner runner;
  private final Attempt attempt;
  private final Recording fast;
  private final Blame blame;
  private final Inspection inspection;
  private final Map<List<Integer>, Recording> recordings = new HashMap<>();
  private final Map<String, Channel> channels = new LinkedHashMap<>();

  Comparison(Runner runner, Attempt attempt, Inspection inspection, Predicate<Channel> isJudged) {
    this.inspection = inspection;
    this.runner = runner;
    this.attempt = attempt;
    fast = recording(FAST_FPS, 0);
    blame = new Blame(runner, attempt, fast, inspection);
    for (Recording run : List.of(attempt.slow(), fast)) {
      run.channels.values().stream()
          .filter(isJudged)
          .forEach(one -> channels.putIfAbsent(one.path(), one));
    }
  }

  static boolean moves(Channel channel) {
    return !(Curves.extent(channel.values(), 0) <= ROUNDING);
  }

  /** Throws {@link Refusal} if the run cannot be finished. */
  private Recording recording(int fps, int padding) {
    Recording run =
        recordings.computeIfAbsent(
            List.of(fps, padding), key -> runner.record(attempt.trial(), fps, padding));
    if (run.refusal != null) {
      throw run.refusal;
    }
    return run;
  }

  private Curves curves(Channel channel) {
    return Curves.of(channel.path(), attempt.slow(), fast);
  }

  /** The worst; empty if nothing moves. */
  Optional<Finding> finding() {
    List<Channel> differing = new ArrayList<>();
    List<Finding> findings = new ArrayList<>();
    for (Channel channel : channels.values()) {
      Curves curves = curves(channel);
      if (Curves.diverges(curves.slow()) || Curves.diverges(curves.fast())) {
        differing.add(channel);
      } else if (curves.widestGap() > Math.max(ROUNDING, SAME * curves.range())
          && !attempt.slow().facesLike(fast, channel.name())) {
        differing.add(channel);
      } else if (moves(channel)) {
        // Other numbers would make more of a gap that a rough line leaves.
        List<Fault> rough =
            curves.widestGap() > TRACE * curves.range()
                    && channel.change().isOuter()
                    && !attempt.trial().has(Trial.MOUSE)
                    && !attempt.slow().facesLike(fast, channel.name())
                ? blame.roughByForm(channel)
                : List.of();
        findings.add(found(rough.isEmpty() ? Kind.SAME : Kind.DRIFTS, channel, rough));
      }
    }
    // Of two that differ alike, the one that moves further is the better to show.
    differing.sort(
        Comparator.comparingDouble(
            one ->
                (one.name().contains(Changes.DRAWN) ? 20 : 0)
                    - Math.rint(curves(one).widestGap() / curves(one).range() * 10)
                    - share(one)));
    for (Channel channel : differing) {
      List<Fault> faults = isOnlyInSlowTurns(channel) ? List.of() : countingFaults(channel);
      if (!faults.isEmpty()) {
        return Optional.of(found(Kind.DEPENDS, channel, faults));
      }
    }
    differing.stream()
        .filter(one -> !(share(one) < UNSEEN) && !isOnlyInSlowTurns(one))
        .map(this::otherDifference)
        .filter(one -> one.kind() != Kind.UNKNOWN || !isSideEffect(one.channel()))
        .forEach(findings::add);
    findings.sort(
        Finding.WORST_LAST
            .reversed()
            .thenComparingDouble(one -> one.kind() == Kind.SAME ? -share(one.channel()) : 0));
    return findings.stream().findFirst();
  }

  /** Long steps about two axes add up to a turn about the third, which short ones do not. */
  private boolean isOnlyInSlowTurns(Channel channel) {
    double furthest =
        channels.values().stream()
            .filter(one -> one.name().equals(channel.name()))
            .mapToDouble(one -> Curves.extent(curves(one).fast(), FAST_FPS / SLOW_FPS))
            .max()
            .orElse(0);
    return Play.isTurn(channel.name())
        && Curves.extent(curves(channel).fast(), FAST_FPS / SLOW_FPS) < UNSEEN * furthest;
  }

  private boolean isSideEffect(Channel channel) {
    return Play.isTurn(channel.name()) && share(channel) < SIDE_EFFECT;
  }

  /** How far it moves, against the furthest of its vector's components. */
  private double share(Channel channel) {
    double furthest =
        channels.values().stream()
            .filter(one -> one.name().equals(channel.name()))
            .mapToDouble(one -> curves(one).range())
            .max()
            .orElse(0);
    return furthest == 0 ? 1 : curves(channel).range() / furthest;
  }

  private Recording lessPadded() {
    return recordings.computeIfAbsent(
        List.of(SLOW_FPS, LESS_PADDING),
        key -> runner.record(attempt.trial(), SLOW_FPS, LESS_PADDING));
  }

  /** Finding no line that counts frames does not show that none does. */
  private boolean ignoresPadding(Channel channel) {
    Curves both = Curves.of(channel.path(), lessPadded(), blame.padded());
    return lessPadded().refusal == null
        && blame.padded().refusal == null
        && both.widestGap() <= SAME * both.range();
  }

  private List<Fault> countingFaults(Channel channel) {
    Recording less = lessPadded();
    // A loop that uses dt up within one frame would not end in a frame of no length.
    return less.refusal != null || blame.padded().refusal != null
        ? List.of()
        : blame.counting(channel, less);
  }

  private Finding otherDifference(Channel channel) {
    Curves curves = curves(channel);
    if (Curves.diverges(curves.fast())) {
      // A guess that blows it up at every rate says nothing about rates.
      boolean isOurs =
          !attempt.slow().play.seen.guesses.isEmpty() || !attempt.trial().words().isEmpty();
      return found(
          isOurs ? Kind.STILL : Kind.UNKNOWN, channel, blame.lastStore(channel, "diverges"));
    }
    List<Fault> counted = blame.countedWaits();
    if (!counted.isEmpty()) {
      return found(Kind.DEPENDS, channel, counted);
    }
    List<Fault> rough = blame.rough(channel);
    if (Curves.diverges(curves.slow())) {
      return found(
          Kind.DRIFTS, channel, rough.isEmpty() ? blame.lastStore(channel, "rough") : rough);
    }
    boolean hasSteps =
        !runner.script.outline.steps.isEmpty() || channel.change().slot().writer.id < 0;
    if (curves.onlyLags(1 + (hasSteps ? SLOW_FPS / fast.play.stepsPerSecond : 0))) {
      return found(rough.isEmpty() ? Kind.SAME : Kind.DRIFTS, channel, rough);
    }
    List<Fault> missed =
        Stream.of(
                blame.missedPress(),
                blame.shortWaits(),
                blame.overtakenMoves(),
                blame.dampingInFrames())
            .flatMap(List::stream)
            .toList();
    if (!missed.isEmpty()) {
      return found(Kind.DEPENDS, channel, missed);
    }
    if (!curves.movesAtOneRateOnly() && converges(channel, curves)) {
      List<Fault> cause = rough.isEmpty() ? blame.threshold(channel) : rough;
      boolean isSlight =
          curves.meanGap() < SLIGHT || attempt.trial().has(Trial.MOUSE) || !blame.anyUsesDt();
      if (!cause.isEmpty() || (isSlight && ignoresPadding(channel))) {
        // With no rough line and no threshold, a low rate only sees the same thing in longer
        // pieces.
        return found(cause.isEmpty() ? Kind.SAME : Kind.DRIFTS, channel, cause);
      }
    }
    if (isCutOff(channel, curves)) {
      return found(Kind.SAME, channel, List.of());
    }
    List<Fault> faults = blame.other(channel);
    if (!faults.isEmpty()) {
      // A state that our world or the trial ends after one frame would last in the game.
      boolean isOneFramesWorth =
          faults.get(0).reason().equals("needless-dt")
              && inspection.needs(faults.get(0).node())
              && (curves.partAtOnce() || attempt.trial().forces() || inspection.eases());
      Finding depends = found(Kind.DEPENDS, channel, faults);
      return isOneFramesWorth ? depends.cleared() : depends;
    }
    if (rough.isEmpty()
        && !attempt.trial().forces()
        && curves.fastGoesFurther()
        && fine(channel).fastGoesFurther()) {
      return found(Kind.DEPENDS, channel, blame.lastStore(channel, "counts"));
    }
    List<Fault> cause = rough.isEmpty() && curves.swings() ? blame.threshold(channel) : rough;
    if (cause.isEmpty()) {
      cause =
          new Slips(runner.script, attempt)
              .first().map(slip -> new Fault("threshold", slip, null)).stream().toList();
    }
    if (!cause.isEmpty()) {
      return found(Kind.DRIFTS, channel, cause);
    }
    Finding unexplained = found(Kind.UNKNOWN, channel, blame.lastStore(channel, "unexplained"));
    // With dt right on every line, the runs have parted at something that our world did at once.
    return unexplained.spread() < 100 * SAME
            || (inspection.findsNoFault()
                && (inspection.rough().isPresent()
                    || ((ignoresPadding(channel)
                            || runner.script.sites.all.stream().anyMatch(inspection::isAWrap))
                        && !attempt.trial().has(Trial.MOUSE))))
        ? unexplained.cleared()
        : unexplained;
  }

  /** What a trial sets going may be stopped at once, after a step of one frame's length. */
  private boolean isCutOff(Channel channel, Curves curves) {
    Trial trial = attempt.trial();
    int[] runs = fast.play.seen.runs;
    // The first physics step may be what stops it.
    double briefly = Math.max(2, FAST_FPS / fast.play.stepsPerSecond);
    boolean ranBriefly =
        Stream.concat(
                Stream.of(channel.change().slot().writer),
                runner.script.sites.all.stream().map(site -> site.node().statement()))
            .anyMatch(one -> one.id >= 0 && runs[one.id] > 0 && runs[one.id] <= briefly);
    // A single step on a key, or in a branch that we took once, may be all that the script means.
    boolean mayBeMeant =
        trial.words().isEmpty()
            || Stream.of(Trial.KEY, Trial.IF, Trial.ELSE)
                .anyMatch(prefix -> !trial.after(prefix).isEmpty());
    boolean isAtTheStart = curves.fast()[1] != curves.fast()[0];
    long changes = Curves.changes(curves.fast());
    return (changes <= 1 && curves.widestGap() < SAME * Curves.extent(curves.fast(), 0))
        || (ranBriefly
            && (isAtTheStart
                ? changes <= briefly
                : changes <= 1 && (trial.has(Trial.MOUSE) || !mayBeMeant)));
  }

  /** A gap that comes from cutting time into frames is about a quarter at four times the rates. */
  private boolean converges(Channel channel, Curves coarse) {
    Curves fine = fine(channel);
    if (isSideEffect(channel) && fine.widestGap() < 0.5 * coarse.widestGap()) {
      return true;
    }
    return !fine.movesAtOneRateOnly()
        && Curves.extent(fine.fast(), 0) > 1e-3 * coarse.range()
        && (fine.meanGap() < 0.5 * coarse.meanGap() || fine.meanGap() < SAME);
  }

  private Curves fine(Channel channel) {
    return Curves.of(channel.path(), recording(4 * SLOW_FPS, 0), recording(4 * FAST_FPS, 0));
  }

  private Finding found(Kind kind, Channel channel, List<Fault> faults) {
    Curves curves = curves(channel);
    double extent = Curves.extent(curves.fast(), 0);
    return new Finding(
        kind,
        channel,
        100 * curves.widestGap() / (extent > ROUNDING ? extent : curves.range()),
        attempt.trial(),
        faults);
  }
}
