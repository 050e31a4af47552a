package motionlab.picture;

import java.util.HashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.text.Messages;

/**
 * What a chart shows.
 *
 * @param summary the chart in one sentence, for those who cannot see it
 * @param overTime whether x is the timeline, so that the chart has a playhead
 */
public record Chart(
    String summary,
    Axis x,
    Axis y,
    boolean overTime,
    List<Series> series,
    List<Mark> marks,
    List<Handle> handles) {
  /** A chart whose x is something other than the timeline. */
  public static Chart of(String summary, Axis x, Axis y, List<Series> series) {
    return new Chart(summary, x, y, false, List.copyOf(series), List.of(), List.of());
  }

  public static Chart overTime(String summary, double spanSeconds, Axis y, List<Series> series) {
    Axis time = new Axis(Messages.COMMON.get("axis.time"), "s", 0, spanSeconds);
    return new Chart(summary, time, y, true, List.copyOf(series), List.of(), List.of());
  }

  public Chart plusSeries(List<Series> more) {
    return new Chart(summary, x, y.including(more), overTime, joined(series, more), marks, handles);
  }

  /** A callout takes the place of an earlier one at the same point. */
  public Chart plusMarks(List<Mark> more) {
    List<Mark> kept =
        marks.stream()
            .filter(
                old -> more.stream().noneMatch(mark -> mark.x() == old.x() && mark.y() == old.y()))
            .toList();
    return new Chart(summary, x, y, overTime, series, joined(kept, more), handles);
  }

  public Chart plusHandles(List<Handle> more) {
    return new Chart(summary, x, y, overTime, series, marks, joined(handles, more));
  }

  public Chart withContent(List<Series> newSeries, List<Mark> newMarks) {
    return new Chart(summary, x, y, overTime, newSeries, newMarks, handles);
  }

  /** A ring that these axes leave out goes, or it would sit on the edge, off its curve. */
  public Chart withAxes(Axis newX, Axis newY) {
    List<Mark> kept =
        marks.stream()
            .filter(
                mark ->
                    !mark.isPoint()
                        || ((newX.holds(mark.x()) || newX.equals(x))
                            && (newY.holds(mark.y()) || newY.equals(y))))
            .toList();
    return new Chart(summary, newX, newY, overTime, series, kept, handles);
  }

  public Chart withoutCallouts() {
    return withContent(series, marks.stream().filter(mark -> !mark.isPoint()).toList());
  }

  public Chart keepingHandles(Predicate<Handle> kept) {
    return new Chart(
        summary, x, y, overTime, series, marks, handles.stream().filter(kept).toList());
  }

  /** A mark goes when the last curve of its colour does. */
  public Chart without(Set<String> seriesIds) {
    List<Series> shown = series.stream().filter(one -> !seriesIds.contains(one.id())).toList();
    Set<Colour> gone =
        series.stream().map(Series::colour).collect(Collectors.toCollection(HashSet::new));
    shown.forEach(one -> gone.remove(one.colour()));
    return withContent(
        shown, marks.stream().filter(mark -> !gone.contains(mark.colour())).toList());
  }

  /** The axes alone, for a prediction. */
  public Chart blank(String newSummary) {
    return new Chart(newSummary, x, y, overTime, List.of(), List.of(), List.of());
  }

  public Series series(String id) {
    return series.stream()
        .filter(one -> one.id().equals(id))
        .findFirst()
        .orElseThrow(() -> new NoSuchElementException("No series " + id));
  }

  private static <T> List<T> joined(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
