package motionlab.slide;

import java.util.Set;
import motionlab.picture.Viewpoint;

/**
 * How a slide's pictures are looked at.
 *
 * @param hiddenCurves the ids of the series that the user has switched off
 */
public record View(Viewpoint viewpoint, String chartId, Layout layout, Set<String> hiddenCurves) {
  /** Which pictures are on the stage. */
  public enum Layout {
    BOTH,
    SCENE,
    CHART
  }
}
