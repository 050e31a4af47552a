package motionlab.math;

import java.util.ArrayList;
import java.util.List;

/**
 * Camera modes lying on one another like sheets of tinted glass. The newest is on top and fades in,
 * and once it is opaque, those below are dropped.
 *
 * @param layers from the top down; the last has weight 1
 * @param seamless false for the classic stack, as in Unreal's Lyra sample
 */
public record CameraStack(List<Layer> layers, boolean seamless) {

  /**
   * A mode in the stack. Its α rises evenly from 0 to 1, and its curve turns that into a weight.
   */
  public record Layer(CameraMode mode, double alpha, double weight) {
    static Layer atAlpha(CameraMode mode, double alpha) {
      CameraMode.Transition blend = mode.transition();
      return new Layer(mode, alpha, blend.curve().weight(alpha, blend.exponent()));
    }

    /** Sets α to match, so that the blend resumes from this weight instead of starting again. */
    static Layer atWeight(CameraMode mode, double weight) {
      CameraMode.Transition blend = mode.transition();
      return new Layer(mode, blend.curve().alpha(weight, blend.exponent()), weight);
    }

    Layer after(double dtSeconds) {
      double next = mode.transition().isCut() ? 1 : alpha + dtSeconds / mode.transition().seconds();
      return atAlpha(mode, next >= 1 - Tolerance.ROUNDING ? 1 : next);
    }
  }

  public static CameraStack of(CameraMode mode, boolean seamless) {
    return new CameraStack(List.of(Layer.atAlpha(mode, 1)), seamless);
  }

  public Layer top() {
    return layers.get(0);
  }

  /** How much of the view is this mode's: its weight, times what each layer above lets through. */
  public double share(CameraMode mode) {
    double letThrough = 1;
    for (Layer layer : layers) {
      if (layer.mode().equals(mode)) {
        return letThrough * layer.weight();
      }
      letThrough *= 1 - layer.weight();
    }
    return 0;
  }

  /** Puts a mode on top, with the share that it already has as its weight. */
  public CameraStack push(CameraMode mode) {
    if (top().mode().equals(mode)) {
      return this;
    }
    List<Layer> others = layers.stream().filter(layer -> !layer.mode().equals(mode)).toList();
    List<Layer> pushed = new ArrayList<>(seamless ? keepingShares(others) : keepingWeights(others));
    pushed.add(0, Layer.atWeight(mode, mode.transition().isCut() ? 1 : share(mode)));
    return new CameraStack(List.copyOf(pushed), seamless);
  }

  /**
   * The classic: only the new bottom changes, to weight 1. With two or more modes under the pushed
   * one, their shares change, and so the camera jumps.
   */
  private static List<Layer> keepingWeights(List<Layer> others) {
    List<Layer> kept = new ArrayList<>(others);
    int bottom = kept.size() - 1;
    kept.set(bottom, Layer.atWeight(kept.get(bottom).mode(), 1));
    return kept;
  }

  /** The cure: a weight is the mode's share over the sum of the shares from it downwards. */
  private List<Layer> keepingShares(List<Layer> others) {
    List<Layer> kept = new ArrayList<>();
    double sharesFromHereDown = 0;
    for (int i = others.size() - 1; i >= 0; i--) {
      CameraMode mode = others.get(i).mode();
      sharesFromHereDown += share(mode);
      kept.add(
          0, Layer.atWeight(mode, sharesFromHereDown == 0 ? 1 : share(mode) / sharesFromHereDown));
    }
    return kept;
  }

  /** Advances each layer from the top down. The first that is complete hides the rest, which go. */
  public CameraStack update(double dtSeconds) {
    List<Layer> kept = new ArrayList<>();
    for (Layer layer : layers) {
      Layer advanced = layer.after(dtSeconds);
      kept.add(advanced);
      if (advanced.alpha() == 1) {
        break;
      }
    }
    return new CameraStack(List.copyOf(kept), seamless);
  }

  /** One layer's part in a blend: its own view, and the result of laying that over those below. */
  public record Coat(Layer layer, CameraView own, CameraView result) {}

  /**
   * Blends from the bottom up. The short way round can change sides in the middle of a blend, so
   * the seamless stack does without it.
   */
  public List<Coat> blend(CameraMode.Pivot pivot) {
    List<Coat> coats = new ArrayList<>();
    for (int i = layers.size() - 1; i >= 0; i--) {
      Layer layer = layers.get(i);
      CameraView own = layer.mode().view(pivot);
      CameraView result =
          coats.isEmpty()
              ? own
              : coats.get(coats.size() - 1).result().towards(own, layer.weight(), !seamless);
      coats.add(new Coat(layer, own, result));
    }
    return coats;
  }

  /** What the player sees: the last coat. */
  public CameraView view(CameraMode.Pivot pivot) {
    return blend(pivot).get(layers.size() - 1).result();
  }
}
