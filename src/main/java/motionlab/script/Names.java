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
import java.util.stream.Stream;
import motionlab.script.Node.Kind;
import motionlab.script.Reading.Input;
import motionlab.script.Reading.Look;
import motionlab.script.Reading.Role;

/** Makes the {@link Reading}. It decides only what is drawn: the verdict judges every name. */
final class Names {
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
  private static final Pattern WORD_ENDS = Pattern.compile("[\\W_]+|(?<=[a-z0-9])(?=[A-Z])");
  private static final Pattern LEADS =
      Pattern.compile("(?i).*(lerp|mix|toward|interp|damp|deltaangle).*");
  private static final Pattern SETTER =
      Pattern.compile("(.*)Set((Actor|World|Relative)(Location|Rotation))");

  private final Script script;
  private final Setup choices;
  private final List<Node> frame;
  private final String axis;
  private final Seen seen;
  private final Map<String, String> spellings = new LinkedHashMap<>();
  private final Set<String> assigned = new LinkedHashSet<>();
  private final Set<String> locals = new HashSet<>();
  private final Set<String> moving = new LinkedHashSet<>();
  private final Set<String> vectors = new HashSet<>();
  private final Map<String, Double> declared;

  Names(Script script, Setup choices, Trial trial) {
    this.script = script;
    this.choices = choices;
    frame = script.outline.inFrames;
    Recording run = run(choices.axis().isEmpty() ? likelyAxis() : choices.axis(), trial);
    List<Recording.Channel> moves =
        run.channels.values().stream().filter(Comparison::moves).toList();
    String tried = run.play.setup.axis();
    // The engine may do the moving, along an axis that no line names.
    List<String> parts =
        moves.stream()
            .filter(one -> one.change().isOuter())
            .map(Recording.Channel::part)
            .filter(part -> part.matches("[xyz]"))
            .toList();
    axis =
        choices.axis().isEmpty() && !parts.isEmpty() && !parts.contains(tried)
            ? parts.get(0)
            : tried;
    seen = (axis.equals(tried) ? run : run(axis, trial)).play.seen;
    declared = new HashMap<>(seen.declared);
    for (Recording.Channel channel : moves) {
      String key = key(channel.path());
      if (!key.contains(Changes.DRAWN) || moving.isEmpty()) {
        moving.add(key);
      }
      if (!key.equals(channel.path())) {
        vectors.add(key);
      }
      // A scale starts at 1, whatever the script says.
      if (channel.change().isOuter()
          && Math.abs(channel.values()[0]) > 0
          && !seen.computed.contains(key)
          && channel
              .change()
              .slot()
              .name
              .matches("(?i).*(scale|colou?r|modulate|zoom|opacity|view|size)")) {
        declared.putIfAbsent(key, channel.values()[0]);
      }
    }
    collect();
  }

  private Recording run(String along, Trial trial) {
    Setup natural = new Setup("", "", along, Double.NaN, Double.NaN, Map.of(), 0);
    return new Recording(
        new Play(script, natural, trial, Keyboard.USUAL, false), Comparison.SLOW_FPS, 0);
  }

  private String key(String path) {
    return Setup.key(path, axis);
  }

  /**
   * The first that a frame assigns by name; else that of the first vector along one axis; else x.
   */
  private String likelyAxis() {
    if (script.nodes.stream()
        .noneMatch(node -> node.text.contains("Vector") || !component(node).isEmpty())) {
      return "";
    }
    return Stream.concat(
            script.outline.frameStores.stream()
                .map(store -> component(script.outline.targetOf(store))),
            Stream.concat(
                    frame.stream(),
                    script.nodes.stream()
                        .filter(node -> script.outline.movers.contains(node.statement())))
                .map(this::busyAxes))
        .filter(axes -> axes.length() == 1)
        .findFirst()
        .orElse("x");
  }

  private static String component(Node node) {
    return node.is(Kind.MEMBER)
            && node.folded.length() == 1
            && "xyz".contains(node.folded)
            && !Node.isSelf(node.parts[0].text)
        ? node.folded
        : "";
  }

  /** The components of a vector that are neither 0 nor merely copied from another. */
  private String busyAxes(Node vector) {
    if (!vector.part(0).text.contains("Vector")) {
      return "";
    } else if (vector.is(Kind.MEMBER)) {
      boolean zIsUp = vector.part(0).text.startsWith("F");
      return switch (vector.folded.replace("vector", "")) {
        case "right", "left" -> zIsUp ? "y" : "x";
        case "up", "down" -> zIsUp ? "z" : "y";
        case "forward", "back" -> zIsUp ? "x" : "z";
        default -> "";
      };
    }
    StringBuilder axes = new StringBuilder();
    for (int i = 0; i < Math.min(3, vector.parts.length - 1) && vector.parts.length > 2; i++) {
      Node part = vector.parts[i + 1];
      String name = "xyz".substring(i, i + 1);
      axes.append(Values.size(part.literal) == 0 || component(part).equals(name) ? "" : name);
    }
    return axes.toString();
  }

