package motionlab.bench;

import java.util.List;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import motionlab.Fixtures;
import motionlab.app.Renderer;
import motionlab.lesson.Lesson;
import motionlab.ui.MainWindow;

/** The window that {@link PlayTime} plays and watches: a lesson, or one of the two baselines. */
public final class PlayWindow {
  static final String COLOUR_ON_KEY = "colour-on-key";
  static final String NEW_PICTURES = "new-pictures";

  private PlayWindow() {}

  static List<String> lessonIds() {
    return Fixtures.lessons().filter(lesson -> lesson.keys().isPresent()).map(Lesson::id).toList();
  }

  public static void main(String[] arguments) throws InterruptedException {
    switch (arguments[0]) {
      case COLOUR_ON_KEY -> Platform.startup(PlayWindow::showColourOnKey);
      case NEW_PICTURES -> {
        Platform.startup(() -> {});
        NewPictures baseline = BenchWindow.onUi(NewPictures::new);
        BenchWindow.eachPulse(
            seconds -> {
              baseline.show(seconds);
              return seconds < 2;
            });
        BenchWindow.onUiDo(() -> Announced.print("", baseline.view));
        BenchWindow.eachPulse(
            seconds -> {
              baseline.show(seconds);
              return true;
            });
      }
      default -> showLesson(arguments[0]);
    }
  }

  private static void showColourOnKey() {
    Pane root = new Pane();
    Scene scene = new Scene(root, Color.RED);
    scene.setOnKeyPressed(
        event -> scene.setFill(scene.getFill().equals(Color.RED) ? Color.BLUE : Color.RED));
    Stage stage = new Stage();
    stage.setScene(scene);
    BenchWindow.fillScreen(stage);
    stage.show();
    Announced.print("", root);
  }

  private static void showLesson(String id) throws InterruptedException {
    MainWindow window = BenchWindow.open(Renderer.AUTO).window();
    BenchWindow.onUiDo(
        () -> {
          window.app().workspace().openSlides(List.of(Fixtures.slide(id, "fps=60")), 0, null);
          window.app().workspace().present(true);
          BenchWindow.fillScreen(window.stage());
        });
    // About as long as it takes to read the lesson's question.
    Thread.sleep(5000);
    BenchWindow.onUiDo(() -> Announced.print(id, window.stage().getScene().lookup("#scene")));
  }
}
