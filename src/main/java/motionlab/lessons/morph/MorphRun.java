package motionlab.lessons.morph;

import static motionlab.lessons.morph.MorphLesson.CURVE;
import static motionlab.lessons.morph.MorphLesson.HOLD;
import static motionlab.lessons.morph.MorphLesson.MIX;
import static motionlab.lessons.morph.MorphLesson.PROBE;
import static motionlab.lessons.morph.MorphLesson.TEXT;
import static motionlab.lessons.morph.MorphLesson.TIME;
import static motionlab.lessons.morph.MorphLesson.VOLUME;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import motionlab.kit.EasingCurve;
import motionlab.lesson.Clock;
import motionlab.lesson.Run;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Snippet;
import motionlab.lesson.Timing;
import motionlab.math.CubeMesh;
import motionlab.math.DerivedShapes;
import motionlab.math.Legs;
import motionlab.math.Normals;
import motionlab.math.Vertices;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Mesh;
import motionlab.picture.ScenePicture;
import motionlab.picture.Working;
import motionlab.settings.Edit;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.text.Decimal;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The walk along the route, followed by its probe. */
final class MorphRun implements Run {
  static final List<String> AXES = List.of("x", "y", "z");
  static final double TRUE_SPHERE_VOLUME = 4 * Math.PI * Math.pow(DerivedShapes.HALF, 3) / 3;

  private static final Geometry COARSE_CUBE = Geometry.of(CubeMesh.grid(14));

  private final Settings settings;
  private final Geometry geometry;
  private final Route route;
  private final Legs legs;
  private final List<Clock> clocks;
  private final int probe;
  private @Nullable MorphRun coarse;

  MorphRun(Settings settings, Geometry geometry) {
    this.settings = settings;
    this.geometry = geometry;
    route = Route.of(settings, geometry);
    legs = MorphLesson.legs(settings);
    clocks =
        Timing.clocks(
            settings,
            settings.get(Timing.SPAN_GROWS)
                ? Decimal.snap(legs.startSeconds(legs.count()), 1e-10)
                : settings.get(Timing.SPAN));
    probe = geometry.nearest(new Vector3d(PROBE.stream().mapToDouble(settings::get).toArray()));
  }

  /** The same shapes with no more triangles than a shadow or a small view can show. */
  synchronized MorphRun coarse() {
    if (coarse == null) {
      coarse =
          settings.get(MorphLesson.MESH).isPresent()
                  || geometry.triangleCount() <= COARSE_CUBE.triangleCount()
              ? this
              : new MorphRun(settings, COARSE_CUBE);
    }
    return coarse;
  }

  Settings settings() {
    return settings;
  }

  Geometry geometry() {
    return geometry;
  }

  Route route() {
    return route;
  }

  Legs legs() {
    return legs;
  }

  /** The place on the route in the frame that is on screen then. */
  Legs.Place placeAt(double seconds) {
    return placeInFrame(clock().frameAt(seconds));
  }

  Legs.Place placeInFrame(int frame) {
    Legs.Place even = legs.at(clock().time(frame));
    return new Legs.Place(even.leg(), curve().value(even.mix()));
  }

  EasingCurve curve() {
    return new EasingCurve(settings.get(CURVE));
  }

  Vector3d probeAt(Legs.Place place) {
    return route.shapeAt(place).get(probe, new Vector3d());
  }

  Vector3d probeAtStop(int stop) {
    return geometry.vertices(route.stops().get(stop)).get(probe, new Vector3d());
  }

  @Override
  public List<Clock> clocks() {
    return clocks;
  }

  @Override
  public List<String> columns() {
    return List.of("leg", "mix", "x", "y", "z", VOLUME);
  }

  @Override
  public double[] cells(int clockIndex, int frame) {
    Legs.Place place = placeInFrame(frame);
    Vector3d at = probeAt(place);
    return new double[] {place.leg(), place.mix(), at.x, at.y, at.z, route.volumeAt(place)};
  }

  @Override
  public Chart chart(String id, double seconds) {
    return new MorphCharts(this).chart(id);
  }

  @Override
  public Edit dragHandle(String handleId, double x, double y) {
    return Edit.of(TIME, TIME.snap(x));
  }

  @Override
  public ScenePicture scene(SceneRequest request) {
    return new MorphScene(this, request).picture();
  }

