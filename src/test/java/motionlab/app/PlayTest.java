package motionlab.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import motionlab.kit.race.RaceLesson;
import motionlab.lesson.Drag;
import motionlab.lesson.Run;
import motionlab.lesson.SceneBuffers;
import motionlab.settings.Event;
import motionlab.settings.Key;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayTest extends AppTest {
  private Play play;

  @BeforeEach
  void openJump() {
    play = app.play();
    visit("jump");
  }

  private Moment moment() {
    return playback.moment().get().orElseThrow();
  }

  private void hold(Key key, int sixteenths) {
    play.setKey(key, true);
    for (int i = 0; i < sixteenths; i++) {
      playback.tick(1 / 16.0);
      play.setKey(key, true);
    }
    play.setKey(key, false);
  }

  @Test
  void aPlayIsRecordedAsKeysInOneUndoStepAndThenReplays() {
    Slide before = workspace.current();
    play.start();
    hold(Key.RIGHT, 8);
    playback.tick(0.25);
    hold(Key.JUMP, 2);
    assertThat(workspace.current()).isEqualTo(before);
    play.finish();
    // Let go at 0.875 s, while frame 52 was on screen.
    assertThat(setting("keys")).isEqualTo("right:0.5@0 jump:0.116@0.75");
    assertThat(setting("span")).isEqualTo("2.4");
    assertThat(play.underWay().get()).isFalse();
    assertThat(playback.playing().get()).isTrue();
    assertThat(playback.seconds()).isZero();
    workspace.undo();
    assertThat(workspace.current()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"fps=15", "fps=144; coyote=0.1; buffer=0.1; cut=true"})
  void everyFrameThatWasSeenReplaysExactly(String words) {
    set(words);
    Random random = new Random(5);
    List<Double> times = new ArrayList<>();
    List<double[]> seen = new ArrayList<>();
    play.start();
    for (int tick = 0; tick < 300; tick++) {
      play.setKey(List.of(Key.values()).get(random.nextInt(5)), random.nextBoolean());
      playback.tick(0.03 * random.nextDouble());
      times.add(moment().seconds());
      seen.add(moment().run().cells(0, moment().run().clock().frameAt(moment().seconds())));
    }
    play.finish();
    restart();
    Run replay = SlideRun.of(workspace.current()).run();
    assertThat(seen).anyMatch(cells -> cells[0] != 0 && cells[1] > 1);
    for (int i = 0; i < times.size(); i++) {
      assertThat(replay.cells(0, replay.clock().frameAt(times.get(i)))).isEqualTo(seen.get(i));
    }
  }

  @Test
  void aKeyShowsInTheVeryNextFrame() {
    play.start();
    playback.tick(0.105);
    play.setKey(Key.RIGHT, true);
    assertThat(moment().run().cell("x", 0, moment().seconds())).isZero();
    playback.tick(1 / 60.0);
    assertThat(moment().run().cell("x", 0, moment().seconds())).isBetween(0.099, 0.101);
  }

  @Test
  void aSliderWorksWithoutStartingAgainOrLettingGoOfAKey() {
    play.start();
    play.setKey(Key.LEFT, true);
    playback.tick(0.25);
    workspace.beginDrag();
    set("run=12");
    assertThat(moment().wholeMotion()).isFalse();
    workspace.endDrag();
    playback.tick(0.25);
    assertThat(moment().run().cell("x", 0, moment().seconds())).isBetween(-6.001, -5.999);
    assertThat(play.underWay().get()).isTrue();
  }

  @Test
  void itEndsAfterAMinuteAndLetsGoOfWhatIsHeld() {
    play.start();
    playback.tick(0.25);
    play.setKey(Key.RIGHT, true);
    pass(60);
    assertThat(play.underWay().get()).isFalse();
    assertThat(setting("keys")).isEqualTo("right:59.75@0.25");
  }

  @Test
  void aRecordingTakesNoMoreThanTheParameterDoes() {
    Recording recording = new Recording();
    for (int i = 0; i < 9000; i++) {
      recording.set(Key.JUMP, i % 2 == 0, i / 200.0);
    }
    assertThat(recording.entries()).hasSize(4000).allMatch(entry -> entry.heldSeconds() < 0.01);
  }

  @Test
  void aPlayWithNoKeyChangesNothing() {
    play.start();
    pass(1);
    play.finish();
    assertThat(workspace.canUndo().get()).isFalse();
    assertThat(moment().run().clock().spanSeconds()).isEqualTo(2);
  }

  @Test
  void pausingKeepsThePlayAndStaysPaused() {
    play.start();
    play.setKey(Key.RIGHT, true);
    playback.tick(0.25);
    playback.toggle();
    assertThat(setting("keys")).isEqualTo("right:0.25@0");
    assertThat(playback.playing().get()).isFalse();
    assertThat(playback.seconds()).isEqualTo(0.25);
  }

  @Test
  void closingKeepsThePlay() {
    play.start();
    hold(Key.LEFT, 4);
    restart();
    assertThat(setting("keys")).isEqualTo("left:0.25@0");
  }

  @Test
  void nothingOfAPlayReachesTheNextLesson() {
    play.start();
    play.setKey(Key.RIGHT, true);
    visit("follow");
    play.setKey(Key.RIGHT, false);
    play.finish();
    assertThat(play.underWay().get()).isFalse();
    assertThat(moment().slideRun().slide().settings())
        .isEqualTo(workspace.current().lesson().defaults());
  }

  @Test
  void thePresenterPlaysOnACopyAndNeverWhileTheAnswerIsHidden() {
    workspace.present(true);
    workspace.toggleAnswer();
    play.start();
    assertThat(play.underWay().get()).isFalse();
    workspace.toggleAnswer();
    play.start();
    hold(Key.LEFT, 4);
    play.finish();
    assertThat(setting("keys")).isEqualTo("left:0.25@0");
    workspace.present(false);
    assertThat(setting("keys")).startsWith("right:1.4@0");
  }

  @Test
  void itIsNotOfferedWithoutKeysOrInAStepThatFixesThem() {
    assertThat(play.offered().get()).isTrue();
    app.steps().start();
    assertThat(play.offered().get()).isFalse();
    visit("divide");
    assertThat(play.offered().get()).isFalse();
  }

  @Test
  void withReducedMotionItMovesOnlyWhileItIsPlayed() {
    app.options().reducedMotion().set(true);
    play.start();
    hold(Key.RIGHT, 4);
    assertThat(playback.seconds()).isEqualTo(0.25);
    assertThat(moment().slideRun().request(400, 300, 1, false, new SceneBuffers()).reducedMotion())
        .isTrue();
    play.finish();
    assertThat(playback.playing().get()).isFalse();
  }

  @Test
  void whateverElseIsDoneAPlayIsEitherMovingOrOver() {
    Random random = new Random(11);
    List<Runnable> actions =
        List.of(
            play::start,
            play::start,
            play::finish,
            () -> hold(Key.JUMP, 2),
            () -> play.setKey(Key.RIGHT, random.nextBoolean()),
            () -> drag("fps=" + (1 + random.nextInt(60))),
            () -> visit(List.of("jump", "follow", "linear").get(random.nextInt(3))),
            () -> playback.show(workspace.current().lesson().presets().get(0)),
            () -> playback.step(1),
            playback::toggle,
            playback::rewind,
            workspace::undo,
            workspace::reset,
            workspace::toggleAnswer,
            () -> workspace.present(random.nextBoolean()),
            () -> app.options().reducedMotion().set(random.nextBoolean()));
    for (int i = 0; i < 1500; i++) {
      int chosen = random.nextInt(actions.size());
      actions.get(chosen).run();
      assertThat(
              play.underWay().get()
                  ? playback.needsTicks().get()
                  : app.runs().upToDate().isPresent())
          .as("after action %s, the %sth", chosen, i)
          .isTrue();
    }
  }

  @Test
  void aDragOnThePlaneRecordsAPathPastTheTimelinesEndAsOneUndoStep() {
    visit("divide");
    set("targets=5:5@2");
    playback.seek(0);
    SlideRun shown = moment().slideRun();
    Drag drag =
        shown
            .run()
            .grab(shown.request(430, 310, 1, false, new SceneBuffers()), 90, 99)
            .orElseThrow();
    workspace.beginDrag();
    for (int tick = 0; tick < 200; tick++) {
      playback.addEvents(
          drag.to(workspace.current().settings(), playback.seconds(), 90 + tick, 99));
      playback.tick(0.025);
    }
    workspace.endDrag();
    List<Event> path = workspace.current().settings().get(RaceLesson.TARGETS);
    assertThat(path).as("one in each frame of 5 s at 20 fps").hasSize(100);
    assertThat(path).map(Event::x).isSorted();
    assertThat(path).map(Event::seconds).isSorted().endsWith(4.95);
    workspace.undo();
    assertThat(setting("targets")).isEqualTo("5:5@2");
  }
}
