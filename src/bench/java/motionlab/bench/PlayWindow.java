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

  private static final String CONTROLLER =
      """
      extends CharacterBody2D

      func _physics_process(delta):
          velocity.x = 260.0 * Input.get_axis("ui_left", "ui_right")
          velocity.y += 1100.0 * delta
          if is_on_floor() and Input.is_action_just_pressed("ui_accept"):
              velocity.y = -480.0
          move_and_slide()
      """;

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
          window
              .app()
              .workspace()
              .openSlides(
                  List.of(
                      Fixtures.slide(
                          id,
                          id.equals("your-code")
                              ? "fps=60; code=" + Lesson.escaped(CONTROLLER)
                              : "fps=60")),
                  0,
                  null);
          window.app().workspace().present(true);
          BenchWindow.fillScreen(window.stage());
        });
    // About as long as it takes to read the lesson's question.
    Thread.sleep(5000);
    BenchWindow.onUiDo(() -> Announced.print(id, window.stage().getScene().lookup("#scene")));
  }
}
