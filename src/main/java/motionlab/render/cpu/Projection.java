package motionlab.render.cpu;

import motionlab.picture.Camera;
import org.joml.Matrix4dc;

/** A camera, measured in samples of the canvas. */
record Projection(
    Camera camera, Matrix4dc worldToView, double focalLength, double centreX, double centreY) {
  double screenX(double viewX, double nearness) {
    return centreX + viewX * nearness * focalLength;
  }

  double screenY(double viewY, double nearness) {
    return centreY + viewY * nearness * focalLength;
  }
}
