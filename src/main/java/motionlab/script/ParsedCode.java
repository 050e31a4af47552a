package motionlab.script;

import static motionlab.script.ExpressionReader.span;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.script.Expression.Kind;
import motionlab.text.BadInput;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.jspecify.annotations.Nullable;

/** The code's functions, and the statements outside them. Classes and imports are gone. */
final class ParsedCode {
  private static final int MOST_STATEMENTS = 200;

  /** A function, with the name of its first parameter; empty if it has none. */
  record Definition(String name, String parameter, List<Statement> body, Span span) {}

  final List<Definition> functions = new ArrayList<>();
  final List<Statement> outside;
  private final String code;
  private final ExpressionReader expressions = new ExpressionReader();
  private int statementCount;

  ParsedCode(String code) {
    this.code = code;
    outside = readAll(parse(LineEnds.tokensOf(code)).statement());
  }

  private static ScriptParser.ScriptContext parse(List<Token> tokens) {
    ScriptParser parser =
        new ScriptParser(new CommonTokenStream(new ListTokenSource(tokens))) {
          @Override
          public void enterRule(ParserRuleContext rule, int state, int index) {
            super.enterRule(rule, state, index);
            checkDepth(rule);
          }

          @Override
          public void enterRecursionRule(
              ParserRuleContext rule, int state, int index, int precedence) {
            super.enterRecursionRule(rule, state, index, precedence);
            checkDepth(rule);
          }
        };
    // Where two readings are possible the grammar's first is meant, which the quick mode picks too.
    parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
    parser.removeErrorListeners();
    parser.addErrorListener(
        new BaseErrorListener() {
          @Override
          public void syntaxError(
              Recognizer<?, ?> recognizer,
              Object symbol,
              int line,
              int column,
              String message,
              @Nullable RecognitionException cause) {
            Token token = (Token) symbol;
            Token place = token.getType() == Token.EOF ? tokens.get(tokens.size() - 1) : token;
            boolean early = token.getType() == Token.EOF || token.getText().matches(";?");
            throw new Refusal(
                LineEnds.span(place, place),
                early ? "incomplete" : "unexpected",
                BadInput.quote(token.getText()));
          }
        });
    return parser.script();
  }

  private static void checkDepth(ParserRuleContext rule) {
    if (rule.depth() > ExpressionReader.DEEPEST_TREE && rule.getStart().getType() != Token.EOF) {
      throw new Refusal(
          LineEnds.span(rule.getStart(), rule.getStart()), "nesting", LineEnds.DEEPEST_NESTING);
    }
  }

  private List<Statement> readAll(List<ScriptParser.StatementContext> nodes) {
    List<Statement> statements = new ArrayList<>();
    nodes.forEach(node -> read(node, statements));
    return statements;
  }

  private void read(ScriptParser.StatementContext node, List<Statement> into) {
    if (node instanceof ScriptParser.NestedContext nested) {
      into.addAll(readAll(nested.block().statement()));
    } else if (node instanceof ScriptParser.ContainerContext container) {
      into.addAll(readAll(container.block().statement()));
    } else if (node instanceof ScriptParser.FunctionContext function) {
      define(
          function.path().getText(), span(function.parameters()).in(code), function.block(), node);
    } else if (node instanceof ScriptParser.DeclarationContext declaration) {
      declaration.variable().forEach(variable -> declare(declaration, variable, into));
    } else if (!(node instanceof ScriptParser.EmptyContext
        || node instanceof ScriptParser.WrappingContext
        || definesAnimationLoop(node))) {
      add(convert(node), into);
    }
  }

  private boolean definesAnimationLoop(ScriptParser.StatementContext node) {
    return node instanceof ScriptParser.BareContext bare
        && bare.expression() instanceof ScriptParser.CallContext call
        && call.expression().getStop().getText().equals("setAnimationLoop")
        && call.value().size() == 1
        && defineIfLambda("setAnimationLoop", call.value(0), node);
  }

  private Statement convert(ScriptParser.StatementContext node) {
    Span span = span(node);
    if (node instanceof ScriptParser.BranchContext branch) {
      return new Statement.Branch(
          expressions.read(branch.expression()),
          readAll(branch.statement().subList(0, 1)),
          readAll(branch.statement().subList(1, branch.statement().size())),
          LineEnds.span(node.getStart(), branch.expression().getStop()));
    } else if (node instanceof ScriptParser.AssignmentContext assignment) {
      return assign(
          assignment.expression(),
          assignment.operator.getText(),
          expressions.read(assignment.value()),
          span);
    } else if (node instanceof ScriptParser.StepContext step) {
      return assign(
          step.expression(), step.STEP().getText(), Expression.leaf(Kind.NUMBER, "1", span), span);
    } else if (node instanceof ScriptParser.BareContext bare) {
      return new Statement.Bare(expressions.read(bare.expression()), span);
    } else if (node instanceof ScriptParser.ExitContext exit) {
      return exit.expression() == null ? new Statement.Exit(span) : unsupported("returns", span);
    }
    return unsupported("loop", LineEnds.span(node.getStart(), node.getStart()));
  }

  private Statement assign(
      ScriptParser.ExpressionContext left, String operator, Expression right, Span span) {
    Expression name = expressions.read(left);
    if (!name.isName()) {
      return unsupported("not-a-name", name.span());
    }
    Expression value =
        operator.equals("=")
            ? right
            : ExpressionReader.operator(operator.substring(0, 1), span, name, right);
    return new Statement.Assignment(name, value, "", span);
  }

  private void declare(
      ScriptParser.DeclarationContext node,
      ScriptParser.VariableContext variable,
      List<Statement> into) {
    Token id = variable.ID().getSymbol();
    Expression name = Expression.leaf(Kind.NAME, id.getText(), LineEnds.span(id, id));
    String type =
        Stream.concat(node.word().stream(), Stream.ofNullable(variable.word()))
            .map(ParserRuleContext::getText)
            .collect(Collectors.joining(" "));
    if (variable.value() == null) {
      add(new Statement.Declaration(name, type, span(variable)), into);
    } else if (!defineIfLambda(name.text(), variable.value(), node)) {
      add(
          new Statement.Assignment(name, expressions.read(variable.value()), type, span(variable)),
          into);
    }
  }

  private boolean defineIfLambda(
      String name, ScriptParser.ValueContext value, ParserRuleContext whole) {
    if (value instanceof ScriptParser.LambdaContext lambda && lambda.block() != null) {
      define(
          name,
          lambda.parameters() == null ? lambda.ID().getText() : span(lambda.parameters()).in(code),
          lambda.block(),
          whole);
      return true;
    }
    return false;
  }

  private void define(
      String path, String parameters, ScriptParser.BlockContext body, ParserRuleContext whole) {
    // The name is the last word before a type, a default value or the next parameter.
    String first =
        parameters.replaceFirst("(?s)[,:=)].*", "").strip().replaceFirst("(?s).*\\W", "");
    // A C++ constructor has its class's name.
    String name = path.matches("(\\w+)::\\1") ? "constructor" : path.replaceFirst(".*\\W", "");
    functions.add(new Definition(name, first, readAll(body.statement()), span(whole)));
  }

  private void add(Statement statement, List<Statement> into) {
    if (++statementCount > MOST_STATEMENTS) {
      throw new Refusal(statement.span(), "statements", MOST_STATEMENTS);
    }
    into.add(statement);
  }

  private static Statement unsupported(String key, Span span) {
    return new Statement.Bare(Expression.leaf(Kind.UNSUPPORTED, key, span), span);
  }
}