  @Override
  public Edit click(SceneRequest request, double x, double y) {
    OptionalInt picked = new MorphScene(this, request).vertexUnder(x, y);
    Edit edit = Edit.NONE;
    for (int axis = 0; picked.isPresent() && axis < 3; axis++) {
      edit =
          edit.and(
              PROBE.get(axis),
              Decimal.snap(geometry.base().get(picked.getAsInt(), new Vector3d()).get(axis), 1e-4));
    }
    return edit;
  }

  @Override
  public Mesh mesh(double seconds) {
    Vertices shape = route.shapeAt(placeAt(seconds));
    float[] positions = new float[3 * geometry.vertexCount()];
    float[] normals = new float[positions.length];
    Vector3d vertex = new Vector3d();
    for (int i = 0; i < geometry.vertexCount(); i++) {
      Normals.write(positions, i, geometry.fit().undo(shape.get(i, vertex)));
    }
    Normals.compute(positions, geometry.triangles(), normals);
    return new Mesh(positions, normals, geometry.triangles());
  }

  @Override
  public Working formula(double seconds) {
    Legs.Place place = placeAt(seconds);
    Colour colour = PROBE.get(0).colour();
    return Working.of(
        "",
        "x",
        "x = (1 − {0})·{1} + {0}·{2} = {3}",
        Working.Term.brief(place.mix(), MIX.colour()),
        Working.Term.brief(probeAtStop(place.leg()).x, colour),
        Working.Term.brief(probeAtStop(place.leg() + 1).x, colour),
        Working.Term.brief(probeAt(place).x, colour));
  }

  @Override
  public List<Working> workings(double seconds) {
    Legs.Place place = placeAt(seconds);
    int leg = place.leg();
    double frameSeconds = clock().time(clock().frameAt(seconds));
    double progress = legs.at(frameSeconds).mix();
    Working.Term mix = MIX.term(place.mix());
    List<Working> lines = new ArrayList<>();
    lines.add(
        Working.of(
            TEXT.get("working.leg", leg),
            "",
            TEXT.get("working.progress"),
            frameSeconds,
            leg,
            settings.term(TIME),
            settings.term(HOLD),
            progress,
            route.label(leg),
            route.label(leg + 1)));
    lines.add(
        Working.of(TEXT.get("mix"), "", TEXT.get("working.mix"), curve().name(), progress, mix));
    for (int axis = 0; axis < 3; axis++) {
      NumberParameter slider = PROBE.get(axis);
      lines.add(
          Working.of(
              TEXT.get("working.vertex", probe),
              AXES.get(axis),
              "{0} = (1 − {1})·{2} + {1}·{3} = {4}",
              AXES.get(axis),
              mix,
              slider.term(probeAtStop(leg).get(axis)),
              slider.term(probeAtStop(leg + 1).get(axis)),
              slider.term(probeAt(place).get(axis))));
    }
    lines.add(
        Working.of(
            TEXT.get("volume"),
            VOLUME,
            TEXT.get("working.volume"),
            Math.round(route.volumeAt(place)),
            mix,
            Math.round(route.volumes().get(leg).at(0)),
            Math.round(route.volumes().get(leg).at(1))));
    return lines;
  }

  @Override
  public Map<String, Double> facts(double seconds) {
    Legs.Place place = placeAt(seconds);
    return Map.of(
        "vertices",
        (double) geometry.vertexCount(),
        "triangles",
        geometry.triangles().length / 3.0,
        "collapsed",
        (double) geometry.collapsedTriangles(route.shapeAt(place)),
        "true-sphere",
        TRUE_SPHERE_VOLUME,
        "sphere-percent",
        100 * route.volumeAt(place) / TRUE_SPHERE_VOLUME);
  }

  @Override
  public List<String> warnings() {
    return geometry.facesDiffer() ? List.of(TEXT.get("warning.faces")) : List.of();
  }

  @Override
  public Snippet snippet() {
    Snippet snippet =
        Snippet.of(MorphExample.class)
            .with("TIME", legs.morphSeconds())
            .with("HOLD", legs.holdSeconds())
            .with("LEGS", legs.count());
    for (String axis : AXES) {
      double[] stops =
          IntStream.rangeClosed(0, legs.count())
              .mapToDouble(stop -> Decimal.snap(probeAtStop(stop).get(AXES.indexOf(axis)), 1e-8))
              .toArray();
      snippet = snippet.with(axis.toUpperCase(Locale.ROOT), stops);
    }
    return curve().code(snippet);
  }
}
