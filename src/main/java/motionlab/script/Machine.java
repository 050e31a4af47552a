package motionlab.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import motionlab.script.Node.Kind;
import motionlab.script.Shape.Member;
import motionlab.script.Slot.Holds;
import motionlab.script.Thing.Sort;
import motionlab.script.Values.Closure;
import motionlab.script.Values.Items;
import motionlab.script.Vec.Form;
import org.jspecify.annotations.Nullable;

/**
 * Works out the expressions of a script and of its engine's library. The code is data for this
 * machine alone: it can reach nothing but its own values and the {@link Natives}.
 */
final class Machine {
  /** Sees the value of each of the user's expressions, and may give another in its place. */
  interface Watcher {
    Object saw(Node node, Object value);
  }

  private static final Set<String> LISTS = Set.of("List", "Array", "Queue", "Stack", "ArrayList");

  final Play play;
  final Script script;
  final Budget budget = new Budget();
  final boolean sharesVectors;
  final double vectorsEqualWithin;
  final Arithmetic arithmetic;
  final Members members;
  final Statements statements;
  final Coroutines coroutines;
  final Unknowns unknowns;

  /** The library's functions and variables, the script's, and the object that has its callbacks. */
  final Thing library;

  final Thing globals;
  final Thing main;
  final Scope top;
  @Nullable Watcher watcher;

  /** The methods of a class inside a function see that function's variables. */
  final Map<Node, Scope> scopesOfClasses = new HashMap<>();

  private final Natives natives;
  private final Map<String, Shape> libraryClasses;
  private final Map<Node, Thing> prototypes = new HashMap<>();
  private final Map<String, String> foldings = new HashMap<>();
  private final Map<Shape, Thing> classes = new HashMap<>();

  Machine(Play play, Script script) {
    this.play = play;
    this.script = script;
    sharesVectors = script.engine.fact("vectors").equals("shared");
    vectorsEqualWithin = script.engine.number("vectors-equal-within");
    libraryClasses = script.engine.classes();
    library = new Thing(shapeNamed(""), Sort.CLASS, "$", Node.NONE);
    globals = new Thing(script.globals, Sort.OWN, "", Node.NONE);
    main =
        script.main == script.globals ? globals : new Thing(script.main, Sort.OWN, "", Node.NONE);
    top = new Scope(Node.NONE, globals, null);
    arithmetic = new Arithmetic(this);
    members = new Members(this);
    statements = new Statements(this);
    coroutines = new Coroutines(this);
    unknowns = new Unknowns(this);
    natives = new Natives(this);
  }

  Shape shapeNamed(String name) {
    return libraryClasses.getOrDefault(name, Shape.EMPTY);
  }

  Shape shapeOf(Object value) {
    if (value instanceof Thing thing) {
      return thing.shape;
    }
    return shapeNamed(
        value instanceof Vec vec
            ? vec.form.className
            : value instanceof Form form
                ? form.className
                : value instanceof Items
                    ? "$List"
                    : value instanceof String ? "$Text" : value instanceof Double ? "$Real" : "$");
  }

  void enter(Node statement) {
    budget.spend(1);
    if (statement.id >= 0 && !statement.is(Kind.FUNCTION)) {
      play.seen.runs[statement.id]++;
      budget.statement = statement;
    }
  }

  boolean holds(Node condition, Scope scope) {
    return arithmetic.truth(eval(condition, scope), condition);
  }

  Object eval(Node node, Scope scope) {
    budget.spend(1);
    Object value =
        switch (node.kind) {
          case LITERAL -> node.literal;
          case NAME -> name(node, scope, false);
          case MEMBER -> members.get(eval(node.parts[0], scope), node.text, node);
          case INDEX ->
              members.element(eval(node.parts[0], scope), eval(node.parts[1], scope), node);
          case CALL -> callAt(node, scope);
          case NEW -> create(node, scope);
          case LIST -> list(node, scope);
          case OBJECT -> object(node, scope);
          case UNARY -> unary(node, eval(node.parts[0], scope));
          case BINARY -> binary(node, scope);
          case CHOICE -> eval(node.parts[holds(node.parts[0], scope) ? 1 : 2], scope);
          case ASSIGN -> assignAt(node, scope);
          case DECLARE -> declareAt(node, scope);
          case CAST -> arithmetic.converted(eval(node.parts[0], scope), node.holds);
          case REF, WAIT -> eval(node.part(0), scope);
          case FUNCTION -> closure(node, scope);
          default -> Values.NOTHING;
        };
    return watcher == null || node.id < 0 ? value : watcher.saw(node, value);
  }

