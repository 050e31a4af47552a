package motionlab.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.regex.Pattern;
import motionlab.math.Tolerance;
import motionlab.script.Callers.Pace;
import motionlab.script.Node.Kind;
import motionlab.script.Values.Closure;
import motionlab.script.Values.Items;
import motionlab.script.Vec.Form;
import motionlab.settings.Event;
import org.jspecify.annotations.Nullable;

/**
 * One run of a script in its small world: it calls the callbacks in its engine's order, keeps the
 * clock, and does what the trial asks. Any call may throw a {@link Refusal}.
 */
final class Play {
  private static final double USUAL_TARGET = 100;

  /** In pixels a second. */
  private static final double MOUSE_SPEED = 120;

  private static final double DROP_TILES = 20;
  static final int FEW_ROUNDS = 4;
  private static final double FORCED_FROM_SECONDS = 0.49;
  private static final Pattern TIME =
      Pattern.compile("(?i)_?(time|now|time_?stamp|(current|total)_?time)");

  /** A field of such a name is more often a setting or a count. */
  private static final Pattern DT_AS_A_PARAMETER = Pattern.compile("(?i)tick|frame_?time|tpf");

  final Script script;
  final Setup setup;
  final Trial trial;

  /** For a verdict, other objects are away on every axis, and no draw is random. */
  final boolean judges;

  final int axis;
  final double stepsPerSecond;
  final Seen seen;
  final Changes changes;
  final Keyboard keyboard;
  final Machine machine;

  /** The game's clock, which its engine may hold back in a long frame; and the real one. */
  double seconds;

  double dt;
  double wallSeconds;
  double wallDt;
  int frames;
  long steps;
  boolean inStep;

  /** Counts frames of almost no length, which show whether a script counts frames. Else 0. */
  int padding;

  boolean mainIsMade;
  private final boolean keepsToAFew;
  double to;
  Runnable beforeStep = () -> {};

  /** The highest surface at or below a point, in tiles. */
  DoubleBinaryOperator ground;

  /** The variables of the frame's callback, as it last left them. */
  Scope frameScope;

  /** The functions that the set-up has made, with the variables that they see. */
  final Map<Node, Closure> closures = new HashMap<>();

  /** The one object of each class that a trial calls the methods of. */
  private final Map<Shape, Thing> instances = new HashMap<>();

  private final Map<Vec, double[]> places = new LinkedHashMap<>();
  private final Map<Node, Closure> nextFrame = new LinkedHashMap<>();
  private final Map<Node, Closure> everyFrame = new LinkedHashMap<>();
  private final Map<String, Closure> handlers = new HashMap<>();
  private final Map<Node, Integer> forcings = new HashMap<>();
  private final List<Call> calls = new ArrayList<>();
  private final Set<Slot> shifts = new LinkedHashSet<>();
  private double keySeconds;
  private double shownSeconds;
  private int turns;
  private @Nullable Vec targetInLevel;
  boolean started;

  /** A function that the trial calls in another script's place. */
  private record Call(Closure function, Pace pace) {}

  Play(Script script, Setup setup, Trial trial, List<Event> keys, boolean judges) {
    this.script = script;
    this.setup = setup;
    this.trial = trial;
    this.judges = judges;
    double floor = trial.has(Trial.IN_THE_AIR) ? -DROP_TILES : 0;
    ground = (x, y) -> floor;
    keepsToAFew = trial.has(Trial.FEW);
    axis = Math.max(0, "xyz".indexOf(setup.axis()));
    to = Double.isNaN(setup.to()) ? USUAL_TARGET : setup.to();
    stepsPerSecond =
        setup.fixedFps() > 0 ? setup.fixedFps() : script.engine.number("steps-a-second");
    dt = 1 / script.engine.number("steps-a-second");
    seen = new Seen(script.nodes.size());
    changes = new Changes(script);
    keyboard = new Keyboard(this, keys);
    machine = new Machine(this, script);
    frameScope = new Scope(Node.NONE, machine.main, machine.top);
  }

