package motionlab.lessons.blend;

import java.util.List;
import java.util.function.ToIntFunction;
import motionlab.math.CameraModes.Mode;
import motionlab.math.CameraModes.Shot;
import motionlab.math.CameraStack;
import motionlab.math.CameraStack.Layer;

/**
 * The stack at one moment, kept unchanged so that any frame can be shown again.
 *
 * @param all every mode's layer, as {@link CameraStack} orders them
 */
record StackState(List<Layer> all, int depth, boolean seamless) {
  /** With the first mode alone in the stack. */
  static StackState of(List<Mode> modes, boolean seamless) {
    return new StackState(
        modes.stream().map(mode -> CameraStack.atAlpha(mode, 1)).toList(), 1, seamless);
  }

  /** Those in the stack, from the top down. */
  List<Layer> layers() {
    return all.subList(0, depth);
  }

  Layer top() {
    return all.get(0);
  }

  double share(Mode mode) {
    return CameraStack.share(copy(), depth, mode.id());
  }

  StackState push(Mode mode) {
    return after(layers -> CameraStack.push(layers, depth, mode.id(), seamless));
  }

  StackState update(double dtSeconds) {
    return after(layers -> CameraStack.advance(layers, depth, dtSeconds));
  }

  Shot view(double playerPitch, double playerYaw) {
    return CameraStack.blendedView(copy(), depth, playerPitch, playerYaw, seamless);
  }

  /** What would be left without so many layers from the top. */
  StackState below(int count) {
    return new StackState(all.subList(count, all.size()), depth - count, seamless);
  }

  private StackState after(ToIntFunction<Layer[]> change) {
    Layer[] layers = copy();
    int newDepth = change.applyAsInt(layers);
    return new StackState(List.of(layers), newDepth, seamless);
  }

  private Layer[] copy() {
    return all.toArray(Layer[]::new);
  }
}
