package motionlab.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Region;
import motionlab.io.SetupFiles;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.slide.Slide;
import motionlab.ui.common.UiText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No label is cut short or pushed out of the window. */
class LabelFitTest extends LabelCheck {

  @ParameterizedTest
  @CsvSource({"1024,740,en,0", "1366,740,en,0", "1024,740,en,3", "1024,740,ko,0", "1024,740,ru,0"})
  void inEveryLessonAndTab(int width, int height, String language, int textSteps) {
    checkEveryLessonAndTab(width, height, language, textSteps);
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "ko", "ru"})
  void onEverySlideOfTheExampleLecture(String language) {
    speak(language);
    List<Slide> slides = SetupFiles.exampleLecture().slides();
    onUi(
        () -> {
          workspace.openSlides(slides, 0, null);
          workspace.present(true);
        });
    resize(1024, 768);
    List<String> cut = new ArrayList<>();
    for (Slide slide : slides) {
      cut.addAll(cutLabels(slide.title()));
      onUi(() -> workspace.go(work -> work.walking(1)));
    }
    assertThat(cut).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "ko", "ru"})
  void inEveryDialog(String language) {
    speak(language);
    resize(1024, 740);
    show("blend", "");
    onUi(() -> workspace.arrange(work -> work.addingSlide(workspace.current())));
    for (String command :
        List.of("export", "handout", "worksheets", "shortcuts", "about", "quit")) {
      Platform.runLater(
          () ->
              lookup("#menuBar").queryAs(MenuBar.class).getMenus().stream()
                  .flatMap(menu -> menu.getItems().stream())
                  .filter(item -> UiText.TEXT.get("command." + command).equals(item.getText()))
                  .forEach(MenuItem::fire));
      await(() -> lookup(".dialog-pane").tryQuery().isPresent());
      assertThat(cutLabels(command)).isEmpty();
      onUi(() -> lookup(".dialog-pane").query().getScene().getWindow().hide());
    }
  }

  @Test
  void sceneAndChartKeepTheirRoomAndTheKeySlidersNeedNoScrolling() {
    resize(1366, 740);
    for (Lesson lesson : Catalogue.lessons()) {
      show(Slide.fresh(lesson));
      List<Double> areas =
          Stream.of("#scene", "#chart")
              .map(picture -> boundsOf(node(picture, Region.class)))
              .map(box -> box.getWidth() * box.getHeight())
              .toList();
      // The editor stands on the stage too.
      if (lesson.editor().isEmpty()) {
        assertThat(areas.get(0) + areas.get(1))
            .as(lesson.id())
            .isGreaterThanOrEqualTo(0.45 * 1366 * 768);
      }
      assertThat(lesson.home().isEmpty() || areas.get(0) > areas.get(1))
          .as(lesson.id() + ": a 3D scene is the larger")
          .isTrue();
    }
    show("shake", "");
    Bounds panel = boundsOf(node(".controls .scroll-pane", Node.class));
    assertThat(List.of("decay", "freq1", "amp2", "phase3"))
        .allMatch(name -> panel.contains(boundsOf(node("#slider-" + name, Node.class))));
  }

  @Test
  void fieldsAndSlidersFollowTheTextSize() {
    show("shift", "");
    onUi(() -> app.options().stepTextSize(3));
    settle();
    for (String id : List.of("#field-shift", "#slider-shift")) {
      Region control = node(id, Region.class);
      assertThat(read(control::getHeight))
          .as(id)
          .isCloseTo(read(() -> control.prefHeight(-1)), within(1.0));
    }
  }

  private Bounds boundsOf(Node node) {
    return read(() -> node.localToScene(node.getLayoutBounds()));
  }
}
