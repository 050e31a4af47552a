package motionlab.script;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.script.Statement.Assignment;
import org.jspecify.annotations.Nullable;

/**
 * A user's update code, ready to run. It is data for this evaluator alone: it has no loops or
 * functions of its own, and can reach nothing but its own numbers and the table of functions.
 */
public final class Program {
  public static final int LONGEST_CODE = 4000;

  /** A name that a line read, where it stands in the code, and its value then. */
  public record Use(String name, Span span, double value) {}

  /**
   * A line that ran.
   *
   * @param assigned empty for a condition
   * @param result the value that was assigned, or the condition's: 0 is false
   */
  public record Line(Span span, List<Use> uses, String assigned, double result) {}

  /** A compiled statement. It returns false to end the frame. */
  private interface Step {
    boolean run(double[] numbers, @Nullable List<Line> trace);
  }

  private final String code;
  private final Reading reading;
  private final Map<String, Integer> slots = new HashMap<>();
  private final Map<Names.Clocked, int[]> clockedSlots = new EnumMap<>(Names.Clocked.class);
  private final List<Span> lerpShares;
  private final FormulaCompiler compiler;
  private final Step setup;
  private final Step frame;

  /** Throws {@link Refusal} for code that cannot be run. */
  public Program(String code, UserChoices choices) {
    if (code.length() > LONGEST_CODE) {
      throw new Refusal(new Span(LONGEST_CODE, code.length()), "long-code", LONGEST_CODE);
    }
    this.code = code;
    Outline outline = new Outline(code);
    Vectors vectors = new Vectors(outline, choices.axis());
    Stream.of(vectors.setup, vectors.frame)
        .flatMap(statements -> Statement.flatten(statements).stream())
        .forEach(Program::refuseIfBare);
    Names names = new Names(code, outline, vectors, choices);
    reading = names.reading;
    reading
        .spellings()
        .keySet()
        .forEach(name -> slots.put(name, FormulaCompiler.DT_SLOT + 1 + slots.size()));
    outline.integers.entrySet().stream()
        .filter(integer -> slots.containsKey(integer.getKey()))
        .min(Comparator.comparingInt(integer -> integer.getValue().start()))
        .ifPresent(
            integer -> {
              throw new Refusal(integer.getValue(), "whole-variable", integer.getKey());
            });
    for (Names.Clocked kind : Names.Clocked.values()) {
      clockedSlots.put(
          kind,
          names.clocked.keySet().stream()
              .filter(name -> names.clocked.get(name) == kind)
              .mapToInt(this::slot)
              .toArray());
    }
    compiler =
        new FormulaCompiler(
            slots, outline.dialect == Dialect.GODOT ? untypedWholeNames(vectors) : Set.of());
    setup = compile(names.setup);
    frame = compile(vectors.frame);
    lerpShares =
        Statement.expressions(vectors.frame)
            .filter(
                call -> Functions.movesTowards(call) && call.lastPart().matches("(?i)lerp.*|mix"))
            .map(call -> call.parts().get(2).span())
            .toList();
  }

  public String code() {
    return code;
  }

  public Reading reading() {
    return reading;
  }

  /** Where the code says how far each of its lerps goes. */
  public List<Span> lerpShares() {
    return lerpShares;
  }

  /** The code before its first frame. The values are by name, as the user types them. */
  public State start(double from, double target, Map<String, Double> values) {
    State state = new State();
    reading.inputs().forEach(input -> state.set(input.name(), input.initial()));
    reading.declared().forEach(state::set);
    state.set(reading.target(), target);
    values.forEach((name, value) -> state.set(reading.key(name), value));
    state.set(reading.followed(), from);
    setup.run(state.numbers, null);
    return state;
  }

  /** The numbers of one run. */
  public final class State {
    private final double[] numbers = new double[slots.size() + 1];
    private final int followed = slot(reading.followed());
    private final int[] dtSlots = requireNonNull(clockedSlots.get(Names.Clocked.DT));
    private final int[] secondSlots = requireNonNull(clockedSlots.get(Names.Clocked.SECONDS));
    private final int[] millisecondSlots =
        requireNonNull(clockedSlots.get(Names.Clocked.MILLISECONDS));

