package motionlab.lesson;

import java.util.Set;
import motionlab.picture.Rect;
import motionlab.picture.Viewpoint;

/**
 * What a scene is asked for. A scene must look right from 300 × 220 points up, wide or tall.
 *
 * @param seconds the playhead; a scene shows the frame that is on screen then
 * @param area starts at 0, 0
 * @param pixelsPerPoint how finely it will be drawn, for choosing a texture's size
 * @param wholeMotion whether to show the whole motion as ghosts or a trail too, as a still picture
 *     does
 * @param chartId the chart whose curves may be hidden
 * @param hiddenCurves the ids of the series that are switched off, whose things are left out too
 * @param reducedMotion whether to leave out motion that only decorates
 */
public record SceneRequest(
    double seconds,
    Rect area,
    Viewpoint viewpoint,
    double pixelsPerPoint,
    boolean wholeMotion,
    SceneBuffers buffers,
    String chartId,
    Set<String> hiddenCurves,
    boolean reducedMotion) {
  public SceneRequest(
      double seconds,
      Rect area,
      Viewpoint viewpoint,
      double pixelsPerPoint,
      boolean wholeMotion,
      SceneBuffers buffers) {
    this(seconds, area, viewpoint, pixelsPerPoint, wholeMotion, buffers, "", Set.of(), false);
  }

  public boolean shows(String seriesId) {
    return !hiddenCurves.contains(seriesId);
  }
}
