package motionlab.script;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import motionlab.script.Node.Kind;
import motionlab.script.Slot.Holds;
import motionlab.script.Thing.Sort;
import motionlab.script.Values.Closure;
import motionlab.script.Vec.Form;
import org.apache.commons.lang3.StringUtils;
import org.joml.Quaterniond;
import org.jspecify.annotations.Nullable;

/** What becomes of the names and calls that neither the script nor its engine's file has. */
final class Unknowns {
  private static final double WIDE = 10_000;

  /** Such a member may be a length of time or a mouse's movement, for which no guess will do. */
  private static final Pattern PER_FRAME =
      Pattern.compile(
          "(?i)(get_?)?(.*delta_?(time|seconds|ms|position)?|dt"
              + "|frame_?(time|count)|fps|elapsed.*|now|time|ticks)");

  /** Whatever class hands these on, they are the world's own. */
  private static final Pattern FRAME_LENGTH =
      Pattern.compile(
          "(?i)(.*\\.)?((?!.*fixed)\\w*delta_?(time|seconds)|dt)|.*(time|clock|loop)\\w*\\.delta");

  private static final Pattern CLOCK =
      Pattern.compile(
          "(?i).*\\.elapsed_?(time)?|.*(clock|time|game|app|world|manager|experience)\\.(time|now)");
  private static final Pattern WHEEL =
      Pattern.compile(
          "(?i)\\w*(scroll|wheel)_?(delta|input|value)|(get_?)?(mouse_?)?(scroll_?wheel|scroll|wheel)");

  /** Such a function may keep a state of its own, which it changes with each call. */
  private static final Pattern STATEFUL =
      Pattern.compile(
          "(?i).*(smooth|damp|spring|next|update|step|tick|advance|toward|delta|time).*");

  private static final Pattern KEEPS_ITS_NUMBER =
      Pattern.compile("(?i).*(clamp|limit|closest|constrain|confine|wrap|snap|round|ease|baked).*");
  private static final Pattern PLACE =
      Pattern.compile(
          "(?i).*(target|goal|player|hero|pos|point|dest|mouse|location|end|cent(er|re)).*");
  private static final Pattern USUALLY_FALSE =
      Pattern.compile(
          "(?i)(?!.*(un|not))(.*(pause|dead|died|destroyed|deletion|over$|disabled|frozen|freeze|locked|stun|hint|hidden|editor|empty|wall|ceiling|just).*)");
  private static final Pattern GROUNDED =
      Pattern.compile("(?i).*(grounded|on_?ground|on_?floor|is_?colliding|below)(\\(\\))?");

  /** Such a test holds for one frame. */
  static final Pattern PRESS =
      Pattern.compile(
          "(?i).*(just_?(press|releas)\\w*|this_?frame|get\\w*(down|up)|was\\w*(pressed|released)|(jump|dash|fire|attack|shoot|interact)_?(pressed|down|triggered)|\\.swipe_?(left|right|up|down)|tapped|clicked)(\\(\\))?");

  private static final Pattern ACCESSOR = Pattern.compile("^([gG]et|[sS]et)(_|(?=[A-Z]))");
  private static final Pattern GOAL =
      Pattern.compile("(?i)(target|goal|dest(ination)?)_?([xyz]|yaw|pitch|angle)?");
  private static final Pattern TOP_SPEED = Pattern.compile("(?i)(.*\\.)?max_?speed");
  private static final Pattern LAUNCH = Pattern.compile("(?i).*jump(?!.*(time|count|dura)).*");
  private static final Pattern MILLISECONDS =
      Pattern.compile("d|(?i).*dur(ation)?|(?-i).*(Ms|_ms|MS)");
  private static final Pattern KEYS = Pattern.compile("(?i)(.*\\.)?e?key(s|codes?|list)?");
  private static final Pattern LOWER =
      Pattern.compile(
          "(?i).*(min|left|bottom|lower)(?!ut).*|_?(target|end|final|to)_?(alpha|opacity|volume)");

  /** What a call that is skipped amounts to. */
  private record Skipped(
      Thing result, boolean looksUp, boolean draws, boolean isQuiet, boolean callsBack) {}

  /** How often a test has hung on something unknown. */
  int questions;

