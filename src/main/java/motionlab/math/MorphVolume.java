package motionlab.math;

import org.joml.Vector3d;

/**
 * The volume of a closed mesh during a morph.
 *
 * <p>A triangle a, b, c and the origin span a tetrahedron of signed volume a · (b × c) / 6, and
 * these add up to the mesh's. Each corner is linear in the mix, so the sum is a cubic, and four
 * numbers give it for the whole morph. Number k sums the products with k corners from the second
 * shape.
 */
public record MorphVolume(double none, double one, double two, double three) {
  public static MorphVolume of(Morph morph, int[] triangles) {
    // Of each pair, 0 is the corner in the first shape and 1 the corner in the second.
    Vector3d[] a = {new Vector3d(), new Vector3d()};
    Vector3d[] b = {new Vector3d(), new Vector3d()};
    Vector3d[] c = {new Vector3d(), new Vector3d()};
    Vector3d cross = new Vector3d();
    double[] sums = new double[4];
    for (int first = 0; first < triangles.length; first += 3) {
      read(morph, triangles[first], a);
      read(morph, triangles[first + 1], b);
      read(morph, triangles[first + 2], c);
      for (int j = 0; j < 2; j++) {
        for (int k = 0; k < 2; k++) {
          b[j].cross(c[k], cross);
          sums[j + k] += a[0].dot(cross);
          sums[j + k + 1] += a[1].dot(cross);
        }
      }
    }
    return new MorphVolume(sums[0] / 6, sums[1] / 6, sums[2] / 6, sums[3] / 6);
  }

  /** The first shape's volume at mix 0, and the second's at mix 1. */
  public double at(double mix) {
    double rest = 1 - mix;
    return rest * rest * (rest * none + mix * one) + mix * mix * (rest * two + mix * three);
  }

  /** The same morph, run from the second shape to the first. */
  public MorphVolume reversed() {
    return new MorphVolume(three, two, one, none);
  }

  private static void read(Morph morph, int vertex, Vector3d[] pair) {
    morph.from().get(vertex, pair[0]);
    morph.to().get(vertex, pair[1]);
  }
}
