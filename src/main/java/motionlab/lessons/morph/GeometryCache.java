package motionlab.lessons.morph;

import static motionlab.lessons.morph.MorphLesson.DIVISIONS;
import static motionlab.lessons.morph.MorphLesson.LEVELS;
import static motionlab.lessons.morph.MorphLesson.MESH;
import static motionlab.lessons.morph.MorphLesson.SHAPE_KEY;
import static motionlab.lessons.morph.MorphLesson.TARGET;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import motionlab.math.CubeMesh;
import motionlab.settings.Model;
import motionlab.settings.Settings;

/** Keeps the last few geometries, so that most sliders rebuild nothing. */
final class GeometryCache {
  private static final int CAPACITY = 2;

  /** From the least recently used to the most. */
  private final Map<List<Object>, Geometry> recent = new LinkedHashMap<>(4, 0.75f, true);

  synchronized Geometry of(Settings settings) {
    Model mesh = settings.get(MESH);
    Model target = settings.get(TARGET);
    if (mesh.isPresent()) {
      return find(
          List.of(mesh, target, settings.get(SHAPE_KEY)),
          () ->
              Geometry.of(
                  mesh,
                  OwnModels.meshPositions(settings),
                  OwnModels.targetPositions(settings),
                  target.triangles()));
    }
    int levels = settings.whole(LEVELS);
    int divisions = settings.whole(DIVISIONS);
    return MorphLesson.subdivides(settings)
        ? find(List.of(LEVELS, levels), () -> Geometry.of(CubeMesh.subdivided(levels)))
        : find(List.of(DIVISIONS, divisions), () -> Geometry.of(CubeMesh.grid(divisions)));
  }

  private Geometry find(List<Object> recipe, Supplier<Geometry> builder) {
    Geometry geometry = recent.computeIfAbsent(recipe, key -> builder.get());
    if (recent.size() > CAPACITY) {
      recent.remove(recent.keySet().iterator().next());
    }
    return geometry;
  }
}