  private Object closure(Node node, Scope scope) {
    scope.captured = true;
    Closure closure = new Closure(List.of(node), scope.self, scope);
    // A function in an expression knows its own name.
    if (!node.text.isEmpty() && node.above().is(Kind.UNARY)) {
      scope.add(node.text, closure);
    }
    if (!play.started && node.id >= 0) {
      play.closures.put(node, closure);
    }
    return closure;
  }

  private Object name(Node node, Scope scope, boolean isCalled) {
    String name = node.text;
    Slot local = scope.find(name);
    if (local != null) {
      return local.value;
    } else if (Node.isSelf(name)) {
      return scope.self;
    }
    Object found = null;
    if (!node.inLibrary) {
      // In GDScript, Basis is the class even though a node has a basis.
      String folded =
          script.syntax == Syntax.GDSCRIPT && Character.isUpperCase(name.charAt(0))
              ? "?"
              : node.folded;
      found = script.syntax == Syntax.JAVASCRIPT ? null : members.find(scope.self, name, folded);
      found = found != null ? found : members.find(globals, name, folded);
      Shape own = found == null ? script.classes.get(name) : null;
      found = own != null ? classOf(own) : found;
    }
    if (found == null && (node.inLibrary || isCalled || !play.isVariable(name))) {
      found = libraryName(name, node.folded, isCalled || node.inLibrary);
    }
    if (found == null && !node.inLibrary && main != globals) {
      found = members.find(main, name, node.folded);
    }
    return found != null ? found : unknowns.member(globals, name, node);
  }

  /** Only a function is found in any spelling, so that a user's time is not Unity's Time. */
  @Nullable Object libraryName(String name, String folded, boolean mayBeFunction) {
    Shape type = libraryClasses.get(name);
    if (type != null) {
      return classOf(type);
    }
    Member member = library.shape.find(name, folded);
    boolean fits =
        member != null
            && (mayBeFunction || member.getter.text.equals(name) || member.field.text.equals(name));
    return member != null && fits ? members.valueOf(member, library) : null;
  }

  private Thing classOf(Shape shape) {
    return shape == script.main && script.syntax != Syntax.JAVASCRIPT
        ? main
        : classes.computeIfAbsent(shape, key -> new Thing(key, Sort.CLASS, key.name, Node.NONE));
  }

  private Object list(Node node, Scope scope) {
    List<Object> items = new ArrayList<>();
    if (!node.text.equals("sized")) {
      items.addAll(List.of(arguments(node, 0, scope)));
    } else {
      double size = arithmetic.number(eval(node.part(0), scope));
      for (int i = 0; i < size; i++) {
        budget.keep(1);
        items.add(arithmetic.converted(Values.NOTHING, node.holds));
      }
    }
    budget.spend(items.size());
    budget.keep(node.inLibrary ? 0 : 1 + items.size() / 4);
    return new Items(items);
  }

  private Thing newThing(Shape shape, Node node) {
    budget.keep(node.inLibrary ? 0 : 1 + node.parts.length / 4);
    Thing thing =
        new Thing(
            shape,
            Sort.OWN,
            shape.name.isEmpty() || node.is(Kind.OBJECT) ? "object" : shape.name,
            node);
    thing.nameless = true;
    return thing;
  }

  private Object object(Node node, Scope scope) {
    Thing thing = newThing(node.inLibrary ? Shape.EMPTY : shapeNamed("$Table"), node);
    for (int i = 0; i < node.parts.length; i += 2) {
      Object value = eval(node.parts[i + 1], scope);
      Object key = eval(node.parts[i], scope);
      members.initialise(thing.slot(members.key(key)), value);
    }
    return thing;
  }

  private Object unary(Node node, Object value) {
    return switch (node.text) {
      case "!" -> !arithmetic.truth(value, node.parts[0]);
      case "-" ->
          value instanceof Double real
              ? (Object) (0 - real)
              : arithmetic.binary("*", -1L, value, node);
      case "~" -> arithmetic.binary("-", -1L, value, node);
      case "typeof" -> unknowns.at(node, true);
      case "void" -> Values.NOTHING;
      default -> value;
    };
  }

