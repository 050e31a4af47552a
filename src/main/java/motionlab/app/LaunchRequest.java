package motionlab.app;

import java.nio.file.Path;
import motionlab.slide.Deck;
import motionlab.slide.Slide;
import org.jspecify.annotations.Nullable;

/**
 * What the window is asked to start with.
 *
 * @param setup null to carry on from the last time
 * @param file the setup's own file, to save back to; null for a lesson or a picture
 * @param shown the slide at {@code slideIndex}, as the command line has changed it
 * @param renderer null for the one that the user last chose
 */
public record LaunchRequest(
    @Nullable Deck setup,
    @Nullable Path file,
    int slideIndex,
    @Nullable Slide shown,
    @Nullable Renderer renderer) {
  public static LaunchRequest lastState(@Nullable Renderer renderer) {
    return new LaunchRequest(null, null, 0, null, renderer);
  }
}
