package motionlab.setup;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What the window is asked to start with.
 *
 * @param setup null to carry on from the last time
 * @param file the setup's own file, to save back to; null for a lesson or a picture
 * @param shown the slide at {@code slideIndex}, as the command line has changed it
 * @param renderer null for the one that the user last chose
 */
public record Opening(
    @Nullable Setup setup,
    @Nullable Path file,
    int slideIndex,
    @Nullable Slide shown,
    @Nullable Renderer renderer) {
  public static Opening lastState(@Nullable Renderer renderer) {
    return new Opening(null, null, 0, null, renderer);
  }
}
