package motionlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import motionlab.Fixtures;
import motionlab.code.Language;
import motionlab.lesson.Task;
import motionlab.lessons.Catalogue;
import motionlab.picture.Colour;
import motionlab.render.Plot;
import motionlab.render.raster.Pixels;
import motionlab.slide.Slide;
import motionlab.text.Decimal;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.SourceView;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

class TeachingTest extends WindowTest {
  @Test
  void pointingAtATermLightsItsSliderAndCurve() {
    show(Fixtures.slide("shift", "").at(2));
    click("#tab-frame");
    Node term =
        read(
            () ->
                lookup("#workings Text")
                    .match(node -> ((Text) node).getText().equals("7"))
                    .query());
    int[] unlit = Pixels.of(pixelsOf("#chart"));
    moveTo(term);
    assertThat(Pixels.of(pixelsOf("#chart")))
        .as("the other curves are dimmed")
        .contains(Colour.CLASSIC.onLight())
        .isNotEqualTo(unlit);
    assertThat(
            read(
                () ->
                    stage.getScene().getRoot().lookupAll(".parameter").stream()
                        .filter(control -> control.getPseudoClassStates().contains(Nodes.LIT))
                        .map(control -> control.lookup(".slider").getId())
                        .toList()))
        .containsExactly("slider-shift");
  }

  @Test
  void theTableFollowsThePlayheadAndAClickMovesIt() {
    show(Fixtures.slide("shift", "").at(1));
    click("#tab-table");
    assertThat(lookup("#table").queryTableView().getSelectionModel().getSelectedIndex())
        .isEqualTo(20);
    clickOn("1.1000");
    assertThat(moment().slideRun().seconds()).isEqualTo(1.1);
  }

  @Test
  void theCodeTabShowsTheSourceAndCopiesThePresentConstants() throws IOException {
    show("shift", "shift=5");
    click("#tab-code");
    String shown =
        read(
            () ->
                node("#code").getChildrenUnmodifiable().stream()
                    .map(text -> ((Text) text).getText())
                    .collect(Collectors.joining()));
    assertThat(shown).contains("weightedSum(x, target, shift) >> shift");
    onUi(() -> lookup("#languages").<Language>queryComboBox().setValue(Language.CPP));
    settle();
    click("#copy-code");
    awaitNotice("Copied");
    assertThat(read(() -> Clipboard.getSystemClipboard().getString()))
        .contains("#include", "SHIFT = 5;")
        .isEqualTo(node("#code", SourceView.class).source());
  }

  private Parent node(String query) {
    return lookup(query).queryParent();
  }

  @Test
  void aStepHidesTheAnswerUntilRevealedAndLeavesTheUsersSettingsAlone() {
    show("shift", "to=150");
    click("#tab-steps");
    click("#start-steps");
    assertThat(chartFrame().plot().chart().series()).isEmpty();
    assertThat(sceneFrame().scene().figures()).hasSize(3);
    assertThat(node("#slider-shift", Slider.class).isDisabled()).isTrue();

    Plot plot = chartFrame().plot();
    Node chart = node("#chart", Node.class);
    drag(chart.localToScreen(plot.pointX(0.02), plot.pointY(2)))
        .moveTo(chart.localToScreen(plot.pointX(0.6), plot.pointY(85)))
        .dropTo(chart.localToScreen(plot.pointX(2.9), plot.pointY(93)));
    click("#reveal");
    assertThat(node("#step-verdict", Label.class).getText()).contains("close");
    assertThat(chartFrame().plot().chart().series()).hasSizeGreaterThan(1);
    click("#next");
    typeInto("#guess", "12,0");
    keys(KeyCode.ENTER);
    assertThat(node("#step-verdict", Label.class).getText()).isEqualTo("Right: 12 px");
    click("#leave-steps");
    assertThat(setting("to")).isEqualTo("150");
  }

  @Test
  void aStepDrawsTheRunThatItComparesWithOnceRevealed() {
    show("spring", "");
    click("#tab-steps");
    click("#start-steps");
    click("#reveal");
    click("#next");
    assertThat(chartFrame().plot().chart().series()).isEmpty();
    click("#reveal");
    assertThat(chartFrame().plot().chart().series("pin-1").label())
        .containsPattern("(?i)damping.*\\h1");
  }

