package motionlab.lesson;

import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import motionlab.math.Tolerance;
import motionlab.text.Decimal;

/**
 * A kind of exercise. Its name is the lesson's text {@code challenge.ID}.
 *
 * @param version goes up whenever a seed comes to deal another task, so that no hand-in is marked
 *     against the wrong one
 * @param dealer makes a task from random numbers alone, so that a seed can be shared
 */
public record Challenge(String id, int version, Function<Random, Task> dealer) {
  public Challenge(String id, Function<Random, Task> dealer) {
    this(id, 1, dealer);
  }

  public Task deal(long seed) {
    // Random begins alike for neighbouring seeds, so the seed is stirred first.
    return dealer.apply(new Random(new SplittableRandom(seed).nextLong()));
  }

  /** One of from, from + step, and so on up to and including to. */
  public static double pick(Random random, double from, double to, double step) {
    return Decimal.snap(
        from + step * random.nextInt((int) Math.round((to - from) / step) + 1), Tolerance.ROUNDING);
  }
}
