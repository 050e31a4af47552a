package motionlab.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BackgroundTest {
  @Test
  void anErrorInTheWorkOrInShowingItIsReportedAndTheNextWorkRuns() {
    List<String> logged = new ArrayList<>();
    List<Integer> shown = new ArrayList<>();
    Background.Latest<Integer> queue =
        new Background(Runnable::run, name -> Runnable::run, new Notices(logged::add))
            .latest(
                "test",
                number -> {
                  if (number == 1) {
                    throw new StackOverflowError();
                  }
                  shown.add(number);
                });
    queue.submit(() -> 1);
    queue.submit(
        () -> {
          throw new OutOfMemoryError();
        });
    queue.submit(() -> 2);
    assertThat(shown).containsExactly(2);
    assertThat(logged)
        .satisfiesExactly(
            first -> assertThat(first).contains("StackOverflowError"),
            second -> assertThat(second).as("which fails any test").contains("OutOfMemoryError"));
  }
}
