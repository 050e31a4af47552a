package motionlab.script;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * An expression, the same whichever language spelled it.
 *
 * @param text a number's digits, a name or a function with dots between its parts, an operator, or
 *     the key of the message that refuses it
 */
record Expression(Kind kind, String text, List<Expression> parts, Span span) {
  enum Kind {
    NUMBER,
    NAME,
    /** A name that a function may assign. */
    REFERENCE,
    CALL,
    OPERATOR,
    /** A member of something other than a name. */
    MEMBER,
    /** It is refused only if it is to be run. */
    UNSUPPORTED
  }

  static Expression leaf(Kind kind, String text, Span span) {
    return new Expression(kind, text, List.of(), span);
  }

  static Expression number(double value, Span span) {
    return leaf(Kind.NUMBER, Double.toString(value), span);
  }

  boolean isName() {
    return kind == Kind.NAME || kind == Kind.REFERENCE;
  }

  /** What follows the last dot. */
  String lastPart() {
    return text.substring(text.lastIndexOf('.') + 1);
  }

  /** What comes before the last dot; empty if there is none. */
  String owner() {
    return text.substring(0, Math.max(0, text.lastIndexOf('.')));
  }

  Expression withParts(UnaryOperator<Expression> change) {
    return new Expression(kind, text, parts.stream().map(change).toList(), span);
  }

  /** This expression and all that are in it, from left to right. */
  Stream<Expression> all() {
    List<Expression> all = new ArrayList<>();
    addTo(all);
    return all.stream();
  }

  Stream<Expression> names() {
    return all().filter(Expression::isName);
  }

  private void addTo(List<Expression> all) {
    all.add(this);
    parts.forEach(part -> part.addTo(all));
  }
}
