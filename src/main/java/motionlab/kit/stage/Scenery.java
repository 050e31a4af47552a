package motionlab.kit.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.kit.Shapes;
import motionlab.picture.Camera;
import motionlab.picture.Colour;
import motionlab.picture.Lighting;
import motionlab.picture.Lines;
import motionlab.picture.Mesh;
import motionlab.picture.Rect;
import motionlab.picture.Solid;
import motionlab.picture.Viewport;
import org.joml.Matrix4d;

/**
 * The world that the camera lessons film, in metres: a lawn with an avenue of trees along −Z,
 * targets in it and hills all round. It repeats along Z, so that a player can walk for ever.
 */
public final class Scenery {
  public static final double NEAR_METRES = 0.1;
  public static final double FAR_METRES = 400;

  private static final double PERIOD_METRES = 24;
  private static final double TILE_METRES = 2;
  private static final double TREE_X_METRES = 5;

  /** Flat things lie this far above one another, so that the upper wins at any distance. */
  private static final double LAYER_METRES = 0.006;

  private static final Colour SKY = Colour.opaque(0xc4e4fb, 0x16263f, 0x000000);
  private static final Colour LAWN = Colour.opaque(0xc3e2a4, 0x2c4a42, 0x2a2a2a);
  private static final Colour TILE = Colour.opaque(0xb8da97, 0x28433c, 0x383838);
  private static final Colour SHADOW = Colour.opaque(0x8cb67c, 0x182b29, 0x0c0c0c);
  private static final Colour LEAVES = Colour.opaque(0x5cb874, 0x3f9470, 0x5cb874);
  private static final Colour WOOD = Colour.rgb(0x9a7050);
  private static final Colour HILL = Colour.opaque(0xa6d2c4, 0x223c4c, 0x445555);
  private static final Colour CLOUD = Colour.opaque(0xffffff, 0x273a57, 0x333333);

  private static final Mesh FLOOR = level(0, -2 * LAYER_METRES, 0, 380);
  private static final Mesh TILES = tiles();
  private static final Mesh HILLS =
      ring(11, i -> new Matrix4d().translation(0, 0, -170).scale(95, 20 + 7 * (i * 3 % 5), 1));
  private static final Mesh CLOUDS =
      ring(
          27,
          i ->
              new Matrix4d()
                  .rotationY(-0.17 * (i % 3))
                  .translate(0, 42 + 11 * (i / 3 % 3) + 3 * (i % 3 % 2), -200)
                  .scale(24, 8 + 6 * (i % 3 % 2), 1));

  private static final List<Solid> TREES = trees();
  private static final List<Solid> TARGETS =
      List.of(
          Solid.of(
                  atTargets(Meshes.joined(List.of(targetRing(1.4, 0), targetRing(0.46, 0.04)))),
                  Colour.rgb(0xe8553e))
              .unlit()
              .bothSides(),
          Solid.of(atTargets(targetRing(0.94, 0.02)), Colour.rgb(0xffffff)).unlit(),
          Solid.of(
              atTargets(
                  Shapes.capsule(0.06, 1.15, 8).placed(new Matrix4d().translation(0, 0, -0.08))),
              WOOD));

  private Scenery() {}

  /** The world around a place on the avenue, with a figure in it. */
  public static Viewport seenBy(Camera camera, Rect area, double centreZ, List<Solid> figure) {
    return new Viewport(area, camera, SKY, solids(centreZ, figure, TREES), List.of());
  }

  /** As a diagram, without the trees, which would be in the way. */
  public static Viewport diagram(
      Camera camera, Rect area, double centreZ, List<Solid> figure, List<Lines> lines) {
    return new Viewport(area, camera, SKY, solids(centreZ, figure, List.of()), lines);
  }

  /** Near things come first, so that the CPU renderer need not shade what they hide. */
  private static List<Solid> solids(double centreZ, List<Solid> figure, List<Solid> trees) {
    Matrix4d following = new Matrix4d().translation(0, 0, centreZ);
    Matrix4d repeating =
        new Matrix4d().translation(0, 0, PERIOD_METRES * Math.rint(centreZ / PERIOD_METRES));
    List<Solid> standing =
        Stream.concat(
                figure.stream(),
                Stream.concat(trees.stream(), TARGETS.stream())
                    .map(solid -> solid.within(repeating)))
            .toList();
    List<Solid> solids = new ArrayList<>(standing);
    standing.forEach(solid -> solids.add(solid.shadow(Lighting.TOWARDS_SUN, 0, SHADOW)));
    solids.add(Solid.of(TILES, repeating, TILE).unlit());
    solids.add(Solid.of(FLOOR, following, LAWN).unlit());
    solids.add(Solid.of(HILLS, following, HILL).unlit());
    solids.add(Solid.of(CLOUDS, following, CLOUD).unlit());
    return solids;
  }

  /** A level square with its sides along X and Z. */
  private static Mesh level(double x, double y, double z, double side) {
    return Meshes.disc(4)
        .placed(
            new Matrix4d()
                .translation(x, y, z)
                .rotateY(Math.PI / 4)
                .rotateX(-Math.PI / 2)
                .scale(side * Math.sqrt(2)));
  }

  private static Mesh tiles() {
    List<Mesh> tiles = new ArrayList<>();
    for (int across = -6; across < 6; across++) {
      for (int along = -24 + Math.floorMod(across, 2); along < 18; along += 2) {
        tiles.add(
            level(
                (across + 0.5) * TILE_METRES,
                -LAYER_METRES,
                (along + 0.5) * TILE_METRES,
                TILE_METRES));
      }
    }
    return Meshes.joined(tiles);
  }

  private static List<Solid> trees() {
    List<Mesh> crowns = new ArrayList<>();
    List<Mesh> trunks = new ArrayList<>();
    for (int tree = 0; tree < 18; tree++) {
      double x = tree % 2 == 0 ? -TREE_X_METRES : TREE_X_METRES;
      double z = 18 - 8 * Math.floorDiv(tree, 2);
      double height = 2.9 + 0.3 * (tree % 3);
      crowns.add(
          Shapes.capsule(1.05, 0.15 * (tree % 3), Math.abs(z + 2) < 14 ? 24 : 12)
              .placed(new Matrix4d().translation(x, height, z)));
      trunks.add(
          Shapes.capsule(0.16, height - 0.5, 8)
              .placed(new Matrix4d().translation(x, height - 0.5, z)));
    }
    return List.of(Solid.of(Meshes.joined(crowns), LEAVES), Solid.of(Meshes.joined(trunks), WOOD));
  }

  private static Mesh targetRing(double diameter, double z) {
    return Meshes.disc(40).placed(new Matrix4d().translation(0, 0, z).scale(diameter));
  }

  private static Mesh atTargets(Mesh part) {
    List<Mesh> parts = new ArrayList<>();
    for (int repeat = -1; repeat <= 0; repeat++) {
      parts.add(part.placed(new Matrix4d().translation(1.9, 1.15, repeat * PERIOD_METRES - 11)));
      parts.add(part.placed(new Matrix4d().translation(-2.2, 1.15, repeat * PERIOD_METRES - 18)));
    }
    return Meshes.joined(parts);
  }

  /** Discs round the horizon, which face its middle. */
  private static Mesh ring(int count, IntFunction<Matrix4d> placement) {
    return Meshes.joined(
        IntStream.range(0, count)
            .mapToObj(
                i ->
                    Meshes.disc(40)
                        .placed(
                            new Matrix4d()
                                .rotationY(2 * Math.PI * (i + 0.3) / count)
                                .mul(placement.apply(i))))
            .toList());
  }
}
