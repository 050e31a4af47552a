package motionlab.app;

import motionlab.slide.Slide;
import org.jspecify.annotations.Nullable;

/**
 * What the window is asked to start with.
 *
 * @param subject null to carry on from the last time
 * @param shown the slide at {@code slideIndex}, as the command line has changed it
 * @param paused whether the command line gave a time to stand at
 * @param renderer null for the one that the user last chose
 */
public record LaunchRequest(
    @Nullable Subject subject,
    int slideIndex,
    @Nullable Slide shown,
    boolean paused,
    @Nullable Renderer renderer) {
  public static LaunchRequest lastState(@Nullable Renderer renderer) {
    return new LaunchRequest(null, 0, null, false, renderer);
  }
}
