package motionlab.app;

import org.jspecify.annotations.Nullable;

/**
 * What comes back after a restart or a crash.
 *
 * @param unsaved whether the slides have changed since they were opened or saved
 */
public record SavedState(
    Workspace workspace, @Nullable SourceFile source, boolean unsaved, Exercises exercises) {
  public static SavedState fresh() {
    return new SavedState(Workspace.fresh(), null, false, Exercises.NONE);
  }
}
