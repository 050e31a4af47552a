package motionlab.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import motionlab.Fixtures;
import motionlab.lesson.Preset;
import motionlab.slide.OpenCommand;
import motionlab.slide.Presentation;
import motionlab.slide.Slide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlaybackTest extends AppTest {
  private boolean playing() {
    return playback.playing().get();
  }

  private boolean wholeMotion() {
    return playback.moment().get().orElseThrow().wholeMotion();
  }

  @Test
  void aLessonOpensPlayingInALoopWithARestAndThatIsNoEdit() {
    SavedState before = workspace.state().get();
    pass(3.3);
    assertThat(playback.seconds()).as("resting at the end").isEqualTo(3);
    pass(0.8);
    assertThat(playback.seconds()).isBetween(0.4, 0.8);
    assertThat(workspace.state().get()).isEqualTo(before);
    assertThat(workspace.canUndo().get()).isFalse();
  }

  @Test
  void aDragShowsTheWholeMotionAndLettingGoReplaysIt() {
    pass(1);
    assertThat(wholeMotion()).isFalse();
    workspace.beginDrag();
    set("weight=4");
    assertThat(wholeMotion()).isTrue();
    assertThat(playback.seconds()).isCloseTo(1, within(1e-6));
    workspace.endDrag();
    assertThat(playback.seconds()).isZero();
    assertThat(playing()).isTrue();
  }

  @Test
  void aPauseByHandIsStoredAndNothingReplaysAfterIt() {
    pass(1);
    playback.toggle();
    assertThat(workspace.current().atSeconds()).isEqualTo(1);
    drag("weight=4");
    Preset preset = workspace.current().lesson().presets().get(0);
    playback.show(preset);
    assertThat(playing()).isFalse();
    assertThat(playback.seconds()).isEqualTo(preset.atSeconds());
    assertThat(wholeMotion()).isTrue();
  }

  @Test
  void aPinTakesTheStoredPlayheadAndNotThePlayingOne() {
    playback.scrubTo(0.5);
    playback.toggle();
    pass(1);
    workspace.pin();
    assertThat(workspace.current().pins().get(0).atSeconds()).isEqualTo(0.5);
    assertThat(app.documents().commandLine(OpenCommand.Shell.POSIX)).contains("--at=0.5 ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"shake", "trauma"})
  void aShakeWaitsForAnActionAndThenPlaysOnce(String lessonId) {
    visit(lessonId);
    assertThat(playing()).isFalse();
    drag("fps=30");
    assertThat(playing()).isTrue();
    pass(30);
    assertThat(playback.needsTicks().get()).isFalse();
    assertThat(playback.seconds()).isZero();
  }

  @Test
  void aHitIsAddedAtThePlayingTimeAndPlayGoesOn() {
    visit("shake");
    playback.toggle();
    pass(0.5);
    playback.press(workspace.current().lesson().actions().findFirst().orElseThrow());
    assertThat(setting("hits")).isEqualTo("0 0.5");
    assertThat(playback.seconds()).isCloseTo(0.5, within(1e-6));
  }

  @Test
  void reducedMotionStopsAllThatPlaysByItself() {
    app.options().reducedMotion().set(true);
    assertThat(playing()).isFalse();
    visit("linear");
    drag("time=2");
    assertThat(playing()).isFalse();
    playback.toggle();
    assertThat(playing()).isTrue();
  }

  @Test
  void aSlidePlaysByItselfOnlyIfItsAuthorChoseThat() {
    Slide still = Fixtures.slide("shift", "").at(1);
    Slide moving =
        still.with(
            new Presentation("", "", "", List.of(), true, Presentation.Aside.NONE, false, "", ""));
    workspace.openSlides(List.of(still, moving), 0, null);
    drag("shift=4");
    assertThat(playing()).isFalse();
    assertThat(playback.seconds()).isEqualTo(1);
    workspace.go(work -> work.walking(1));
    assertThat(playing()).isTrue();
  }

  @Test
  void aTimeOnTheCommandLineOpensPaused() {
    Subject shift = Subject.named("shift");
    launch(new LaunchRequest(shift, 0, shift.deck().slides().get(0).at(1), true, null));
    assertThat(playing()).isFalse();
    assertThat(playback.seconds()).isEqualTo(1);
  }

  @Test
  void aStepIsOneSimulatedFrameAtAnySpeed() {
    visit("shift");
    playback.step(1);
    playback.speed().set(0.1);
    playback.step(1);
    assertThat(workspace.current().atSeconds()).isEqualTo(0.1);
  }

  @Test
  void aMinimisedWindowNeedsNoTicks() {
    playback.setOutOfSight(true);
    assertThat(playback.needsTicks().get()).isFalse();
    playback.setOutOfSight(false);
    assertThat(playback.needsTicks().get()).isTrue();
  }
}