  private final Machine machine;
  private final Play play;
  private final Engine engine;
  private final Map<Node, Thing> byNode = new HashMap<>();
  private final Map<Node, Skipped> skipped = new HashMap<>();
  private final Map<List<Object>, Thing> found = new HashMap<>();
  private final Map<Object, Boolean> decisions = new HashMap<>();
  private final Map<Thing, Double> numbers = new HashMap<>();
  private final Map<Thing, Vec> firstGiven = new HashMap<>();

  Unknowns(Machine machine) {
    this.machine = machine;
    play = machine.play;
    engine = machine.script.engine;
  }

  Thing foreign(String path, Node origin, boolean isResult) {
    machine.budget.keep(1);
    return new Thing(
        machine.shapeNamed("$Other"),
        isResult ? Sort.RESULT : Sort.FOREIGN,
        StringUtils.right(path, Budget.LONGEST_TEXT),
        origin.id >= 0 ? origin : machine.budget.statement);
  }

  /** The one thing that a node stands for whenever it has no value. */
  Thing at(Node node, boolean isResult) {
    Thing thing = byNode.get(node);
    if (thing == null) {
      thing = foreign(node.path().isEmpty() ? node.part(0).text : node.path(), node, isResult);
      thing.nameless = true;
      byNode.put(node, thing);
    }
    return thing;
  }

  Object member(Thing owner, String name, Node node) {
    boolean isFree = owner.path.isEmpty();
    Node above = node.above();
    boolean isNumber =
        !isFree
            && !(above.is(Kind.CALL) && node.equals(above.parts[0]))
            && !(above.is(Kind.MEMBER) && above.text.length() > 1)
            && !(above.is(Kind.ASSIGN)
                && (node.equals(above.parts[0]) || above.parts[0].folded.equals(node.folded)));
    Object input = isNumber ? input(owner.pathOf(name)) : null;
    if (input != null) {
      return input;
    }
    boolean isResult =
        owner.sort == Sort.RESULT
            || (owner.sort == Sort.CLASS && owner.shape.descendsFrom("Time"))
            || (!isFree
                && PER_FRAME.matcher(name).matches()
                && !name.equalsIgnoreCase("time")
                && (play.inStep || machine.script.callers.mayRunInEveryFrame(node)));
    Slot slot = owner.slot(name);
    slot.value = foreign(slot.path(), owner.sort == Sort.RESULT ? owner.origin : node, isResult);
    return slot.value;
  }

  private @Nullable Object input(String path) {
    String name = path.substring(path.lastIndexOf('.') + 1);
    // A page's own clock mostly counts as the browser's does.
    double unit =
        machine.script.syntax == Syntax.JAVASCRIPT && path.matches("(.*\\.)?time\\.\\w+")
            ? 1000
            : 1;
    if (FRAME_LENGTH.matcher(path).matches()) {
      return unit * play.dt;
    } else if (CLOCK.matcher(path).matches()) {
      return unit * play.seconds;
    }
    return play.inStep
        ? null
        : engine.lists("names-the-mouse", name)
            ? (Object) (play.mouseSpeed() * play.wallDt)
            : WHEEL.matcher(name).matches() ? machine.send(machine.library, "$wheel") : null;
  }

  private static boolean isExposed(Node declaration) {
    return Stream.of("public", "SerializeField", "export", "Export", "UPROPERTY")
        .anyMatch(declaration::has);
  }

  boolean isFilledInTheEditor(Node declaration, Object value) {
    return value instanceof Values.Items list
        && list.all().isEmpty()
        && isExposed(declaration)
        && machine.script.syntax != Syntax.JAVASCRIPT
        && machine.script.nodes.stream()
            .noneMatch(
                one ->
                    one.called().matches("(?i)add\\w*|append|push\\w*")
                        && one.parts[0].part(0).text.equals(declaration.text));
  }

