package motionlab.kit.race;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import motionlab.lesson.Challenge;
import motionlab.lesson.Section;
import motionlab.lesson.Snippet;
import motionlab.lesson.Task;
import motionlab.lesson.Timing;
import motionlab.picture.Colour;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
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
            Timing.rates(fps, 10).plus(FLOAT32),
            plane(),
            Timing.timeline(2)));
  }

  @Override
  protected final Optional<NumberParameter> duration() {
    return Optional.of(TIME);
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
        Method.CORRECTED.id(),
        curve(hidden, Method.CORRECTED),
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

  /** The lesson's example, which calls a class of {@code math} with a classic in each precision. */
  protected static Snippet timedSnippet(Settings settings, Class<?> example, Class<?> move) {
    String classic = move.getSimpleName() + ".classic";
    return Snippet.of(example)
        .with("FROM", settings.get(FROM))
        .with("TO", settings.get(TO))
        .with("TIME", settings.get(TIME))
        .calling(settings.get(FLOAT32) ? classic + "InFloats" : classic, classic);
  }
}