  /** Runs all that comes before the first frame. */
  void start() {
    pinFollowed(false);
    for (Node statement : script.root.parts) {
      machine.statements.run(statement, machine.top);
    }
    script.globals.fields().forEach(field -> machine.members.field(machine.globals, field));
    if (machine.main != machine.globals && !mainIsMade) {
      mainIsMade = true;
      machine.initialise(machine.main, strangers(script.main.find("constructor", "?")));
    }
    pinFollowed(false);
    for (String name : script.engine.fact("setup").split("\\|", -1)) {
      if (send(name, strangers(script.main.find(name, "?"))) instanceof Scope coroutine) {
        machine.coroutines.start(coroutine);
      }
    }
    findLoop();
    script.outline.innerCallbacks.forEach(this::prepareInner);
    pinFollowed(true);
    trial.after(Trial.CALL).forEach(this::prepareCall);
    trial.after(Trial.SET).forEach(this::poke);
    started = true;
  }

  /** A page may start its loop from a function that only its HTML calls. */
  private void findLoop() {
    for (Node call : script.outline.scheduling) {
      Node function = call.function();
      while (!function.function().is(Kind.NONE)) {
        function = function.function();
      }
      // Each of React's components has its own.
      if (((nextFrame.isEmpty() && everyFrame.isEmpty()) || call.called().equals("useFrame"))
          && function.id >= 0
          && seen.runs[call.statement().id] == 0) {
        Node outermost = script.outline.callerOf(function);
        machine.call(closureOf(outermost), strangers(outermost));
      }
    }
  }

  private void prepareInner(Node callback) {
    Closure made = closureOf(callback);
    if (closures.containsKey(callback)
        && seen.runs[callback.id] == 0
        && !script.outline.frames.contains(callback)) {
      machine.call(made);
    }
  }

  private Closure closureOf(Node function) {
    Node outer = function.function();
    if (outer.id >= 0 && seen.runs[outer.id] == 0) {
      machine.call(closureOf(outer), strangers(outer));
    }
    Closure made = closures.get(function);
    if (made != null) {
      return made;
    }
    Shape own = script.outline.isMain(function) ? null : script.classes.get(function.above().text);
    Thing self = own == null ? machine.main : instanceOf(own, function);
    return new Closure(List.of(function), self, machine.top);
  }

  /** It is made and set up for the first of its methods that is wanted. */
  private Thing instanceOf(Shape own, Node method) {
    Thing made = instances.get(own);
    if (made != null) {
      return made;
    }
    Thing self = new Thing(own, Thing.Sort.OWN, own.name, method);
    instances.put(own, self);
    machine.initialise(self, strangers(own.find("constructor", "?")));
    for (String name : script.engine.fact("setup").split("\\|", -1)) {
      if (!name.equals("constructor") && !name.equals(method.text)) {
        machine.send(self, name, strangers(own.find(name, "?")));
      }
    }
    return self;
  }

  private Object[] strangers(Shape.@Nullable Member member) {
    return member == null || member.functions.isEmpty()
        ? new Object[0]
        : strangers(member.functions.get(0));
  }

  /** Arguments for a function that another script would call. */
  private Object[] strangers(Node function) {
    return function.rest().stream()
        .map(
            parameter -> {
              if (Sites.DT.matcher(parameter.text).matches()
                  || DT_AS_A_PARAMETER.matcher(parameter.text).matches()) {
                return (Object) dt;
              } else if (script.syntax == Syntax.JAVASCRIPT
                  && TIME.matcher(parameter.text).matches()) {
                return (Object) seconds;
              }
              Object known =
                  machine.send(
                      machine.library,
                      "$argument",
                      parameter.type,
                      parameter.text,
                      Callers.nameOf(function));
              Object usual = machine.eval(parameter.part(0), machine.top);
              // A direction that is zero unless it is given would move nothing.
              return !usual.equals(Values.NOTHING)
                      && !(usual instanceof Vec vec && vec.length() == 0)
                      && !(usual instanceof Items)
                      && !parameter.part(0).is(Kind.OBJECT)
                  ? usual
                  : known.equals(Values.NOTHING) ? machine.unknowns.at(parameter, false) : known;
            })
        .toArray();
  }

