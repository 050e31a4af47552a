package motionlab.ui.controls;

import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import motionlab.app.Observed;
import motionlab.app.Playback;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.ui.common.Buttons;

/** Fills a menu button with the present lesson's presets. */
final class DiscoverMenu {
  private DiscoverMenu() {}

  static void attach(MenuButton button, Observed<ControlState> state, Playback playback) {
    state.map(now -> now.restrictions().fixesSetup()).subscribe(button::setDisable);
    state.map(ControlState::lesson).onChange(button::hide);
    Buttons.fillOnOpening(
        button,
        () -> {
          Lesson lesson = state.get().lesson();
          return lesson.presets().stream().map(preset -> item(lesson, preset, playback)).toList();
        });
  }

  private static MenuItem item(Lesson lesson, Preset preset, Playback playback) {
    MenuItem item = new MenuItem(lesson.text().get("preset." + preset.id()));
    item.setId("preset-" + preset.id());
    item.setOnAction(event -> playback.show(preset));
    return item;
  }
}
