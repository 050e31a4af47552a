package motionlab.app;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Undo and redo over states that never change. */
public final class History<T> {
  private static final int MOST_STEPS = 500;

  private final Deque<T> past = new ArrayDeque<>();
  private final Deque<T> future = new ArrayDeque<>();
  private @Nullable Object lastGesture;

  /**
   * Notes the state from before a change.
   *
   * @param gesture changes in a row with the same gesture, such as one drag, make one step
   */
  public void record(T before, @Nullable Object gesture) {
    if (gesture == null || !gesture.equals(lastGesture)) {
      past.push(before);
      if (past.size() > MOST_STEPS) {
        past.removeLast();
      }
    }
    lastGesture = gesture;
    future.clear();
  }

  public boolean canUndo() {
    return !past.isEmpty();
  }

  public boolean canRedo() {
    return !future.isEmpty();
  }

  public T undo(T present) {
    return travel(past, future, present);
  }

  public T redo(T present) {
    return travel(future, past, present);
  }

  public void clear() {
    past.clear();
    future.clear();
    lastGesture = null;
  }

  private T travel(Deque<T> from, Deque<T> to, T present) {
    lastGesture = null;
    if (from.isEmpty()) {
      return present;
    }
    to.push(present);
    return from.pop();
  }
}