  /** A field that is declared with no value. */
  Object unset(Slot slot, Node declaration) {
    String name = declaration.text;
    Outline outline = machine.script.outline;

    boolean isChanged =
        (isExposed(declaration) ? outline.frameAssigned : outline.assigned)
                .stream().anyMatch(path -> path.equals(name) || path.startsWith(name + "."))
            || outline.frameAssigned.contains(name)
            // No guess will do for a step that the script works out from dt.
            || machine.script.nodes.stream()
                .anyMatch(
                    one ->
                        one.is(Kind.ASSIGN)
                            && one.parts[0].path().equals(name)
                            && one.parts[1].all().anyMatch(Sites::namesDt));
    Shape own = machine.script.classes.get(declaration.type);
    if (declaration.holds == Holds.TRUTH || (declaration.holds != Holds.ANYTHING && isChanged)) {
      return Values.NOTHING;
    } else if (own != null && own.fields().stream().anyMatch(field -> field.has("enum"))) {
      return 0L;
    } else if (engine.lists("null-at-first", declaration.type)) {
      return Values.NOTHING;
    } else if (own != null && own.base == null) {
      Thing thing = new Thing(own, Sort.OWN, slot.path(), declaration);
      own.fields().forEach(field -> machine.members.field(thing, field));
      return thing;
    }
    // A local list that something unknown fills has the same objects in every frame.
    return typed(
        declaration.type,
        slot.owner == null ? at(declaration, false) : foreign(slot.path(), declaration, false));
  }

  /** The engine may know what a field of a type is, such as the object's own Rigidbody. */
  Object typed(String type, Thing otherwise) {
    Object known =
        otherwise.origin.is(Kind.DECLARE)
            ? machine.send(machine.library, "$field", type, otherwise.path)
            : Values.NOTHING;
    return known.equals(Values.NOTHING) ? otherwise : known;
  }

  double number(Thing thing) {
    if (thing.sort == Sort.RESULT) {
      play.seen.lastUnknown = thing.origin;
      return Values.unknownNumber(thing.origin);
    } else if (thing.vector != null) {
      return thing.vector.parts[play.axis];
    }
    return isTarget(thing) ? play.to : numbers.computeIfAbsent(thing, key -> given(key, key.path));
  }

  /** What an unknown thing has been used as so far; any other value is itself. */
  Object takenFor(Object value) {
    if (!(value instanceof Thing thing)) {
      return value;
    }
    // Such as a transform, which its library can give as numbers.
    Object used =
        thing.shape.find("$measure", "$measure") != null
            ? machine.send(thing, "$measure")
            : thing.vector != null ? thing.vector : numbers.get(thing);
    return used == null ? value : used;
  }

  private boolean isTarget(Thing thing) {
    return thing.path.equals(play.setup.target()) && !play.setup.values().containsKey(thing.path);
  }

  /**
   * A name that frames change starts at zero. What a getter gave is only named after its variable.
   */
  private boolean isStart(Thing thing, String path) {
    return !thing.origin.is(Kind.CALL)
        && !thing.origin.above().is(Kind.FUNCTION)
        && machine.script.outline.frameAssigned.stream()
            .anyMatch(
                one ->
                    one.equals(path)
                        || (one.startsWith(path + ".") && one.length() <= path.length() + 2));
  }

  private double given(Thing thing, String path) {
    String key = Setup.key(path, play.setup.axis());
    Double value = play.setup.values().get(key);
    if (isStart(thing, path)) {
      play.seen.starts.add(key);
      return value == null ? 0 : value;
    }
    if (play.judges && value == null && GOAL.matcher(path).matches()) {
      return play.to;
    }
    Integer side = machine.script.outline.limits.get(path);
    double guess =
        side != null ? side * WIDE : play.trial.guess() * (play.judges ? sizeOf(path) : 1);
    play.seen.guesses.putIfAbsent(key, guess);
    return value == null ? guess : value;
  }

  /** Guesses that were all alike would let two limits meet, and a jump be as weak as gravity. */
  private double sizeOf(String path) {
    if (LOWER.matcher(path).matches()) {
      return 0.4;
    } else if (TOP_SPEED.matcher(path).matches()) {
      return 2;
    } else if (LAUNCH.matcher(path).matches()) {
      return 8;
    }
    return machine.script.syntax == Syntax.JAVASCRIPT && MILLISECONDS.matcher(path).matches()
        ? 500
        : 1;
  }

  boolean isRotation(Object value) {
    return value instanceof Thing thing && thing.path.matches("(?i).*(rot|quat).*");
  }

  /** The kind of vector that has such a member, where that shows an unknown thing to be one. */
  @Nullable Form formWith(Thing thing, String name, String folded) {
    // KeyCode.A is a key, and no colour's alpha.
    if (name.length() == 1 && KEYS.matcher(thing.path).matches()) {
      return null;
    }
    Form form =
        thing.vector != null
            ? thing.vector.form
            : Form.ROTATOR.parts.contains(folded) && engine.id().equals("unreal")
                ? Form.ROTATOR
                : Form.COLOUR.parts.contains(folded) ? Form.COLOUR : Form.SPACE;
    return form.parts.contains(folded) || machine.shapeOf(form).find(name, folded) != null
        ? form
        : null;
  }

