package motionlab.script;

import java.util.IdentityHashMap;
import java.util.List;
import motionlab.script.Node.Kind;
import motionlab.script.Shape.Member;
import motionlab.script.Slot.Holds;
import motionlab.script.Values.Closure;
import motionlab.script.Values.Items;
import motionlab.script.Vec.Form;
import org.jspecify.annotations.Nullable;

/** Reads and writes what a dot or an index names. */
final class Members {
  private final Machine machine;

  /** JavaScript lets a list hold values by name too. */
  private final IdentityHashMap<Object, Thing> namedInLists = new IdentityHashMap<>();

  Members(Machine machine) {
    this.machine = machine;
  }

  Object get(Object owner, String name, Node node) {
    String folded = name.equals(node.text) ? node.folded : machine.folded(name);
    Object found = find(owner, name, folded);
    if (found != null) {
      return found;
    }
    if (owner instanceof Thing thing) {
      return missing(thing, name, folded, node);
    } else if (owner instanceof Number && machine.shapeOf(Form.SPACE).find(name, folded) != null) {
      return get(machine.arithmetic.vector(owner, Form.SPACE), name, node);
    } else if (owner instanceof Number && Form.SPACE.parts.contains(folded)) {
      return owner;
    } else if (owner instanceof Closure function && name.equals("prototype")) {
      return machine.prototypeOf(function);
    } else if (owner instanceof Values.Wait || owner instanceof Closure || owner instanceof Scope) {
      return owner;
    }
    // False is what a ground test gives that hit nothing.
    return owner.equals(false)
        ? Values.NOTHING
        : machine.unknowns.at(
            node,
            !owner.equals(Values.NOTHING) && !(owner instanceof Double number && !number.isNaN()));
  }

  /** Null if neither the owner nor its class has it. */
  @Nullable Object find(Object owner, String name, String folded) {
    if (owner instanceof Thing thing) {
      Slot slot = thing.slots.get(name);
      if (slot != null) {
        return slot.value;
      }
    } else if (owner instanceof Vec vec && vec.indexOf(folded) >= 0) {
      return vec.parts[vec.indexOf(folded)];
    }
    Member member = machine.shapeOf(owner).find(name, folded);
    return member == null ? null : valueOf(member, owner);
  }

  Object valueOf(Member member, Object owner) {
    if (!member.getter.is(Kind.NONE)) {
      return machine.call(new Closure(List.of(member.getter), owner, machine.top));
    } else if (!member.functions.isEmpty()) {
      return new Closure(member.functions, owner, machine.top);
    }
    return owner instanceof Thing thing && member.field.is(Kind.DECLARE)
        ? field(thing, member.field).value
        : Values.NOTHING;
  }

  /** A field gets its first value when it is first wanted, so a run pays for what it uses. */
  Slot field(Thing thing, Node declaration) {
    Slot slot = thing.slots.get(declaration.text);
    if (slot == null) {
      slot = thing.slot(declaration.text);
      Scope scope = new Scope(Node.NONE, thing, machine.top);
      machine.budget.call();
      if (declaration.id >= 0) {
        machine.enter(declaration);
        machine.declare(slot, declaration, scope);
        machine.play.ran(declaration, scope);
      } else {
        slot.holds = declaration.holds;
        put(slot, machine.eval(declaration.part(0), scope));
      }
      machine.budget.returned();
    }
    return slot;
  }

  private Object missing(Thing thing, String name, String folded, Node node) {
    // JavaScript may import a library under any name.
    boolean isImported =
        machine.script.syntax == Syntax.JAVASCRIPT
            && machine.shapeNamed(name) != Shape.EMPTY
            && name.matches("[A-Z]\\w*");
    if (thing.shape.descendsFrom("$Maths") || isSketch(thing) || isImported) {
      Object function = machine.libraryName(name, folded, true);
      if (function != null) {
        return function;
      }
    }
    // C++ names its own function by a class that only the header has.
    Member own = machine.script.globals.members.get(name);
    if (own != null
        && !own.functions.isEmpty()
        && thing.isUnknown()
        && machine.script.source(node).contains("::")
        && !machine.script.namesBase(node.part(0))) {
      return valueOf(own, machine.globals);
    }
    if (thing.isUnknown()) {
      Form form = machine.unknowns.formWith(thing, name, folded);
      if (form != null) {
        return get(machine.unknowns.vector(thing, form), name, node);
      }
    } else if (thing.sort == Thing.Sort.OWN && thing.shape.base == null && !thing.shape.isLibrary) {
      return Values.NOTHING;
    }
    return machine.unknowns.member(thing, name, node);
  }

  /** In p5's instance mode, the engine's names are members of the sketch function's parameter. */
  private boolean isSketch(Thing thing) {
    Node function = thing.origin.above();
    return function.is(Kind.FUNCTION)
        && thing.origin.is(Kind.DECLARE)
        && machine.script.engine.id().equals("p5")
        && machine.script.outline.innerCallbacks.stream()
            .anyMatch(one -> one.function().equals(function));
  }

