package motionlab.picture;

import java.util.List;

/** What a scene shows: views into 3D worlds, later ones on top, and flat figures over them all. */
public record ScenePicture(List<Viewport> viewports, List<Figure> figures) {
  public static ScenePicture flat(List<Figure> figures) {
    return new ScenePicture(List.of(), figures);
  }
}
