package motionlab.lessons.blend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
import motionlab.settings.Edit;
import motionlab.text.BadInput;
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
  void aClickOnTheInsetSwapsTheViews() {
    Run run = run("");
    List<Viewport> before = run.scene(REQUEST).viewports();
    Rect inset = before.get(1).area();
    List<Viewport> after =
        LESSON
            .run(LESSON.defaults().with(run.click(REQUEST, inset.centreX(), inset.centreY())))
            .scene(REQUEST)
            .viewports();
    assertThat(before.get(0).camera().horizontalFovDegrees()).isCloseTo(33.125, within(1e-9));
    assertThat(after.get(1).camera()).isEqualTo(before.get(0).camera());
    assertThat(run.click(REQUEST, 200, 100)).isEqualTo(Edit.NONE);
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
  void neitherTheSmallViewNorTheStackHidesThePlayer(double width, double height) {
    for (Preset preset : LESSON.presets()) {
      Run run = run(preset.words() + "; outside=false");
      for (double seconds : new double[] {0, 0.75, 1.5, 2.25, 3}) {
        ScenePicture scene =
            run.scene(
                new SceneRequest(
                    seconds,
                    new Rect(0, 0, width, height),
                    REQUEST.viewpoint(),
                    1,
                    true,
                    new SceneBuffers()));
        Rect large = scene.viewports().get(0).area();
        if (preset.id().equals("jump") && seconds == preset.atSeconds()) {
          assertThat(
                  Stream.of(0.0, 1.9)
                      .map(
                          y ->
                              scene
                                  .viewports()
                                  .get(0)
                                  .camera()
                                  .project(new Vector3d(0, y, -seconds), large)))
              .as("the player's feet and head")
              .allMatch(Optional::isPresent);
        }
        Stream<Rect> covers =
            Stream.concat(
                Stream.of(scene.viewports().get(1).area()),
                scene.figures().stream()
                    .flatMap(
                        figure ->
                            figure instanceof Figure.Box box
                                ? Stream.of(box.area())
                                : Stream.empty()));
        assertThat(covers)
            .as(preset.id())
            .allMatch(cover -> cover.x() >= large.right() || cover.y() >= large.bottom());
      }
    }
  }
}
