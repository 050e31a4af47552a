package motionlab.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import motionlab.script.Expression.Kind;
import motionlab.script.ParsedCode.Definition;
import motionlab.script.Statement.Assignment;
import motionlab.script.Statement.Bare;

/** Sorts a script into what runs once, what runs each frame, and what is skipped. */
final class Outline {
  private static final Pattern FRAME =
      Pattern.compile(
          "(Late|Fixed)?Update|Tick(Component)?|_(physics_)?process|_(Physics)?Process|update|animate|setAnimationLoop");
  private static final List<String> SETUP =
      List.of(
          "constructor",
          "_init",
          "Awake",
          "OnEnable",
          "init",
          "setup",
          "Start",
          "_ready",
          "_Ready",
          "BeginPlay");
  private static final Map<String, Double> FIXED_FPS =
      Map.of("FixedUpdate", 50.0, "_physics_process", 60.0, "_PhysicsProcess", 60.0);
  private static final Pattern SCHEDULES =
      Pattern.compile("requestAnimationFrame|setAnimationLoop");
  private static final Pattern MOVES_NOTHING =
      Pattern.compile(
          "pass|(Super|super|base|renderer|console|Debug|stats|out|GEngine)\\..*|(.*\\.)?(requestAnimationFrame"
              + "|render|[pP]rint\\w*|[lL]ook_?[aA]t|queue_redraw|updateProjectionMatrix)|controls\\.update");
  private static final Pattern SETTER = Pattern.compile("(.*)Set((Actor|World|Relative)Location)");

  final Dialect dialect;
  final List<Statement> setup;
  final List<Statement> frame;
  final List<Span> skipped = new ArrayList<>();

  /** The names of whole-number types. */
  final Map<String, Span> integers = new HashMap<>();

  /** The frame function's parameter; empty if there is none. */
  final String parameter;

  /** Whether that is the time in milliseconds, as a browser gives it, and not dt. */
  final boolean parameterIsTime;

  /** The rate of a physics step; 0 if the code runs once a frame. */
  final double fixedFps;

  private final ParsedCode parsed;

  Outline(String code) {
    dialect = Dialect.of(code);
    parsed = new ParsedCode(code);
    Definition function = frameFunction().orElse(null);
    List<Statement> once = new ArrayList<>(parsed.outside);
    List<Statement> eachFrame = new ArrayList<>();
    if (function == null) {
      once = new ArrayList<>(once.stream().takeWhile(Outline::declaresPlainNumber).toList());
      eachFrame.addAll(parsed.outside.subList(once.size(), parsed.outside.size()));
    } else {
      for (Statement statement : function.body()) {
        (statement instanceof Assignment one && one.hasType("static") ? once : eachFrame)
            .add(statement);
      }
    }
    for (String name : SETUP) {
      for (Definition other : parsed.functions) {
        if (other.name().equals(name)) {
          once.addAll(other.body());
        }
      }
    }
    parsed.functions.stream()
        .filter(other -> !other.equals(function) && !SETUP.contains(other.name()))
        .forEach(other -> skipped.add(other.span()));
    parameter = function == null ? "" : function.parameter();
    parameterIsTime =
        function != null
            && dialect == Dialect.JAVASCRIPT
            && (parameter.matches("time|now|timestamp") || isScheduled(function));
    fixedFps = function == null ? 0 : FIXED_FPS.getOrDefault(function.name(), 0.0);
    frame = Statement.rewrite(eachFrame, this::inFrame);
    setup = needed(Statement.rewrite(once, this::inSetup));
    Stream.concat(Statement.expressions(frame), Statement.expressions(setup))
        .forEach(this::refuseOwnFunction);
  }

  private Optional<Definition> frameFunction() {
    List<Definition> others =
        parsed.functions.stream().filter(one -> !SETUP.contains(one.name())).toList();
    List<Definition> known =
        others.stream()
            .filter(one -> FRAME.matcher(one.name()).matches() || isScheduled(one))
            .toList();
    List<Definition> busy = known.stream().filter(one -> !one.body().isEmpty()).toList();
    if (busy.size() > 1) {
      throw new Refusal(
          firstLine(busy.get(1)), "two-frames", busy.get(0).name(), busy.get(1).name());
    }
    if (known.isEmpty() && others.size() != 1 && !parsed.functions.isEmpty()) {
      throw new Refusal(firstLine(parsed.functions.get(0)), "no-frame");
    }
    // Lines beside a helper function are the frame's code themselves.
    boolean helper =
        known.isEmpty()
            && Statement.assignments(parsed.outside)
                .flatMap(one -> one.value().all())
                .anyMatch(call -> others.stream().anyMatch(one -> one.name().equals(call.text())));
    return helper
        ? Optional.empty()
        : Stream.of(busy, known, others).flatMap(List::stream).findFirst();
  }

  private static Span firstLine(Definition function) {
    return new Span(function.span().start(), function.span().start() + 1);
  }

  private boolean isScheduled(Definition function) {
    return SCHEDULES.matcher(function.name()).matches()
        || Stream.concat(
                Statement.expressions(parsed.outside), Statement.expressions(function.body()))
            .filter(
                call -> call.kind() == Kind.CALL && SCHEDULES.matcher(call.lastPart()).matches())
            .anyMatch(
                call ->
                    call.parts().stream().anyMatch(part -> part.text().equals(function.name())));
  }

