package motionlab.kit.race;

import java.util.List;
import motionlab.math.TimedMove;
import motionlab.picture.Working;

/** Steps one of a timed move's two methods, and keeps its last frame's numbers to show. */
public abstract class TimedMover<F extends TimedMove.Place, C extends TimedMove.Place>
    implements Mover {
  protected final Racer racer;
  private final TimedMove<F, C> move;
  private F before;
  private F frame;
  private C corrected;
  private double seconds;
  private double dt;

  protected TimedMover(Racer racer, TimedMove<F, C> move) {
    this.racer = racer;
    this.move = move;
    frame = move.start();
    before = frame;
    corrected = move.corrected(0);
  }

  @Override
  public final double position() {
    return racer == Racer.CLASSIC ? frame.position() : corrected.position();
  }

  @Override
  public final void advance(double elapsedSeconds, double dtSeconds) {
    seconds = elapsedSeconds;
    dt = dtSeconds;
    if (racer == Racer.CLASSIC) {
      before = frame;
      frame = move.classic(before, elapsedSeconds, dtSeconds);
    } else {
      corrected = move.corrected(elapsedSeconds);
    }
  }

  @Override
  public final List<Working> workings() {
    Terms terms =
        new Terms(
            RaceLesson.FROM.term(move.from()),
            RaceLesson.TO.term(move.goal()),
            TimedRace.TIME.term(move.seconds()),
            racer.term(position()));
    return racer == Racer.CLASSIC
        ? classicWorkings(terms, before, frame, dt)
        : List.of(correctedWorking(terms, corrected, seconds));
  }

  /** The numbers that both methods' arithmetic shows, each in its colour. */
  protected record Terms(
      Working.Term from, Working.Term goal, Working.Term time, Working.Term result) {}

  protected abstract List<Working> classicWorkings(
      Terms terms, F before, F frame, double dtSeconds);

  protected abstract Working correctedWorking(Terms terms, C corrected, double elapsedSeconds);
}