  private Object binary(Node node, Scope scope) {
    Object left = eval(node.parts[0], scope);
    return switch (node.text) {
      case "&&" -> arithmetic.truth(left, node.parts[0]) ? eval(node.parts[1], scope) : left;
      case "||" -> arithmetic.truth(left, node.parts[0]) ? left : eval(node.parts[1], scope);
      case "??" -> left.equals(Values.NOTHING) ? eval(node.parts[1], scope) : left;
      case "with" -> {
        Object changed = left instanceof Vec vec ? vec.copy() : left;
        ((Thing) eval(node.parts[1], scope))
            .slots.forEach((name, slot) -> members.set(changed, name, slot.value, node));
        yield changed;
      }
      default -> arithmetic.binary(node.text, left, eval(node.parts[1], scope), node);
    };
  }

  private Object assignAt(Node node, Scope scope) {
    Object old = node.text.isEmpty() ? Values.NOTHING : eval(node.parts[0], scope);
    Object value = eval(node.parts[1], scope);
    if (value instanceof Closure handler && !node.text.isEmpty()) {
      play.handler(handler, node, false);
      if (node.text.equals("+")) {
        send(library, "$subscribe", old, handler);
      }
      return old;
    } else if (node.text.equals("??")) {
      value = old.equals(Values.NOTHING) ? value : old;
    } else if (!node.text.isEmpty()) {
      value = arithmetic.binary(node.text, old, value, node);
    }
    assign(node.parts[0], value, scope);
    return node.has("after") ? old : value;
  }

  void assign(Node target, Object value, Scope scope) {
    Slot local = target.is(Kind.NAME) ? scope.find(target.text) : null;
    if (local != null) {
      play.changingLocal(local, scope);
      members.store(local, value);
    } else if (target.is(Kind.NAME)) {
      members.set(target.inLibrary ? library : ownerOf(target, scope), target.text, value, target);
    } else if (target.is(Kind.MEMBER)) {
      Object owner = eval(target.parts[0], scope);
      boolean isLoose = !(owner instanceof Thing) && !(owner instanceof Vec);
      if (isLoose) {
        owner =
            owner instanceof Number
                ? arithmetic.vector(owner, Form.SPACE)
                : unknowns.at(target.parts[0], false);
      }
      members.set(owner, target.text, value, target);
      // What a getter gave is a copy, which GDScript stores again.
      if (isLoose || (owner instanceof Vec vec && vec.home == null && !sharesVectors)) {
        assign(target.parts[0], owner, scope);
      }
    } else if (target.is(Kind.INDEX)) {
      members.setElement(eval(target.parts[0], scope), eval(target.parts[1], scope), value, target);
    } else if (target.is(Kind.LIST)) {
      for (int i = 0; i < target.parts.length; i++) {
        assign(target.parts[i], members.element(value, (long) i, target), scope);
      }
    } else if (target.is(Kind.REF) || target.is(Kind.UNARY)) {
      assign(target.parts[0], value, scope);
    }
  }

  private Object ownerOf(Node name, Scope scope) {
    boolean isOwn =
        script.syntax != Syntax.JAVASCRIPT
            && scope.self instanceof Thing self
            && (self.slots.containsKey(name.text)
                || self.shape.find(name.text, name.folded) != null);
    return isOwn
        ? scope.self
        : !globals.slots.containsKey(name.text) && main.slots.containsKey(name.text)
            ? main
            : globals;
  }

  private Object declareAt(Node node, Scope scope) {
    boolean lasts = scope == top || (node.has("static") && !node.inLibrary);
    if (lasts && scope != top && globals.slots.containsKey(node.text)) {
      return Values.NOTHING;
    }
    Slot slot = new Slot(node.text, null);
    if (lasts) {
      slot = globals.slot(node.text);
    }
    declare(slot, node, scope);
    if (!lasts) {
      // Each of a function's variables makes the others slower to find.
      budget.spend(scope.variables.size() / 16);
      scope.add(slot);
    }
    return slot.value;
  }

  void declare(Slot slot, Node node, Scope scope) {
    Node given = node.part(0);
    boolean isField = slot.owner != null && script.syntax != Syntax.JAVASCRIPT;
    Object value = eval(given, scope);
    if ((value.equals(Values.NOTHING) && (isField || node.type.endsWith("[]")))
        || unknowns.isFilledInTheEditor(node, value)) {
      value = unknowns.unset(slot, node);
    } else if (value instanceof Thing thing && thing.isUnknown() && !node.type.isEmpty()) {
      value = unknowns.typed(node.type, thing);
    }
    slot.holds = node.type.equals(Values.INFERRED) ? Holds.like(value) : node.holds;
    members.initialise(slot, value);
    if (value instanceof Thing thing
        && thing.nameless
        && !node.inLibrary
        && thing.sort != Sort.RESULT) {
      thing.path = node.text;
    }
  }