  private Task start(int kind) {
    show("shift", "");
    click("#tab-challenge");
    onUi(
        () -> {
          lookup("#kinds").queryComboBox().getSelectionModel().select(kind);
          lookup("#seed").queryTextInputControl().setText("42");
        });
    click("#start-challenge");
    return Catalogue.lesson("shift").challenges().get(kind).deal(42);
  }

  @Test
  void matchingTheHiddenCurveFillsTheMeterAndIsRemembered() {
    Task.Tune task = (Task.Tune) start(0);
    assertThat(node("#meter", ProgressBar.class).getProgress()).isLessThan(1);
    assertThat(node("#slider-fps", Slider.class).isDisabled()).isTrue();
    task.free().forEach(slider -> dragSlider(slider.name(), task.solution().get(slider)));
    assertThat(node("#challenge-verdict", Label.class).getText()).startsWith("Solved");
    assertThat(app.preferences().solved("shift", "match")).containsExactly("42");
  }

  @Test
  void aCommonMistakeGetsItsOwnHint() {
    Task.Blank blank = ((Task.Answer) start(1)).blanks().get(0);
    typeInto("#blank-0", Decimal.exact(blank.mistakes().get(0).value()));
    keys(KeyCode.ENTER);
    assertThat(node("#challenge-verdict", Label.class).getText())
        .isEqualTo(blank.mistakes().get(0).hint());
    assertThat(moment().hidden()).isTrue();
    typeInto("#blank-0", Decimal.exact(blank.value()));
    keys(KeyCode.ENTER);
    assertThat(moment().hidden()).isFalse();
  }

  @Test
  void thePresenterShowsOnlyTheChosenSlidersAndAClickerWalksTheSlides() {
    Slide first = Fixtures.slide("shift", "").presenting(List.of("to"));
    onUi(() -> workspace.openSlides(List.of(first, Fixtures.slide("linear", "")), 0, null));
    keys(KeyCode.F5);
    assertThat(stage.isFullScreen()).isTrue();
    assertThat(lookup(".parameter .slider").match(WindowTest::showing).queryAllAs(Slider.class))
        .map(Node::getId)
        .containsExactly("slider-to");
    assertThat(chartFrame().request().surface().textScale()).isGreaterThan(1);
    keys(KeyCode.B);
    assertThat(chartFrame().plot().chart().series()).isEmpty();
    keys(KeyCode.PAGE_DOWN);
    assertThat(slide().lesson().id()).isEqualTo("linear");
    keys(KeyCode.PAGE_UP);
    keys(KeyCode.ESCAPE);
    assertThat(slide()).isEqualTo(first);
    assertThat(stage.isFullScreen()).isFalse();
  }

  @Test
  void everyControlHasANameAndTheChartASummary() {
    Fixtures.lessons()
        .forEach(
            lesson -> {
              show(Slide.fresh(lesson));
              onUi(
                  () ->
                      lookup(".titled-pane")
                          .queryAllAs(TitledPane.class)
                          .forEach(pane -> pane.setExpanded(true)));
              settle();
              assertThat(
                      read(
                          () ->
                              lookup((Node node) -> node.isFocusTraversable() && showing(node))
                                  .queryAll()
                                  .stream()
                                  .filter(
                                      node ->
                                          StringUtils.isBlank(
                                                  (String)
                                                      node.queryAccessibleAttribute(
                                                          AccessibleAttribute.TEXT))
                                              || (node instanceof TextField
                                                  && node.getAccessibleText() == null))
                                  .toList()))
                  .as(lesson.id())
                  .isEmpty();
              assertThat(node("#chart", Node.class).getAccessibleText())
                  .isEqualTo(chartFrame().plot().chart().summary());
            });
  }

  @Test
  void theShortcutSheetListsTheLessonsKeysToo() {
    show("shake", "");
    keys(KeyCode.F1);
    assertThat(lookup(".shortcuts .key").queryAllAs(Label.class))
        .map(Label::getText)
        .contains("F5", "Page Down", "H  ·  F10");
  }
}