  Vec vector(Thing thing, Form form) {
    if (thing.vector != null) {
      return thing.vector;
    }
    Vec vec = new Vec(form);
    String path = thing.path;
    if (thing.sort == Sort.RESULT) {
      Arrays.fill(vec.parts, 0, vec.size(), number(thing));
    } else if (form == Form.QUATERNION) {
      vec = Vec.of(new Quaterniond().rotateY(isStart(thing, path) ? 0 : play.nextTurn()));
    } else if (isTarget(thing)
        || (!isStart(thing, path)
            && !machine.script.outline.limits.containsKey(path)
            && !play.setup.values().containsKey(path)
            && form != Form.COLOUR
            && PLACE.matcher(path.substring(path.lastIndexOf('.') + 1)).matches()
            && !path.matches("(?i).*(offset|speed|velocity).*"))) {
      vec = play.place(form);
    } else {
      for (int i = 0; i < vec.size(); i++) {
        String part = path + "." + form.parts.get(i);
        boolean isOwn =
            i != play.axis
                && (play.setup.values().containsKey(part) || play.setup.values().containsKey(path));
        vec.parts[i] =
            isOwn
                ? play.setup.values().getOrDefault(part, 0.0)
                : given(thing, machine.script.outline.limits.containsKey(part) ? part : path);
      }
    }
    vec.home =
        play.looseSlot(path, vec, thing.sort == Sort.FOREIGN && !thing.origin.is(Kind.DECLARE));
    if (machine.sharesVectors && thing.origin.is(Kind.CALL)) {
      firstGiven.put(thing, vec.copy());
    }
    thing.vector = vec;
    return vec;
  }

  /** A branch on something unknown goes its usual way, unless the trial flips it. */
  boolean decide(Thing thing) {
    questions++;
    Double value = play.setup.values().get(thing.path);
    Boolean known = value != null ? (Boolean) (value != 0) : decisions.get(thing);
    if (known != null) {
      return known;
    }
    if (!play.inStep && PRESS.matcher(thing.path).matches()) {
      return play.keyboard.reads(thing.path.replace("()", ""), 1);
    }
    return GROUNDED.matcher(thing.path).matches()
        ? machine.send(machine.library, "$grounded").equals(true)
        : decide(thing, thing.path, !USUALLY_FALSE.matcher(thing.path).matches());
  }

  boolean decide(Node node) {
    questions++;
    Boolean known = decisions.get(node);
    return known != null ? known : node.id >= 0 && decide(node, Trial.nameOf(node), true);
  }

  private boolean decide(Object subject, String name, boolean usually) {
    return decisions.computeIfAbsent(
        subject,
        key -> {
          String word = Trial.FLIP + name.replaceAll("[\\s;]", "");
          play.seen.worthTrying.add(word);
          return usually != play.trial.has(word);
        });
  }

  /** Two constants of one enum that we do not know differ, if they are spelled differently. */
  boolean equal(Object left, Object right, Node node) {
    if (left instanceof Thing a
        && right instanceof Thing b
        && a.path.matches("[A-Z]\\w*\\.\\w+")
        && b.path.startsWith(a.path.substring(0, a.path.indexOf('.') + 1))) {
      return a.path.equals(b.path);
    }
    return decide(node);
  }