  private void prepareCall(String name) {
    Node entry = script.outline.entries.get(name);
    Closure function =
        entry != null
            ? closureOf(entry)
            : handlers.containsKey(name) ? handlers.get(name) : labelled(name);
    if (function != null && script.syntax == Syntax.JAVASCRIPT && name.matches("[A-Z]\\w*")) {
      // JavaScript's older kind of class, whose object another file would make and update.
      machine.call(function, strangers(function.overloads().get(0)));
      Object update =
          Optional.ofNullable(machine.members.find(machine.main, "update", ""))
              .orElse(machine.members.get(machine.prototypeOf(function), "update", Node.NONE));
      if (update instanceof Closure method) {
        calls.add(
            new Call(
                new Closure(method.overloads(), machine.main, method.outer()), Pace.EVERY_FRAME));
      }
    } else if (function != null) {
      boolean isHandedToFrames =
          entry == null && script.engine.lists("hands-frames", name.replaceFirst("#.*", ""));
      calls.add(
          new Call(
              function,
              isHandedToFrames
                  ? Pace.EVERY_FRAME
                  : script.callers.pace(function.overloads().get(0))));
    }
  }

  /** A function that nothing was seen to call, with the variables that it sees. */
  private @Nullable Closure labelled(String name) {
    Node function =
        script.nodes.stream()
            .filter(
                one ->
                    one.is(Kind.FUNCTION)
                        && seen.runs[one.id] == 0
                        && script.outline.label(one).equals(name)
                        && script.callers.pace(one).repeats())
            .findFirst()
            .orElse(Node.NONE);
    return function.id < 0 ? null : closureOf(function);
  }

  private void makeCalls(boolean repeating) {
    for (Call call : List.copyOf(calls)) {
      if (call.pace().isInStep() == inStep && call.pace().repeats() == repeating) {
        calls.removeIf(one -> one.equals(call) && !repeating);
        if (machine.call(call.function(), strangers(call.function().overloads().get(0)))
            instanceof Scope coroutine) {
          machine.coroutines.start(coroutine);
        }
      }
    }
  }

  /** Code with no function for the physics step can be made to run at a fixed rate all the same. */
  private boolean stepsFrames() {
    return setup.fixedFps() > 0 && script.outline.steps.isEmpty();
  }

  /** Lets that much time pass on the player's machine. */
  void advance(double length) {
    if (!stepsFrames()) {
      frame(length, script.engine.number("longest-frame"));
      return;
    }
    shownSeconds += length;
    while ((double) steps + 1 <= shownSeconds * stepsPerSecond + Tolerance.ROUNDING) {
      frame((double) (steps + 1) / stepsPerSecond - seconds, Double.POSITIVE_INFINITY);
    }
  }

  /** How much of a step has passed since the last one. */
  double shareOfStep() {
    return (stepsFrames() ? shownSeconds : seconds) * stepsPerSecond - (double) steps;
  }

