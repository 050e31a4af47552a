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
import motionlab.slide.Presentation;
import motionlab.slide.SlideRun;
import motionlab.text.Messages;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What of a slide may be seen and changed, and what is added to its chart. Every picture, on screen
 * or exported, is asked for through one of these.
 *
 * @param question what is shown in place of the curves, the scene and the numbers; null for those
 * @param free the only parameters that may change; null for all
 * @param sketching whether a drag on the chart draws
 * @param overlay a target to match, or the student's sketch
 * @param forAudience whether a curve that is switched off goes with its name
 */
public record Restrictions(
    @Nullable Question question,
    @Nullable Set<String> free,
    boolean sketching,
    List<Series> overlay,
    boolean forAudience) {
  public static final Restrictions NONE = new Restrictions(null, null, false, List.of(), false);

  /** Without the hints and handles that only the window can use. */
  public static final Restrictions EXPORTED =
      new Restrictions(null, Set.of(), false, List.of(), true);

  /**
   * What an empty picture asks.
   *
   * @param text empty to ask what will happen
   * @param hint how to see the answer; may be empty
   * @param numbered false where the numbers on the axis would give a typed answer away
   */
  public record Question(String text, String hint, boolean numbered) {}

  static Restrictions predicting(boolean sketching) {
    Question question = new Question("", Messages.COMMON.get("predict.exercise"), sketching);
    return new Restrictions(question, Set.of(), sketching, List.of(), false);
  }

  static Restrictions matching(Set<String> free, Series target) {
    return new Restrictions(null, free, false, List.of(target), false);
  }

  public static Restrictions presenting(
      Presentation slide, boolean revealed, boolean sketching, List<Series> drawings) {
    Question question =
        slide.asks()
            ? new Question(slide.question(), "", true)
            : new Question("", Messages.COMMON.get("predict.presenter"), true);
    return new Restrictions(revealed ? null : question, null, sketching, drawings, true);
  }

  /** For the class to keep: a question has empty axes, unless the answers were asked for. */
  public static Restrictions printed(Presentation slide, boolean withAnswers) {
    return slide.asks() && !withAnswers
        ? new Restrictions(
            new Question(slide.question(), "", true), Set.of(), false, List.of(), true)
        : EXPORTED;
  }

  public boolean hidden() {
    return question != null;
  }

  /** Whether the lesson must stay as it was set up: no presets, events, rows or other charts. */
  public boolean fixesSetup() {
    return free != null;
  }

  public boolean allows(String parameter) {
    return free == null || free.contains(parameter);
  }

  public boolean allows(Edit edit) {
    return edit.values().keySet().stream().allMatch(this::allows);
  }

  public Restrictions overlaid(List<Series> series) {
    return new Restrictions(question, free, sketching, series, forAudience);
  }

  /** The slide's chart as far as it may be seen. */
  public Chart chartOf(SlideRun slideRun) {
    Chart chart = slideRun.chart();
    if (question != null) {
      return chart
          .blank(Messages.COMMON.get("hidden"))
          .withAxes(chart.x(), question.numbered() ? chart.y() : chart.y().unnumbered())
          .plusSeries(overlay);
    }
    return (forAudience ? chart.without(slideRun.slide().view().hiddenCurves()) : chart)
        .keepingHandles(
            handle ->
                !Set.of().equals(free)
                    && allows(slideRun.run().dragHandle(handle.id(), handle.x(), handle.y())))
        .plusSeries(overlay);
  }

  /** The slide's scene, or the question in its place. */
  public ScenePicture sceneOf(SlideRun slideRun, SceneRequest request) {
    if (question == null) {
      ScenePicture scene = slideRun.run().scene(request);
      return fixesSetup() ? scene.withoutHints() : scene;
    }
    Rect area = request.area();
    String text = StringUtils.defaultIfBlank(question.text(), Messages.COMMON.get("predict"));
    return ScenePicture.flat(
        List.of(
            new Figure.Box(area, Colour.PANEL, Colour.NONE, 0),
            new Figure.Paragraph(area.inset(34), text, question.text().isBlank() ? 22 : 34),
            Figure.Label.at(area.centreX(), area.centreY() + 32, question.hint(), Colour.MUTED)
                .centred()));
  }
}
