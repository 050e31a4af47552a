package motionlab.lesson;

import motionlab.settings.Edit;
import motionlab.settings.Settings;

/** A drag in a scene that changes settings. The timeline may be playing all the while. */
@FunctionalInterface
public interface Drag {
  /** The edit that follows the pointer to x, y, given the present settings and playhead. */
  Edit to(Settings settings, double seconds, double x, double y);

  /** Whether it adds events, whose effect shows only once the timeline plays on. */
  default boolean addsEvents() {
    return false;
  }

  static Drag addingEvents(Drag drag) {
    return new Drag() {
      @Override
      public Edit to(Settings settings, double seconds, double x, double y) {
        return drag.to(settings, seconds, x, y);
      }

      @Override
      public boolean addsEvents() {
        return true;
      }
    };
  }
}
