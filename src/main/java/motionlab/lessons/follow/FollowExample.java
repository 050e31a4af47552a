package motionlab.lessons.follow;

import motionlab.math.Follow;
import motionlab.math.WeightedAverage;

/** The code that the Code tab shows and copies. */
final class FollowExample {
  static final double WEIGHT = 12.0;
  static final double TUNED_FPS = 60.0;
  static final double ZONE_X = 0.0;
  static final double ZONE_Y = 0.0;
  static final double LOOK_AHEAD = 0.0;
  static final boolean SNAP = false;

  static double focusX = 0.0;
  static double focusY = 0.0;
  static double cameraX = 0.0;
  static double cameraY = 0.0;
  static double classicCameraX = 0.0;

  private FollowExample() {}

  /** Call once a frame, after the player has moved. It faces right at 1 and left at −1. */
  public static double followX(double playerX, double facing, double dt) {
    double k = WeightedAverage.decayRate(WEIGHT, TUNED_FPS);
    double focus = Follow.dragged(focusX, Follow.aimAhead(playerX, LOOK_AHEAD, facing), ZONE_X);
    cameraX = Follow.trailing(cameraX, focusX, focus, k, dt);
    focusX = focus;
    return cameraX;
  }

  /** The same upwards, given the height at which the player last stood. */
  public static double followY(double playerY, double stoodY, double dt) {
    double k = WeightedAverage.decayRate(WEIGHT, TUNED_FPS);
    double focus = Follow.dragged(focusY, Follow.aimHeight(playerY, stoodY, SNAP), ZONE_Y);
    cameraY = Follow.trailing(cameraY, focusY, focus, k, dt);
    focusY = focus;
    return cameraY;
  }

  /** For comparison, after followX: the camera that trails further on a slower machine. */
  public static double classicX(double focus) {
    classicCameraX = WeightedAverage.classic(classicCameraX, focus, WEIGHT);
    return classicCameraX;
  }
}
