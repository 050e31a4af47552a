package motionlab.kit.race;

import java.util.List;
import java.util.Optional;
import motionlab.lesson.Drag;
import motionlab.lesson.SceneRequest;
import motionlab.picture.Figure;
import motionlab.settings.NumberParameter;

/** A picture of a race, in an area that it was given. */
public interface RaceScene {
  List<Figure> figures(SceneRequest request);

  /** Takes over a drag that starts at a point. The parameter is the race's target. */
  Optional<Drag> grab(NumberParameter target, double x, double y);
}