  /** Runs a frame of that length, with the physics steps that are due by its end. */
  private void frame(double length, double longest) {
    machine.budget.startFrame();
    frames++;
    wallDt = length;
    wallSeconds += length;
    if (padding == 0) {
      keySeconds += length;
      keyboard.frameEndsAt(keySeconds);
    }
    double frameDt = Math.min(length, longest);
    double end = seconds + frameDt;
    dt = frameDt;
    double start = seconds;
    // Before any step, of which a first frame has one at some rates and none at others.
    seconds = end;
    makeCalls(false);
    seconds = start;
    machine.send(machine.library, "$input");
    inStep = true;
    while ((double) steps + 1 <= end * stepsPerSecond + Tolerance.ROUNDING) {
      beforeStep.run();
      steps++;
      seconds = (double) steps / stepsPerSecond;
      dt = 1 / stepsPerSecond;
      machine.budget.startFrame();
      moveTarget();
      makeCalls(false);
      makeCalls(true);
      script.outline.steps.forEach(this::callBack);
      machine.budget.statement = Node.NONE;
      machine.send(machine.library, "$physics");
      machine.coroutines.resume(true);
      keyboard.stepEnded();
    }
    inStep = false;
    seconds = end;
    dt = frameDt;
    moveTarget();
    makeCalls(true);
    script.outline.frames.forEach(this::callBack);
    List<Closure> scheduled = new ArrayList<>(nextFrame.values());
    scheduled.addAll(everyFrame.values());
    nextFrame.clear();
    scheduled.forEach(function -> machine.call(function, 1000 * wallSeconds));
    machine.send(machine.library, "$frame");
    machine.coroutines.resume(false);
    script.outline.late.forEach(this::callBack);
    for (Slot shift : shifts) {
      if (shift.drawnInFrame != frames && shift.value instanceof Vec last) {
        show(shift, new Vec(last.form));
      }
    }
  }

  private void callBack(Node function) {
    double delta = dt * script.engine.number("delta-unit");
    boolean takesTime =
        script.syntax == Syntax.JAVASCRIPT
            && (TIME.matcher(function.part(1).text).matches()
                || script.engine.id().equals("phaser"));
    // A parameter with a default, such as a factor of 1, is the frame's length only by its name.
    boolean isSetting =
        function.part(1).part(0).literal instanceof Number given
            && given.doubleValue() == 1
            && !Sites.namesDt(function.part(1));
    boolean takesDt =
        (function.parts.length <= 2 && !isSetting)
            || takesTime
            || script.syntax != Syntax.JAVASCRIPT;
    Closure closure =
        closures.getOrDefault(function, new Closure(List.of(function), machine.main, machine.top));

    machine.call(
        closure,
        takesDt
            ? new Object[] {takesTime ? 1000 * wallSeconds : delta, delta}
            : strangers(function));
  }

  /** Calls a function of the script's by its name, if it has one. */
  Object send(String name, Object... arguments) {
    seen.strings.add(name);
    boolean isMains = machine.main.shape.find(name, "?") != null;
    boolean isDone = name.equals("constructor") && machine.main != machine.globals;
    Shape.Member member = (isMains ? machine.main : machine.globals).shape.find(name, "?");
    // What the script has called itself is not for us to call again.
    boolean hasRun =
        !started
            && member != null
            && member.functions.stream().anyMatch(one -> seen.runs[one.id] > 0)
            && script.engine.lists("setup", name);
    return isDone || hasRun
        ? Values.NOTHING
        : machine.send(isMains ? machine.main : machine.globals, name, arguments);
  }

  /** Whether a function of the user's runs now that it is called. */
  boolean admits(Scope scope) {
    Node function = scope.function;
    seen.runs[function.id]++;
    if (script.outline.everyFrame.contains(function)) {
      frameScope = scope;
    }
    if (!started && script.outline.loops.contains(function)) {
      nextFrame.put(
          function,
          new Closure(
              List.of(function), scope.self, scope.outer == null ? machine.top : scope.outer));
      return false;
    }
    return !script.outline.generators.contains(function);
  }

  boolean schedule(Object function, boolean repeats) {
    if (function instanceof Closure closure) {
      (repeats ? everyFrame : nextFrame).put(closure.overloads().get(0), closure);
    }
    return true;
  }

