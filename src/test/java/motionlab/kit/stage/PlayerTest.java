package motionlab.kit.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlayerTest {
  @Test
  void aFootIsOnTheGroundAllThroughAStride() {
    for (int step = 0; step < 30; step++) {
      double lowest =
          Player.walking(0.05 * step, 20).stream()
              .map(solid -> solid.mesh().placed(solid.placement()))
              .flatMapToDouble(
                  mesh ->
                      IntStream.range(0, mesh.vertexCount())
                          .mapToDouble(vertex -> mesh.positions()[3 * vertex + 1]))
              .min()
              .orElseThrow();
      assertThat(lowest).isCloseTo(0, within(0.005));
    }
  }
}
