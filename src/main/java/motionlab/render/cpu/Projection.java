package motionlab.render.cpu;

import motionlab.picture.Camera;
import org.joml.Matrix4dc;

/** A camera, measured in pixels of a picture of this width and height. */
record Projection(Camera camera, Matrix4dc worldToView, double focalLength, int width, int height) {
  double screenX(double viewX, double nearness) {
    return width / 2.0 + viewX * nearness * focalLength;
  }

  double screenY(double viewY, double nearness) {
    return height / 2.0 + viewY * nearness * focalLength;
  }
}
