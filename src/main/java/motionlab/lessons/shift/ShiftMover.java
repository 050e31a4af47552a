package motionlab.lessons.shift;

import java.util.List;
import motionlab.kit.race.Mover;
import motionlab.kit.race.RaceLesson;
import motionlab.kit.race.Racer;
import motionlab.math.IntegerShift;
import motionlab.picture.Working;
import org.apache.commons.lang3.StringUtils;

/** Steps one of the two integer methods, and keeps its last frame's numbers to show. */
final class ShiftMover implements Mover {
  private final Racer racer;
  private final int shift;
  private final long goal;
  private long before;
  private long position;
  private IntegerShift.Truncation truncation = new IntegerShift.Truncation(0, 0, 0);
  private IntegerShift.Stride stride = new IntegerShift.Stride(0, 0, 0);

  ShiftMover(Racer racer, int shift, long from, long goal) {
    this.racer = racer;
    this.shift = shift;
    this.position = from;
    this.goal = goal;
  }

  @Override
  public double position() {
    return (double) position;
  }

  @Override
  public void advance(double elapsedSeconds, double dtSeconds) {
    before = position;
    if (racer == Racer.CLASSIC) {
      truncation = IntegerShift.classic(before, goal, shift);
      position = truncation.position();
    } else {
      stride = IntegerShift.corrected(before, goal, shift);
      position = stride.position();
    }
  }

  @Override
  public Mover headingFor(double newGoal) {
    return new ShiftMover(racer, shift, position, Math.round(newGoal));
  }

  @Override
  public List<Working> workings() {
    Working.Term shiftTerm = ShiftLesson.SHIFT.term(shift);
    Working.Term goalTerm = RaceLesson.TO.term((double) goal);
    Working.Term result = racer.term(position());
    if (racer == Racer.CORRECTED) {
      return List.of(
          racer.working(
              "step = ceil(|{0} − {1}| / {2}) = {3}",
              goalTerm, before, ShiftLesson.SHIFT.term(1 << shift), stride.step()),
          racer.working(
              goal >= before ? "x = {0} + {1} = {2}" : "x = {0} − {1} = {2}",
              before,
              stride.step(),
              result));
    }
    String note =
        position != before
            ? ""
            : ShiftLesson.TEXT.get(position == goal ? "working.arrived" : "working.stuck");
    Working.Term lost =
        new Working.Term(
            bits(truncation.lostBits(), shift), shiftTerm.colour(), shiftTerm.parameter());
    // One bit more than the magnitude needs, to show the sign.
    int width = 65 - Long.numberOfLeadingZeros(position < 0 ? ~position : position);
    Working.Term kept = new Working.Term(bits(position, width), racer.colour(), "");
    return List.of(
        racer.working(
            "x = ({0}·{1} + {2}) >> {3} = {4}   {5}",
            before, ShiftLesson.SHIFT.term((1 << shift) - 1), goalTerm, shiftTerm, result, note),
        racer.working(
            ShiftLesson.TEXT.get("working.bits"),
            truncation.sum(),
            kept,
            lost,
            truncation.lostBits(),
            1 << shift));
  }

  /** The lowest bits of a number, in two's complement. */
  private static String bits(long value, int count) {
    return StringUtils.leftPad(Long.toBinaryString(value & ((1L << count) - 1)), count, '0');
  }
}
