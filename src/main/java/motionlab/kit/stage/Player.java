package motionlab.kit.stage;

import java.util.ArrayList;
import java.util.List;
import motionlab.kit.Shapes;
import motionlab.picture.Colour;
import motionlab.picture.Solid;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** A rounded figure whose eyes are 1.7 metres above the ground. */
public final class Player {
  private static final double STRIDE_METRES = 1.4;
  private static final double WIDEST_SWING_RADIANS = 0.45;
  private static final double DEEPEST_KNEE_RADIANS = 0.9;
  private static final double HALF_LEG_METRES = 0.37;
  private static final double HALF_ARM_METRES = 0.25;
  private static final double ANKLE_METRES = 0.11;
  private static final double HIP_METRES = 2 * HALF_LEG_METRES + ANKLE_METRES;
  private static final int LIMB_SIDES = 16;

  private static final Colour SKIN = Colour.rgb(0xffd2ab);
  private static final Colour SHIRT = Colour.rgb(0xffb627);
  private static final Colour TROUSERS = Colour.rgb(0x3f6fc4);
  private static final Colour DARK = Colour.rgb(0x5a3a28);

  private static final List<Solid> TRUNK =
      List.of(
          Solid.of(
              Shapes.capsule(0.21, 0.26),
              new Matrix4d().translation(0, 1.27, 0).scale(1, 1, 0.78),
              SHIRT),
          Shapes.solid(Shapes.BALL, 0, 0.9, 0, 0.4, 0.3, 0.3, TROUSERS),
          Shapes.solid(Shapes.BALL, 0, 1.2, 0.19, 0.32, 0.42, 0.22, Colour.rgb(0xe8553e)),
          Shapes.ball(new Vector3d(0, 1.68, 0), 0.21, SKIN),
          Shapes.ball(new Vector3d(0, 1.73, 0.045), 0.215, DARK),
          Shapes.solid(Shapes.COARSE_BALL, -0.07, 1.68, -0.19, 0.045, 0.06, 0.04, DARK),
          Shapes.solid(Shapes.COARSE_BALL, 0.07, 1.68, -0.19, 0.045, 0.06, 0.04, DARK));
  private static final Solid HALF_LEG =
      Solid.of(Shapes.capsule(0.092, HALF_LEG_METRES, LIMB_SIDES), TROUSERS);
  private static final Solid SHOE =
      Shapes.solid(Shapes.COARSE_BALL, 0, -0.03, -0.06, 0.2, 0.16, 0.34, DARK);
  private static final Solid SLEEVE =
      Solid.of(Shapes.capsule(0.072, HALF_ARM_METRES, LIMB_SIDES), SHIRT);
  private static final Solid FOREARM =
      Solid.of(Shapes.capsule(0.06, HALF_ARM_METRES, LIMB_SIDES), SKIN);

  private Player() {}

  /** At the origin, and turned so far to its right from −Z. */
  public static List<Solid> standing(double yawDegrees) {
    return posed(0, yawDegrees, 0);
  }

  /** When it has walked so far along −Z from the origin. */
  public static List<Solid> walking(double walkedMetres, double yawDegrees) {
    return posed(walkedMetres, yawDegrees, 1);
  }

  private static List<Solid> posed(double walkedMetres, double yawDegrees, double vigour) {
    double phase = 2 * Math.PI * walkedMetres / STRIDE_METRES;
    List<Solid> solids = new ArrayList<>(TRUNK);
    double lowestAnkle = HIP_METRES;
    for (int side : new int[] {-1, 1}) {
      double swing = vigour * side * WIDEST_SWING_RADIANS * Math.sin(phase);
      // A knee bends while its leg swings forward.
      double bend = vigour * DEEPEST_KNEE_RADIANS * Math.max(0, side * Math.cos(phase));
      Matrix4d hip =
          new Matrix4d().translation(0.105 * side, HIP_METRES, 0).rotateX(swing + bend / 3);
      Matrix4d knee = new Matrix4d(hip).translate(0, -HALF_LEG_METRES, 0).rotateX(-bend);
      Vector3d ankle = knee.transformPosition(new Vector3d(0, -HALF_LEG_METRES, 0));
      Matrix4d shoulder =
          new Matrix4d().translation(0.24 * side, 1.34, 0).rotateZ(0.16 * side).rotateX(-swing);
      Matrix4d elbow =
          new Matrix4d(shoulder).translate(0, -HALF_ARM_METRES, 0).rotateX(0.2 + 0.35 * vigour);
      solids.addAll(
          List.of(
              HALF_LEG.within(hip),
              HALF_LEG.within(knee),
              SHOE.within(new Matrix4d().translation(ankle)),
              SLEEVE.within(shoulder),
              FOREARM.within(elbow)));
      lowestAnkle = Math.min(lowestAnkle, ankle.y);
    }
    // The body sinks until the lower foot is on the ground.
    Matrix4d body =
        new Matrix4d()
            .translation(0, ANKLE_METRES - lowestAnkle, -walkedMetres)
            .rotateY(-Math.toRadians(yawDegrees));
    return solids.stream().map(part -> part.within(body)).toList();
  }
}
