package motionlab.script;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import motionlab.script.Shape.Member;

/** The variables and members that a run has stored in since its set-up. */
final class Changes {
  /** Of a thousand particles that one statement moves, a few are enough. */
  private static final int MOST_FOR_A_STATEMENT = 4;

  private static final int MOST = 200;
  private static final Set<String> NO_AMOUNTS = Set.of("text", "textContent", "innerHTML", "seed");

  /** Follows the name of a call that draws, to name its numbers. */
  static final String DRAWN = "(…)";

  /**
   * One of them.
   *
   * @param isOuter whether a player would see it, which a field of the script's own they would not
   */
  record Change(Slot slot, Object before, boolean isOuter) {}

  /** By the name that the script has for each. */
  final Map<String, Change> all = new LinkedHashMap<>();

  private final Script script;
  private final Map<Node, Integer> counts = new HashMap<>();
  private final Map<Object, Slot> loose = new HashMap<>();
  private final Thing outside = new Thing(Shape.EMPTY, Thing.Sort.FOREIGN, "", Node.NONE);
  private final Thing inside = new Thing(Shape.EMPTY, Thing.Sort.OWN, "", Node.NONE);

  Changes(Script script) {
    this.script = script;
  }

  /** Just before the first store in it. */
  void add(Slot slot, Object before, Node statement) {
    if (script.outline.spawning.contains(statement)) {
      return;
    }
    slot.changed = true;
    String path = slot.path();
    boolean isHidden =
        path.startsWith("$.")
            || NO_AMOUNTS.contains(slot.name)
            || slot.name.endsWith("clone()")
            || (slot.name.startsWith("$") && slot.owner != outside);
    if (isHidden
        || all.size() >= MOST
        || counts.merge(statement, 1, Integer::sum)
            > (isOneOfAStream(slot) ? 1 : MOST_FOR_A_STATEMENT)) {
      return;
    }
    String name = path;
    for (int twin = 2; all.containsKey(name); twin++) {
      name = path + "#" + twin;
    }
    all.put(name, new Change(slot, before instanceof Vec vec ? vec.copy() : before, isOuter(slot)));
  }

  /** Where every frame makes another, only the first is made at the same time at every rate. */
  private boolean isOneOfAStream(Slot slot) {
    return slot.owner != null
        && slot.owner.sort == Thing.Sort.OWN
        && script.repeats.contains(slot.owner.origin);
  }

  private boolean isOuter(Slot slot) {
    Thing owner = slot.owner;
    if (owner == null || owner.isUnknown()) {
      return owner != null
          && (owner != outside
              || slot.name.contains(".")
              || slot.name.contains("(")
              || isEngines(slot));
    }
    Member member = owner.shape.find(slot.name, Node.fold(slot.name));
    return (member != null && member.field.inLibrary)
        || (script.syntax == Syntax.JAVASCRIPT && script.engine.lists("shown", slot.name))
        || (member == null && owner.path.isEmpty() && owner != inside && isEngines(slot));
  }

  /** In GDScript, a name that the script does not declare is a member of its node. */
  private boolean isEngines(Slot slot) {
    return script.engine.id().equals("godot") || script.engine.lists("shown", slot.name);
  }

  /** A home for a value that no member holds. */
  Slot loose(String name, Object value, boolean isForeign) {
    Slot slot = new Slot(name, isForeign ? outside : inside);
    slot.value = value;
    return slot;
  }

  /** The one such home of a subject, such as a call that draws. */
  Slot looseOf(Object subject, Supplier<String> name, Object value) {
    return loose.computeIfAbsent(subject, key -> loose(name.get(), value, true));
  }
}
