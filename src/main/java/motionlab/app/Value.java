package motionlab.app;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;

/** An observed value that can be set. */
public final class Value<T> extends Observed<T> {
  private final AtomicReference<T> holder;

  public Value(T initial) {
    this(new AtomicReference<>(initial));
  }

  private Value(AtomicReference<T> holder) {
    super(() -> requireNonNull(holder.get()), new ArrayList<>());
    this.holder = holder;
  }

  public void set(T value) {
    holder.set(value);
    announce();
  }

  public void update(UnaryOperator<T> change) {
    set(change.apply(get()));
  }
}