  private static boolean declaresPlainNumber(Statement statement) {
    return statement instanceof Statement.Declaration
        || (statement instanceof Assignment one
            && one.declares()
            && one.value()
                .names()
                .allMatch(
                    name ->
                        Vectors.isDirection(name) || Functions.constant(name.text()).isPresent()));
  }

  private Optional<Statement> inFrame(Statement statement) {
    noteType(statement);
    if (statement instanceof Statement.Declaration declaration) {
      Span span = declaration.span();
      return Optional.of(
          new Assignment(declaration.name(), Expression.number(0, span), declaration.type(), span));
    }
    if (statement instanceof Assignment one
        && dialect == Dialect.JAVASCRIPT
        && one.declares()
        && one.value().isName()
        && one.value().lastPart().matches("position|rotation|scale")) {
      throw new Refusal(one.span(), "alias", one.name().text(), one.value().text());
    }
    if (!(statement instanceof Bare bare)) {
      return Optional.of(statement);
    }
    Expression call = bare.expression();
    if (MOVES_NOTHING.matcher(call.text()).matches()) {
      return skip(statement);
    }
    // The compiler refuses what is left.
    return asAssignment(bare).or(() -> Optional.of(statement));
  }

  /** Setting up is mostly about things other than numbers, so what cannot be run is skipped. */
  private Optional<Statement> inSetup(Statement statement) {
    noteType(statement);
    if (statement instanceof Statement.Declaration || statement instanceof Statement.Exit) {
      return Optional.empty();
    }
    if (statement instanceof Bare bare) {
      return bare.expression().text().equals("loop")
          ? Optional.of(statement)
          : asAssignment(bare).flatMap(this::inSetup).or(() -> skip(statement));
    }
    boolean runs =
        Statement.expressions(List.of(statement))
            .noneMatch(
                part ->
                    (part.kind() == Kind.UNSUPPORTED && !part.text().equals("whole-cast"))
                        || (part.kind() == Kind.CALL
                            && !Functions.has(part.text())
                            && !Vectors.isConstructor(part)));
    return runs ? Optional.of(statement) : skip(statement);
  }

  private void noteType(Statement statement) {
    String whole = "(?s).*\\b(u?int\\d*|long|short)\\b.*";
    if (statement instanceof Assignment one && one.type().matches(whole)) {
      integers.put(one.name().text(), one.span());
    } else if (statement instanceof Statement.Declaration one && one.type().matches(whole)) {
      integers.put(one.name().text(), one.span());
    }
  }

  /** Unreal's setters, and three.js's methods that change their vector. */
  private Optional<Statement> asAssignment(Bare bare) {
    Expression call = bare.expression();
    if (call.kind() != Kind.CALL || call.parts().isEmpty()) {
      return Optional.empty();
    }
    Expression first = call.parts().get(0);
    Matcher setter = SETTER.matcher(call.text());
    if (setter.matches()) {
      Span span = new Span(call.span().start(), call.span().start());
      return Optional.of(
          new Assignment(
              Expression.leaf(Kind.NAME, setter.replaceFirst("$1Get$2()"), span),
              first,
              "",
              bare.span()));
    }
    boolean changes =
        call.text().matches("\\.(lerp|copy|set)") && first.isName() && dialect != Dialect.GODOT;
    if (!changes) {
      return Optional.empty();
    }
    List<Expression> rest = call.parts().subList(1, call.parts().size());
    Expression value =
        call.text().equals(".lerp")
            ? call
            : new Expression(Kind.CALL, "Vector3", rest, call.span());
    return Optional.of(new Assignment(first, value, "", bare.span()));
  }

  /** Only what the frame's code depends on. */
  private List<Statement> needed(List<Statement> once) {
    Set<String> needed = new HashSet<>();
    Statement.expressions(frame)
        .filter(Expression::isName)
        .forEach(name -> needed.add(Vectors.whole(name)));
    List<Statement> all = Statement.flatten(once);
    for (int i = all.size() - 1; i >= 0; i--) {
      if (!(all.get(i) instanceof Assignment one) || needed.contains(Vectors.whole(one.name()))) {
        Statement.expressions(List.of(all.get(i)))
            .filter(Expression::isName)
            .forEach(name -> needed.add(Vectors.whole(name)));
      }
    }
    return Statement.rewrite(
        once,
        statement ->
            statement instanceof Assignment one && !needed.contains(Vectors.whole(one.name()))
                ? skip(statement)
                : Optional.of(statement));
  }

  /** Ours of the same name might do something else. */
  private void refuseOwnFunction(Expression call) {
    if (call.kind() == Kind.CALL
        && parsed.functions.stream().anyMatch(one -> one.name().equals(call.text()))) {
      throw new Refusal(
          call.span(),
          Functions.has(call.text()) ? "own-known-function" : "own-function",
          call.text());
    }
  }

  private Optional<Statement> skip(Statement statement) {
    skipped.add(statement.span());
    return Optional.empty();
  }
}
