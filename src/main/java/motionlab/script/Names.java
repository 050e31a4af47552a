package motionlab.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.script.Expression.Kind;
import motionlab.script.Statement.Assignment;

/** Decides what each name is: the one to draw, the target, the time, a constant or a guess. */
final class Names {
  private static final Pattern DT =
      Pattern.compile(
          "dt|delta|[dD]eltaTime|DeltaSeconds|Time\\.\\w*[dD]eltaTime|(.*\\.)?(getDelta|GetDeltaSeconds)\\(\\)");
  private static final Pattern SECONDS =
      Pattern.compile(
          "t|Time\\.(time|fixedTime|unscaledTime)|(.*\\.)?(getElapsedTime|GetTimeSeconds)\\(\\)");
  private static final Pattern MILLISECONDS = Pattern.compile("(performance|Date)\\.now\\(\\)");
  private static final Set<String> NOT_DRAWN =
      Set.of(
          "v",
          "vel",
          "velocity",
          "target",
          "last",
          "prev",
          "previous",
          "t",
          "time",
          "timer",
          "elapsed");

  /** The names that the clock sets before each frame. */
  enum Clocked {
    DT,
    SECONDS,
    MILLISECONDS
  }

  /** What is left to run once, when plain numbers have become declared values. */
  final List<Statement> setup = new ArrayList<>();

  final Map<String, Clocked> clocked = new LinkedHashMap<>();
  final Reading reading;

  private final List<Statement> frame;
  private final Map<String, String> spellings = new LinkedHashMap<>();
  private final Map<String, Double> declared = new HashMap<>();
  private final Set<String> assigned = new LinkedHashSet<>();
  private final Set<String> locals = new HashSet<>();
  private final Set<String> references = new HashSet<>();
  private final Set<String> computedOnce = new HashSet<>();
  private final Set<String> valued;

  Names(String code, Outline outline, Vectors vectors, UserChoices choices) {
    frame = vectors.frame;
    valued =
        choices.valued().stream().map(name -> key(name, vectors.axis)).collect(Collectors.toSet());
    sortSetup(vectors.setup);
    collect(code);
    findClocked(outline);
    List<String> followable = assigned.stream().filter(name -> !clocked.containsKey(name)).toList();
    if (followable.isEmpty()) {
      throw new Refusal(new Span(0, code.length()), "nothing-moves");
    }
    String follow = key(choices.follow(), vectors.axis);
    Optional<String> picked =
        followable.contains(follow) ? Optional.of(follow) : likelyFollowed(followable);
    String followed = picked.orElse(followable.get(followable.size() - 1));
    List<String> unchanging =
        spellings.keySet().stream()
            .filter(name -> !assigned.contains(name) && !clocked.containsKey(name))
            .toList();
    String wanted = key(choices.target(), vectors.axis);
    String target = unchanging.contains(wanted) ? wanted : likelyTarget(unchanging, followed);
    reading =
        new Reading(
            followed,
            picked.isEmpty(),
            followable,
            target,
            computedOnce.contains(target) || valued.contains(target),
            unchanging,
            clockedNames(true),
            clockedNames(false),
            vectors.axis,
            inputs(followed, target),
            Map.copyOf(declared),
            Map.copyOf(spellings),
            lines(code, Stream.concat(outline.skipped.stream(), vectors.skipped.stream())),
            outline.fixedFps,
            calls("Mathf\\.(Lerp|Delta)Angle") ? 360 : calls("lerp_angle") ? 2 * Math.PI : 0);
  }

  /** The name by which we know one that a user typed. */
  static String key(String typed, String axis) {
    return Vectors.key(
        typed.strip().replaceAll("->|::", ".").replaceFirst("^(this|self)\\.", ""), axis);
  }

  private void sortSetup(List<Statement> once) {
    for (Statement statement : once) {
      if (statement instanceof Assignment one
          && one.value().names().allMatch(name -> Functions.constant(name.text()).isPresent())
          && Statement.expressions(setup)
              .noneMatch(used -> used.text().equals(one.name().text()))) {
        declared.put(one.name().text(), FormulaCompiler.valueOf(one.value()));
      } else {
        setup.add(statement);
      }
    }
    Statement.assignments(setup).forEach(one -> computedOnce.add(one.name().text()));
  }

  private void collect(String code) {
    Statement.assignments(frame)
        .forEach(
            one -> {
              assigned.add(one.name().text());
              if (one.declares()) {
                locals.add(one.name().text());
              }
            });
    Stream.concat(Statement.expressions(frame), Statement.expressions(setup))
        .filter(Expression::isName)
        .filter(
            name ->
                assigned.contains(name.text())
                    || declared.containsKey(name.text())
                    || Functions.constant(name.text()).isEmpty())
        .forEach(
            name -> {
              String written = name.span().in(code);
              spellings.putIfAbsent(name.text(), written.isEmpty() ? name.text() : written);
              if (name.kind() == Kind.REFERENCE) {
                references.add(name.text());
                assigned.add(name.text());
              }
            });
  }

