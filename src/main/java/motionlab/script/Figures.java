package motionlab.script;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.text.Decimal;

/** Says how one motion differs at two frame rates, in the figures that a player would notice. */
public final class Figures {
  private static final double SECONDS = 3;

  private Figures() {}

  /** Of what a verdict is about, as the script is written. */
  public static Optional<String> of(Judge judge, double slowFps, double fastFps) {
    Verdict verdict = judge.verdict();
    if (verdict.blamed().isEmpty() || verdict.name().isEmpty()) {
      return Optional.empty();
    }
    Setup given = judge.setup;
    Reading reading = reading(judge);
    boolean isShown = reading.followed().equals(given.followed()) && !Double.isNaN(given.from());
    Setup setup =
        new Setup(
            reading.followed(),
            reading.target(),
            reading.axis(),
            isShown ? given.from() : reading.declared().getOrDefault(reading.followed(), 0.0),
            given.to(),
            given.values(),
            given.fixedFps());
    return of(
        run(judge.script, setup, verdict.trial(), slowFps),
        slowFps,
        run(judge.script, setup, verdict.trial(), fastFps),
        fastFps);
  }

  /** The reading that draws what a verdict is about. */
  public static Reading reading(Judge judge) {
    Verdict verdict = judge.verdict();
    boolean isPlace = verdict.part().matches("[xyz]") && !Play.isTurn(verdict.name());
    Setup choices =
        new Setup(
            verdict.path(),
            judge.setup.target(),
            isPlace ? verdict.part() : "",
            0,
            0,
            judge.setup.values(),
            0);
    return Reading.of(judge.script, choices, verdict.trial());
  }

  private static double[] run(Script script, Setup setup, Trial trial, double fps) {
    Motion motion = new Motion(script, setup, trial, Keyboard.USUAL, false);
    double[] positions = new double[(int) (SECONDS * fps) + 1];
    for (int frame = 0; frame < positions.length; frame++) {
      positions[frame] = motion.position();
      motion.advance(1 / fps);
    }
    return positions;
  }

  /** Each array has a position for every frame from 0. Empty where the figures would be alike. */
  public static Optional<String> of(double[] slow, double slowFps, double[] fast, double fastFps) {
    if (slow.length < 3 || fast.length < 3 || Curves.diverges(fast)) {
      return Optional.empty();
    } else if (Curves.diverges(slow)) {
      return Optional.of(Refusal.TEXT.get("figures.diverges", slowFps));
    }
    double[] fuller = Curves.extent(fast, 0) >= Curves.extent(slow, 0) ? fast : slow;
    double trip = fuller[fuller.length - 1] - fuller[0];
    double way = Math.signum(fuller[firstMove(fuller)] - fuller[0]);
    boolean turnsBack =
        Stream.of(slow, fast)
            .anyMatch(
                run -> peak(run, way) > 1.3 * Math.max(0, way * (run[run.length - 1] - run[0])));
    boolean settles =
        isSettling(fast)
            && Math.abs(slow[slow.length - 1] - fast[fast.length - 1]) < 0.3 * Math.abs(trip);
    double halfway = (fuller[0] + restingPlace(fuller)) / 2;
    double[] lasts = {lastMove(slow) / slowFps, lastMove(fast) / fastFps};
    // A shake's peaks and speeds are those of its noise.
    boolean isAShake =
        Stream.of(slow, fast).allMatch(run -> turns(run) >= 3 && lastMove(run) < run.length - 2)
            && Math.abs(lasts[0] - lasts[1]) > 1 / Math.min(slowFps, fastFps);
    List<Map.Entry<String, double[]>> figures =
        List.of(
            Map.entry("lasts", isAShake ? lasts : new double[2]),
            Map.entry(
                "peak",
                turnsBack ? new double[] {peak(slow, way), peak(fast, way)} : new double[2]),
            Map.entry(
                "halfway",
                settles
                    ? new double[] {
                      timeOf(slow, halfway) / slowFps, timeOf(fast, halfway) / fastFps
                    }
                    : new double[2]),
            Map.entry("speed", new double[] {topSpeed(slow, slowFps), topSpeed(fast, fastFps)}));
    for (Map.Entry<String, double[]> figure : figures) {
      double[] pair = figure.getValue();
      int digits =
          Math.abs(pair[0] - pair[1]) > 0.2 * Math.max(pair[0], pair[1])
                  && figure.getKey().matches("halfway|lasts")
              ? 2
              : 3;
      if (Math.abs(pair[0] - pair[1]) > Comparison.SAME * Math.max(pair[0], pair[1])) {
        return Optional.of(
            Refusal.TEXT.get(
                "figures." + figure.getKey(),
                Decimal.significant(pair[0], digits),
                slowFps,
                Decimal.significant(pair[1], digits),
                fastFps));
      }
    }
    return Optional.empty();
  }

  private static int firstMove(double[] run) {
    return IntStream.range(0, run.length)
        .filter(i -> Math.abs(run[i] - run[0]) > 0.02 * Curves.extent(run, 0))
        .findFirst()
        .orElse(0);
  }

  private static int lastMove(double[] run) {
    return IntStream.range(1, run.length).filter(i -> run[i] != run[i - 1]).max().orElse(0);
  }

  private static long turns(double[] run) {
    return IntStream.range(2, run.length)
        .filter(i -> (run[i] - run[i - 1]) * (run[i - 1] - run[i - 2]) < 0)
        .count();
  }

  private static double peak(double[] run, double way) {
    return IntStream.range(0, run.length).mapToDouble(i -> way * (run[i] - run[0])).max().orElse(0);
  }

  private static boolean isSettling(double[] run) {
    return Curves.extent(run, run.length * 3 / 4) < 0.15 * Curves.extent(run, 0);
  }

  /** Where an easing would end, so that halfway does not hang on the length of the run. */
  private static double restingPlace(double[] run) {
    int last = run.length - 1;
    int stride = last / 8;
    double step = run[last] - run[last - stride];
    double ratio = step / (run[last - stride] - run[last - 2 * stride]);
    return run[last] + (ratio > 0 && ratio < 0.85 ? step * ratio / (1 - ratio) : 0);
  }

  /** In frames, as a line between two of them would have it. */
  private static double timeOf(double[] run, double level) {
    for (int i = 1; i < run.length; i++) {
      if ((run[i] - level) * (run[0] - level) <= 0) {
        return i - (run[i] - level) / (run[i] - run[i - 1]);
      }
    }
    return Double.NaN;
  }

  /** Over a quarter of a second, so that physics steps and a jump into place do not count. */
  private static double topSpeed(double[] run, double fps) {
    int frames = (int) Math.min(run.length - 2.0, Math.ceil(fps / 4));
    return IntStream.range(1 + frames, run.length)
        .mapToDouble(i -> Math.abs(run[i] - run[i - frames]) * fps / frames)
        .max()
        .orElse(0);
  }
}