  /** The values of a node's parts, from that one on. */
  private Object[] arguments(Node node, int first, Scope scope) {
    Object[] values = new Object[node.parts.length - first];
    for (int i = 0; i < values.length; i++) {
      values[i] = eval(node.parts[first + i], scope);
    }
    return values;
  }

  private Object create(Node node, Scope scope) {
    Node named = node.parts[0];
    Object[] arguments = arguments(node, 1, scope);
    if (LISTS.contains(named.text)) {
      return list(Node.NONE, scope);
    }
    Object type =
        named.text.isEmpty()
            ? libraryName(
                node.above().type.isEmpty() ? "Vector" + arguments.length : node.above().type,
                "",
                false)
            : named.is(Kind.NAME) ? name(named, scope, true) : eval(named, scope);
    return type instanceof Closure function && function.overloads().get(0).id >= 0
        ? construct(function, arguments, node)
        : apply(type == null ? Values.NOTHING : type, arguments, node, scope);
  }

  /** JavaScript's older kind of class. */
  private Object construct(Closure function, Object[] arguments, Node node) {
    Thing thing = newThing(Shape.EMPTY, node);
    prototypeOf(function)
        .slots
        .forEach(
            (name, slot) ->
                thing.slot(name).value =
                    slot.value instanceof Closure method
                        ? new Closure(method.overloads(), thing, method.outer())
                        : slot.value);
    budget.keep(thing.slots.size() / 4);
    call(new Closure(function.overloads(), thing, function.outer()), arguments);
    return thing;
  }

  Thing prototypeOf(Closure function) {
    return prototypes.computeIfAbsent(
        function.overloads().get(0), node -> new Thing(Shape.EMPTY, Sort.OWN, node.text, node));
  }

  private Object instantiate(Shape shape, Object[] arguments, Node node) {
    Member maker = shape.find("$new", "$new");
    if (maker != null) {
      return call(new Closure(maker.functions, classOf(shape), top), arguments);
    }
    boolean isMain = shape == script.main && !play.mainIsMade;
    Thing thing = isMain ? main : newThing(shape, node);
    play.mainIsMade |= isMain;
    initialise(thing, arguments);
    return thing;
  }

  void initialise(Thing thing, Object... arguments) {
    budget.keep(thing.shape.isLibrary ? 0 : thing.shape.members.size() / 4);
    thing.shape.fields().forEach(field -> members.field(thing, field));
    for (String name : List.of("constructor", thing.shape.name)) {
      send(thing, name, arguments);
    }
  }

  private Object callAt(Node node, Scope scope) {
    Node callee = node.parts[0];
    if (node.inLibrary && callee.is(Kind.NAME) && callee.text.startsWith("$$")) {
      return natives.call(callee.text, arguments(node, 1, scope));
    }
    Object owner = callee.is(Kind.MEMBER) ? Values.NOTHING : scope.self;
    Object function;
    if (script.namesBase(callee.is(Kind.MEMBER) ? callee.parts[0] : callee)) {
      function = inherited(callee, scope);
    } else if (callee.is(Kind.MEMBER)) {
      owner = eval(callee.parts[0], scope);
      function = members.get(owner, callee.text, callee);
    } else {
      function = callee.is(Kind.NAME) ? name(callee, scope, true) : eval(callee, scope);
    }
    // Of GetComponentInChildren<T>(true), only the type matters.
    boolean takesItsType =
        !node.type.isEmpty() && (node.parts.length == 1 || callee.text.startsWith("GetComponent"));
    Object[] arguments = takesItsType ? new Object[] {node.type} : arguments(node, 1, scope);
    if (arguments.length > 0
        && callee.is(Kind.NAME)
        && function instanceof Closure own
        && takesNothing(own)) {
      // An own Destroy() does not hide the inherited Destroy(object).
      function =
          Objects.requireNonNullElseGet(
              libraryName(callee.text, callee.folded, true), () -> unknowns.at(callee, true));
    }
    if (function instanceof Thing thing && thing.isUnknown()) {
      return unknowns.skip(node, owner, arguments);
    } else if (function instanceof Closure method
        && callee.is(Kind.MEMBER)
        && !method.overloads().get(0).inLibrary
        && !method.overloads().get(0).above().is(Kind.CLASS)
        && !method.overloads().get(0).has("arrow")
        && !(owner instanceof Closure)) {
      function = new Closure(method.overloads(), owner, method.outer());
    } else if (owner instanceof Closure && callee.text.equals("bind")) {
      return owner;
    }
    return apply(function, arguments, node, scope);
  }

