package motionlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableCell;
import javafx.scene.control.TitledPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import motionlab.Fixtures;
import motionlab.slide.Slide;
import motionlab.ui.common.Nodes;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Assumptions;

/** Finds labels that are cut short or pushed out of the window. */
abstract class LabelCheck extends WindowTest {
  void checkEveryLessonAndTab(int width, int height, String language, int textSteps) {
    speak(language);
    onUi(() -> app.options().stepTextSize(textSteps));
    resize(width, height);
    List<String> cut = new ArrayList<>();
    Fixtures.lessons()
        .forEach(
            lesson -> {
              show(Slide.fresh(lesson).showing(lesson.presets().get(0)));
              onUi(
                  () ->
                      lookup(".titled-pane")
                          .queryAllAs(TitledPane.class)
                          .forEach(pane -> pane.setExpanded(true)));
              for (ToggleButton tab : lookup(".tab-button").queryAllAs(ToggleButton.class)) {

                onUi(tab::fire);
                settle();
                onUi(
                    () ->
                        lookup(
                                (Node node) ->
                                    showing(node)
                                        && String.valueOf(node.getId()).startsWith("start-"))
                            .queryAllAs(Button.class)
                            .forEach(Button::fire));
                cut.addAll(cutLabels(lesson.id() + ", " + tab.getText()));
                onUi(workspace::endExercise);
              }
              click("#tab-code");
              cut.addAll(cutLabels(lesson.id()));
            });
    assertThat(cut).isEmpty();
  }

  void speak(String language) {
    Assumptions.assumeTrue(
        !language.equals("ko") || Fixtures.hasKoreanFont(), "needs a Korean font");
    changeLanguage(language);
  }

  List<String> cutLabels(String where) {
    settle();
    return read(
        () ->
            lookup((Node node) -> node instanceof Labeled && showing(node))
                .queryAllAs(Labeled.class)
                .stream()
                .filter(
                    label ->
                        !(label instanceof TitledPane
                                || label instanceof TableCell
                                || Nodes.ancestry(label)
                                    .anyMatch(holder -> "licences".equals(holder.getId())))
                            && StringUtils.isNotEmpty(label.getText())
                            && (isShortened(label) || isPushedOut(label)))
                .map(label -> where + ": " + label.getText())
                .toList());
  }

  private static boolean isShortened(Labeled label) {
    return label.getChildrenUnmodifiable().stream()
        .anyMatch(
            child ->
                child != label.getGraphic()
                    && child instanceof Text text
                    && !text.getText().equals(label.getText())
                    && !text.getText().equals(label.getText().replace("_", "")));
  }

  /** Past the side of any box that holds it, up to the window. */
  private static boolean isPushedOut(Labeled label) {
    Bounds own = label.localToScene(label.getLayoutBounds());
    for (Parent box = label.getParent();
        box != null && !box.getStyleClass().contains("column-header");
        box = box.getParent()) {
      Bounds room = box.localToScene(box.getLayoutBounds());
      if (box instanceof Region
          && (own.getMinX() < room.getMinX() - 2 || own.getMaxX() > room.getMaxX() + 2)) {
        return true;
      }
    }
    return false;
  }
}
