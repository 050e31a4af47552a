package motionlab.app;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** A value that tells its listeners when it changes. Use it on the application's thread only. */
public class Observed<T> {
  private final Supplier<T> present;
  private final List<Runnable> listeners;

  Observed(Supplier<T> present, List<Runnable> listeners) {
    this.present = present;
    this.listeners = listeners;
  }

  public final T get() {
    return present.get();
  }

  /** A part of this value. Its listeners hear only of changes to that part. */
  public final <U> Observed<U> map(Function<T, U> part) {
    return new Observed<>(() -> part.apply(get()), listeners);
  }

  /** Calls the listener now, and after each change. */
  public final void subscribe(Consumer<T> listener) {
    onChange(() -> listener.accept(get()));
    listener.accept(get());
  }

  public final void onChange(Runnable listener) {
    AtomicReference<T> told = new AtomicReference<>(get());
    listeners.add(
        () -> {
          T now = get();
          if (!now.equals(told.getAndSet(now))) {
            listener.run();
          }
        });
  }

  /** Runs the action now, and after a change to any of the values. */
  public static void follow(Runnable action, Observed<?>... values) {
    for (Observed<?> value : values) {
      value.onChange(action);
    }
    action.run();
  }

  /** A listener that throws does not keep the news from the others. */
  final void announce() {
    Throwable first = null;
    for (Runnable listener : List.copyOf(listeners)) {
      try {
        listener.run();
      } catch (RuntimeException | Error e) {
        first = first == null ? e : first;
      }
    }
    if (first != null) {
      throw ExceptionUtils.asRuntimeException(first);
    }
  }
}
