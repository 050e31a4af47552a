package motionlab.lessons.yourcode;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Remembers the last few results of some work, for any thread. None waits for another's work. */
final class Recent<T> {
  private final int most;
  private final Map<List<?>, T> results = new LinkedHashMap<>(16, 0.75f, true);

  Recent(int most) {
    this.most = most;
  }

  T get(List<?> key, Supplier<T> work) {
    synchronized (results) {
      T known = results.get(key);
      if (known != null) {
        return known;
      }
    }
    T result = work.get();
    synchronized (results) {
      T first = results.computeIfAbsent(key, any -> result);
      if (results.size() > most) {
        results.remove(results.keySet().iterator().next());
      }
      return first;
    }
  }
}
