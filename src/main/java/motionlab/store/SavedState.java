package motionlab.store;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What comes back after a restart or a crash.
 *
 * @param file where the slides were opened from or saved to
 * @param unsaved whether they have changed since
 */
public record SavedState(Workspace workspace, @Nullable Path file, boolean unsaved) {
  public static SavedState fresh() {
    return new SavedState(Workspace.fresh(), null, false);
  }
}
