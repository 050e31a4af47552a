package motionlab.app;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Works something out from each moment of the playback, in the background, for a view that is
 * showing.
 */
public record Derived(Observed<Optional<Moment>> moment, Background background) {
  /**
   * Nothing is worked out while the view is out of sight.
   *
   * @param part what of a moment the result depends on
   * @param done hears each new result
   */
  public <P, T> void follow(
      Observed<Boolean> showing, Function<Moment, P> part, Function<P, T> work, Consumer<T> done) {
    Value<Optional<T>> result = new Value<>(Optional.empty());
    result.onChange(() -> result.get().ifPresent(done));
    Background.Latest<T> queue =
        background.latest("derived", finished -> result.set(Optional.of(finished)));
    Observed<Optional<P>> input =
        moment.map(now -> now.filter(one -> one.slideRun().slide().hasLesson()).map(part));
    Observed.follow(
        () ->
            input
                .get()
                .filter(any -> showing.get())
                .ifPresent(given -> queue.submit(() -> work.apply(given))),
        input,
        showing);
  }
}
