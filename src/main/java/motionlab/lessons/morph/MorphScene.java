package motionlab.lessons.morph;

import static motionlab.lessons.morph.MorphLesson.MESH;
import static motionlab.lessons.morph.MorphLesson.PROBE;
import static motionlab.lessons.morph.MorphLesson.ROUTE;
import static motionlab.lessons.morph.MorphLesson.SHAPE_KEY;
import static motionlab.lessons.morph.MorphLesson.TEXT;
import static motionlab.lessons.morph.MorphLesson.WIREFRAME;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import motionlab.kit.SceneLabels;
import motionlab.lesson.SceneRequest;
import motionlab.math.DerivedShapes;
import motionlab.math.Legs;
import motionlab.math.Tolerance;
import motionlab.math.Vertices;
import motionlab.picture.Camera;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;
import motionlab.picture.Viewport;
import motionlab.text.BadInput;
import motionlab.text.Decimal;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** The morphing mesh with its probe, and the shapes A and B that it is a mix of. */
final class MorphScene {

  private static final double GHOST_SECONDS = 0.25;
  private static final double SIDE_BY_SIDE_ASPECT = 1.6;

  private final MorphRun run;
  private final SceneRequest request;
  private final Legs.Place place;
  private final Vertices shape;

  private final SceneLabels labels;
  private final double framedRadius;
  private final Rect blendArea;
  private final Rect fromArea;
  private final Camera camera;

  MorphScene(MorphRun run, SceneRequest request) {
    this.run = run;
    this.request = request;
    place = run.placeAt(request.seconds());
    shape = run.route().shapeAt(place);
    double radius =
        run.settings().get(ROUTE).stream().mapToDouble(run.geometry()::radius).max().orElseThrow();
    framedRadius = Math.max(1.3 * DerivedShapes.HALF, 0.98 * radius);
    labels = new SceneLabels(request.area());
    double width = request.area().width();
    double height = request.area().height();
    if (width > SIDE_BY_SIDE_ASPECT * height) {
      double side = Math.rint(0.22 * width);
      blendArea = new Rect(side, 0, width - 2 * side, Math.rint(height - 3.4 * labels.size()));
      fromArea =
          new Rect(
              0,
              Math.rint(Math.max(0, height - 2 * labels.size() - side)),
              side,
              Math.min(side, height - 2 * labels.size()));
    } else {
      double side = Math.rint(0.22 * Math.min(width, height));
      blendArea = new Rect(0, 0, width, Math.rint(height - side - 1.5 * labels.size()));
      fromArea = new Rect(0, blendArea.bottom(), Math.rint(1.25 * side), side);
    }
    camera = request.viewpoint().framing(new Vector3d(0, -3, 0), framedRadius, blendArea);
  }

  ScenePicture picture() {
    MorphRun coarse = run.coarse();
    List<Viewport> viewports =
        new ArrayList<>(
            List.of(
                new ShapeView(run, place, camera, request.buffers(), "blend")
                    .viewport(blendArea, true)));
    List<Figure> figures = new ArrayList<>();
    Rect area = request.area();
    double size = labels.size();
    for (int end = 0; end <= 1; end++) {
      Rect view =
          new Rect(
              end * (area.width() - fromArea.width()),
              fromArea.y(),
              fromArea.width(),
              fromArea.height());
      if (coarse.geometry().triangleCount() <= ShapeView.MOST_REPEATED_TRIANGLES) {
        Camera small =
            request
                .viewpoint()
                .zoomed(1 / request.viewpoint().zoom())
                .framing(new Vector3d(0, -3, 0), 1.08 * framedRadius, view);
        viewports.add(
            new ShapeView(
                    coarse,
                    new Legs.Place(place.leg(), end),
                    small,
                    request.buffers(),
                    "end " + end)
                .viewport(view, false));
      }
      figures.add(
          labels
              .small(
                  view.centreX(),
                  view.bottom() + 0.6 * size,
                  TEXT.get(
                      end == 0 ? "scene.from" : "scene.to", run.route().label(place.leg() + end)),
                  Colour.TEXT)
              .strong()
              .centred());
    }
    Rect bars =
        new Rect(
            fromArea.right() + size / 2,
            blendArea.bottom(),
            area.width() - 2 * fromArea.right() - size,
            area.bottom() - blendArea.bottom());
    figures.addAll(new MixBar(run, place, bars, labels).figures(request.wholeMotion()));
    addProbe(figures);
    addNotes(figures);
    return new ScenePicture(viewports, figures);
  }

