package motionlab.lessons.shift;

import java.util.List;
import motionlab.kit.race.Method;
import motionlab.kit.race.Mover;
import motionlab.kit.race.RaceLesson;
import motionlab.math.IntegerShift;
import motionlab.picture.Working;
import org.apache.commons.lang3.StringUtils;

/** Steps one of the two integer methods, and keeps its last frame's numbers to show. */
final class ShiftMover implements Mover {
  private final Method method;
  private final int shift;
  private final long target;
  private long before;
  private long position;
  private boolean started;

  ShiftMover(Method method, int shift, long from, long target) {
    this.method = method;
    this.shift = shift;
    this.position = from;
    this.target = target;
  }

  @Override
  public double position() {
    return (double) position;
  }

  @Override
  public void advance(double dtSeconds) {
    started = true;
    before = position;
    position =
        method == Method.CLASSIC
            ? IntegerShift.classic(before, target, shift)
            : IntegerShift.corrected(before, target, shift);
  }

  @Override
  public Mover headingFor(double newTarget) {
    return new ShiftMover(method, shift, position, Math.round(newTarget));
  }

  @Override
  public Working formula() {
    return method.working(
        started ? "x ← ({0}·{1} + {2}) >> {3} = {4}" : "x ← (x·{1} + {2}) >> {3}",
        method.term((double) before),
        ShiftLesson.SHIFT.term((1 << shift) - 1),
        RaceLesson.TO.term((double) target),
        ShiftLesson.SHIFT.term(shift),
        method.term(position()));
  }

  @Override
  public List<Working> workings() {
    Working.Term shiftTerm = ShiftLesson.SHIFT.term(shift);
    Working.Term targetTerm = RaceLesson.TO.term((double) target);
    Working.Term result = method.term(position());
    if (method == Method.CORRECTED) {
      return List.of(
          method.working(
              "step = ceil(|{0} − {1}| / {2}) = {3}",
              targetTerm, before, ShiftLesson.SHIFT.term(1 << shift), Math.abs(position - before)),
          method.working(
              target >= before ? "x = {0} + {1} = {2}" : "x = {0} − {1} = {2}",
              before,
              Math.abs(position - before),
              result));
    }
    String note =
        position != before
            ? ""
            : ShiftLesson.TEXT.get(position == target ? "working.arrived" : "working.stuck");
    long sum = IntegerShift.weightedSum(before, target, shift);
    long lostBits = sum - (position << shift);
    Working.Term lost =
        new Working.Term(bits(lostBits, shift), shiftTerm.colour(), shiftTerm.parameter());
    // One bit more than the magnitude needs, to show the sign.
    int width = 65 - Long.numberOfLeadingZeros(position < 0 ? ~position : position);
    Working.Term kept = new Working.Term(bits(position, width), method.colour(), "");
    return List.of(
        method.working(
            "x = ({0}·{1} + {2}) >> {3} = {4}   {5}",
            before, ShiftLesson.SHIFT.term((1 << shift) - 1), targetTerm, shiftTerm, result, note),
        method.working(
            ShiftLesson.TEXT.get("working.bits"), sum, kept, lost, lostBits, 1 << shift));
  }

  /** The lowest bits of a number, in two's complement. */
  private static String bits(long value, int count) {
    return StringUtils.leftPad(Long.toBinaryString(value & ((1L << count) - 1)), count, '0');
  }
}