  private boolean takesNothing(Closure function) {
    return script.syntax == Syntax.TYPED
        && function.overloads().get(0).parts.length == 1
        && function.overloads().size() == 1
        && function.overloads().get(0).id >= 0;
  }

  /** What base.Update() or super() names. */
  private Object inherited(Node callee, Scope scope) {
    Shape own = script.classes.get(callee.within(node -> node.is(Kind.CLASS)).text);
    String name = callee.is(Kind.MEMBER) ? callee.text : scope.function.text;
    Member member = own == null || own.base == null ? null : own.base.find(name, Node.fold(name));
    return member == null ? unknowns.at(callee, true) : members.valueOf(member, scope.self);
  }

  private Object apply(Object function, Object[] arguments, Node node, Scope scope) {
    if (function instanceof Closure closure) {
      Scope called = begin(closure, arguments);
      Object result = finish(called);
      for (int i = 1; i < node.parts.length && i < called.function.parts.length; i++) {
        if (node.parts[i].is(Kind.REF)) {
          assign(node.parts[i], called.variables.get(i - 1).value, scope);
        }
      }
      return result;
    } else if (function instanceof Thing type && type.sort == Sort.CLASS) {
      return instantiate(type.shape, arguments, node);
    }
    // One library has length, and another length().
    boolean isValue =
        !function.equals(Values.NOTHING) && !(function instanceof Thing t && t.isUnknown());
    return isValue && node.is(Kind.CALL) && node.parts.length <= 2
        ? function
        : unknowns.skip(node, Values.NOTHING, arguments);
  }

  Object call(Closure closure, Object... arguments) {
    return finish(begin(closure, arguments));
  }

  /** Calls an object's function if it has one. */
  Object send(Thing thing, String name, Object... arguments) {
    Member member = thing.shape.find(name, folded(name));
    Slot slot = thing.slots.get(name);
    if (member != null && !member.functions.isEmpty()) {
      return call(new Closure(member.functions, thing, top), arguments);
    }
    return slot != null && slot.value instanceof Closure closure
        ? call(closure, arguments)
        : Values.NOTHING;
  }

  String folded(String name) {
    return foldings.size() > Budget.OBJECTS
        ? Node.fold(name)
        : foldings.computeIfAbsent(name, Node::fold);
  }

  private Scope begin(Closure closure, Object[] arguments) {
    Node function = closure.overloads().get(0);
    for (int i = 1; i < closure.overloads().size(); i++) {
      Node overload = closure.overloads().get(i);
      // JavaScript has no overloads: the last of a name replaces the others.
      boolean replaces = overload.id >= 0 && script.syntax == Syntax.JAVASCRIPT;
      function =
          replaces || misfit(overload, arguments) < misfit(function, arguments)
              ? overload
              : function;
    }
    Scope scope =
        new Scope(
            function,
            closure.self(),
            scopesOfClasses.getOrDefault(function.above(), closure.outer()));
    for (int i = 1; i < function.parts.length; i++) {
      Node parameter = function.parts[i];
      Slot slot = new Slot(parameter.text, null);
      slot.holds = parameter.holds;
      members.initialise(
          slot, i <= arguments.length ? arguments[i - 1] : eval(parameter.part(0), scope));
      scope.add(slot);
    }
    return scope;
  }

  private static int misfit(Node function, Object[] arguments) {
    int misfit = 4 * Math.max(0, arguments.length + 1 - function.parts.length);
    for (int i = 1; i < function.parts.length; i++) {
      Node parameter = function.parts[i];
      if (i > arguments.length) {
        misfit += parameter.part(0).is(Kind.NONE) ? 4 : 0;
      } else if (parameter.holds != Holds.ANYTHING && !(arguments[i - 1] instanceof Thing)) {
        misfit += (parameter.holds.form != null) == (arguments[i - 1] instanceof Vec) ? 0 : 8;
      }
    }
    return misfit;
  }

  private Object finish(Scope scope) {
    Node function = scope.function;
    if (function.id >= 0 && !play.admits(scope)) {
      return scope;
    }
    coroutines.start(scope);
    if (!scope.finished) {
      return scope;
    }
    boolean converts = function.holds != Holds.ANYTHING;
    return converts ? arithmetic.converted(scope.result, function.holds) : scope.result;
  }
}
