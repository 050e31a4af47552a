package motionlab.script;

import motionlab.script.Slot.Holds;
import motionlab.script.Values.Items;
import motionlab.script.Vec.Form;
import org.apache.commons.lang3.StringUtils;

/** The operators, and how a value of one type is taken as another. */
final class Arithmetic {
  private final Machine machine;

  Arithmetic(Machine machine) {
    this.machine = machine;
  }

  double number(Object value) {
    if (value instanceof Number number) {
      return number.doubleValue();
    } else if (value instanceof Thing thing && thing.isUnknown()) {
      return machine.unknowns.number(thing);
    } else if (value instanceof Vec vec) {
      return vec.parts[machine.play.axis];
    }
    return value.equals(true) ? 1 : 0;
  }

  /** A number is a vector along the drawn axis. */
  Vec vector(Object value, Form form) {
    if (value instanceof Vec vec) {
      return vec;
    } else if (value instanceof Thing thing && thing.isUnknown()) {
      return machine.unknowns.vector(thing, form);
    }
    Vec vec = new Vec(form);
    for (int i = 0; i < vec.size(); i++) {
      vec.parts[i] =
          value instanceof Thing thing
              ? number(machine.members.get(thing, form.parts.get(i), Node.NONE))
              : i == machine.play.axis ? number(value) : 0;
    }
    return vec;
  }

  boolean truth(Object value, Node node) {
    if (value instanceof Boolean truth) {
      return truth;
    } else if (value instanceof Number number) {
      return Double.isNaN(number.doubleValue())
          ? machine.unknowns.decide(node)
          : number.doubleValue() != 0;
    } else if (value instanceof Thing thing) {
      return !thing.isUnknown() || machine.unknowns.decide(thing);
    } else if (value instanceof Vec vec) {
      return machine.sharesVectors || vec.length() != 0;
    }
    return !value.equals(Values.NOTHING) && !value.equals("");
  }

  /** The value as a variable of that type holds it. */
  Object converted(Object value, Holds holds) {
    Form form = holds.form;
    if (form != null) {
      Vec vec = vector(value, form);
      boolean reshapes = vec.isPoint() && vec.form != form && form != Form.QUATERNION;
      return reshapes ? new Vec(form, vec.parts) : vec;
    }
    return switch (holds) {
      case REAL -> value instanceof Double || value instanceof Vec ? value : number(value);
      case WHOLE -> Double.isNaN(number(value)) ? (Object) number(value) : whole(value);
      case TRUTH -> truth(value, machine.budget.statement);
      default -> value;
    };
  }

  private Object whole(Object value) {
    // A guess of 0.1 would be none at all.
    return (long) (value instanceof Thing ? Math.ceil(number(value)) : number(value));
  }

  Object binary(String operator, Object left, Object right, Node node) {
    if (left instanceof Double a && right instanceof Double b) {
      return ofNumbers(operator, a, b, node);
    }
    switch (operator) {
      case "==", "!=" -> {
        return equal(left, right, node) == operator.equals("==");
      }
      case "is" -> {
        return left instanceof Thing thing && !thing.isUnknown() && right instanceof Thing type
            ? thing.shape.descendsFrom(type.path)
            : right.equals(Values.NOTHING) ? left.equals(right) : machine.unknowns.decide(node);
      }
      case "in" -> {
        return right instanceof Items items
            ? items.all().stream().anyMatch(item -> equal(item, left, node))
            : machine.unknowns.decide(node);
      }
      default -> {}
    }
    if (left instanceof String || right instanceof String) {
      return StringUtils.left(text(left) + text(right), Budget.LONGEST_TEXT);
    } else if (left instanceof Thing thing && thing.shape.find("$times", "$times") != null) {
      return machine.send(thing, "$times", right);
    } else if (left instanceof Items
        && right instanceof Items
        && machine.members.find(left, "concat", "concat") instanceof Values.Closure join) {
      return machine.call(join, right);
    } else if (left instanceof Vec || right instanceof Vec) {
      return ofVectors(operator, left, right, node);
    }
    Object result = ofNumbers(operator, number(left), number(right), node);
    boolean whole = left instanceof Long && right instanceof Long && node.id >= 0;
    return whole && result instanceof Double real && Double.isFinite(real)
        ? (Object) real.longValue()
        : result;
  }