  void set(Object owner, String name, Object value, Node node) {
    String folded = name.equals(node.text) ? node.folded : machine.folded(name);
    Member member = machine.shapeOf(owner).find(name, folded);
    if (owner instanceof Vec vec && vec.indexOf(folded) >= 0) {
      double part = machine.arithmetic.number(value);
      changing(vec);
      vec.parts[vec.indexOf(folded)] = vec.indexOf(folded) < vec.size() ? part : 0;
    } else if (member != null
        && !member.setter.is(Kind.NONE)
        && (member.field.id >= 0
            // Godot 3 calls a setter for self.name, but not for the bare name.
            ? !node.function().equals(member.setter)
                && !(member.field.has("setget") && node.is(Kind.NAME))
            : !hasSlot(owner, name))) {
      machine.call(new Closure(List.of(member.setter), owner, machine.top), value);
    } else if (owner instanceof Thing thing) {
      Form form = thing.isUnknown() ? machine.unknowns.formWith(thing, name, folded) : null;
      if (form != null && member == null && form.parts.contains(folded)) {
        set(machine.unknowns.vector(thing, form), name, value, node);
      } else {
        machine.budget.keep(hasSlot(thing, name) || member != null ? 0 : 1);
        boolean declared = member != null && member.field.is(Kind.DECLARE);
        store(member != null && declared ? field(thing, member.field) : thing.slot(name), value);
      }
    }
  }

  private static boolean hasSlot(Object owner, String name) {
    return owner instanceof Thing thing && thing.slots.containsKey(name);
  }

  /** Just before a vector changes in place. */
  void changing(Vec vec) {
    if (vec.home != null) {
      machine.play.changing(vec.home);
    }
  }

  void store(Slot slot, Object value) {
    Object stored = value;
    if (slot.holds == Holds.ANYTHING && value instanceof Thing thing && thing.isUnknown()) {
      Holds was = Holds.like(slot.value);
      stored = machine.arithmetic.converted(value, was == Holds.WHOLE ? Holds.REAL : was);
    }
    stored = machine.arithmetic.converted(stored, slot.holds);
    if (slot.owner != null) {
      machine.play.changing(slot);
    }
    initialise(slot, stored);
  }

  /** Stores a first value, which is no change. */
  void initialise(Slot slot, Object value) {
    Object stored = machine.arithmetic.converted(value, slot.holds);
    put(slot, stored instanceof Vec vec && !machine.sharesVectors ? vec.copy() : stored);
  }

  private void put(Slot slot, Object value) {
    slot.value = value;
    if (value instanceof Vec vec && vec.home == null && slot.owner != null) {
      vec.home = slot;
    } else if (value instanceof Thing thing && thing.nameless && slot.owner != null) {
      thing.path = slot.path();
      thing.nameless = false;
    }
  }

  Object element(Object owner, Object index, Node node) {
    int at = index instanceof String ? -1 : (int) machine.arithmetic.number(index);
    if (owner instanceof Items && index instanceof String) {
      return get(namedIn(owner), key(index), node);
    } else if (owner instanceof Items items) {
      at += at < 0 ? items.all().size() : 0;
      return at >= 0 && at < items.all().size() ? homed(items.all().get(at), node) : Values.NOTHING;
    } else if (owner instanceof Vec vec && at >= 0 && at < 4) {
      return vec.parts[at];
    }
    return get(owner, key(index), node);
  }

  /** A vector in a list is judged like one in a field. */
  Object homed(Object item, Node node) {
    if (item instanceof Vec vec && vec.home == null) {
      vec.home = machine.play.looseSlot(node.part(0).path() + "[…]", vec, false);
    }
    return item;
  }

  void setElement(Object owner, Object index, Object value, Node node) {
    int at = index instanceof String ? -1 : (int) machine.arithmetic.number(index);
    if (owner instanceof Items items && at >= 0) {
      while (items.all().size() <= at) {
        machine.budget.keep(1);
        items.all().add(Values.NOTHING);
      }
      items.all().set(at, value instanceof Vec vec && !machine.sharesVectors ? vec.copy() : value);
      machine.play.changingElement(node, at, value);
    } else if (owner instanceof Vec vec && at >= 0 && at < vec.size()) {
      set(vec, vec.form.parts.get(at), value, node);
    } else {
      set(owner instanceof Items ? namedIn(owner) : owner, key(index), value, node);
    }
  }

  private Thing namedIn(Object list) {
    return namedInLists.computeIfAbsent(
        list,
        key -> {
          machine.budget.keep(1);
          return new Thing(Shape.EMPTY, Thing.Sort.OWN, "$", Node.NONE);
        });
  }

  String key(Object index) {
    if (index instanceof String name) {
      machine.play.seen.strings.add(name);
      return name;
    }
    return "[" + machine.arithmetic.text(index) + "]";
  }
}
