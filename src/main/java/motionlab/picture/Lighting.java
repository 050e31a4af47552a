package motionlab.picture;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The lights of every 3D scene: much from all round, a sun, and a lamp on the camera. */
public final class Lighting {
  public static final double AMBIENT = 0.56;
  public static final double SUN = 0.34;
  public static final double FROM_CAMERA = 0.22;
  public static final Vector3dc TOWARDS_SUN = new Vector3d(-0.5, 0.8, 0.33).normalize();

  private Lighting() {}
}
