package motionlab.ui.controls;

import java.util.function.Supplier;
import motionlab.app.Highlight;
import motionlab.app.Observed;
import motionlab.app.Playback;
import motionlab.app.Value;
import motionlab.app.WorkspaceModel;
import motionlab.exercise.Restrictions;
import motionlab.lesson.Lesson;
import motionlab.lesson.Widget;
import motionlab.picture.Theme;
import motionlab.settings.Settings;
import motionlab.slide.Slide;

/**
 * All that a control shows.
 *
 * @param seconds where the playhead is seen
 * @param litParameter the one whose term is under the pointer; empty for none
 */
public record ControlState(
    Slide slide,
    double seconds,
    Restrictions restrictions,
    String litParameter,
    Theme theme,
    boolean dragging) {
  /** Follows the application. The playhead counts only in a lesson with a control that shows it. */
  public static Observed<ControlState> of(
      WorkspaceModel workspace,
      Playback playback,
      Observed<Highlight> highlight,
      Observed<Theme> theme) {
    Supplier<ControlState> present =
        () -> {
          boolean timed =
              workspace
                  .current()
                  .lesson()
                  .widgets()
                  .anyMatch(
                      widget ->
                          widget instanceof Widget.Scrubber || widget instanceof Widget.Gallery);
          return new ControlState(
              workspace.current(),
              timed ? playback.shownSeconds() : 0,
              workspace.restrictions().get(),
              highlight.get().parameter(),
              theme.get(),
              workspace.dragging().get());
        };
    Value<ControlState> state = new Value<>(present.get());
    Observed.follow(
        () -> state.set(present.get()),
        workspace.slide(),
        workspace.restrictions(),
        workspace.dragging(),
        playback.moment(),
        playback.sceneSeconds(),
        highlight,
        theme);
    return state;
  }

  Settings settings() {
    return slide.settings();
  }

  Lesson lesson() {
    return slide.lesson();
  }
}
