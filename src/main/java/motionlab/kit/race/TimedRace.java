package motionlab.kit.race;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import motionlab.lesson.Challenge;
import motionlab.lesson.Section;
import motionlab.lesson.Snippet;
import motionlab.lesson.Task;
import motionlab.lesson.Timing;
import motionlab.math.Countdown;
import motionlab.picture.Colour;
import motionlab.picture.Working;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.text.Decimal;
import motionlab.text.Messages;

/** A race whose move is meant to take a given time. */
public abstract class TimedRace extends RaceLesson {
  public static final NumberParameter TIME =
      NumberParameter.of("time", 1, 0.1, 5, 0.05, "s").limits(0.01, 60).coloured(Colour.PURPLE);

  protected TimedRace(String id, Messages text, double seconds, double fps) {
    super(
        id,
        text,
        List.of(
            Section.open("motion", TIME.startingAt(seconds), FROM, TO),
            Timing.rates(fps, 10).plus(Bits.FLOAT32),
            plane(),
            Timing.timeline(2)));
  }

  @Override
  protected final Optional<NumberParameter> duration() {
    return Optional.of(TIME);
  }

  /** The line of a frame's arithmetic that says how much time is left. */
  public static Working countdownWorking(Messages text, Countdown countdown, String verdictKey) {
    // Nine digits, or the rounding that decides a float's comparison would not show.
    Working.Term remaining =
        new Working.Term(Decimal.rounded(countdown.remainingSeconds(), 9), Colour.TEXT, "");
    return Racer.CLASSIC.working(
        text.get("working.remaining"),
        remaining,
        TIME.term(countdown.totalSeconds()),
        text.get(verdictKey));
  }

  /** A challenge: find the time and the target of a hidden corrected curve. */
  protected final Task dealMatch(Random random) {
    Settings start = settings("time=0.5; other-fps=0; span=4");
    Settings hidden =
        start
            .with(TIME, Challenge.pick(random, 1, 3.5, 0.25))
            .with(TO, Challenge.pick(random, 40, 190, 10));
    return new Task.Tune(
        text().get("match.prompt"),
        start,
        POSITION,
        Racer.CORRECTED.id(),
        curve(hidden, Racer.CORRECTED),
        List.of(TIME, TO),
        hidden,
        3,
        List.of(
            new Task.Hint(
                attempt -> Math.abs(attempt.get(TO) - hidden.get(TO)) > 2,
                text().get("match.hint.target")),
            new Task.Hint(
                attempt -> attempt.get(TIME) < hidden.get(TIME), text().get("match.hint.early")),
            new Task.Hint(
                attempt -> attempt.get(TIME) > hidden.get(TIME), text().get("match.hint.late"))));
  }

  /**
   * Copied code: the move's constants, then the lesson's {@code classic} and {@code corrected}. In
   * the template, $real is the number type, $clock the parameters of classic, $tick the statement
   * that updates {@code remaining}, and $slack what its comparisons allow for.
   */
  protected static Snippet timedSnippet(Settings settings, String template) {
    Bits bits = Bits.of(settings);
    boolean floats = bits.areFloats();
    String code =
        bits.constant("FROM", settings.get(FROM))
            + bits.constant("GOAL", settings.get(TO))
            + bits.constant("TIME", settings.get(TIME))
            + template
                .replace("$real", bits.type())
                .replace("$clock", floats ? "float dt" : "double t, double dt")
                .replace("$tick", floats ? "remaining -= dt;" : "remaining = TIME - t;")
                .replace("$slack", floats ? "0" : "1e-9");
    return new Snippet(
        code,
        List.of(
            Map.entry("classic", floats ? "classic((float) (dt))" : "classic(t, dt)"),
            Map.entry("corrected", "corrected(t)")),
        true);
  }
}
