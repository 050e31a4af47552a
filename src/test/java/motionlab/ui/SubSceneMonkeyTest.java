package motionlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import motionlab.setup.Renderer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;

/** The same monkey, on a real display with the SubScene. */
@Tag("display")
class SubSceneMonkeyTest extends MonkeyTest {
  @Override
  protected Renderer renderer() {
    return Renderer.SUBSCENE;
  }

  @BeforeEach
  void needs3d() {
    assertThat(read(lab.appearance()::usesSubScene)).as("JavaFX has 3D").isTrue();
  }
}
