package motionlab.picture;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A mesh, placed in the world and coloured.
 *
 * @param placement may rotate, move and scale, but not mirror
 * @param lit false shows its colour as it is, like a lamp
 * @param twoSided whether the backs of its triangles are drawn too
 */
public record Solid(
    Mesh mesh,
    Matrix4dc placement,
    Colour colour,
    @Nullable Texture texture,
    boolean lit,
    boolean twoSided) {
  public static Solid of(Mesh mesh, Colour colour) {
    return of(mesh, new Matrix4d(), colour);
  }

  public static Solid of(Mesh mesh, Matrix4dc placement, Colour colour) {
    return new Solid(mesh, placement, colour, null, true, false);
  }

  public Solid unlit() {
    return new Solid(mesh, placement, colour, texture, false, twoSided);
  }

  public Solid bothSides() {
    return new Solid(mesh, placement, colour, texture, lit, true);
  }

  /** The texture takes the place of the colour, and is shown unlit. */
  public Solid textured(Texture newTexture) {
    return new Solid(mesh, placement, colour, newTexture, false, twoSided);
  }

  /** The same solid as part of something larger that is placed so. */
  public Solid within(Matrix4dc parent) {
    return new Solid(mesh, parent.mul(placement, new Matrix4d()), colour, texture, lit, twoSided);
  }

  /** Its shadow on level ground: the same mesh, pressed flat along the light's rays. */
  public Solid shadow(Vector3dc towardsLight, double groundY, Colour shade) {
    // Not quite flat, since JavaFX cannot draw under a transform that has no inverse.
    Matrix4d flatten =
        new Matrix4d()
            .m10(-towardsLight.x() / towardsLight.y())
            .m11(1e-5)
            .m12(-towardsLight.z() / towardsLight.y());
    Matrix4d onGround =
        new Matrix4d().translation(0, groundY, 0).mul(flatten).translate(0, -groundY, 0);
    return new Solid(mesh, onGround.mul(placement), shade, null, false, twoSided);
  }
}