  /** A function that is handed to something unknown, which may call it. */
  boolean handler(Closure function, Node call, boolean isCalledAtOnce) {
    Node node = function.overloads().get(0);
    if (isCalledAtOnce) {
      machine.call(function, strangers(node));
    } else if (!started
        && node.id >= 0
        && !script.outline.entries.containsValue(node)
        && !handlers.containsValue(function)) {
      String name =
          (Outline.nameOf(node).isEmpty()
              ? call.called() + "#" + (handlers.size() + 1)
              : Outline.nameOf(node));
      handlers.put(name, function);
      seen.worthTrying.add(Trial.CALL + name);
    }
    return true;
  }

  /** Whether the trial takes a branch or a case that way, whatever its condition says. */
  boolean forces(Node branch, boolean way) {
    if (trial.words().isEmpty()
        || branch.id < 0
        || (keySeconds < FORCED_FROM_SECONDS && script.outline.isInFrames(branch))) {
      return false;
    }
    int forced = forcings.computeIfAbsent(branch, this::forcing);
    boolean applies = forced == (way ? 1 : -1);
    if (applies && script.sites.endsItself(branch, way)) {
      forcings.put(branch, 0);
    }
    return applies;
  }

  /** 1 to take it, and −1 not to, as the way to a later else-if needs too. */
  private int forcing(Node branch) {
    String name = script.nameOf(branch.is(Kind.IF) ? branch.parts[0] : branch);
    Node next = branch.elseIf();
    return trial.has(Trial.IF + name)
        ? 1
        : trial.has(Trial.ELSE + name) || (next.is(Kind.IF) && forcing(next) != 0) ? -1 : 0;
  }

  /**
   * The set-up fills its tables for as long as it can afford to, since frames may read any part.
   */
  boolean endsLoopAfter(int rounds) {
    return keepsToAFew
        && rounds >= FEW_ROUNDS
        && (started || machine.budget.steps() > Budget.STEPS_A_FRAME / 6);
  }

  double mouseSpeed() {
    return tries(Trial.MOUSE) || !judges ? MOUSE_SPEED : 0;
  }

  /** Whether the trial has a word, which is hereby worth trying. */
  boolean tries(String word) {
    seen.worthTrying.add(word);
    return trial.has(word);
  }

  /** Where another object is. For a verdict each is elsewhere, so that there is a way between. */
  Vec place(Form form) {
    machine.budget.keep(1);
    seen.worthTrying.add(Trial.TARGET_MOVES);
    seen.worthTrying.add(Trial.TARGET_NEAR);
    double[] shares = new double[4];
    // Something that turns to face the target needs it off to one side.
    boolean isAway = judges || setup.followed().isEmpty() || isTurn(setup.followed());
    for (int i = 0; i < 3; i++) {
      shares[i] =
          (i == axis ? 1 : isAway ? 0.4 + 0.15 * i : 0) / (judges ? 1 + 0.7 * places.size() : 1);
    }
    Vec place = new Vec(form);
    places.put(place, shares);
    put(place, shares);
    return place;
  }

  static boolean isTurn(String name) {
    return name.matches("(?i).*(rotation|quaternion|euler).*");
  }

  /** Which way another object faces, in radians. */
  double nextTurn() {
    return 1.2 / (1 + 0.7 * turns++);
  }

  private void put(Vec place, double[] shares) {
    double glide = Math.max(0, Math.min(1, seconds - 0.2));
    double reach =
        (trial.has(Trial.TARGET_NEAR) ? 0.008 : 1)
            * (!trial.has(Trial.TARGET_MOVES) ? 1 : judges ? 1 + glide / 2 : glide);
    for (int i = 0; i < place.size(); i++) {
      place.parts[i] = targetInLevel == null ? to * reach * shares[i] : targetInLevel.parts[i];
    }
  }

  private void moveTarget() {
    if (trial.has(Trial.TARGET_MOVES)) {
      machine.budget.spend(places.size());
      places.forEach(this::put);
    }
  }

  void putTargetAt(Vec point) {
    targetInLevel = point;
    places.forEach(this::put);
  }

