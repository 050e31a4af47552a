package motionlab.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.script.Expression.Kind;
import motionlab.script.Statement.Assignment;
import org.apache.commons.lang3.StringUtils;

/** Lets each vector stand for one of its components, so that every value is one number. */
final class Vectors {
  private static final String AXES = "xyz";
  private static final Pattern CONSTRUCTOR = Pattern.compile("Vector[23]|FVector(2D)?");

  /**
   * Unity's in lower case, Godot's in capitals and Unreal's in full: they differ on up and forward.
   */
  private static final Map<String, String> DIRECTIONS =
      Map.of(
          "Vector[23]\\.(zero|ZERO)|FVector\\.ZeroVector", "",
          "Vector[23]\\.(one|ONE)|FVector\\.OneVector", "xyz",
          "Vector[23]\\.(right|RIGHT)|FVector\\.ForwardVector", "x",
          "Vector[23]\\.(left|LEFT)", "-x",
          "Vector[23]\\.up|Vector3\\.UP|Vector2\\.DOWN|FVector\\.RightVector", "y",
          "Vector[23]\\.down|Vector3\\.DOWN|Vector2\\.UP", "-y",
          "Vector3\\.(forward|BACK)|FVector\\.UpVector", "z",
          "Vector3\\.(back|FORWARD)|FVector\\.DownVector", "-z");

  /** x, y or z; empty for code with no vectors. */
  final String axis;

  final List<Statement> setup;
  final List<Statement> frame;
  final List<Span> skipped = new ArrayList<>();

  /** The names that are assigned with no component, and so cannot be taken apart. */
  private final Set<String> assignedWhole;

  /** The names of things, such as target in target.position. */
  private final Set<String> owners;

  /** An empty axis is picked from the code. */
  Vectors(Outline outline, String chosenAxis) {
    List<Statement> all = Stream.concat(outline.frame.stream(), outline.setup.stream()).toList();
    boolean hasVectors =
        Statement.expressions(all)
            .anyMatch(
                part -> isConstructor(part) || isDirection(part) || !component(part).isEmpty());
    axis = !hasVectors ? "" : chosenAxis.isEmpty() ? likelyAxis(outline.frame, all) : chosenAxis;
    assignedWhole =
        Statement.assignments(all)
            .map(Assignment::name)
            .filter(name -> component(name).isEmpty())
            .map(Expression::text)
            .collect(Collectors.toSet());
    owners =
        Statement.expressions(all)
            .filter(Expression::isName)
            .map(Vectors::whole)
            .filter(name -> name.contains("."))
            .map(name -> StringUtils.substringBefore(name, "."))
            .collect(Collectors.toSet());
    setup = Statement.rewrite(outline.setup, this::along);
    frame = Statement.rewrite(outline.frame, this::along);
  }

  static boolean isConstructor(Expression call) {
    return call.kind() == Kind.CALL && CONSTRUCTOR.matcher(call.text()).matches();
  }

  static boolean isDirection(Expression name) {
    return direction(name).isPresent();
  }

  /** A name without its component. */
  static String whole(Expression name) {
    return component(name).isEmpty() ? name.text() : name.owner();
  }

  /** The one name of p and of p.AXIS. */
  static String key(String name, String axis) {
    return axis.isEmpty() ? name : name.replaceFirst("(?i)(?<=.)\\." + axis + "$", "");
  }

  private static String component(Expression name) {
    boolean has = name.isName() && !name.owner().isEmpty() && name.lastPart().matches("[xyzXYZ]");
    return has ? name.lastPart().toLowerCase(Locale.ROOT) : "";
  }

  private static Optional<String> direction(Expression name) {
    return !name.isName() || !name.text().contains("Vector")
        ? Optional.empty()
        : DIRECTIONS.entrySet().stream()
            .filter(entry -> name.text().matches(entry.getKey()))
            .map(Map.Entry::getValue)
            .findFirst();
  }

  /**
   * The first that a frame assigns by name; else that of the first vector along one axis; else x.
   */
  private static String likelyAxis(List<Statement> frame, List<Statement> all) {
    return Stream.concat(
            Statement.assignments(frame).map(assignment -> component(assignment.name())),
            Statement.expressions(all).map(Vectors::busyAxes))
        .filter(axes -> axes.length() == 1)
        .findFirst()
        .orElse("x");
  }

  /** The components of a vector that are neither 0 nor merely copied from another. */
  private static String busyAxes(Expression vector) {
    if (!isConstructor(vector)) {
      return direction(vector).orElse("").replace("-", "");
    }
    StringBuilder axes = new StringBuilder();
    for (int i = 0; i < Math.min(3, vector.parts().size()) && vector.parts().size() > 1; i++) {
      Expression part = vector.parts().get(i);
      String name = AXES.substring(i, i + 1);
      axes.append(part.text().matches("0(\\.0)?") || component(part).equals(name) ? "" : name);
    }
    return axes.toString();
  }

  private Optional<Statement> along(Statement statement) {
    if (statement instanceof Assignment one) {
      if (isOtherComponent(one.name()) && assignedWhole.contains(one.name().owner())) {
        skipped.add(one.span());
        return Optional.empty();
      }
      return Optional.of(
          new Assignment(name(one.name()), along(one.value()), one.type(), one.span()));
    }
    if (statement instanceof Statement.Branch branch) {
      return Optional.of(
          new Statement.Branch(
              along(branch.condition()), branch.then(), branch.otherwise(), branch.span()));
    }
    return Optional.of(statement);
  }

  private Expression along(Expression expression) {
    Span span = expression.span();
    List<Expression> parts = expression.parts();
    Optional<String> direction = direction(expression);
    if (direction.isPresent()) {
      return Expression.number(
          !direction.get().contains(axis) ? 0 : direction.get().startsWith("-") ? -1 : 1, span);
    }
    if (isConstructor(expression)) {
      int index = parts.size() == 1 ? 0 : AXES.indexOf(axis);
      Expression part = index < parts.size() ? along(parts.get(index)) : Expression.number(0, span);
      return new Expression(Kind.CALL, "float", List.of(part), span);
    }
    if (expression.kind() == Kind.MEMBER && expression.text().equalsIgnoreCase(axis)) {
      return along(parts.get(0));
    }
    // Whatever a script asks to exist does.
    if (expression.text().matches("[=!]=")
        && parts.stream().anyMatch(part -> part.text().matches("null(ptr)?"))) {
      return Expression.number(expression.text().equals("!=") ? 1 : 0, span);
    }
    if (expression.kind() == Kind.NAME
        && owners.contains(expression.text())
        && !assignedWhole.contains(expression.text())) {
      return Expression.number(1, span);
    }
    return expression.isName() ? name(expression) : expression.withParts(this::along);
  }

  private Expression name(Expression name) {
    String key = key(name.text(), axis);
    if (isOtherComponent(name) && assignedWhole.contains(name.owner())) {
      throw new Refusal(name.span(), "other-component", name.text(), axis);
    }
    boolean takenApart =
        key.contains(".") && assignedWhole.contains(StringUtils.substringBeforeLast(key, "."));
    if (takenApart || name.lastPart().matches("normalized|(sqrM|m)agnitude")) {
      throw Functions.unknown(name, "part");
    }
    return Expression.leaf(name.kind(), key, name.span());
  }

  private boolean isOtherComponent(Expression name) {
    return !component(name).isEmpty() && !component(name).equals(axis);
  }
}
