package motionlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import javafx.scene.control.ToggleButton;
import motionlab.Fixtures;
import motionlab.slide.Slide;
import org.junit.jupiter.api.Test;

class WindowReleaseTest extends WindowTest {
  @Test
  void theWindowOfAnEarlierLanguageIsLetGo() {
    Fixtures.lessons().forEach(lesson -> show(Slide.fresh(lesson)));
    for (ToggleButton tab : lookup(".tab-button").queryAllAs(ToggleButton.class)) {
      onUi(tab::fire);
      settle();
    }
    click("#tab-challenge");
    click("#start-challenge");
    show("your-code", "");
    click(".editor");
    WeakReference<MainWindow> first = new WeakReference<>(window);
    changeLanguage("ru");
    changeLanguage("en");
    // The robot and Monocle remember the window that was last clicked in.
    targetWindow(stage);
    click("#scene");
    await(
        () -> {
          ManagementFactory.getMemoryMXBean().gc();
          return first.get() == null;
        });
    assertThat(first.get()).isNull();
  }
}
