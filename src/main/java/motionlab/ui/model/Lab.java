package motionlab.ui.model;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import motionlab.app.Preferences;
import motionlab.app.Renderer;
import motionlab.picture.Theme;
import motionlab.settings.Edit;

/** The view models of one window. Each controller is given it, and none reaches for a global. */
public final class Lab {
  private final Preferences preferences;
  private final Notices notices = new Notices();
  private final Desk desk = new Desk();
  private final ObjectProperty<Spotlight> spotlight = new SimpleObjectProperty<>(Spotlight.NONE);
  private final Appearance appearance;
  private final Studio studio;
  private final Playback playback;

  /** The slider and the curve that belong to the term under the pointer. */
  public record Spotlight(String parameter, String seriesId) {
    public static final Spotlight NONE = new Spotlight("", "");
  }

  public Lab(Preferences preferences, Renderer renderer) {
    this.preferences = preferences;
    appearance = new Appearance(preferences, renderer, notices);
    studio = new Studio(desk, appearance, spotlight, notices);
    playback = new Playback(desk, studio, appearance, notices);
  }

  public Preferences preferences() {
    return preferences;
  }

  public Notices notices() {
    return notices;
  }

  public Desk desk() {
    return desk;
  }

  public ObjectProperty<Spotlight> spotlight() {
    return spotlight;
  }

  public Appearance appearance() {
    return appearance;
  }

  public Studio studio() {
    return studio;
  }

  public Playback playback() {
    return playback;
  }

  public Theme theme() {
    return appearance.theme().get();
  }

  /** Applies an edit that has no field to show a refusal at. */
  public void edit(Edit edit) {
    notices.guard(() -> desk.edit(edit));
  }
}
