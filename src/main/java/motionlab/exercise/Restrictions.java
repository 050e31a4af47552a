package motionlab.exercise;

import java.util.List;
import java.util.Set;
import motionlab.lesson.SceneRequest;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;
import motionlab.picture.Series;
import motionlab.settings.Edit;
import motionlab.slide.SlideRun;
import motionlab.text.Messages;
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

  /** The slide's chart as far as it may be seen. */
  public Chart chartOf(SlideRun slideRun) {
    Chart chart = slideRun.chart();
    if (!hidden) {
      return chart
          .keepingHandles(
              handle -> allows(slideRun.run().dragHandle(handle.id(), handle.x(), handle.y())))
          .plusSeries(overlay);
    }
    chart = chart.blank(Messages.COMMON.get("hidden"));
    // Numbers on the axis would give a typed answer away.
    return (locksAnything() && !sketching
            ? chart.withAxes(chart.x(), chart.y().unnumbered())
            : chart)
        .plusSeries(overlay);
  }

  /** The slide's scene, or a question in its place. */
  public ScenePicture sceneOf(SlideRun slideRun, SceneRequest request) {
    if (!hidden) {
      ScenePicture scene = slideRun.run().scene(request);
      return locksAnything() ? scene.withoutHints() : scene;
    }
    Rect area = request.area();
    return ScenePicture.flat(
        List.of(
            new Figure.Box(area, Colour.PANEL, Colour.NONE, 0),
            Figure.Label.at(
                    area.centreX(),
                    area.centreY() - 14,
                    Messages.COMMON.get("predict"),
                    Colour.TEXT)
                .centred()
                .strong()
                .sized(22),
            Figure.Label.at(
                    area.centreX(),
                    area.centreY() + 18,
                    Messages.COMMON.get(locksAnything() ? "predict.exercise" : "predict.presenter"),
                    Colour.MUTED)
                .centred()));
  }

  /** The presenter's key does not give away the answer to an exercise. */
  public Restrictions hiding(boolean hide) {
    return locksAnything() ? this : new Restrictions(hide, free, sketching, overlay);
  }

  /** Picks the pen up or puts it away, with its drawings. An exercise decides that for itself. */
  public Restrictions togglingPen() {
    return locksAnything() ? this : new Restrictions(hidden, free, !sketching, List.of());
  }
}
