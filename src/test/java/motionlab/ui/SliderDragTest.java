package motionlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import motionlab.picture.Colour;
import motionlab.render.Plot;
import org.junit.jupiter.api.Test;

class SliderDragTest extends WindowTest {
  @Test
  void draggingTheShiftMovesTheCurveThatIsDrawn() {
    show("shift", "other-fps=0");
    assertThat(classicInkAt(2.8, 93)).isTrue();
    assertThat(classicInkAt(2.8, 85)).isFalse();
    dragSlider("shift", 4);
    assertThat(setting("shift")).isEqualTo("4");
    assertThat(classicInkAt(2.8, 85)).isTrue();
    assertThat(classicInkAt(2.8, 93)).isFalse();
  }

  private boolean classicInkAt(double seconds, double position) {
    Plot plot = chartFrame().plot();
    return pixelsOf("#chart").getRGB((int) plot.pointX(seconds), (int) plot.pointY(position))
        == Colour.CLASSIC.onLight();
  }
}
