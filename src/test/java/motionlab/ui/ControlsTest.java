package motionlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import motionlab.Fixtures;
import motionlab.app.Moment;
import motionlab.app.Start;
import motionlab.io.SetupFiles;
import motionlab.lessons.Catalogue;
import motionlab.picture.Axis;
import motionlab.picture.Rect;
import motionlab.picture.Series;
import motionlab.picture.Viewport;
import motionlab.render.ChartFrames;
import motionlab.render.Plot;
import motionlab.render.raster.Pixels;
import motionlab.slide.Caption;
import motionlab.slide.Slide;
import motionlab.slide.View;
import org.junit.jupiter.api.Test;

class ControlsTest extends WindowTest {
  @Test
  void textInANumberFieldKeepsTheOldValueAndSaysWhyAtTheField() {
    show("linear", "");
    typeInto("#field-time", "abc");
    keys(KeyCode.TAB);
    assertThat(node("#field-time", TextField.class).getText()).isEqualTo("1.25");
    assertThat(node(".complaint", Label.class).getText()).isEqualTo("“abc” is not a number.");
    assertThat(setting("time")).isEqualTo("1.25");
  }

  @Test
  void aTypedValueTakesACommaAndWidensTheSlider() {
    show("linear", "");
    typeInto("#field-time", "16,5");
    keys(KeyCode.ENTER);
    assertThat(node("#field-time", TextField.class).getText()).isEqualTo("16.5");
    assertThat(node("#slider-time", Slider.class).getMax()).isEqualTo(16.5);
    click("#reset-time");
    assertThat(setting("time")).isEqualTo("1.25");
  }

  @Test
  void anExportByShortcutHasTheValueThatWasBeingTyped() {
    show("linear", "");
    picked = folder.resolve("chart.png");
    typeInto("#field-time", "0.35");
    keys(KeyCode.SHORTCUT, KeyCode.E);
    pressInDialog("Save…");
    awaitNotice("chart.png");
    assertThat(Caption.of(SetupFiles.read(picked).slides().get(0)))
        .containsPattern("Time\\h0.35\\hs");
  }

  @Test
  void inALowWindowADragReachesFps60AndMixOneHalfExactly() {
    resize(1366, 589);
    show("shift", "");
    dragSlider("fps", 60);
    assertThat(setting("fps")).isEqualTo("60");
    show("morph", "");
    dragSlider("mix", 0.5);
    Moment moment = moment();
    assertThat(moment.run().cell("mix", 0, moment.seconds())).isEqualTo(0.5);
  }

  @Test
  void aDragWhosePressNeverArrivedMovesNothing() {
    show("shift", "");
    fire("#slider-fps .thumb", MouseEvent.MOUSE_DRAGGED);
    assertThat(setting("fps")).isEqualTo("20");
    // Nor does a press elsewhere count, whose release was lost.
    fire("#heading", MouseEvent.MOUSE_PRESSED);
    fire("#slider-fps .thumb", MouseEvent.MOUSE_DRAGGED);
    assertThat(setting("fps")).isEqualTo("20");
  }

  private void fire(String query, EventType<MouseEvent> type) {
    Node target = node(query, Node.class);
    onUi(
        () ->
            target.fireEvent(
                new MouseEvent(
                    type,
                    90,
                    0,
                    0,
                    0,
                    MouseButton.PRIMARY,
                    1,
                    false,
                    false,
                    false,
                    false,
                    true,
                    false,
                    false,
                    false,
                    false,
                    false,
                    null)));
  }

  @Test
  void arrowKeysStepASlider() {
    show("shift", "");
    onUi(node("#slider-to", Slider.class)::requestFocus);
    keys(KeyCode.RIGHT);
    keys(KeyCode.SHIFT, KeyCode.UP);
    assertThat(setting("to")).isEqualTo("111");
  }