  private void collect() {
    for (Node node : frame) {
      Node target = script.outline.targetOf(node);
      String path =
          node.is(Kind.CALL) && SETTER.matcher(node.called()).matches()
              ? SETTER.matcher(node.parts[0].path()).replaceFirst("$1Get$2()")
              : target.path();
      if (!path.isEmpty()
          && !node.has("static")
          && !node.part(node.parts.length - 1).is(Kind.FUNCTION)) {
        assigned.add(key(path));
        if (node.is(Kind.DECLARE) || node.is(Kind.REF)) {
          locals.add(key(path));
        }
      }
    }
    Stream.concat(
            frame.stream(),
            script.nodes.stream().filter(node -> script.outline.movers.contains(node.statement())))
        .filter(this::isWholeName)
        .forEach(name -> spellings.putIfAbsent(key(name.path()), script.source(name)));
  }

  /** Not the owner of a member, nor a function's name, nor one of the engine's constants. */
  private boolean isWholeName(Node node) {
    Node above = node.above();
    boolean isOwner =
        (above.is(Kind.MEMBER) || above.is(Kind.CALL) || above.is(Kind.NEW))
            && node.equals(above.parts[0]);
    boolean isReceiver =
        above.is(Kind.MEMBER)
            && above.above().is(Kind.CALL)
            && above.equals(above.above().parts[0])
            && above.above().parts.length > 1;
    String path =
        node.is(Kind.DECLARE) || node.is(Kind.REF) || (node.is(Kind.CALL) && node.isStatement())
            ? ""
            : node.path();
    return !path.isEmpty()
        && (!isOwner || isReceiver)
        && !Node.isSelf(path)
        && !Script.isPlain(node)
        && (Sites.DT.matcher(node.text).matches()
            || !script.engine.classes().containsKey(path.split("\\.", 2)[0]));
  }

  private boolean isClock(String name) {
    String last = name.substring(name.lastIndexOf('.') + 1).replace("()", "");
    return Sites.DT.matcher(last).matches()
        || (last.matches("t|(?i)get(elapsedtime|timeseconds)")
            && !assigned.contains(name)
            && !hasValue(name))
        || script.outline.everyFrame.stream()
            .anyMatch(function -> function.part(1).text.equals(name));
  }

  Reading reading() {
    List<String> followable =
        Stream.concat(assigned.stream().filter(name -> !isClock(name)), moving.stream())
            .distinct()
            .toList();
    String wanted = key(choices.followed());
    String followed = followable.contains(wanted) ? wanted : likelyFollowed(followable);
    List<String> unchanging =
        spellings.keySet().stream()
            .filter(
                name -> !followable.contains(name) && !assigned.contains(name) && !isClock(name))
            .filter(
                name ->
                    spellings.keySet().stream()
                        .noneMatch(
                            other ->
                                other.startsWith(name + ".") && other.length() > name.length() + 2))
            .toList();
    String target =
        unchanging.contains(key(choices.target()))
            ? key(choices.target())
            : likelyTarget(unchanging, followed);
    return new Reading(
        followed,
        followable,
        target,
        (seen.computed.contains(target) && !declared.containsKey(target))
            || choices.values().containsKey(target),
        unchanging,
        spellings.keySet().stream()
            .filter(name -> Sites.DT.matcher(name.replaceAll(".*\\.|\\(\\)", "")).matches())
            .toList(),
        axis,
        inputs(followed, target),
        Map.copyOf(declared),
        Map.copyOf(spellings),
        script.outline.steps.isEmpty() ? 0 : script.engine.number("steps-a-second"),
        calls("(Lerp|Delta|MoveTowards|SmoothDamp)Angle") && !script.engineId().equals("godot")
            ? 360
            : calls("lerp_angle|LerpAngle") ? 2 * Math.PI : 0,
        vectors.contains(followed),
        look(followed));
  }

  private String likelyFollowed(List<String> followable) {
    List<String> left =
        followable.stream()
            .filter(name -> !locals.contains(name) && !hasWord(name, NOT_DRAWN))
            // Another component than the axis keeps its ending.
            .sorted(Comparator.comparing(name -> name.matches(".+\\.[xyzXYZ]")))
            .toList();
    return Stream.of(Set.of("pos", "position", "location"), Set.of("x", "y", "z"))
        .flatMap(words -> left.stream().filter(name -> hasWord(name, words)))
        .findFirst()
        .or(
            () ->
                moving.stream()
                    .filter(
                        name ->
                            !assigned.contains(name)
                                && left.contains(name)
                                && name.matches("(?i).*rotation.*"))
                    .findFirst())
        .or(() -> lastAssigned(left))
        .or(() -> lastAssigned(followable))
        .orElse(followable.isEmpty() ? "" : followable.get(0));
  }

  private Optional<String> lastAssigned(List<String> among) {
    return script.outline.frameStores.stream()
        .map(store -> key(script.outline.targetOf(store).path()))
        .filter(among::contains)
        .reduce((first, last) -> last);
  }

