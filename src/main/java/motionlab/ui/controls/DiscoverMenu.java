package motionlab.ui.controls;

import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import motionlab.app.Observed;
import motionlab.app.Playback;

/** Fills a menu button with the present lesson's presets. */
final class DiscoverMenu {
  private DiscoverMenu() {}

  static void attach(MenuButton button, Observed<ControlState> state, Playback playback) {
    state.map(now -> now.restrictions().fixesSetup()).subscribe(button::setDisable);
    state
        .map(ControlState::lesson)
        .subscribe(
            lesson -> {
              button.hide();
              button
                  .getItems()
                  .setAll(
                      lesson.presets().stream()
                          .map(
                              preset -> {
                                MenuItem item =
                                    new MenuItem(lesson.text().get("preset." + preset.id()));
                                item.setId("preset-" + preset.id());
                                item.setOnAction(event -> playback.show(preset));
                                return item;
                              })
                          .toList());
            });
  }
}
