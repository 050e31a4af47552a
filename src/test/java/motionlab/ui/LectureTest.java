package motionlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import motionlab.exercise.Assignment;
import motionlab.exercise.HandIn;
import motionlab.io.export.HandInPicture;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.render.raster.Pixels;
import motionlab.slide.Slide;
import org.junit.jupiter.api.Test;

/** Building and presenting a lecture in the window. */
class LectureTest extends WindowTest {
  private List<Slide> slides() {
    return read(() -> workspace.work().get().slides());
  }

  private double opacityOf(String query) {
    settle();
    return read(node(query, Node.class)::getOpacity);
  }

  @Test
  void aQuestionSlideTakesTwoClicksAndEachFieldIsOneStepOfUndo() {
    show("shift", "");
    click("#add-slide");
    write("Stuck ", 0);
    click("#slide-question");
    write("Where?", 0);
    assertThat(slides())
        .singleElement()
        .satisfies(
            slide -> {
              assertThat(slide.title()).isEqualTo("Stuck");
              assertThat(slide.presentation().asks()).isTrue();
            });
    onUi(workspace::undo);
    assertThat(slide().presentation().question()).isEmpty();
    assertThat(node("#slide-question", TextField.class).getText()).isEmpty();
    assertThat(slide().title()).isEqualTo("Stuck");
  }

  @Test
  void aSlideOfWordsShowsThemAsTheyAreTypedAndEveryCommandLeavesItWhole() {
    click("#add-text");
    int[] empty = Pixels.of(pixelsOf("#words"));
    click("#slide-text");
    write("# Hi", 0);
    assertThat(Pixels.of(pixelsOf("#words"))).isNotEqualTo(empty);
    for (String id :
        List.of(
            "pin",
            "play",
            "forward",
            "reset",
            "fill-chart",
            "panel",
            "panel",
            "next-region",
            "copy-command",
            "present",
            "hide",
            "all-controls",
            "keep",
            "present")) {
      onUi(() -> window.commands().accept(id));
      settle();
    }
    assertThat(slides())
        .singleElement()
        .matches(slide -> !slide.hasLesson() && slide.presentation().text().equals("# Hi"));
    changeLanguage("ru");
    assertThat(slide().presentation().text()).isEqualTo("# Hi");
  }

  @Test
  void tenSlidesShowTheirPicturesAndADragMovesOne() {
    onUi(app.documents()::openExampleLecture);
    settle();
    List<Slide> before = slides();
    List<Node> rows =
        read(
            () ->
                lookup("#slides .list-cell").queryAllAs(ListCell.class).stream()
                    .filter(
                        cell ->
                            showing(cell)
                                && cell.getGraphic() instanceof ImageView view
                                && view.getImage() != null)
                    .sorted(Comparator.comparingInt(ListCell::getIndex))
                    .map(Node.class::cast)
                    .toList());
    assertThat(rows).hasSizeGreaterThanOrEqualTo(10);
    drag(rows.get(1)).dropTo(rows.get(4));
    settle();
    assertThat(slides().subList(0, 5))
        .containsExactly(before.get(0), before.get(2), before.get(3), before.get(4), before.get(1));
  }

  @Test
  void theClassSeesTheSlideAloneUntilTheMouseMovesAndOneKeyBringsEveryControl() {
    show("divide", "");
    keys(KeyCode.F5);
    await(() -> lookup("#sceneStrip").query().getOpacity() == 0);
    assertThat(opacityOf("#presenterPresets")).isZero();
    assertThat(lookup(".parameter .slider").match(WindowTest::showing).queryAllAs(Node.class))
        .map(Node::getId)
        .containsExactly("slider-weight", "slider-fps", "slider-other-fps");
    moveTo("#scene").moveBy(20, 20);
    assertThat(opacityOf("#sceneStrip")).isOne();
    keys(KeyCode.C);
    dragSlider("from", 40);
    assertThat(setting("from")).isEqualTo("40");
  }

  @Test
  void aClickOnAMarkOpensThatHandIn() throws IOException {
    Lesson shift = Catalogue.lesson("shift");
    Assignment task = Assignment.deal(shift, shift.challenges().get(1), "7");
    Path handedIn = Files.createDirectory(folder.resolve("in"));
    HandInPicture.write(
        new HandIn(task, task.task().start(), List.of(-5.0), "Kim"), handedIn.resolve("a.png"));
    picked = folder.resolve("marks.csv");
    onUi(() -> app.open(List.of(handedIn)));
    await(() -> lookup("Kim").tryQuery().isPresent());
    onUi(() -> lookup("#marks-table").queryTableView().getSelectionModel().select(0));
    settle();
    assertThat(node("#blank-0", TextField.class).getText()).isEqualTo("-5");
  }
}
