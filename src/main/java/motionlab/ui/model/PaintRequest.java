package motionlab.ui.model;

import motionlab.exercise.Restrictions;
import motionlab.lesson.Lesson;
import motionlab.lesson.Timing;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;
import motionlab.render.PaintStyle;
import motionlab.slide.Slide;
import org.jspecify.annotations.Nullable;

/**
 * Everything that decides what the pictures look like.
 *
 * @param held the print whose axes to keep, during a drag
 * @param subScene whether JavaFX is to draw the 3D, leaving only the flat figures to be painted
 * @param smooth whether to take the time for smooth edges, once nothing moves
 */
public record PaintRequest(
    Slide slide,
    Restrictions guide,
    PaintStyle style,
    String litSeriesId,
    Surface scene,
    Surface chart,
    @Nullable HeldAxes held,
    boolean subScene,
    boolean smooth) {
  /** JavaFX keeps about a kilobyte for each triangle, and may have a third of the heap for that. */
  private static final long MOST_SUBSCENE_TRIANGLES = Runtime.getRuntime().maxMemory() / 3000;

  /** Whether JavaFX draws this scene's 3D. One that it has no room for goes to the CPU. */
  public boolean leavesToSubScene(ScenePicture picture) {
    return subScene
        && !picture.viewports().isEmpty()
        && picture.viewports().stream()
                .flatMap(viewport -> viewport.solids().stream())
                .mapToLong(solid -> solid.mesh().triangles().length / 3)
                .sum()
            <= MOST_SUBSCENE_TRIANGLES;
  }

  /** The room for a picture, in the window's units, and how finely and how large to draw in it. */
  public record Surface(double width, double height, double screenScale, double textScale) {
    public static final Surface NONE = new Surface(0, 0, 1, 1);
    private static final double NARROWEST_POINTS = 300;
    private static final double LOWEST_POINTS = 220;

    /** The window's units in a point. Text gives way where a picture would have too little room. */
    public double zoom() {
      return Math.max(
          0.1, Math.min(textScale, Math.min(width / NARROWEST_POINTS, height / LOWEST_POINTS)));
    }

    public double pixelsPerPoint() {
      return zoom() * screenScale;
    }

    public Rect area() {
      return new Rect(0, 0, Math.max(1, width) / zoom(), Math.max(1, height) / zoom());
    }

    int pixelWidth() {
      return (int) Math.max(1, Math.round(width * screenScale));
    }

    int pixelHeight() {
      return (int) Math.max(1, Math.round(height * screenScale));
    }
  }

  /** The axes as they were when a drag began. */
  public record HeldAxes(Lesson lesson, String chartId, double spanSetting, Axis x, Axis y) {
    /** The time axis does follow the slider for its own length. */
    Chart applyTo(Chart chart, Slide slide) {
      if (slide.lesson() != lesson || !slide.chartId().equals(chartId)) {
        return chart;
      }
      return chart.withAxes(spanSetting(slide) == spanSetting ? x : chart.x(), y);
    }

    static double spanSetting(Slide slide) {
      return slide.settings().has(Timing.SPAN) ? slide.settings().get(Timing.SPAN) : 0;
    }
  }
}
