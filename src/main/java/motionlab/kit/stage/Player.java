package motionlab.kit.stage;

import java.util.ArrayList;
import java.util.List;
import motionlab.kit.Shapes;
import motionlab.picture.Colour;
import motionlab.picture.Solid;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** A figure of boxes whose eyes are 1.7 metres above the ground. */
public final class Player {
  private static final double STRIDE_METRES = 1.5;
  private static final double WIDEST_SWING_RADIANS = 0.5;
  private static final Colour SKIN = Colour.rgb(0xf2c8a0);
  private static final Colour SHIRT = Colour.rgb(0xf5b82e);
  private static final Colour TROUSERS = Colour.rgb(0x4a6491);
  private static final Colour HAIR = Colour.rgb(0x5a3c28);

  private static final List<Solid> TRUNK =
      List.of(
          Shapes.solid(Shapes.BOX, 0, 1.19, 0, 0.44, 0.62, 0.24, SHIRT),
          Shapes.solid(Shapes.BOX, 0, 1.22, 0.18, 0.32, 0.4, 0.14, Colour.rgb(0xb5651d)),
          Shapes.ball(new Vector3d(0, 1.66, 0), 0.15, SKIN),
          Shapes.ball(new Vector3d(0, 1.7, 0.035), 0.145, HAIR));
  private static final Solid LEG = Shapes.solid(Shapes.BOX, 0, -0.45, 0, 0.18, 0.9, 0.2, TROUSERS);
  private static final Solid ARM = Shapes.solid(Shapes.BOX, 0, -0.3, 0, 0.11, 0.64, 0.13, SHIRT);

  private Player() {}

  /**
   * The figure when it has walked so far along −Z from the origin, and has turned so far to its
   * right.
   */
  public static List<Solid> solids(double walkedMetres, double yawDegrees) {
    Matrix4d body =
        new Matrix4d().translation(0, 0, -walkedMetres).rotateY(-Math.toRadians(yawDegrees));
    double swing = WIDEST_SWING_RADIANS * Math.sin(2 * Math.PI * walkedMetres / STRIDE_METRES);
    List<Solid> solids = new ArrayList<>();
    TRUNK.forEach(part -> solids.add(part.within(body)));
    for (int side : new int[] {-1, 1}) {
      solids.add(
          LEG.within(new Matrix4d(body).translate(0.115 * side, 0.9, 0).rotateX(side * swing)));
      solids.add(
          ARM.within(new Matrix4d(body).translate(0.29 * side, 1.46, 0).rotateX(-side * swing)));
    }
    return solids;
  }
}