  private void findClocked(Outline outline) {
    if (!outline.parameter.isEmpty()) {
      spellings.putIfAbsent(outline.parameter, outline.parameter);
    }
    for (String name : spellings.keySet()) {
      if (name.equals(outline.parameter)) {
        clocked.put(name, outline.parameterIsTime ? Clocked.MILLISECONDS : Clocked.DT);
      } else if (!assigned.contains(name) && !hasValue(name)) {
        if (DT.matcher(name).matches()) {
          clocked.put(name, Clocked.DT);
        } else if (SECONDS.matcher(name).matches()) {
          clocked.put(name, Clocked.SECONDS);
        } else if (MILLISECONDS.matcher(name).matches()) {
          clocked.put(name, Clocked.MILLISECONDS);
        }
      }
    }
  }

  private boolean hasValue(String name) {
    return valued.contains(name) || declared.containsKey(name) || computedOnce.contains(name);
  }

  private List<String> clockedNames(boolean dt) {
    return clocked.keySet().stream()
        .filter(name -> (clocked.get(name) == Clocked.DT) == dt)
        .toList();
  }

  private Optional<String> likelyFollowed(List<String> followable) {
    List<String> left =
        followable.stream()
            .filter(
                name ->
                    !locals.contains(name)
                        && !references.contains(name)
                        && !hasWord(name, NOT_DRAWN))
            // Another component than the axis keeps its ending.
            .sorted(Comparator.comparing(name -> name.matches(".+\\.[xyzXYZ]")))
            .toList();
    return Stream.of(Set.of("pos", "position", "location"), Set.of("x", "y", "z"))
        .flatMap(words -> left.stream().filter(name -> hasWord(name, words)))
        .findFirst()
        .or(
            () ->
                Statement.assignments(frame)
                    .map(one -> one.name().text())
                    .filter(left::contains)
                    .reduce((first, last) -> last));
  }

  /**
   * Where a function leads; else a name that says so; else one that the followed name is taken
   * from; else a name with no value that either is a sum of.
   */
  private String likelyTarget(List<String> unchanging, String followed) {
    List<Expression> destinations =
        Statement.expressions(frame)
            .filter(Functions::movesTowards)
            .map(call -> call.parts().get(1))
            .toList();
    List<Expression> gaps =
        Statement.expressions(frame)
            .filter(
                gap ->
                    gap.text().equals("-")
                        && gap.parts().size() == 2
                        && gap.parts().get(1).text().equals(followed))
            .map(gap -> gap.parts().get(0))
            .toList();
    Stream<String> ingredients =
        Stream.concat(destinations.stream(), gaps.stream())
            .flatMap(Names::summands)
            .flatMap(name -> Stream.concat(Stream.of(name), madeFrom(name)))
            .map(Expression::text)
            .filter(name -> !hasValue(name));
    // Easing a speed towards a top speed does not make that where the position is going.
    Stream<String> direct =
        Statement.expressions(frame)
            .filter(call -> Functions.movesTowards(call) && !easesAnother(call, followed))
            .map(call -> call.parts().get(1).text());
    Stream<String> sayingSo =
        unchanging.stream()
            .filter(
                name ->
                    hasWord(name, Set.of("target", "goal"))
                        && !hasWord(name, Set.of("speed", "velocity", "time", "fps")));
    return Stream.of(direct, sayingSo, gaps.stream().map(Expression::text), ingredients)
        .flatMap(names -> names)
        .filter(unchanging::contains)
        .findFirst()
        .orElse("");
  }

  private boolean easesAnother(Expression call, String followed) {
    String first = call.parts().get(0).text();
    return assigned.contains(first) && !locals.contains(first) && !first.equals(followed);
  }

  private Stream<Expression> madeFrom(Expression name) {
    return Statement.assignments(frame)
        .filter(one -> one.name().text().equals(name.text()))
        .flatMap(one -> summands(one.value()));
  }

  /** The parts of a sum, as in player.position + offset. */
  private static Stream<Expression> summands(Expression sum) {
    return sum.text().matches("[-+]|float")
        ? sum.parts().stream().flatMap(Names::summands)
        : Stream.of(sum);
  }

  private List<Reading.Input> inputs(String followed, String target) {
    List<Reading.Input> inputs = new ArrayList<>();
    for (String name : spellings.keySet()) {
      if (name.equals(followed)
          || (name.equals(target) && !valued.contains(name))
          || locals.contains(name)
          || clocked.containsKey(name)
          || (computedOnce.contains(name) && !declared.containsKey(name))) {
        continue;
      }
      Reading.Role role =
          assigned.contains(name)
              ? Reading.Role.START
              : hasValue(name) ? Reading.Role.CONSTANT : Reading.Role.GUESS;
      inputs.add(
          new Reading.Input(
              name, role, declared.getOrDefault(name, role == Reading.Role.START ? 0.0 : 1.0)));
    }
    return inputs;
  }

  /** A name's words are its parts between dots, underscores and capitals. */
  private boolean hasWord(String name, Set<String> words) {
    return Arrays.stream(spellings.getOrDefault(name, name).split("[\\W_]+|(?<=[a-z0-9])(?=[A-Z])"))
        .anyMatch(word -> words.contains(word.toLowerCase(Locale.ROOT)));
  }

  private boolean calls(String pattern) {
    return Statement.expressions(frame)
        .anyMatch(call -> call.kind() == Kind.CALL && call.text().matches(pattern));
  }

  private static List<Integer> lines(String code, Stream<Span> spans) {
    return spans
        .flatMapToInt(
            span ->
                IntStream.rangeClosed(span.line(code), new Span(span.end(), span.end()).line(code)))
        .distinct()
        .sorted()
        .boxed()
        .toList();
  }
}