  @Test
  void whilePausedEachSliderChangesChartAndScene() {
    show(Fixtures.slide("linear", "").at(0.5));
    for (Map.Entry<String, Double> move :
        List.of(
            Map.entry("time", 0.6),
            Map.entry("from", -80.0),
            Map.entry("to", 160.0),
            Map.entry("fps", 7.0),
            Map.entry("other-fps", 33.0))) {
      Map<String, int[]> before =
          Stream.of("#chart", "#scene")
              .collect(Collectors.toMap(query -> query, query -> Pixels.of(pixelsOf(query))));
      dragSlider(move.getKey(), move.getValue());
      before.forEach(
          (query, pixels) ->
              assertThat(Arrays.equals(Pixels.of(pixelsOf(query)), pixels))
                  .as(query + " after " + move)
                  .isFalse());
    }
  }

  @Test
  void oneDragIsOneUndoStepAndTheAxesHoldStillDuringIt() {
    show("shift", "");
    Axis before = chartFrame().plot().chart().y();
    Slider slider = node("#slider-to", Slider.class);
    drag(placeOf(slider, 100)).moveTo(placeOf(slider, 150)).moveTo(placeOf(slider, 190));
    assertThat(chartFrame().plot().chart().y()).isEqualTo(before);
    drop();
    assertThat(chartFrame().plot().chart().y().max()).isGreaterThan(190);
    keys(KeyCode.SHORTCUT, KeyCode.Z);
    assertThat(setting("to")).isEqualTo("100");
    keys(KeyCode.SHORTCUT, KeyCode.Y);
    assertThat(setting("to")).isEqualTo("190");
  }

  @Test
  void resetIsAFreshStartAndCanBeUndone() {
    Slide opening = Slide.opening(Catalogue.lesson("morph"));
    onUi(() -> workspace.explore(opening, Start.PAUSED));
    int[] fresh = Pixels.of(pixelsOf("#scene"));
    onUi(() -> app.playback().speed().set(0.1));
    click("#step-forward");
    drag("#scene").dropBy(80, 30);
    dragSlider("divisions", 4);
    Slide changed = slide();
    assertThat(changed.viewpoint()).isNotEqualTo(changed.lesson().home().orElseThrow());
    click("#reset");
    assertThat(slide()).isEqualTo(opening);
    assertThat(app.playback().speed().get()).isEqualTo(1);
    assertThat(Arrays.equals(Pixels.of(pixelsOf("#scene")), fresh)).isTrue();
    keys(KeyCode.SHORTCUT, KeyCode.Z);
    assertThat(slide()).isEqualTo(changed);
  }

  @Test
  void resetInTheMiddleOfAShakeLeavesTheCameraAtRest() {
    show("shake", "");
    List<Viewport> fresh = sceneFrame().scene().viewports();
    show(Fixtures.slide("shake", "method=classic").at(0.3));
    assertThat(sceneFrame().scene().viewports().get(0).camera())
        .isNotEqualTo(fresh.get(0).camera());
    click("#reset");
    assertThat(sceneFrame().scene().viewports().get(0).camera()).isEqualTo(fresh.get(0).camera());
    assertThat(app.playback().playing().get()).isFalse();
  }

  @Test
  void aStepIsOneSimulatedFrameAtAnySpeed() {
    show("shift", "");
    click("#step-forward");
    onUi(() -> app.playback().speed().set(0.1));
    click("#step-forward");
    assertThat(node("#time", Label.class).getText()).isEqualTo("0.10 s · frame 2");
    click("#step-back");
    assertThat(slide().atSeconds()).isEqualTo(0.05);
  }

  @Test
  void playRunsToTheEndAndThenNoTimerRuns() {
    show("shift", "span=0.2");
    click("#playButton");
    await(() -> !app.playback().needsTicks().get());
    assertThat(moment().slideRun().seconds()).isEqualTo(0.2);
  }

  @Test
  void aLessonKeepsItsSettingsWhileAnotherIsVisited() {
    click("#lesson-shift");
    dragSlider("shift", 5);
    click("#lesson-linear");
    assertThat(node("#heading", Label.class).getText())
        .isEqualTo(Catalogue.lesson("linear").title());
    click("#lesson-shift");
    assertThat(node("#field-shift", TextField.class).getText()).isEqualTo("5");
  }

  @Test
  void wavesAreAddedAndRemovedInPlace() {
    show("shake", "");
    click("#remove-wave1");
    assertThat(List.of(setting("waves"), setting("freq1"), setting("freq2")))
        .containsExactly("2", "7", "15");
    click("#add-wave");
    assertThat(node("#field-freq3", TextField.class).isVisible()).isTrue();
  }

