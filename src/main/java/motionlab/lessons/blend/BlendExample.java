package motionlab.lessons.blend;

import motionlab.math.CameraModes.Aim;
import motionlab.math.CameraModes.Mode;
import motionlab.math.CameraModes.Offset;
import motionlab.math.CameraModes.Shot;
import motionlab.math.CameraModes.Transition;
import motionlab.math.CameraStack;
import motionlab.math.CameraStack.Layer;
import motionlab.math.Tolerance;

/** The code that the Code tab shows and copies. */
final class BlendExample {
  static final boolean SEAMLESS = false;

  /** Mode 0 is follow, 1 is aim and 2 is overhead. */
  static final double[] BACKS = {4.0, 1.2, 12.0};

  static final double[] SIDES = {0.0, 0.6, 0.0};
  static final double[] UPS = {0.5, 0.1, 0.0};
  static final double[] TURNS = {0.0, 0.0, 90.0};
  static final double[] FOVS = {80.0, 30.0, 60.0};
  static final double[] MIN_PITCHES = {-89.0, -60.0, -89.0};
  static final double[] MAX_PITCHES = {89.0, 60.0, -60.0};
  static final double[] TIMES = {0.5, 0.5, 1.0};
  static final int[] CURVES = {2, 2, 3};
  static final double[] EXPONENTS = {4.0, 4.0, 2.0};

  /** The last one never comes. */
  static final double[] PUSH_TIMES = {0.5, 2.0, 1000000.0};

  static final int[] PUSH_MODES = {1, 0, 0};

  static Layer[] stack = {layerOf(0), layerOf(1), layerOf(2)};
  static int stackDepth = 1;
  static int pushesDone = 0;

  private BlendExample() {}

  static Layer layerOf(int id) {
    Offset offset = new Offset(BACKS[id], SIDES[id], UPS[id]);
    Aim aim = new Aim(TURNS[id], FOVS[id], MIN_PITCHES[id], MAX_PITCHES[id]);
    Transition transition = new Transition(TIMES[id], CURVES[id], EXPONENTS[id]);
    return CameraStack.atAlpha(new Mode(id, offset, aim, transition), 1.0);
  }

  /** Call once a frame, with the time at its end. Gives the number of modes in the stack. */
  public static int update(double t, double dt) {
    while (PUSH_TIMES[pushesDone] <= t - dt + Tolerance.ROUNDING) {
      stackDepth = CameraStack.push(stack, stackDepth, PUSH_MODES[pushesDone], SEAMLESS);
      pushesDone++;
    }
    stackDepth = CameraStack.advance(stack, stackDepth, dt);
    return stackDepth;
  }

  public static Shot cameraView(double playerPitch, double playerYaw) {
    return CameraStack.blendedView(stack, stackDepth, playerPitch, playerYaw, SEAMLESS);
  }
}
