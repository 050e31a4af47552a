package motionlab.picture;

import java.util.List;

/** What a scene shows: views into 3D worlds, later ones on top, and flat figures over them all. */
public record ScenePicture(List<Viewport> viewports, List<Figure> figures) {
  /** For where a click does nothing. */
  public ScenePicture withoutHints() {
    return new ScenePicture(
        viewports, figures.stream().filter(figure -> !(figure instanceof Figure.Hint)).toList());
  }

  public static ScenePicture flat(List<Figure> figures) {
    return new ScenePicture(List.of(), figures);
  }
}
