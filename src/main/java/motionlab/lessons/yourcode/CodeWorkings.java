package motionlab.lessons.yourcode;

import static motionlab.lessons.yourcode.YourCodeLesson.TEXT;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import motionlab.kit.race.Race;
import motionlab.lesson.Clock;
import motionlab.math.Tolerance;
import motionlab.picture.Colour;
import motionlab.picture.Working;
import motionlab.script.Motion;
import motionlab.script.Reading;
import motionlab.settings.Event;
import motionlab.text.BadInput;
import motionlab.text.CodeText;
import motionlab.text.Decimal;
import org.apache.commons.lang3.StringUtils;

/** A rule's own lines, with the numbers of one frame in place of its names. */
record CodeWorkings(Rule rule, Race.Entry entry) {
  private static final int LONGEST_FORMULA = 110;
  private static final Recent<Replay<Trace>> TRACES = new Recent<>(2);

  static List<Working> all(
      List<Rule> rules, List<Race.Entry> entries, Clock clock, double seconds) {
    return IntStream.range(0, rules.size())
        .mapToObj(i -> new CodeWorkings(rules.get(i), entries.get(i)))
        .flatMap(lines -> lines.all(clock, clock.frameAt(seconds)).stream())
        .toList();
  }

  /** At frame 0 it is the lines of the first frame, with their names left in. */
  private List<Working> all(Clock clock, int frame) {
    Traced traced = traced(clock, frame);
    List<Motion.Line> lines = traced.lines();
    return lines.isEmpty()
        ? List.of(idle(traced.hasDiverged()))
        : lines.stream().map(line -> working(line, frame > 0)).toList();
  }

  /** The last line that works out the followed name, or else the line that reads most names. */
  Working formula(Clock clock, int frame) {
    Traced traced = traced(clock, frame);
    List<Motion.Line> lines = traced.lines();
    return lines.stream()
        .filter(line -> line.assigned().equals(rule.reading().followed()) && line.uses().size() > 1)
        .reduce((earlier, later) -> later)
        .or(() -> lines.stream().max(Comparator.comparingInt(line -> line.uses().size())))
        .map(line -> shortened(working(line, frame > 0), line))
        .orElseGet(() -> idle(traced.hasDiverged()));
  }

  private Working shortened(Working working, Motion.Line line) {
    return working.text().length() <= LONGEST_FORMULA
        ? working
        : line.assigned().isEmpty() || Double.isNaN(line.result())
            ? new Working(
                entry.label(),
                entry.id(),
                List.of(
                    Working.Term.plain(
                        StringUtils.abbreviate(working.text(), "…", LONGEST_FORMULA))))
            : Working.of(
                entry.label(),
                entry.id(),
                "{0} = {1}",
                BadInput.quote(line.assigned()),
                Working.Term.of(line.result(), entry.colour()));
  }

  private static final class Trace implements Replay.Runner {
    private final Motion motion;
    private int frame;
    private Traced last = new Traced(List.of(), false);

    Trace(Motion motion) {
      this.motion = motion;
    }

    @Override
    public int frame() {
      return frame;
    }

    @Override
    public void use(List<Event> keys) {
      motion.use(keys);
    }

    Traced at(Clock clock, int wanted) {
      while (frame < wanted - 1) {
        motion.advance(clock.dt(++frame));
      }
      if (frame < wanted) {
        last =
            new Traced(motion.advanceTracing(clock.dt(++frame)), Double.isNaN(motion.position()));
      }
      return last;
    }
  }

  private record Traced(List<Motion.Line> lines, boolean hasDiverged) {}

  private Traced traced(Clock clock, int frame) {
    if (frame == 0) {
      Motion motion = rule.motion();
      boolean hasDiverged = Double.isNaN(motion.position());
      return new Traced(
          motion.advanceTracing(
              rule.setup().fixedFps() > 0 ? 1 / rule.setup().fixedFps() : clock.dt(1)),
          hasDiverged);
    }
    return TRACES
        .get(Replay.keyOf(rule, clock), () -> new Replay<>(clock))
        .resume(
            rule.keys(), frame, () -> new Trace(rule.motion()), trace -> trace.at(clock, frame));
  }

  private Working idle(boolean diverged) {
    return new Working(
        entry.label(),
        entry.id(),
        List.of(Working.Term.plain(TEXT.get(diverged ? "working.diverged" : "working.idle"))));
  }

  private Working working(Motion.Line line, boolean withNumbers) {
    String code = rule.script().code();
    List<Working.Term> terms = new ArrayList<>();
    int end = line.span().start();
    for (Motion.Use use : line.uses()) {
      if (use.span().start() >= end) {
        terms.add(plain(code.substring(end, use.span().start())));
        terms.add(
            term(use, withNumbers, terms.get(terms.size() - 1).text().matches(".*[-+*/%] ?")));
        end = use.span().end();
      }
    }
    terms.add(
        plain(StringUtils.stripEnd(code.substring(end, Math.max(end, line.span().end())), "; \n")));
    if (withNumbers && !Double.isNaN(line.result())) {
      terms.add(Working.Term.plain("   →  "));
      terms.add(
          line.assigned().isEmpty()
              ? Working.Term.plain(TEXT.get(line.result() != 0 ? "working.true" : "working.false"))
              : Working.Term.of(line.result(), colourOf(line.assigned())));
    }
    return new Working(
        entry.label(), entry.id(), terms.stream().filter(term -> !term.text().isEmpty()).toList());
  }

  private Working.Term term(Motion.Use use, boolean withNumber, boolean followsOperator) {
    // Rounding leaves dust where a sum should be 0.
    String number =
        Decimal.significant(Math.abs(use.value()) < Tolerance.ROUNDING ? 0 : use.value(), 5);
    String text =
        !withNumber
            ? use.span().in(rule.script().code())
            : followsOperator && number.startsWith("-") ? "(" + number + ")" : number;
    return new Working.Term(
        text,
        colourOf(use.name()),
        use.name().equals(rule.reading().target()) ? YourCodeLesson.TO.name() : "");
  }

  private Colour colourOf(String name) {
    Reading reading = rule.reading();
    if (name.equals(reading.followed())) {
      return entry.colour();
    }
    return name.equals(reading.target())
        ? YourCodeLesson.TO.colour()
        : reading.takesValue(name) ? YourCodeLesson.VALUE_COLOUR : Colour.TEXT;
  }

  private static Working.Term plain(String piece) {
    return Working.Term.plain(CodeText.bare(piece).replaceAll("\\s+", " "));
  }
}
