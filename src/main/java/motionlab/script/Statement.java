package motionlab.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A statement, the same whichever language spelled it. */
sealed interface Statement {
  Span span();

  /**
   * Also stands for +=, ++ and the calls that assign.
   *
   * @param type the words that declare it, such as "const float"; empty if it is no declaration
   */
  record Assignment(Expression name, Expression value, String type, Span span)
      implements Statement {
    boolean declares() {
      return !type.isEmpty();
    }

    boolean hasType(String pattern) {
      return type.matches("(?s).*\\b(" + pattern + ")\\b.*");
    }
  }

  /** A declaration with no value. */
  record Declaration(Expression name, String type, Span span) implements Statement {}

  /** Its span is that of its first line, up to the end of the condition. */
  record Branch(Expression condition, List<Statement> then, List<Statement> otherwise, Span span)
      implements Statement {}

  record Exit(Span span) implements Statement {}

  /** An expression by itself, usually a call. */
  record Bare(Expression expression, Span span) implements Statement {}

  /** The statements and all that are in them, in the order of the code. */
  static List<Statement> flatten(List<Statement> statements) {
    List<Statement> all = new ArrayList<>();
    for (Statement statement : statements) {
      all.add(statement);
      if (statement instanceof Branch branch) {
        all.addAll(flatten(branch.then()));
        all.addAll(flatten(branch.otherwise()));
      }
    }
    return all;
  }

  static Stream<Assignment> assignments(List<Statement> statements) {
    return flatten(statements).stream()
        .filter(Assignment.class::isInstance)
        .map(Assignment.class::cast);
  }

  /** Every expression in the statements, the assigned names too. */
  static Stream<Expression> expressions(List<Statement> statements) {
    return flatten(statements).stream()
        .flatMap(
            statement ->
                statement instanceof Assignment assignment
                    ? Stream.of(assignment.name(), assignment.value())
                    : statement instanceof Branch branch
                        ? Stream.of(branch.condition())
                        : statement instanceof Bare bare
                            ? Stream.of(bare.expression())
                            : Stream.empty())
        .flatMap(Expression::all);
  }

  /** Replaces or drops each statement, in branches too. A branch that is left empty goes. */
  static List<Statement> rewrite(
      List<Statement> statements, Function<Statement, Optional<Statement>> change) {
    List<Statement> kept = new ArrayList<>();
    for (Statement statement : statements) {
      if (statement instanceof Branch branch) {
        List<Statement> then = rewrite(branch.then(), change);
        List<Statement> otherwise = rewrite(branch.otherwise(), change);
        if (!then.isEmpty() || !otherwise.isEmpty()) {
          change
              .apply(new Branch(branch.condition(), then, otherwise, branch.span()))
              .ifPresent(kept::add);
        }
      } else {
        change.apply(statement).ifPresent(kept::add);
      }
    }
    return kept;
  }
}