  /**
   * Where a function leads; else a name that says so; else one that the followed name is taken
   * from; else a name with no value that either is a sum of.
   */
  private String likelyTarget(List<String> unchanging, String followed) {
    List<List<Node>> leads =
        frame.stream()
            .filter(call -> LEADS.matcher(call.called()).matches() && call.parts.length > 2)
            .map(
                call ->
                    call.parts.length == 3
                            && call.parts[0].is(Kind.MEMBER)
                            && !call.called().endsWith("Angle")
                        ? List.of(call.parts[0].parts[0], call.parts[1])
                        : call.rest())
            .toList();
    List<Node> gaps =
        frame.stream()
            .filter(
                gap ->
                    gap.is(Kind.BINARY)
                        && gap.text.equals("-")
                        && nameOf(gap.parts[1]).equals(followed))
            .map(gap -> gap.parts[0])
            .toList();
    Stream<String> ingredients =
        Stream.concat(leads.stream().map(lead -> lead.get(1)), gaps.stream())
            .flatMap(Names::summands)
            .flatMap(
                name ->
                    Stream.concat(
                        Stream.of(name),
                        script.dataFlow.definitions(name).flatMap(Names::summands)))
            .map(this::nameOf)
            .filter(name -> !hasValue(name));
    // Easing a speed towards a top speed does not make that where the position is going.
    Stream<String> direct =
        leads.stream()
            .filter(
                lead ->
                    !assigned.contains(nameOf(lead.get(0)))
                        || locals.contains(nameOf(lead.get(0)))
                        || nameOf(lead.get(0)).equals(followed))
            .map(lead -> nameOf(lead.get(1)));
    Stream<String> sayingSo =
        unchanging.stream()
            .filter(
                name ->
                    hasWord(name, Set.of("target", "goal"))
                        && !hasWord(name, Set.of("speed", "velocity", "time", "fps")));
    return Stream.of(direct, sayingSo, gaps.stream().map(this::nameOf), ingredients)
        .flatMap(names -> names)
        .filter(unchanging::contains)
        .findFirst()
        .orElse("");
  }

  private String nameOf(Node node) {
    return key(Sites.bare(node).path());
  }

  private boolean hasValue(String name) {
    return choices.values().containsKey(name)
        || declared.containsKey(name)
        || seen.computed.contains(name);
  }

  /** The parts of a sum, as in player.position + offset. */
  private static Stream<Node> summands(Node sum) {
    return (sum.is(Kind.BINARY) || sum.is(Kind.UNARY)) && "+-(".contains(sum.text)
        ? Stream.of(sum.parts).flatMap(Names::summands)
        : Stream.of(sum);
  }

  private List<Input> inputs(String followed, String target) {
    List<Input> inputs = new ArrayList<>();
    for (String name :
        Stream.concat(spellings.keySet().stream(), seen.guesses.keySet().stream())
            .distinct()
            .toList()) {
      Node declaration = seen.declarations.get(name);
      int line = declaration == null ? 0 : declaration.span.line(script.code);
      boolean isRelevant =
          Stream.of(name.split("[.()]+", -1)).anyMatch(script.outline.relevant::contains);
      if (name.equals(followed)
          || (name.equals(target) && !choices.values().containsKey(name))
          || !isRelevant
          || isClock(name)) {
        continue;
      }
      Role guessed = choices.values().containsKey(name) ? Role.CONSTANT : Role.GUESS;
      if (seen.tried.containsKey(name)) {
        inputs.add(
            new Input(
                name, assigned.contains(name) ? Role.START : guessed, seen.tried.get(name), line));
      } else if (seen.declared.containsKey(name)) {
        inputs.add(
            new Input(
                name,
                assigned.contains(name) ? Role.START : Role.CONSTANT,
                seen.declared.get(name),
                line));
      } else if (seen.starts.contains(name)) {
        inputs.add(new Input(name, Role.START, 0, line));
      } else if (seen.guesses.containsKey(name) || choices.values().containsKey(name)) {
        inputs.add(new Input(name, guessed, seen.guesses.getOrDefault(name, 1.0), line));
      }
    }
    return inputs;
  }

  private Look look(String followed) {
    String name =
        (vectors.contains(followed) ? followed + "." + axis : followed).toLowerCase(Locale.ROOT);
    boolean usesDegrees =
        !script.engine.fact("angles").equals("radians") || name.matches(".*(degrees|quaternion).*");
    if (name.matches(".*(alpha|opacity|\\.a)")) {
      return Look.OPACITY;
    } else if (name.matches(".*(angle|rotation|quaternion|yaw|pitch|roll).*")) {
      return usesDegrees ? Look.DEGREES : Look.RADIANS;
    } else if (!name.matches("(.*\\.)?" + script.engine.fact("up"))) {
      return Look.DISTANCE;
    }
    return name.length() > 1 && script.isSeenFromTheTop() ? Look.DEPTH : Look.HEIGHT;
  }

  /** A name's words are its parts between dots, underscores and capitals. */
  private boolean hasWord(String name, Set<String> words) {
    return Arrays.stream(WORD_ENDS.split(spellings.getOrDefault(name, name)))
        .anyMatch(word -> words.contains(word.toLowerCase(Locale.ROOT)));
  }

  private boolean calls(String pattern) {
    return frame.stream().anyMatch(call -> call.is(Kind.CALL) && call.called().matches(pattern));
  }
}
