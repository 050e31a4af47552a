package motionlab.kit.race;

import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import motionlab.picture.Axis;
import motionlab.picture.Colour;
import motionlab.text.Messages;

/**
 * Some ways of moving from one value towards another, each at the same frame rates.
 *
 * @param target NaN for a motion that has none
 * @param unit empty for a pure number
 */
public record Race(double from, double target, String unit, List<Entry> entries) {
  /** How far beyond the calmest run a wild one is shown, in sizes of the calmest. */
  private static final double ROOM_FOR_WILD_RUNS = 1.5;

  /** A run that only goes further is not wild until it is this many times as large. */
  private static final double LARGEST_TAME_RUN = 25;

  /**
   * One way of moving, with a trajectory for each frame rate.
   *
   * @param note a few words to stand beside its name; empty for none
   * @param target where its flag stands, which for an angle may be a turn from the race's; or NaN
   * @param sameAtAnyRate whether its frames lie on one curve whatever the rate
   */
  public record Entry(
      String id,
      String label,
      String note,
      Colour colour,
      boolean sameAtAnyRate,
      double target,
      List<Trajectory> trajectories) {
    public String seriesId(int clockIndex) {
      return clockIndex == 0 ? id : id + "-other";
    }

    /** Its name, and the frame rate where there are several. */
    public String label(int clockIndex) {
      return trajectories.size() == 1
          ? label
          : Messages.COMMON.get("at-rate", label, trajectories.get(clockIndex).clock().fps());
    }
  }

  public boolean hasTarget() {
    return !Double.isNaN(target);
  }

  public Stream<Trajectory> trajectories() {
    return entries.stream().flatMap(entry -> entry.trajectories().stream());
  }

  public double spanSeconds() {
    return entries.get(0).trajectories().get(0).clock().spanSeconds();
  }

  /**
   * The positions worth showing. A run that flies off is left to leave the picture, so that the
   * calmest can still be read.
   */
  public Axis reach(String label) {
    List<DoubleSummaryStatistics> ranges =
        trajectories()
            .map(
                run ->
                    DoubleStream.concat(
                            Arrays.stream(run.positions()), DoubleStream.of(from, target))
                        .filter(Double::isFinite)
                        .summaryStatistics())
            .sorted(Comparator.comparingDouble(Race::size))
            .toList();
    DoubleSummaryStatistics calm =
        ranges.stream().filter(range -> size(range) > 0).findFirst().orElse(ranges.get(0));
    double low = calm.getMin() - ROOM_FOR_WILD_RUNS * size(calm);
    double high = calm.getMax() + ROOM_FOR_WILD_RUNS * size(calm);
    DoubleStream.Builder ends = DoubleStream.builder();
    for (DoubleSummaryStatistics range : ranges) {
      boolean wild =
          (range.getMin() < low && range.getMax() > high)
              || size(range) > LARGEST_TAME_RUN * size(calm);
      ends.add(wild ? Math.max(low, range.getMin()) : range.getMin());
      ends.add(wild ? Math.min(high, range.getMax()) : range.getMax());
    }
    return Axis.covering(label, unit, List.of(), ends.build().toArray());
  }

  private static double size(DoubleSummaryStatistics range) {
    return range.getMax() - range.getMin();
  }
}
