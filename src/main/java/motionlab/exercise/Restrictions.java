package motionlab.exercise;

import java.util.List;
import java.util.Set;
import motionlab.picture.Series;
import motionlab.settings.Edit;
import org.jspecify.annotations.Nullable;

/**
 * How a guided step, a challenge or the presenter limits the lesson and adds to its chart.
 *
 * @param hidden whether curves, scene and numbers are hidden, for a prediction
 * @param free the only parameters that may change; null for all
 * @param sketching whether a drag on the chart draws
 * @param overlay a target to match, or the student's sketch
 */
public record Restrictions(
    boolean hidden, @Nullable Set<String> free, boolean sketching, List<Series> overlay) {
  public static final Restrictions NONE = new Restrictions(false, null, false, List.of());

  public static Restrictions predicting(boolean sketching) {
    return new Restrictions(true, Set.of(), sketching, List.of());
  }

  public boolean locksAnything() {
    return free != null;
  }

  public boolean allows(String parameter) {
    return free == null || free.contains(parameter);
  }

  public boolean allows(Edit edit) {
    return edit.values().keySet().stream().allMatch(this::allows);
  }

  public Restrictions overlaid(List<Series> series) {
    return new Restrictions(hidden, free, sketching, series);
  }

  /** The presenter's key does not give away the answer to an exercise. */
  public Restrictions flippingCurtain() {
    return locksAnything() ? this : new Restrictions(!hidden, free, sketching, overlay);
  }
}
