package motionlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import motionlab.kit.race.RaceLesson;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lessons.Catalogue;
import motionlab.picture.Colour;
import motionlab.render.raster.Pixels;
import motionlab.settings.Settings;
import motionlab.slide.Slide;
import org.junit.jupiter.api.Test;

class EnduranceTest extends WindowTest {
  @Test
  void fiveHundredLessonSwitchesLeaveTheHeapWhereItWasAndNoTimerRunning() {
    // The first rounds build each lesson's controls, which are kept.
    switchLessons(2 * Catalogue.lessons().size());
    long before = usedHeap();
    switchLessons(504);
    assertThat(usedHeap()).isLessThan(before + before / 10);
    assertThat(read(app.playback().needsTicks()::get)).isFalse();
    AtomicInteger work = new AtomicInteger();
    onUi(
        () -> {
          window.pictures().sceneView().frame().onChange(work::incrementAndGet);
          stage.getScene().addPostLayoutPulseListener(work::incrementAndGet);
        });
    // Whatever was still settling ends; a running timer would pulse in every period.
    assertThat(
            IntStream.range(0, 20)
                .map(
                    period -> {
                      work.set(0);
                      sleep(200);
                      return work.get();
                    })
                .anyMatch(pulses -> pulses == 0))
        .isTrue();
  }

  private void switchLessons(int times) {
    for (int i = 0; i < times; i++) {
      Lesson lesson = Catalogue.lessons().get(i % Catalogue.lessons().size());
      onUi(
          () -> {
            app.playback().toggle();
            lookup("#lesson-" + lesson.id()).queryAs(ToggleButton.class).fire();
          });
      await(() -> app.runs().upToDate().isPresent());
    }
    onUi(app.playback()::stop);
    settle();
  }

  private long usedHeap() {
    return IntStream.range(0, 3)
        .mapToLong(
            i -> {
              ManagementFactory.getMemoryMXBean().gc();
              // JavaFX lets go of a collected picture's texture only when it next draws.
              onUi(() -> app.playback().seek(0.1 * i));
              settle();
              sleep(50);
              ManagementFactory.getMemoryMXBean().gc();
              return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
            })
        .min()
        .orElseThrow();
  }

  /** The shift lesson, with something done before each run. */
  private static Slide shiftAfter(Consumer<Settings> beforeRun) {
    Lesson sound = Catalogue.lesson("shift");
    return Slide.fresh(
        new Lesson("shift", sound.group(), sound.text(), sound.sections()) {
          @Override
          public Run run(Settings settings) {
            beforeRun.accept(settings);
            return sound.run(settings);
          }

          @Override
          public List<String> chartIds() {
            return sound.chartIds();
          }

          @Override
          public List<Preset> presets() {
            return List.of();
          }

          @Override
          public List<Challenge> challenges() {
            return List.of();
          }
        });
  }

  @Test
  void whileALessonIsBusyTheWindowAnswersAndTheLatestRequestWins() {

    List<Double> targetsRun = new CopyOnWriteArrayList<>();
    CompletableFuture<Void> released = new CompletableFuture<>();
    onUi(
        () ->
            workspace.arrange(
                work ->
                    work.exploring(
                        shiftAfter(
                            settings -> {
                              targetsRun.add(settings.get(RaceLesson.TO));
                              released.join();
                            }))));
    await(() -> !targetsRun.isEmpty() && lookup("#field-to").tryQuery().isPresent());
    for (String target : List.of("50", "60", "70")) {
      typeInto("#field-to", target);
      push(KeyCode.ENTER);
    }
    assertThat(setting("to")).isEqualTo("70");
    released.complete(null);
    settle();
    assertThat(targetsRun).containsExactly(100.0, 70.0);
  }

  @Test
  void aLessonThatThrowsShowsANoticeWithDetailsAndTheOthersKeepWorking() {
    show(
        shiftAfter(
            settings -> {
              throw new IllegalStateException("out of order");
            }));
    assertThat(notice()).contains("out of order");
    assertThat(lookup("#chart").query().isVisible()).isFalse();
    onUi(() -> lookup(".notice .button").queryButton().fire());
    assertThat(read(() -> Clipboard.getSystemClipboard().getString()))
        .contains("IllegalStateException", "\tat motionlab");
    problems().clear();
    click("#lesson-linear");
    assertThat(Pixels.of(pixelsOf("#chart"))).contains(Colour.CLASSIC.onLight());
  }

  @Test
  void withNo3dInJavaFxTheSceneIsStillDrawn() {
    assertThat(read(() -> Platform.isSupported(ConditionalFeature.SCENE3D))).isFalse();
    show("swirl", "");
    assertThat(Arrays.stream(Pixels.of(pixelsOf("#scene"))).distinct().count()).isGreaterThan(1000);
  }
}
