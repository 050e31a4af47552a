package motionlab.render;

import motionlab.lesson.Lesson;
import motionlab.picture.Rect;

/** How scene and chart share a space, in the window and on a page alike. */
public record StageSplit(Rect scene, Rect chart) {
  /**
   * Lanes and time both run sideways, so a flat scene stands over its chart unless the space is
   * low.
   */
  private static final double WIDEST_STACKED = 1.75;

  private static final double WIDEST_STACKED_3D = 1.2;
  private static final double SHARE_OF_WORLD = 0.58;
  private static final double SHARE_OF_FLAT = 0.52;

  public static StageSplit of(Lesson lesson, Rect area, double gap) {
    boolean solid = lesson.home().isPresent();
    double share = solid || lesson.group() == Lesson.Group.PLAY ? SHARE_OF_WORLD : SHARE_OF_FLAT;
    if (area.width() < area.height() * (solid ? WIDEST_STACKED_3D : WIDEST_STACKED)) {
      double height = Math.rint((area.height() - gap) * share);
      return new StageSplit(
          new Rect(area.x(), area.y(), area.width(), height),
          new Rect(
              area.x(),
              area.y() + height + gap,
              area.width(),
              Math.max(1, area.height() - height - gap)));
    }
    double width = Math.rint((area.width() - gap) * share);
    return new StageSplit(
        new Rect(area.x(), area.y(), width, area.height()),
        new Rect(
            area.x() + width + gap,
            area.y(),
            Math.max(1, area.width() - width - gap),
            area.height()));
  }
}
