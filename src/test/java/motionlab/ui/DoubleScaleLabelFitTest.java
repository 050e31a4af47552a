package motionlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** No label is cut on a real screen at 200%. */
@Tag("double-scale")
class DoubleScaleLabelFitTest extends LabelCheck {
  @Test
  void onAFullHdScreen() {
    checkEveryLessonAndTab(960, 520, "en", 0);
  }

  @Test
  void picturesAreDrawnAtTheScreensResolution() {
    assertThat(chartFrame().request().surface().screenScale()).isEqualTo(2);
  }
}