  @Test
  void aKeyAddsAnEventAtThePlayheadAndItsMarkRemovesIt() {
    onUi(() -> app.options().reducedMotion().set(true));
    show(Fixtures.slide("shake", "hits=").at(0.5));
    keys(KeyCode.H);
    assertThat(setting("hits")).isEqualTo("0.5");
    assertThat(app.playback().playing().get()).as("plays in spite of reduced motion").isFalse();
    onUi(node(".event-mark", Button.class)::requestFocus);
    keys(KeyCode.DELETE);
    assertThat(setting("hits")).isEmpty();
  }

  @Test
  void holdingAKeyTurnsThePausedSwirl() {
    show("swirl", "");
    press(KeyCode.Q);
    await(() -> !workspace.current().settings().equals(Catalogue.lesson("swirl").defaults()));
    release(KeyCode.Q);
    assertThat(setting("angle")).isNotEqualTo("90");
    assertThat(read(app.playback().needsTicks()::get)).isFalse();
  }

  @Test
  void theTargetsHandleCanBeDraggedAndThePointerShowsValues() {
    show("shift", "");
    Plot plot = chartFrame().plot();
    Node chart = node("#chart", Node.class);
    double zoom = chartFrame().request().surface().zoom();
    drag(chart.localToScreen(zoom * plot.pointX(0), zoom * plot.pointY(100)))
        .dropTo(chart.localToScreen(zoom * plot.pointX(0), zoom * plot.pointY(50)));
    assertThat(Integer.parseInt(setting("to"))).isBetween(49, 51);
    moveTo(chart.localToScreen(chartFrame().plot().pointX(2.5), plot.pointY(20)));
    assertThat(lookup("#values .label").queryAllAs(Label.class))
        .map(Label::getText)
        .contains("corrected, 20 fps: " + setting("to") + " px");
  }

  @Test
  void aClickOnANameHidesItsCurveAndAKeyFillsTheStage() {
    show("shift", "other-fps=0");
    ChartFrames.Frame frame = chartFrame();
    Rect name =
        frame.plot().names().stream()
            .filter(one -> one.seriesIds().contains("classic"))
            .findFirst()
            .orElseThrow()
            .area();
    double zoom = frame.request().surface().zoom();
    clickOn(node("#chart", Node.class).localToScreen(name.centreX() * zoom, name.centreY() * zoom));
    assertThat(chartFrame().plot().chart().series()).map(Series::id).containsExactly("corrected");
    keys(KeyCode.F8);
    assertThat(slide().view().layout()).isEqualTo(View.Layout.CHART);
    assertThat(chartFrame().request().surface().height())
        .isGreaterThan(1.8 * frame.request().surface().height());
  }

  @Test
  void aRouteIsBuiltFromButtons() {
    show("morph", "route=cube,sphere");
    click("#add-pyramid");
    onUi(
        () ->
            ((Button) lookup("#list-route").queryParent().getChildrenUnmodifiable().get(0)).fire());
    assertThat(setting("route")).isEqualTo("sphere,pyramid");
  }

  @Test
  void theTabsAreFourPressesOfF6Away() {
    onUi(() -> stage.getScene().getRoot().requestFocus());
    for (int press = 0; press < 4; press++) {
      keys(KeyCode.F6);
    }
    assertThat(read(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("tab-explain");
  }

  @Test
  void aLetterKeyWorksUnderARussianLayout() {
    Node scene = node("#scene", Node.class);
    onUi(
        () ->
            scene.fireEvent(
                new KeyEvent(
                    KeyEvent.KEY_PRESSED, "", "з", KeyCode.UNDEFINED, false, false, false, false)));
    assertThat(slide().pins()).hasSize(1);
  }

  @Test
  void aClickPicksTheProbe() {
    show("swirl", "");
    click("#scene");
    assertThat(
            Math.hypot(
                Double.parseDouble(setting("probe-x")), Double.parseDouble(setting("probe-y"))))
        .isLessThan(30);
  }
}
