package motionlab.kit.race;

import java.util.List;
import motionlab.math.TimedMove;
import motionlab.math.TimedMove.Countdown;
import motionlab.math.TimedMove.Move;
import motionlab.picture.Working;
import motionlab.settings.Settings;
import motionlab.text.Decimal;

/** Steps one of a timed move's two methods, and keeps its last frame's numbers to show. */
public abstract class TimedMover implements Mover {
  protected final Method method;
  protected final Settings settings;
  protected final double from;
  protected final double target;
  protected final double duration;
  protected final boolean inFloats;
  private Countdown before;
  private Countdown countdown;
  private Move move;
  private double dt;

  protected TimedMover(Method method, Settings settings, double from, double target) {
    this.method = method;
    this.settings = settings;
    this.from = from;
    this.target = target;
    duration = settings.get(TimedRace.TIME);
    inFloats = settings.get(RaceLesson.FLOAT32);
    countdown = new Countdown(inFloats ? (float) from : from, 0, duration);
    before = countdown;
    move = new Move(from, from, target, 0);
  }

  protected abstract Countdown classic(Countdown last, double dtSeconds);

  protected abstract Move corrected(Move last, double dtSeconds);

  /** Before the first frame, dt is 0. */
  protected abstract Working classicFormula(Countdown before, Countdown after, double dtSeconds);

  protected abstract List<Working> classicWorkings(
      Terms terms, Countdown before, Countdown after, double dtSeconds);

  protected abstract Working correctedWorking(Terms terms, double elapsedSeconds, double progress);

  /** The numbers that both methods' arithmetic shows, each in its colour. */
  protected record Terms(
      Working.Term from, Working.Term target, Working.Term time, Working.Term result) {}

  @Override
  public final double position() {
    return method == Method.CLASSIC ? countdown.position() : move.position();
  }

  @Override
  public final void advance(double dtSeconds) {
    dt = dtSeconds;
    if (method == Method.CLASSIC) {
      before = countdown;
      countdown = classic(before, dtSeconds);
    } else {
      move = corrected(move, dtSeconds);
    }
  }

  @Override
  public final Working formula() {
    return isOver(before) ? workings().get(0) : classicFormula(before, classic(before, dt), dt);
  }

  @Override
  public final List<Working> workings() {
    Terms terms =
        new Terms(
            RaceLesson.FROM.term(from),
            RaceLesson.TO.term(target),
            TimedRace.TIME.term(duration),
            method.term(position()));
    if (method == Method.CORRECTED) {
      return List.of(correctedWorking(terms, move.elapsed(), TimedMove.progress(move, duration)));
    }
    return isOver(before)
        ? List.of(
            method.working(
                RaceLesson.RACE_TEXT.get("working.over"), terms.result(), terms.target()))
        : classicWorkings(terms, before, countdown, dt);
  }

  /** The line that says how much time is left. Unless none is, it is the given sentence. */
  protected final Working remainingWorking(Countdown after, String template) {
    // Nine digits, or the rounding that decides a float's comparison would not show.
    return method.working(
        isOver(after) ? RaceLesson.RACE_TEXT.get("working.last") : template,
        Decimal.rounded(after.remaining(), 9),
        TimedRace.TIME.term(duration));
  }

  /** A move that is over no longer changes. */
  private boolean isOver(Countdown state) {
    return classic(state, 1).equals(state);
  }
}
