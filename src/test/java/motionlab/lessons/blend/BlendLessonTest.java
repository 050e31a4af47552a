package motionlab.lessons.blend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lesson.SceneBuffers;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Widget;
import motionlab.picture.Figure;
import motionlab.picture.Handle;
import motionlab.picture.Mark;
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;
import motionlab.picture.Viewport;
import motionlab.picture.Working;
import motionlab.text.BadInput;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlendLessonTest {
  private static final Lesson LESSON = new BlendLesson();
  private static final SceneRequest REQUEST =
      new SceneRequest(
          0.75,
          new Rect(0, 0, 400, 300),
          LESSON.home().orElseThrow(),
          1,
          false,
          new SceneBuffers());

  private static Run run(String words) {
    return LESSON.run(LESSON.settings(words));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "curves | ease-in: 12.5% at half time",
        "curves | ease-out: 87.5% at half time",
        "resume | follow resumes from 40%",
        "jump | jumps from 87.5° to 76.25°",
        "seamless | 87.5° before the push, 87.5° after",
        "short-way | has turned only 60°",
        "cut | cuts from 80° to 30°"
      })
  void eachPresetStatesItsDiscovery(String presetId, String text) {
    Preset preset = LESSON.preset(presetId);
    assertThat(preset.marks().apply(run(preset.words()))).map(Mark::text).contains(text);
  }

  @Test
  void thisFrameFollowsTheChainAndSaysWhatWasPushedAndRemoved() {
    List<Working> pushing = run("").workings(31 / 60.0);
    assertThat(pushing.stream().map(Working::label).distinct())
        .containsExactly("controller", "→ manager", "→ camera", "→ update", "→ blend");
    assertThat(pushing)
        .map(Working::text)
        .anyMatch(line -> line.startsWith("pushes aim"))
        .contains(
            "aim: α = 0 + 0.0167 / 0.5 = 0.0333, weight = ease-out(α) = 0.1268, share 0.1268");
    assertThat(run("").workings(1))
        .map(Working::text)
        .anyMatch(line -> line.startsWith("removes follow"));
  }

  @Test
  void aClickSwapsTheViews() {
    Run run = run("");
    assertThat(run.scene(REQUEST).viewports().get(0).camera().horizontalFovDegrees())
        .isCloseTo(33.125, within(1e-9));
    assertThat(LESSON.defaults().with(run.click(REQUEST, 200, 100)).get(BlendLesson.OUTSIDE))
        .isTrue();
  }

  @Test
  void theNumberKeysPushAtThePlayhead() {
    Widget.Action third =
        LESSON.actions().filter(action -> action.key() == '3').findFirst().orElseThrow();
    assertThat(
            LESSON
                .defaults()
                .with(third.edit().apply(LESSON.defaults(), 1.25))
                .text(BlendLesson.PUSHES))
        .isEqualTo("aim@0.5 follow@2 overhead@1.25");
  }

  @Test
  void draggingAHandleMovesItsPush() {
    Run run = run("");
    Handle second = run.chart("shares", 0).handles().get(1);
    assertThat(
            LESSON.defaults().with(run.dragHandle(second.id(), 0.803, 0)).text(BlendLesson.PUSHES))
        .isEqualTo("aim@0.5 follow@0.8");
  }

  @Test
  void crossedPitchLimitsAreRefusedByName() {
    assertThatThrownBy(() -> LESSON.settings("overhead-pitch-min=0"))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll("overhead-pitch-min", "overhead-pitch-max");
  }

  @ParameterizedTest
  @CsvSource({"300, 220", "560, 500", "1000, 500", "514, 600", "400, 700", "1920, 1080"})
  void asItOpensThePlayerStaysInViewAndClearOfTheStack(double width, double height) {
    Run run = run(LESSON.opening().words());
    for (double seconds = 0; seconds <= 4; seconds += 0.25) {
      ScenePicture scene =
          run.scene(
              new SceneRequest(
                  seconds,
                  new Rect(0, 0, width, height),
                  REQUEST.viewpoint(),
                  1,
                  true,
                  new SceneBuffers()));
      Viewport view = scene.viewports().get(0);
      Vector2d head =
          view.camera().project(new Vector3d(0, 1.7, -seconds), view.area()).orElseThrow();
      assertThat(scene.figures())
          .noneMatch(
              figure -> figure instanceof Figure.Box box && box.area().contains(head.x, head.y));
    }
  }
}
