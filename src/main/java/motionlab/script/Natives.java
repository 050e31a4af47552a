package motionlab.script;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import motionlab.script.Values.Closure;
import motionlab.script.Values.Items;
import motionlab.script.Values.Wait;
import motionlab.script.Vec.Form;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** The functions whose names start with $$: what the engines' libraries cannot write themselves. */
final class Natives {
  /** Their texts are all the libraries' own. */
  private static final Map<String, Pattern> PATTERNS = new ConcurrentHashMap<>();

  private static final double NEARLY_ONE = 1 - 1e-9;

  private final Machine machine;
  private final Play play;
  private final SplittableRandom random = new SplittableRandom(1);
  private final Map<List<String>, Boolean> matches = new HashMap<>();

  Natives(Machine machine) {
    this.machine = machine;
    play = machine.play;
  }

  Object call(String name, Object[] a) {
    return switch (name) {
      case "$$dt" -> play.dt;
      case "$$stepDt" -> 1 / play.stepsPerSecond;
      case "$$now" -> play.seconds;
      case "$$ground" -> {
        play.seen.hasFloor = true;
        yield play.ground.applyAsDouble(number(a[0]), number(a[1]));
      }
      case "$$wall" -> play.wallSeconds;
      case "$$wallDt" -> play.wallDt;
      case "$$frames" -> (long) play.frames;
      case "$$inStep" -> play.inStep;
      case "$$key" -> play.keyboard.reads(text(a[0]), (int) number(a[1]));
      case "$$mouse" -> play.mouseSpeed();
      case "$$guesses" -> !play.seen.guesses.isEmpty();
      case "$$tries" -> play.tries(text(a[0]));
      case "$$place" -> play.place(Form.valueOf(text(a[0])));
      case "$$aim" -> play.nextTurn();
      case "$$foreign" -> machine.unknowns.foreign(text(a[0]), Node.NONE, false);
      case "$$unknown" -> machine.unknowns.at(machine.budget.statement, true);
      // A shake's size and length are compared, and not its noise. A loop may draw until it is
      // content.
      case "$$random" -> play.judges && !machine.budget.isLate() ? NEARLY_ONE : random.nextDouble();
      case "$$send" -> play.send(text(a[0]), Arrays.copyOfRange(a, 1, a.length));
      case "$$entries" -> entries();
      case "$$anyKey" -> play.keyboard.anyChanges((int) number(a[0]));
      case "$$named" -> named((Thing) a[0], text(a[1]));
      case "$$isMade" -> a[0] instanceof Thing thing && thing.origin.is(Node.Kind.NEW);
      case "$$doubt" -> play.seen.doubts.add(machine.budget.statement);
      case "$$schedule" -> play.schedule(a[0], a[1].equals(true));
      case "$$handler" ->
          a[0] instanceof Closure handler && play.handler(handler, machine.budget.statement, false);
      case "$$start" -> start(a[0]);
      case "$$stop" -> stop(a[0]);
      case "$$wait" -> new Wait(number(a[0]));
      case "$$matches" -> matches(text(a[0]), text(a[1]));
      case "$$uses" -> machine.script.mentions(pattern(text(a[0])));
      case "$$text" -> text(a[0]);
      case "$$sort" -> sort(a[0]);
      case "$$size" ->
          (long) (a[0] instanceof Items items ? items.all().size() : text(a[0]).length());
      case "$$insert", "$$remove" ->
          changeList(name, ((Items) a[0]).all(), (int) number(a[1]), a[a.length - 1]);
      case "$$whole" -> machine.arithmetic.converted(a[0], Slot.Holds.WHOLE);
      default -> ofVectors(name, a);
    };
  }

  /** The name of each function that only others call, with its first parameter's type. */
  private Items entries() {
    return new Items(
        machine.script.outline.entries.values().stream()
            .<Object>map(one -> new Items(List.of(one.text, one.part(1).type)))
            .toList());
  }

  private Object ofVectors(String name, Object[] a) {
    return switch (name) {
      case "$$plane" -> new Vec(Form.PLANE, number(a[0]), number(a[1]));
      case "$$space" -> new Vec(Form.SPACE, number(a[0]), number(a[1]), number(a[2]));
      case "$$four" ->
          new Vec(Form.valueOf(text(a[0])), number(a[1]), number(a[2]), number(a[3]), number(a[4]));
      case "$$become" -> become(vec(a[0]), vec(a[1]));
      case "$$holder" -> holder(vec(a[0]), text(a[1]));
      case "$$dot" -> vec(a[0]).dot(vec(a[1]));
      case "$$length" -> vec(a[0]).length();
      case "$$euler" -> Vec.of(vec(a[0]).rotationByAngles());
      case "$$angles" -> Vec.of(turn(a[0]).getEulerAnglesYXZ(new Vector3d()));
      case "$$turn" ->
          Vec.of(
              vec(a[0]).length() == 0
                  ? new Quaterniond()
                  : new Quaterniond().fromAxisAngleRad(vec(a[0]).point(), number(a[1])));
      case "$$slerp" -> Vec.of(turn(a[0]).slerp(turn(a[1]), number(a[2])).normalize());
      case "$$fromTo" ->
          Vec.of(
              vec(a[0]).length() * vec(a[1]).length() == 0
                  ? new Quaterniond()
                  : new Quaterniond().rotationTo(vec(a[0]).point(), vec(a[1]).point()));
      case "$$look" -> look(vec(a[0]).point(), vec(a[1]).point());
      default -> ofNumbers(name, number(a[0]), number(a[a.length - 1]));
    };
  }

