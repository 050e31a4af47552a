package motionlab.kit.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import motionlab.kit.Shapes;
import motionlab.picture.Camera;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Lines;
import motionlab.picture.Mesh;
import motionlab.picture.Rect;
import motionlab.picture.Solid;
import motionlab.picture.Viewport;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The set that the camera lessons film, in metres: an avenue of pillars along −Z, with targets in
 * it and hills all round. It repeats along Z, so that a player can walk for ever.
 */
public final class Scenery {
  public static final double NEAR_METRES = 0.1;
  public static final double FAR_METRES = 400;
  private static final double PERIOD_METRES = 24;
  private static final double GRID_METRES = 2;
  private static final double PILLAR_X_METRES = 5;
  private static final double AXIS_METRES = 1.2;
  private static final double LABEL_MARGIN = 9;
  private static final Vector3dc AXES_ORIGIN = new Vector3d(-2, 0.02, 0);

  private static final Colour SKY = Colour.opaque(0xcfe7fa, 0x14233a, 0x000000);
  private static final Colour GROUND = Colour.opaque(0xe6e8da, 0x2a3338, 0x1c1c1c);
  private static final Colour GRID = Colour.opaque(0xb4baa6, 0x4b5960, 0x777777);
  private static final Colour STONE = Colour.opaque(0xe8d3ae, 0xb09c7c, 0xe8d3ae);
  private static final Colour HILL = Colour.opaque(0xa9c8c4, 0x36505e, 0x556666);

  // The ground lies a little low, so that the grid wins over it at any distance.
  private static final Mesh FLOOR =
      Meshes.disc(4)
          .placed(new Matrix4d().translation(0, -0.04, 0).rotateX(-Math.PI / 2).scale(500));
  private static final Mesh HILLS = hills();
  private static final Mesh LEFT_PILLARS = pillars(-PILLAR_X_METRES);
  private static final Mesh RIGHT_PILLARS = pillars(PILLAR_X_METRES);
  private static final Mesh POSTS =
      atTargets(Shapes.BOX.placed(new Matrix4d().translation(0, -0.7, -0.12).scale(0.12, 1, 0.12)));
  private static final Mesh RED_RINGS =
      atTargets(Meshes.joined(List.of(targetRing(1.4, 0), targetRing(0.46, 0.06))));
  private static final Mesh WHITE_RINGS = atTargets(targetRing(0.94, 0.03));

  private Scenery() {}

  /** The set around a place on the avenue, with more things in it. */
  public static Viewport seenBy(
      Camera camera, Rect area, double centreZ, List<Solid> moreSolids, List<Lines> moreLines) {
    Matrix4d following = new Matrix4d().translation(0, 0, centreZ);
    Matrix4d repeating = new Matrix4d().translation(0, 0, nearest(centreZ, PERIOD_METRES));
    // Near things first, so that the CPU renderer need not shade what they hide.
    List<Solid> solids = new ArrayList<>(moreSolids);
    solids.add(Solid.of(LEFT_PILLARS, repeating, STONE));
    solids.add(Solid.of(RIGHT_PILLARS, repeating, STONE));
    solids.add(Solid.of(RED_RINGS, repeating, Colour.rgb(0xd8402a)).unlit().bothSides());
    solids.add(Solid.of(WHITE_RINGS, repeating, Colour.rgb(0xffffff)).unlit());
    solids.add(Solid.of(POSTS, repeating, Colour.rgb(0x7a5c3e)));
    solids.add(Solid.of(HILLS, following, HILL));
    solids.add(Solid.of(FLOOR, following, GROUND).unlit());
    List<Lines> lines = new ArrayList<>();
    lines.add(
        Shapes.grid(new Vector3d(0, 0, nearest(centreZ, GRID_METRES)), GRID_METRES, 10, GRID));
    lines.addAll(Shapes.axes(AXES_ORIGIN, AXIS_METRES));
    lines.addAll(moreLines);
    return new Viewport(area, camera, SKY, solids, lines);
  }

  /**
   * The view without the row of pillars, if there is one, that stands between its camera and the
   * avenue.
   */
  public static Viewport cutAway(Viewport view) {
    double eyeX = view.camera().eye().x();
    if (Math.abs(eyeX) < PILLAR_X_METRES - 1) {
      return view;
    }
    Mesh inTheWay = eyeX < 0 ? LEFT_PILLARS : RIGHT_PILLARS;
    return new Viewport(
        view.area(),
        view.camera(),
        view.sky(),
        view.solids().stream().filter(solid -> !solid.mesh().equals(inTheWay)).toList(),
        view.lines());
  }

  public static List<Figure> axisLabels(Viewport viewport) {
    Rect room = viewport.area().inset(LABEL_MARGIN);
    return Shapes.axisLabels(AXES_ORIGIN, AXIS_METRES, viewport.camera(), viewport.area()).stream()
        .filter(shown -> shown instanceof Figure.Label label && room.contains(label.x(), label.y()))
        .toList();
  }

  /**
   * A cross that is fixed to the middle of the picture, against which the world is seen to move.
   */
  public static List<Figure> crosshair(Rect area) {
    double x = area.centreX();
    double y = area.centreY();
    return List.of(
        Figure.line(x - 8, y, x + 8, y, Colour.BACKGROUND, 4, Dash.SOLID),
        Figure.line(x, y - 8, x, y + 8, Colour.BACKGROUND, 4, Dash.SOLID),
        Figure.line(x - 8, y, x + 8, y, Colour.TEXT, 1.5, Dash.SOLID),
        Figure.line(x, y - 8, x, y + 8, Colour.TEXT, 1.5, Dash.SOLID));
  }

  private static double nearest(double metres, double period) {
    return period * Math.rint(metres / period);
  }

  private static Mesh pillars(double x) {
    List<Mesh> parts = new ArrayList<>();
    for (int z = -62; z <= 50; z += 8) {
      parts.add(Shapes.BOX.placed(new Matrix4d().translation(x, 1.75, z).scale(0.7, 3.6, 0.7)));
      parts.add(Shapes.BOX.placed(new Matrix4d().translation(x, 3.65, z).scale(1, 0.25, 1)));
    }
    return Meshes.joined(parts);
  }

  private static Mesh targetRing(double diameter, double z) {
    return Meshes.disc(32).placed(new Matrix4d().translation(0, 0, z).scale(diameter));
  }

  private static Mesh atTargets(Mesh part) {
    List<Mesh> parts = new ArrayList<>();
    for (int repeat = -2; repeat <= 1; repeat++) {
      parts.add(part.placed(new Matrix4d().translation(1.9, 0.95, repeat * PERIOD_METRES - 11)));
      parts.add(part.placed(new Matrix4d().translation(-2.2, 0.95, repeat * PERIOD_METRES - 18)));
    }
    return Meshes.joined(parts);
  }

  private static Mesh hills() {
    int count = 13;
    return Meshes.joined(
        IntStream.range(0, count)
            .mapToObj(
                i -> {
                  double height = 9 + 3 * (i * 3 % 5);
                  return Meshes.pyramid()
                      .placed(
                          new Matrix4d()
                              .rotationY(2 * Math.PI * (i + 0.3) / count)
                              .translate(0, -0.1, -150)
                              .rotateY(0.6)
                              .scale(50, height, 50));
                })
            .toList());
  }
}
