package motionlab.ui.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.scene.layout.Pane;
import motionlab.Fixtures;
import motionlab.app.Background;
import motionlab.app.Start;
import motionlab.ui.WindowTest;
import org.junit.jupiter.api.Test;

class PaintingTest extends WindowTest {
  private final Deque<Runnable> painterQueue = new ArrayDeque<>();
  private final List<Integer> shown = new ArrayList<>();

  @Test
  void aPictureThatIsEarlyWaitsForThePulse() {
    onUi(
        () -> {
          PaintScheduler<Integer> scheduler = numberingScheduler();
          changeAndPulse(scheduler);
          painterQueue.remove().run();
          assertThat(shown).isEmpty();
          assertThat(scheduler.isIdle()).isFalse();
          changeAndPulse(scheduler);
          assertThat(shown).containsExactly(1);
        });
  }

  @Test
  void aPictureThatIsLateIsTakenBeforeItsImageIsPaintedOnAgain() {
    onUi(
        () -> {
          PaintScheduler<Integer> scheduler = numberingScheduler();
          changeAndPulse(scheduler);
          changeAndPulse(scheduler);
          painterQueue.remove().run();
          assertThat(shown).containsExactly(1);
          assertThat(painterQueue).hasSize(1);
        });
  }

  @Test
  void theSceneHasANewLessonsSizeBeforeItsFirstPicture() {
    show("divide", "");
    Pane scene = node("#scene", Pane.class);
    double before = read(scene::getWidth);
    double atOnce =
        read(
            () -> {
              workspace.explore(Fixtures.slide("morph", ""), Start.PAUSED);
              return scene.getWidth();
            });
    assertThat(atOnce).isNotEqualTo(before).isEqualTo(sceneFrame().request().surface().width());
  }

  /** Its pictures are the numbers from 1, and are painted only when the test says so. */
  private PaintScheduler<Integer> numberingScheduler() {
    AtomicInteger count = new AtomicInteger();
    return new PaintScheduler<>(
        new Background(Runnable::run, name -> painterQueue::add, app.notices()),
        "test",
        () -> 1,
        () -> Optional.of(count::incrementAndGet),
        shown::add);
  }

  private static void changeAndPulse(PaintScheduler<?> scheduler) {
    scheduler.refresh();
    scheduler.handle(0);
  }
}
