package motionlab.script;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One call of a function: its variables and, if it is a coroutine, where it has paused. */
final class Scope {
  final Node function;
  final Object self;
  final @Nullable Scope outer;
  final List<Slot> variables = new ArrayList<>();

  /** Once a function inside it can outlive a block, the block's variables are kept. */
  boolean captured;

  Object result = Values.NOTHING;

  /** What each statement around the pause needs to carry on, the outermost on top. */
  final Deque<Object> paused = new ArrayDeque<>(0);

  boolean resuming;
  boolean finished;
  Object waitsFor = Values.NOTHING;
  int pausedInFrame;
  double pausedAtSeconds;

  Scope(Node function, Object self, @Nullable Scope outer) {
    this.function = function;
    this.self = self;
    this.outer = outer;
  }

  @SuppressWarnings("ReferenceEquality") // Names are interned, and this is the hottest loop.
  @Nullable Slot find(String name) {
    for (Scope scope = this; scope != null; scope = scope.outer) {
      for (int i = scope.variables.size() - 1; i >= 0; i--) {
        if (scope.variables.get(i).name == name) {
          return scope.variables.get(i);
        }
      }
    }
    return null;
  }

  void add(Slot slot) {
    if (captured) {
      variables.removeIf(old -> old.name.equals(slot.name));
    }
    variables.add(slot);
  }

  void add(String name, Object value) {
    Slot slot = new Slot(name, null);
    slot.value = value;
    add(slot);
  }

  /** At the end of a block that began with that many. */
  void keepVariables(int count) {
    while (!captured && variables.size() > count) {
      variables.remove(variables.size() - 1);
    }
  }
}