  private static double ofNumbers(String name, double a, double b) {
    return switch (name) {
      case "$$number" -> a;
      case "$$sin" -> Math.sin(a);
      case "$$cos" -> Math.cos(a);
      case "$$asin" -> Math.asin(a);
      case "$$atan2" -> Math.atan2(a, b);
      case "$$exp" -> Math.exp(a);
      case "$$log" -> Math.log(a);
      case "$$sqrt" -> Math.sqrt(a);
      case "$$floor" -> Math.floor(a);
      case "$$rint" -> Math.rint(a);
      default -> throw new IllegalArgumentException(name);
    };
  }

  /** The turn that takes +z to forward, and +y as near to up as it can. */
  private static Vec look(Vector3d forward, Vector3d up) {
    if (forward.lengthSquared() == 0) {
      return Vec.of(new Quaterniond());
    }
    return Vec.of(
        forward.cross(up, new Vector3d()).lengthSquared() < 1e-18 * forward.lengthSquared()
            ? new Quaterniond().rotationTo(new Vector3d(0, 0, 1), forward)
            : new Quaterniond().lookAlong(forward.negate(), up).conjugate());
  }

  private static Thing named(Thing thing, String path) {
    thing.path = path;
    thing.nameless = false;
    return thing;
  }

  private Vec become(Vec changed, Vec model) {
    machine.members.changing(changed);
    System.arraycopy(model.parts, 0, changed.parts, 0, changed.size());
    return changed;
  }

  private Object changeList(String name, List<Object> list, int index, Object item) {
    machine.budget.spend(Math.max(0, list.size() - index) / 16);
    if (name.equals("$$insert")) {
      // Or a loop that starts from the newest would never come back to the same few.
      if (item instanceof Thing thing
          && thing.origin.id >= 0
          && play.started
          && play.endsLoopAfter(list.size())) {
        return item;
      }
      machine.budget.keep(1);
      list.add(
          Math.max(0, Math.min(index, list.size())),
          item instanceof Vec vec && !machine.sharesVectors ? vec.copy() : item);
      return item;
    }
    return index >= 0 && index < list.size() ? list.remove(index) : Values.NOTHING;
  }

  private Object start(Object coroutine) {
    if (coroutine instanceof Scope scope) {
      machine.coroutines.start(scope);
    }
    return coroutine;
  }

  private Object stop(Object which) {
    play.seen.strings.add(text(which));
    machine.coroutines.stop(which);
    return Values.NOTHING;
  }

  private boolean matches(String text, String regex) {
    return matches.computeIfAbsent(
        List.of(text, regex),
        key -> {
          machine.budget.keep(1);
          boolean found = pattern(regex).matcher(text).find();
          if (found) {
            play.seen.strings.add(text);
          }
          return found;
        });
  }

  private static Pattern pattern(String regex) {
    return PATTERNS.computeIfAbsent(regex, key -> Pattern.compile(key, Pattern.CASE_INSENSITIVE));
  }

  private static String sort(Object value) {
    if (value instanceof Vec vec) {
      return vec.form.name();
    }
    return value instanceof Long
        ? "WHOLE"
        : value instanceof Double
            ? "REAL"
            : value instanceof String
                ? "TEXT"
                : value instanceof Closure ? "FUNCTION" : value instanceof Thing ? "THING" : "";
  }

  private double number(Object value) {
    return machine.arithmetic.number(value);
  }

  private String text(Object value) {
    return value instanceof Closure function
        ? function.overloads().get(0).text
        : machine.arithmetic.text(value);
  }

  private Vec vec(Object value) {
    return machine.arithmetic.vector(value, Form.SPACE);
  }

  private Quaterniond turn(Object value) {
    return machine.arithmetic.vector(value, Form.QUATERNION).rotation();
  }

  /** The object that has a vector as its member of that name, or nothing. */
  private static Object holder(Vec vec, String name) {
    Slot home = vec.home;
    return home != null && home.owner != null && home.name.equals(name)
        ? home.owner
        : Values.NOTHING;
  }
}
