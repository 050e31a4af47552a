package motionlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The same on a real screen at 200%. */
@Tag("double-scale")
class DoubleScaleLabelFitTest extends LabelFitTest {
  @Test
  void picturesAreDrawnAtTheScreensResolution() {
    assertThat(chartFrame().request().surface().screenScale()).isEqualTo(2);
  }
}