    private State() {}

    public double position() {
      return numbers[followed];
    }

    /** NaN if there is none. */
    public double target() {
      return reading.target().isEmpty() ? Double.NaN : numbers[slot(reading.target())];
    }

    public void headFor(double target) {
      set(reading.target(), target);
    }

    /** Runs the frame that ends at that time, and adds each line to the trace if there is one. */
    public void step(double seconds, double dtSeconds, @Nullable List<Line> trace) {
      numbers[FormulaCompiler.DT_SLOT] = dtSeconds;
      fill(dtSlots, dtSeconds);
      fill(secondSlots, seconds);
      fill(millisecondSlots, 1000 * seconds);
      frame.run(numbers, trace);
    }

    private void fill(int[] some, double value) {
      for (int slot : some) {
        numbers[slot] = value;
      }
    }

    private void set(String name, double value) {
      if (slots.containsKey(name)) {
        numbers[slot(name)] = value;
      }
    }
  }

  private int slot(String name) {
    return requireNonNull(slots.get(name));
  }

  private static void refuseIfBare(Statement statement) {
    if (statement instanceof Statement.Bare bare) {
      Expression call = bare.expression();
      if (call.kind() == Expression.Kind.UNSUPPORTED) {
        throw new Refusal(call.span(), call.text());
      }
      throw call.kind() == Expression.Kind.CALL && !Functions.has(call.text())
          ? Functions.unknown(call, "bare-call")
          : new Refusal(call.span(), call.text().startsWith(">>") ? "bits" : "unused", call.text());
    }
  }

  private static Set<String> untypedWholeNames(Vectors vectors) {
    return Stream.concat(Statement.assignments(vectors.setup), Statement.assignments(vectors.frame))
        .filter(
            one ->
                one.declares()
                    && !one.hasType("float")
                    && one.value().all().allMatch(part -> part.text().matches("\\d+|-")))
        .map(one -> one.name().text())
        .collect(Collectors.toSet());
  }

  private Step compile(List<Statement> statements) {
    Step[] steps = statements.stream().map(this::compile).toArray(Step[]::new);
    return (numbers, trace) -> {
      for (Step step : steps) {
        if (!step.run(numbers, trace)) {
          return false;
        }
      }
      return true;
    };
  }

  private Step compile(Statement statement) {
    if (statement instanceof Assignment one) {
      Formula value = compiler.compile(one.value());
      int slot = slot(one.name().text());
      return (numbers, trace) -> {
        numbers[slot] =
            trace == null ? value.of(numbers) : traced(one, one.value(), value, numbers, trace);
        return true;
      };
    }
    if (statement instanceof Statement.Branch branch) {
      Formula condition = compiler.compile(branch.condition());
      Step then = compile(branch.then());
      Step otherwise = compile(branch.otherwise());
      return (numbers, trace) -> {
        double holds =
            trace == null
                ? condition.of(numbers)
                : traced(branch, branch.condition(), condition, numbers, trace);
        return (holds != 0 ? then : otherwise).run(numbers, trace);
      };
    }
    return (numbers, trace) -> false;
  }

  private double traced(
      Statement statement,
      Expression expression,
      Formula formula,
      double[] numbers,
      List<Line> trace) {
    Expression assigned = statement instanceof Assignment one ? one.name() : null;
    List<Use> uses =
        expression
            .names()
            .filter(
                name ->
                    slots.containsKey(name.text())
                        && (assigned == null || !name.span().equals(assigned.span())))
            .sorted(Comparator.comparingInt(name -> name.span().start()))
            .map(name -> new Use(name.text(), name.span(), numbers[slot(name.text())]))
            .toList();
    double result = formula.of(numbers);
    trace.add(new Line(statement.span(), uses, assigned == null ? "" : assigned.text(), result));
    return result;
  }
}
