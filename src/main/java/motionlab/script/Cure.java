package motionlab.script;

import java.util.List;
import java.util.Optional;
import motionlab.script.Verdict.Kind;

/**
 * A script with its blamed lines mended, which has been run and found better.
 *
 * @param verdict the mended script's
 * @param isTuned whether it keeps what the script did at 60 fps, and so has that number in it
 */
public record Cure(String code, Verdict verdict, boolean isTuned) {
  public static final int TUNED_FPS = 60;

  /** Mending one line brings the next to light. */
  private static final int MOST_ROUNDS = 6;

  /** How far a cure may stray from the script at 60 fps, as a part of the motion. */
  private static final double FEELS_ALIKE = 0.1;

  public static Optional<Cure> of(Judge judge) {
    Optional<Cure> best = Optional.empty();
    Judge latest = judge;
    boolean isTuned = false;
    for (int round = 0; round < MOST_ROUNDS && !latest.faults.isEmpty(); round++) {
      Judge before = latest;
      Optional<Judge> next = mended(before, false).or(() -> mended(before, true));
      if (next.isEmpty()) {
        break;
      }
      isTuned |= before.verdict().kind() == Kind.DEPENDS;
      latest = next.get();
      if (isBetter(latest.verdict(), best.map(Cure::verdict).orElse(judge.verdict()))) {
        best = Optional.of(new Cure(latest.script.code, latest.verdict(), isTuned));
      }
    }
    return best;
  }

  /** What a person would do about a verdict for which there is no cure. */
  public static String advice(Verdict verdict) {
    String key = "advice." + verdict.reason();
    return Refusal.TEXT.get(Refusal.TEXT.has(key) ? key : "advice." + verdict.kind().word());
  }

  private static Optional<Judge> mended(Judge judge, boolean measuresDt) {
    String code = new Rewriter(judge.script, measuresDt).mended(judge.faults);
    if (code.equals(judge.script.code)) {
      return Optional.empty();
    }
    try {
      Script script = new Script(code, judge.script.engineId());
      return feelsAlike(judge, script)
          ? Optional.of(new Judge(script, judge.setup))
          : Optional.empty();
    } catch (Refusal e) {
      return Optional.empty();
    }
  }

  private static boolean feelsAlike(Judge judge, Script mended) {
    Verdict verdict = judge.verdict();
    List<Recording> runs =
        List.of(judge.script, mended).stream()
            .map(script -> new Runner(script, judge.setup).record(verdict.trial(), TUNED_FPS, 0))
            .toList();
    Curves curves = Curves.of(verdict.path(), runs.get(0), runs.get(1));
    return !Curves.diverges(curves.fast())
        && (curves.meanGap() < FEELS_ALIKE
            || verdict.reason().equals("fixed-dt")
            || verdict.kind() == Kind.DRIFTS);
  }

  /** A line that we cannot tell about does not undo the mending of another. */
  private static boolean isBetter(Verdict mended, Verdict old) {
    boolean wasMended =
        mended.kind() != Kind.UNKNOWN
            || List.of("unknown-value", "skipped-call", "unreached", "unread", "chance")
                .contains(mended.reason());
    return mended.kind() != Kind.STILL
        && wasMended
        && (mended.kind().compareTo(old.kind()) < 0
            || (mended.kind() == Kind.DRIFTS
                && old.kind() == Kind.DRIFTS
                && mended.spread() < old.spread() / 2));
  }
}
