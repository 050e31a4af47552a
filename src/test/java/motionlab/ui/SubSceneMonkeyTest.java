package motionlab.ui;

import motionlab.app.Renderer;
import org.junit.jupiter.api.Tag;

/** The same monkey, on a real display with the SubScene. */
@Tag("display")
class SubSceneMonkeyTest extends MonkeyTest {
  @Override
  protected Renderer renderer() {
    return Renderer.SUBSCENE;
  }
}