  void headFor(double target) {
    to = target;
    places.forEach(this::put);
    if (seen.declared.containsKey(setup.target())) {
      pin(script.expression(setup.target()), target, frameScope);
    }
  }

  /** Just before a store. */
  void changing(Slot slot) {
    slot.writer = machine.budget.statement;
    if (slot.value instanceof Vec vec && !places.isEmpty()) {
      places.remove(vec);
    }
    if (started && !slot.changed) {
      changes.add(slot, machine.unknowns.takenFor(slot.value), slot.writer);
    }
  }

  /** A function that has returned may still hold a loop's state. */
  void changingLocal(Slot slot, Scope scope) {
    if (scope.outer != machine.top && scope.function.id >= 0 && !scope.variables.contains(slot)) {
      changing(slot);
    }
  }

  void changingElement(Node node, int index, Object value) {
    if (index < 3 && node.id >= 0 && !(value instanceof Thing)) {
      show(
          changes.looseOf(
              List.of(node, index), () -> node.parts[0].path() + "[" + index + "]", value),
          value);
    }
  }

  Slot looseSlot(String name, Object value, boolean isForeign) {
    return changes.loose(name, value, isForeign);
  }

  /** The numbers of a call that draws are what moves on the screen. */
  void draws(Node call, Object[] arguments) {
    Vec numbers = new Vec(Form.COLOUR);
    int count = 0;
    for (int i = 0; i < arguments.length && count < 4; i++) {
      if (arguments[i] instanceof Number number) {
        numbers.parts[count++] = number.doubleValue();
      } else if (arguments[i] instanceof Vec vec) {
        numbers = vec.copy();
        break;
      }
    }
    // A shift or a turn lasts for its frame, and is none before that.
    boolean isLate =
        (call.called().equals("translate") || call.called().startsWith("rotate"))
            && (frames > 1 || call.names().contains("random"));
    Slot slot =
        changes.looseOf(
            call, () -> call.called() + Changes.DRAWN, isLate ? new Vec(numbers.form) : numbers);
    if (isLate) {
      shifts.add(slot);
    }
    if (slot.drawnInFrame != frames) {
      slot.drawnInFrame = frames;
      show(slot, numbers);
    }
  }

  private void show(Slot slot, Object value) {
    changing(slot);
    slot.value = value;
  }

  boolean isDt(Object value) {
    return started
        && !inStep
        && value instanceof Double number
        && (Math.abs(number / dt - 1) < 1e-6 || Math.abs(number / dt - 1000) < 1e-3);
  }

  boolean isStep(Object value) {
    return inStep && value.equals(dt);
  }

  /** Whether the script has a variable of a name that the library has too, such as t. */
  boolean isVariable(String name) {
    return script.outline.assigned.contains(name) || setup.values().containsKey(name);
  }

  /** After each statement. In the set-up, the user's numbers replace those that it declares. */
  void ran(Node statement, Scope scope) {
    if (started || statement.id < 0) {
      return;
    }
    Node target = script.outline.targetOf(statement);
    if (target.path().isEmpty()
        || (statement.is(Kind.DECLARE) && scope.find(statement.text) != null)) {
      return;
    }
    String key = Setup.key(target.path(), setup.axis());
    if (statement.is(Kind.DECLARE) && statement.part(0).is(Kind.NONE)) {
      seen.declarations.put(key, statement);
      if (script.outline.frameAssigned.contains(key)
          && statement.holds != Slot.Holds.TRUTH
          && statement.holds != Slot.Holds.ANYTHING) {
        seen.starts.add(key);
        pin(script.expression(key), setup.values().getOrDefault(key, Double.NaN), scope);
      }
      return;
    }
    List<Node> given = statement.is(Kind.DECLARE) ? List.of(statement.parts) : statement.rest();
    if (!given.stream().allMatch(Script::isPlain)
        || (statement.is(Kind.ASSIGN) && !statement.text.isEmpty())) {
      seen.computed.add(key);
      return;
    }
    Node name = statement.is(Kind.DECLARE) ? script.expression(statement.text) : target;
    Object value = machine.eval(name, scope);
    if (value instanceof Number || (value instanceof Vec vec && vec.isPoint())) {
      seen.declared.put(key, machine.arithmetic.number(value));
      seen.declarations.put(key, statement);
      double wanted =
          key.equals(setup.followed())
              ? setup.from()
              : setup
                  .values()
                  .getOrDefault(key, key.equals(setup.target()) ? setup.to() : Double.NaN);
      pin(name, wanted, scope);
    }
  }