  /** A call that nobody has does nothing. What it may have done is noted. */
  Object skip(Node call, Object owner, Object[] arguments) {
    String name = call.part(0).text;
    // Godot has a getter and a setter for each member.
    String member = skipped.containsKey(call) ? name : ACCESSOR.matcher(name).replaceFirst("");
    if (member.length() < name.length()
        && owner instanceof Thing thing
        && arguments.length == (name.toLowerCase(Locale.ROOT).startsWith("s") ? 1 : 0)
        && (thing.shape.find(member, Node.fold(member)) != null
            || (engine.id().equals("godot") && engine.lists("motion", member)))) {
      if (arguments.length == 0) {
        return machine.members.get(thing, member, call);
      }
      machine.members.set(thing, member, arguments[0], call);
      return Values.NOTHING;
    }
    Object input = call.isStatement() || skipped.containsKey(call) ? null : input(name);
    boolean takesANumber =
        arguments.length > 0 && (arguments[0] instanceof Double || arguments[0] instanceof Vec);
    if (input != null
        || (takesANumber
            && !call.isStatement()
            && KEEPS_ITS_NUMBER.matcher(name).matches()
            && !machine.script.dataFlow.takesDt(call))) {
      return input != null ? input : arguments[0];
    }
    Skipped known = skipped.get(call);
    if (known == null) {
      known = classify(call, name, arguments);
      skipped.put(call, known);
    }
    if (known.draws()) {
      play.draws(call, arguments);
    }
    for (Object argument : arguments) {
      if (argument instanceof Closure handler) {
        play.handler(handler, call, known.callsBack());
      } else if (!known.isQuiet() && (play.isDt(argument) || play.isStep(argument))) {
        play.seen.doubts.add(call);
      }
    }
    if (call.is(Kind.NEW)
        && arguments.length > 0
        && Stream.of(arguments).allMatch(Number.class::isInstance)) {
      // Such as a rectangle, whose numbers may be what moves.
      known.result().vector =
          new Vec(
              Form.SPACE, Stream.of(arguments).mapToDouble(machine.arithmetic::number).toArray());
    } else if (known.looksUp()) {
      // Two lines that look up the same thing must find the same one.
      Thing first = known.result();
      return found.computeIfAbsent(
          List.of(
              owner instanceof Thing ? owner : "",
              name,
              arguments.length == 0 ? "" : machine.arithmetic.text(arguments[0])),
          key -> namelessLike(first));
    }
    Thing result = known.result();
    // What a call gives is a new vector each time, whatever was done to the last.
    Vec first = firstGiven.get(result);
    if (first != null
        && result.vector != null
        && (result.vector.home == null || result.vector.home.changed)) {
      machine.budget.keep(1);
      result.vector = first.copy();
    }
    return result;
  }

  private Thing namelessLike(Thing model) {
    Thing thing = foreign(model.path, model.origin, false);
    thing.nameless = true;
    return thing;
  }

  private Skipped classify(Node call, String name, Object[] arguments) {
    boolean draws = call.id >= 0 && engine.lists("draws", name);
    boolean isQuiet =
        call.id < 0
            || draws
            || !call.isStatement()
            || engine.lists("quiet", call.parts[0].path())
            || engine.lists("quiet", name);
    if (call.id >= 0 && !draws) {
      play.seen.skippedCalls.add(call);
    }
    // Unreal's Super::Tick is the engine's own. Elsewhere it is a class of the game.
    boolean isInherited =
        machine.script.namesBase(call.part(0).part(0))
            && machine.script.isCallback(name)
            && (engine.id().equals("unity")
                || (engine.id().equals("godot") && name.endsWith("process")));
    if (call.id >= 0
        && !machine.script.outline.spawning.contains(call)
        && ((!isQuiet && engine.lists("moves", name)) || isInherited)) {
      play.seen.doubts.add(call);
    }
    boolean takesNumbers =
        Stream.of(arguments).anyMatch(one -> one instanceof Double || one instanceof Vec);
    boolean makes = call.is(Kind.NEW) || engine.lists("makes", name);
    boolean finds =
        makes
            || (engine.lists("finds", name) && !takesNumbers && !PER_FRAME.matcher(name).matches());
    boolean callsBack =
        engine.lists("calls-back", name)
            || Stream.of(arguments)
                .anyMatch(one -> one.equals("load") || one.equals("DOMContentLoaded"));
    return new Skipped(
        at(
            call,
            !finds
                && (mayBringTheRateIn(call)
                    || Stream.of(arguments)
                        .anyMatch(one -> one instanceof Thing given && given.sort == Sort.RESULT))),
        finds && !makes,
        draws,
        isQuiet,
        callsBack);
  }

  /** Any other call gives a number that frames do not change, and a guess will do for it. */
  private boolean mayBringTheRateIn(Node call) {
    Script script = machine.script;
    return call.id < 0
        || PER_FRAME.matcher(call.called()).matches()
        || (script.callers.mayRunInEveryFrame(call)
            && (STATEFUL.matcher(call.called()).matches()
                || script.dataFlow.takesDt(call)
                || (script.dataFlow.isHandedOn(call)
                    && !call.above().is(Kind.CALL)
                    && script.dataFlow.storesWhatItTakes(call))));
  }
}