  private void addNotes(List<Figure> figures) {
    double size = labels.size();
    int triangles = run.geometry().triangleCount();
    boolean tooFine = run.settings().get(WIREFRAME) && triangles > ShapeView.MOST_WIRED_TRIANGLES;
    figures.add(
        labels.small(
            size / 2,
            0.8 * size,
            tooFine
                ? TEXT.get("scene.too-fine", ShapeView.MOST_WIRED_TRIANGLES)
                : TEXT.get("scene.triangles", triangles),
            Colour.MUTED));
    run.warnings()
        .forEach(
            warning ->
                figures.add(
                    labels.small(size / 2, 2.1 * size, warning, Colour.VERMILION).strong()));
    if (OwnModels.usesShapeKey(run.settings())) {
      String name = BadInput.quote(OwnModels.shapeKeyNames(run.settings()));
      figures.add(
          new Figure.Hint(
              labels.small(
                  size / 2,
                  2.1 * size,
                  TEXT.get(
                      "scene.shape-key",
                      run.settings().get(SHAPE_KEY),
                      run.settings().get(MESH).shapeKeys().size(),
                      name),
                  Colour.TEXT)));
    }
  }

  /** Of the first triangle behind a point of the picture, the corner that is nearest to the hit. */
  OptionalInt vertexUnder(double x, double y) {
    Vector3d ray = camera.rayThrough(x, y, blendArea);
    int[] triangles = run.geometry().triangles();
    Vector3d a = new Vector3d();
    Vector3d b = new Vector3d();
    Vector3d c = new Vector3d();
    double nearest = Double.POSITIVE_INFINITY;
    OptionalInt picked = OptionalInt.empty();
    for (int first = 0; first < triangles.length; first += 3) {
      double distance =
          Intersectiond.intersectRayTriangle(
              camera.eye(),
              ray,
              shape.get(triangles[first], a),
              shape.get(triangles[first + 1], b),
              shape.get(triangles[first + 2], c),
              1e-12);
      if (distance > 0 && distance < nearest) {
        nearest = distance;
        Vector3d hit = new Vector3d(camera.eye()).fma(distance, ray);
        picked =
            OptionalInt.of(
                Arrays.stream(triangles, first, first + 3)
                    .boxed()
                    .min(Comparator.comparingDouble(vertex -> shape.get(vertex, a).distance(hit)))
                    .orElseThrow());
      }
    }
    return picked;
  }

  /** Flat figures, since much of the path runs inside the solid. */
  private void addProbe(List<Figure> figures) {
    double size = labels.size();
    double[] path =
        IntStream.of(0, 1)
            .mapToObj(end -> spotAt(end))
            .flatMap(Optional::stream)
            .flatMapToDouble(spot -> DoubleStream.of(spot.x, spot.y))
            .toArray();
    if (path.length == 4) {
      figures.add(new Figure.Polyline(path, Colour.TEXT, size / 10, Dash.SOLID));
    }
    double step = GHOST_SECONDS / run.legs().morphSeconds();
    for (int ghost = 0; request.wholeMotion() && ghost * step <= 1 + Tolerance.ROUNDING; ghost++) {
      spotAt(run.curve().value(Math.min(1, ghost * step)))
          .ifPresent(
              spot ->
                  figures.add(
                      new Figure.Dot(spot.x, spot.y, size / 7, Marker.CIRCLE, Colour.TEXT)));
    }
    spotAt(place.mix())
        .ifPresent(
            spot -> {
              figures.add(
                  new Figure.Dot(spot.x, spot.y, size / 1.7, Marker.DIAMOND, Colour.BACKGROUND));
              figures.add(new Figure.Dot(spot.x, spot.y, size / 2.5, Marker.DIAMOND, Colour.TEXT));
              figures.add(
                  labels
                      .small(
                          spot.x + 0.9 * size,
                          spot.y - 0.8 * size,
                          TEXT.get("scene.probe", Decimal.fixed(run.probeAt(place).x, 1)),
                          PROBE.get(0).colour())
                      .strong());
            });
  }

  private Optional<Vector2d> spotAt(double mix) {
    return camera.project(run.probeAt(new Legs.Place(place.leg(), mix)), blendArea);
  }
}