  private Object ofNumbers(String operator, double a, double b, Node node) {
    return switch (operator) {
      case "<", ">", "<=", ">=", "==", "!=" ->
          (node.id >= 0 && Math.max(Values.originOf(a), Values.originOf(b)) >= 0)
              ? machine.unknowns.decide(node)
              : compare(operator, a, b);
      default -> reckon(operator, a, b);
    };
  }

  private static boolean compare(String operator, double a, double b) {
    return switch (operator) {
      case "<" -> a < b;
      case ">" -> a > b;
      case "<=" -> a <= b;
      case ">=" -> a >= b;
      case "==" -> a == b;
      default -> a != b;
    };
  }

  private static double reckon(String operator, double a, double b) {
    return switch (operator) {
      case "+", "++" -> a + b;
      case "-", "--" -> a - b;
      case "*" -> a * b;
      case "/" -> a / b;
      case "%" -> a % b;
      case "**" -> Math.pow(a, b);
      default -> Double.isNaN(a + b) ? a + b : (double) ofBits(operator, (long) a, (long) b);
    };
  }

  private static long ofBits(String operator, long a, long b) {
    return switch (operator) {
      case "&" -> a & b;
      case "|" -> a | b;
      case "^" -> a ^ b;
      case "<<" -> a << b;
      default -> a >> b;
    };
  }

  private Object ofVectors(String operator, Object left, Object right, Node node) {
    if (operator.startsWith("<") || operator.startsWith(">")) {
      return ofNumbers(operator, number(left), number(right), node);
    }
    Vec known = (Vec) (left instanceof Vec ? left : right);
    boolean scales = operator.equals("*") || operator.equals("/");
    boolean turns = scales && known.form == Form.QUATERNION;
    Object first = left instanceof Thing && (turns || !scales) ? vector(left, known.form) : left;
    Object second =
        right instanceof Thing && (turns || !scales)
            ? vector(right, turns && !machine.unknowns.isRotation(right) ? Form.SPACE : known.form)
            : right;
    if (scales && first instanceof Vec a && a.form == Form.QUATERNION && second instanceof Vec b) {
      return b.form == Form.QUATERNION
          ? Vec.of(a.rotation().mul(b.rotation()))
          : Vec.of(a.rotation().transform(b.point()));
    }
    Vec result = new Vec(second instanceof Vec b && b.size() > known.size() ? b.form : known.form);
    double a = first instanceof Vec ? 0 : number(first);
    double b = second instanceof Vec ? 0 : number(second);
    for (int i = 0; i < result.size(); i++) {
      result.parts[i] =
          reckon(
              operator,
              first instanceof Vec vec ? vec.parts[i] : a,
              second instanceof Vec vec ? vec.parts[i] : b);
    }
    return result;
  }

  boolean equal(Object left, Object right, Node node) {
    if (left.equals(Values.NOTHING) || right.equals(Values.NOTHING)) {
      machine.unknowns.questions += left instanceof Thing thing && thing.isUnknown() ? 1 : 0;
      return left.equals(right) || left.equals(false) || right.equals(false);
    } else if (left instanceof Boolean || right instanceof Boolean) {
      return truth(left, node) == truth(right, node);
    } else if (left instanceof Number && right instanceof Number) {
      return ofNumbers("==", number(left), number(right), node).equals(true);
    } else if (left instanceof Vec a && right instanceof Vec b) {
      double gap = ((Vec) ofVectors("-", a, b, node)).length();
      return Double.isNaN(gap) ? machine.unknowns.decide(node) : gap <= machine.vectorsEqualWithin;
    } else if (left instanceof Items || right instanceof Items) {
      return false;
    }
    boolean unknown =
        (left instanceof Thing a && a.isUnknown()) || (right instanceof Thing b && b.isUnknown());
    return left.equals(right) || (unknown && machine.unknowns.equal(left, right, node));
  }

  /** An unknown thing is its name, which is all that KeyCode.Space needs to be. */
  String text(Object value) {
    return value instanceof Thing thing
        ? thing.path
        : value instanceof Number number && number.doubleValue() % 1 == 0
            ? Long.toString(number.longValue())
            : value instanceof String || value instanceof Number ? value.toString() : "";
  }
}
