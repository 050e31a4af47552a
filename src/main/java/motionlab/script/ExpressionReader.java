package motionlab.script;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import motionlab.script.Expression.Kind;
import org.antlr.v4.runtime.ParserRuleContext;
import org.apache.commons.lang3.StringUtils;

/** Turns the parser's expressions into ours, with one spelling for each name and operator. */
final class ExpressionReader {
  /** Deep enough for any formula, and shallow enough for any thread's stack. */
  static final int DEEPEST_TREE = 250;

  private static final Pattern NO_PART_OF_A_NAME =
      Pattern.compile("^((this|self|gameObject|THREE|UnityEngine|System|GetOwner\\(\\))\\.)+");
  private static final Pattern GETTER =
      Pattern.compile(
          "(.*\\.)?([gG]et\\w*(Location|[pP]osition|Delta|DeltaSeconds|ElapsedTime|TimeSeconds)"
              + "|GetWorld|GetOwner|GetComponent|get_parent)|(performance|Date)\\.now");
  private static final Map<String, String> OPERATORS =
      Map.of("and", "&&", "or", "||", "not", "!", "===", "==", "!==", "!=");

  private int depth;

  static Span span(ParserRuleContext node) {
    return LineEnds.span(node.getStart(), node.getStop());
  }

  Expression read(ScriptParser.ValueContext value) {
    if (!(value instanceof ScriptParser.PlainContext plain)) {
      return Expression.leaf(Kind.UNSUPPORTED, "no-number", span(value));
    }
    Expression read = read(plain.expression());
    return plain.REF() != null && read.isName()
        ? Expression.leaf(Kind.REFERENCE, read.text(), read.span())
        : read;
  }

  Expression read(ScriptParser.ExpressionContext node) {
    if (++depth > DEEPEST_TREE) {
      throw new Refusal(span(node), "long-formula");
    }
    Expression read = convert(node, span(node));
    depth--;
    return read;
  }

  private Expression convert(ScriptParser.ExpressionContext node, Span span) {
    if (node instanceof ScriptParser.NumberContext) {
      return number(node.getText(), span);
    } else if (node instanceof ScriptParser.NameContext) {
      return Expression.leaf(Kind.NAME, node.getText(), span);
    } else if (node instanceof ScriptParser.BracketedContext bracketed) {
      return read(bracketed.expression());
    } else if (node instanceof ScriptParser.MemberContext member) {
      return member(read(member.expression()), member.ID().getText(), span);
    } else if (node instanceof ScriptParser.CallContext call) {
      return call(read(call.expression()), call.value().stream().map(this::read).toList(), span);
    } else if (node instanceof ScriptParser.UnaryContext unary) {
      return unary(unary.operator.getText(), read(unary.expression()), span);
    } else if (node instanceof ScriptParser.BinaryContext binary) {
      return operator(
          binary.operator.getText(), span, read(binary.expression(0)), read(binary.expression(1)));
    } else if (node instanceof ScriptParser.ChoiceContext choice) {
      int condition = choice.IF() == null ? 0 : 1;
      return operator(
          "?",
          span,
          read(choice.expression(condition)),
          read(choice.expression(1 - condition)),
          read(choice.expression(2)));
    }
    return Expression.leaf(
        Kind.UNSUPPORTED,
        node instanceof ScriptParser.StringContext ? "string" : "no-number",
        span);
  }

  static Expression operator(String symbol, Span span, Expression... operands) {
    return new Expression(
        Kind.OPERATOR, OPERATORS.getOrDefault(symbol, symbol), List.of(operands), span);
  }

  /** A whole number keeps its bare digits, since some languages divide those differently. */
  private static Expression number(String literal, Span span) {
    if (literal.startsWith("0x")) {
      return Expression.leaf(Kind.UNSUPPORTED, "no-number", span);
    }
    String digits = literal.replace("_", "");
    return StringUtils.isNumeric(digits)
        ? Expression.leaf(Kind.NUMBER, digits, span)
        : Expression.number(Double.parseDouble(digits), span);
  }

  private static Expression member(Expression owner, String name, Span span) {
    return owner.isName()
        ? Expression.leaf(
            Kind.NAME, NO_PART_OF_A_NAME.matcher(owner.text() + "." + name).replaceFirst(""), span)
        : new Expression(Kind.MEMBER, name, List.of(owner), span);
  }

  /**
   * A getter is a name. A method becomes a function, .NAME, with its owner as the first argument.
   */
  private static Expression call(Expression callee, List<Expression> arguments, Span span) {
    if (callee.isName() && arguments.isEmpty() && GETTER.matcher(callee.text()).matches()) {
      return Expression.leaf(
          Kind.NAME,
          callee.text().replace("GetComponentLocation", "GetWorldLocation") + "()",
          span);
    }
    if (callee.isName() && !Functions.isMethod(callee)) {
      return new Expression(Kind.CALL, callee.text(), arguments, span);
    }
    if (!callee.isName() && callee.kind() != Kind.MEMBER) {
      return Expression.leaf(Kind.UNSUPPORTED, "no-times", span);
    }
    Span ownerSpan =
        new Span(callee.span().start(), callee.span().end() - callee.lastPart().length() - 1);
    Expression owner =
        callee.isName()
            ? Expression.leaf(Kind.NAME, callee.owner(), ownerSpan)
            : callee.parts().get(0);
    return new Expression(
        Kind.CALL,
        "." + callee.lastPart(),
        Stream.concat(Stream.of(owner), arguments.stream()).toList(),
        span);
  }

  private static Expression unary(String symbol, Expression operand, Span span) {
    if (symbol.matches("\\(.*(int|long).*")) {
      return Expression.leaf(Kind.UNSUPPORTED, "whole-cast", span);
    }
    if (symbol.startsWith("(")) {
      return new Expression(Kind.CALL, "float", List.of(operand), span);
    }
    return symbol.equals("new") || symbol.equals("+") ? operand : operator(symbol, span, operand);
  }
}
