package motionlab.math;

import motionlab.math.CameraModes.Mode;
import motionlab.math.CameraModes.Shot;
import motionlab.math.CameraModes.Transition;

/**
 * Camera modes in a stack. The newest is on top and fades in; once it has, those below are dropped.
 * The array of layers holds every mode, from the top down, and the first depth are in the stack.
 */
public final class CameraStack {
  /** A mode in the stack. Its α rises evenly from 0 to 1, and its curve makes that a weight. */
  public record Layer(Mode mode, double alpha, double weight) {}

  private CameraStack() {}

  public static Layer atAlpha(Mode mode, double alpha) {
    Transition blend = mode.transition();
    return new Layer(mode, alpha, BlendCurve.curveWeight(blend.curve(), alpha, blend.exponent()));
  }

  /** Sets α to match, so that the blend resumes from this weight instead of starting again. */
  public static Layer atWeight(Mode mode, double weight) {
    Transition blend = mode.transition();
    double alpha = BlendCurve.curveWeight(blend.curve(), weight, 1.0 / blend.exponent());
    return new Layer(mode, alpha, weight);
  }

  /** How much of the view is a mode's: its weight, times what each layer above lets through. */
  public static double share(Layer[] layers, int depth, int id) {
    double letThrough = 1.0;
    for (int i = 0; i < depth; i++) {
      if (layers[i].mode().id() == id) {
        return letThrough * layers[i].weight();
      }
      letThrough *= 1.0 - layers[i].weight();
    }
    return 0.0;
  }

  /** The cure: each other mode's weight becomes its share over the shares from it downwards. */
  private static void keepShares(Layer[] layers, int depth, int pushedId) {
    double fromHereDown = 0.0;
    for (int i = depth - 1; i >= 0; i--) {
      if (layers[i].mode().id() != pushedId) {
        double own = share(layers, depth, layers[i].mode().id());
        fromHereDown += own;
        layers[i] = atWeight(layers[i].mode(), fromHereDown == 0.0 ? 1.0 : own / fromHereDown);
      }
    }
  }

  /**
   * Puts a mode on top, with its share as its weight, and gives the new depth. The classic stack,
   * as in Unreal's Lyra sample, leaves the other weights alone. With two or more modes under the
   * pushed one, that changes their shares, and so the camera jumps.
   */
  public static int push(Layer[] layers, int depth, int id, boolean seamless) {
    int place = 0;
    while (layers[place].mode().id() != id) {
      place++;
    }
    if (place == 0) {
      return depth;
    }
    Mode mode = layers[place].mode();
    double weight = mode.transition().seconds() == 0.0 ? 1.0 : share(layers, depth, id);
    if (seamless) {
      keepShares(layers, depth, id);
    }
    for (int i = place; i > 0; i--) {
      layers[i] = layers[i - 1];
    }
    layers[0] = atWeight(mode, weight);
    int bottom = place < depth ? depth - 1 : depth;
    layers[bottom] = atWeight(layers[bottom].mode(), 1.0);
    return bottom + 1;
  }

  /**
   * Advances the layers from the top down, and gives the new depth. A complete one hides the rest.
   */
  public static int advance(Layer[] layers, int depth, double dt) {
    for (int i = 0; i < depth; i++) {
      double seconds = layers[i].mode().transition().seconds();
      double alpha = seconds == 0.0 ? 1.0 : layers[i].alpha() + dt / seconds;
      if (alpha >= 1.0 - Tolerance.ROUNDING) {
        layers[i] = atAlpha(layers[i].mode(), 1.0);
        return i + 1;
      }
      layers[i] = atAlpha(layers[i].mode(), alpha);
    }
    return depth;
  }

  /**
   * Blends from the bottom up. The short way round can change sides in the middle of a blend, so
   * the seamless stack does without it.
   */
  public static Shot blendedView(
      Layer[] layers, int depth, double playerPitch, double playerYaw, boolean seamless) {
    Shot view = CameraModes.ownView(layers[depth - 1].mode(), playerPitch, playerYaw);
    for (int i = depth - 2; i >= 0; i--) {
      Shot own = CameraModes.ownView(layers[i].mode(), playerPitch, playerYaw);
      view = CameraModes.lerpView(view, own, layers[i].weight(), !seamless);
    }
    return view;
  }
}