  private void pinFollowed(boolean isLast) {
    Node name = script.expression(setup.followed());
    String key = setup.followed();
    boolean isSet = seen.declared.containsKey(key) || (isLast && seen.computed.contains(key));
    Node root = name.all().filter(part -> part.is(Kind.NAME)).findFirst().orElse(Node.NONE);
    // What the script has yet to declare is not there to be put anywhere.
    boolean isEarly =
        !isLast
            && !machine.globals.slots.containsKey(root.text)
            && !machine.main.slots.containsKey(root.text)
            && (script.globals.members.containsKey(root.text)
                || script.main.members.containsKey(root.text));
    if (!isSet && !isEarly && (!isLast || script.syntax == Syntax.JAVASCRIPT)) {
      pin(name, setup.from(), frameScope);
    }
  }

  private void pin(Node name, double number, Scope scope) {
    if (Double.isNaN(number) || name.is(Kind.NONE)) {
      return;
    }
    Object value = machine.eval(name, scope);
    boolean isVector =
        value instanceof Thing thing
            && thing.isUnknown()
            && (thing.vector != null
                || script.outline.frameAssigned.stream()
                    .anyMatch(path -> path.startsWith(name.path() + ".")));
    value = isVector ? machine.arithmetic.vector(value, Form.SPACE) : value;
    if (value instanceof Vec vec && vec.form != Form.QUATERNION) {
      machine.members.changing(vec);
      vec.parts[Math.min(axis, vec.size() - 1)] = number;
    } else if (value instanceof Number old
        ? old.doubleValue() != number
        : !(value instanceof Vec)) {
      machine.assign(name, number, scope);
    }
  }

  private void poke(String path) {
    Node name = script.expression(path);
    String key = Setup.key(path, setup.axis());
    boolean startsElsewhere =
        key.equals(setup.followed())
            && Math.abs(setup.from() - seen.declared.getOrDefault(key, 0.0)) > 0;
    // The user's own number outranks the trial's.
    if (setup.values().containsKey(key) || startsElsewhere) {
      return;
    }
    Object old = name.path().isEmpty() ? Values.NOTHING : machine.eval(name, frameScope);
    if (old.equals(Values.NOTHING)
        && script.nodes.stream().anyMatch(one -> one.path().startsWith(path + "."))) {
      machine.assign(name, machine.unknowns.foreign(path, Node.NONE, false), frameScope);
      return;
    }
    if (old instanceof Thing thing
        && thing.vector == null
        && script.nodes.stream()
            .anyMatch(
                one ->
                    one.path().startsWith(path + ".")
                        && one.text.length() > 1
                        && script.engine.lists("motion", one.text))) {
      return;
    }
    double step = script.sites.countdownStep(path);
    double least = old instanceof Long ? 1 : 0.6;
    // What is used up in its first frame would show nothing.
    double size = step >= least ? 10 * step : least;
    Object value =
        old instanceof Boolean truth
            ? (Object) !truth
            : old instanceof Vec vec ? new Vec(vec.form, 1, 0.6, 0.8, 0.5) : (Object) size;
    machine.assign(name, value, frameScope);
    if (value instanceof Double) {
      seen.tried.put(key, size);
    }
  }
}
