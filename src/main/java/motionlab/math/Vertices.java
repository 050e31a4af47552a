package motionlab.math;

import org.joml.Vector3d;

/** The vertices of a shape, by number. */
@FunctionalInterface
public interface Vertices {
  /** Writes the vertex into a vector of the caller's and returns that, so loops make no garbage. */
  Vector3d get(int index, Vector3d into);
}
