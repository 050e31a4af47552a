package motionlab.lesson;

import java.util.List;
import java.util.function.Function;
import motionlab.picture.Mark;
import motionlab.picture.Viewpoint;
import org.jspecify.annotations.Nullable;

/**
 * A setup that shows one discovery. Its name is the lesson's text {@code preset.ID}.
 *
 * @param words what differs from the defaults, as {@code name=value; name=value}
 * @param viewpoint null for the lesson's own
 * @param marks points the discovery out on the chart, with figures taken from the run
 */
public record Preset(
    String id,
    String words,
    String chartId,
    double atSeconds,
    @Nullable Viewpoint viewpoint,
    Function<Run, List<Mark>> marks) {
  public static Preset of(
      String id, String words, String chartId, double atSeconds, Function<Run, List<Mark>> marks) {
    return new Preset(id, words, chartId, atSeconds, null, marks);
  }

  /** One with no name and no marks, for {@link Lesson#opening}. */
  public static Preset unlisted(String words, String chartId, double atSeconds) {
    return of("", words, chartId, atSeconds, run -> List.of());
  }

  public Preset seenFrom(Viewpoint newViewpoint) {
    return new Preset(id, words, chartId, atSeconds, newViewpoint, marks);
  }
}
