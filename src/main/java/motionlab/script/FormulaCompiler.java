package motionlab.script;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import motionlab.math.EngineMoves;
import motionlab.math.Spring;
import motionlab.script.Expression.Kind;
import org.apache.commons.lang3.StringUtils;

/** Turns expressions into formulas over an array of numbers, and refuses what it cannot. */
final class FormulaCompiler {
  /** Where the frame's dt is kept, for the functions that take it by default. */
  static final int DT_SLOT = 0;

  private static final Map<String, DoubleBinaryOperator> RARE_OPERATORS =
      Map.of(
          "%", (a, b) -> a % b,
          "**", Math::pow,
          "<", (a, b) -> a < b ? 1 : 0,
          ">", (a, b) -> a > b ? 1 : 0,
          "<=", (a, b) -> a <= b ? 1 : 0,
          ">=", (a, b) -> a >= b ? 1 : 0,
          "==", (a, b) -> a == b ? 1 : 0,
          "!=", (a, b) -> a != b ? 1 : 0);

  private final Map<String, Integer> slots;
  private final Set<String> wholeNames;

  /** The whole names are those that GDScript takes for integers, as nothing says otherwise. */
  FormulaCompiler(Map<String, Integer> slots, Set<String> wholeNames) {
    this.slots = slots;
    this.wholeNames = wholeNames;
  }

  /** The value of an expression with no names but constants. */
  static double valueOf(Expression expression) {
    return new FormulaCompiler(Map.of(), Set.of()).compile(expression).of(new double[1]);
  }

  Formula compile(Expression expression) {
    return switch (expression.kind()) {
      case NUMBER -> constant(Double.parseDouble(expression.text()));
      case NAME, REFERENCE -> name(expression.text());
      case CALL -> call(expression);
      case OPERATOR -> operator(expression);
      case MEMBER -> {
        compile(expression.parts().get(0));
        throw Functions.unknown(expression, "part");
      }
      case UNSUPPORTED -> throw new Refusal(expression.span(), expression.text());
    };
  }

  private static Formula constant(double value) {
    return numbers -> value;
  }

  private Formula name(String name) {
    if (!slots.containsKey(name)) {
      return constant(Functions.constant(name).orElseThrow());
    }
    int slot = slots.get(name);
    return numbers -> numbers[slot];
  }

  private List<Formula> parts(Expression expression) {
    return expression.parts().stream().map(this::compile).toList();
  }

  private Formula call(Expression call) {
    if (Functions.SMOOTH_DAMP.matcher(call.text()).matches()) {
      return smoothDamp(call);
    }
    Functions.Entry function =
        Functions.named(call.text()).orElseThrow(() -> Functions.unknown(call, "unknown-function"));
    if (call.parts().size() != function.arguments()) {
      int owner = call.text().startsWith(".") ? 1 : 0;
      throw new Refusal(
          call.span(),
          "arguments",
          call.lastPart(),
          function.arguments() - owner,
          call.parts().size() - owner);
    }
    return function.compiler().apply(parts(call));
  }

  private Formula smoothDamp(Expression call) {
    int count = call.parts().size();
    if (count < 4
        || count > 6
        || call.parts().get(2).kind() != Kind.REFERENCE
        || !slots.containsKey(call.parts().get(2).text())) {
      throw new Refusal(call.span(), "smooth-damp");
    }
    List<Formula> of = parts(call);
    int velocity = requireNonNull(slots.get(call.parts().get(2).text()));
    Formula maxSpeed = count > 4 ? of.get(4) : constant(Double.POSITIVE_INFINITY);
    Formula dt = count > 5 ? of.get(5) : numbers -> numbers[DT_SLOT];
    return numbers -> {
      Spring.State last = new Spring.State(of.get(0).of(numbers), numbers[velocity]);
      Spring.State next =
          EngineMoves.smoothDamp(
              last,
              of.get(1).of(numbers),
              of.get(3).of(numbers),
              maxSpeed.of(numbers),
              dt.of(numbers));
      numbers[velocity] = next.velocity();
      return next.position();
    };
  }

  private Formula operator(Expression operation) {
    List<Formula> parts = parts(operation);
    Formula a = parts.get(0);
    if (parts.size() == 1) {
      return operation.text().equals("-")
          ? numbers -> -a.of(numbers)
          : numbers -> a.of(numbers) == 0 ? 1 : 0;
    }
    Formula b = parts.get(1);
    return switch (operation.text()) {
      case "+" -> numbers -> a.of(numbers) + b.of(numbers);
      case "-" -> numbers -> a.of(numbers) - b.of(numbers);
      case "*" -> numbers -> a.of(numbers) * b.of(numbers);
      case "/" -> division(operation, a, b);
      case "&&" -> numbers -> a.of(numbers) != 0 && b.of(numbers) != 0 ? 1 : 0;
      case "||" -> numbers -> a.of(numbers) != 0 || b.of(numbers) != 0 ? 1 : 0;
      case "?" -> numbers -> (a.of(numbers) != 0 ? b : parts.get(2)).of(numbers);
      default -> {
        DoubleBinaryOperator rare = RARE_OPERATORS.get(operation.text());
        if (rare == null) {
          throw new Refusal(
              operation.span(), operation.text().equals("^") ? "caret" : "bits", operation.text());
        }
        yield Functions.ofTwo(rare).apply(parts);
      }
    };
  }

  private Formula division(Expression division, Formula a, Formula b) {
    boolean whole =
        division
            .all()
            .allMatch(
                part ->
                    part.kind() == Kind.NUMBER
                        ? StringUtils.isNumeric(part.text())
                        : part.isName()
                            ? wholeNames.contains(part.text())
                            : part.text().matches("[-+*/%]"));
    if (whole
        && (division.names().findAny().isPresent()
            || a.of(new double[0]) % b.of(new double[0]) != 0)) {
      throw new Refusal(division.span(), "whole-division");
    }
    return numbers -> a.of(numbers) / b.of(numbers);
  }
}
