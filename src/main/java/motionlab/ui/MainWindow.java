package motionlab.ui;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.stage.Screen;
import javafx.stage.Stage;
import motionlab.app.LaunchRequest;
import motionlab.app.SourceFile;
import motionlab.ui.files.Autosaver;
import motionlab.ui.files.Documents;
import motionlab.ui.files.FilePicker;
import motionlab.ui.model.Lab;

/** Puts the window together, and takes it apart again when it closes. */
public final class MainWindow {
  private static final double WIDTH = 1366;
  private static final double HEIGHT = 768;
  private static final double GTK_DEFAULT_SIDE = 200;

  private final Stage stage;
  private final Lab lab;
  private final Autosaver autosaver;
  private final Documents documents;
  private final MainController controller;

  public MainWindow(Stage stage, Lab lab, Autosaver autosaver, FilePicker picker) {
    this.stage = stage;
    this.lab = lab;
    this.autosaver = autosaver;
    Thread.currentThread()
        .setUncaughtExceptionHandler((thread, problem) -> lab.notices().fail(problem));
    lab.desk().restore(autosaver.restored());
    documents = new Documents(lab, stage, picker);
    Commands commands = new Commands(lab, stage, documents);
    controller = new MainController(lab, commands, documents);
    Parent root = Ui.load("main", controller);

    javafx.geometry.Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    Scene scene = new Scene(root);
    stage.setWidth(Math.min(WIDTH, screen.getWidth()));
    stage.setHeight(Math.min(HEIGHT, screen.getHeight()));
    // Left to centre a window as high as the screen, JavaFX can put its title bar out of reach.
    stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
    stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 3);
    lab.appearance().dress(scene);
    new Gestures(lab, commands, documents).listenTo(scene);
    stage.setScene(scene);

    // Decoding the icon can wait for the first lesson.
    String icon = requireNonNull(MainWindow.class.getResource("icon.png")).toExternalForm();
    CompletableFuture<Void> unused =
        controller.complete().thenRun(() -> stage.getIcons().add(new Image(icon)));
    stage
        .titleProperty()
        .bind(Bindings.createStringBinding(this::title, lab.desk().origin(), lab.desk().unsaved()));
    linkPresenterToFullScreen();
    stage
        .iconifiedProperty()
        .subscribe(
            hidden -> {
              if (hidden) {
                lab.playback().pause();
              }
            });
    stage.setOnCloseRequest(
        event -> {
          if (!documents.mayDrop(autosaver.works())) {
            event.consume();
          }
        });
    stage.setOnHiding(event -> close());
  }

  public void show(LaunchRequest opening) {
    autosaver.follow(lab);
    // A lesson is set before the first picture; a file waits, since it may need a question.
    if (opening.file() == null) {
      documents.start(opening);
    }
    stage.show();
    keepSize();
    if (opening.file() != null) {
      Platform.runLater(() -> documents.start(opening));
    }
  }

  /** Done once the controls have joined the first lesson's pictures. */
  public CompletableFuture<Void> complete() {
    return controller.complete();
  }

  /** Under some Linux window managers a new window loses its size, and gets GTK's default. */
  private void keepSize() {
    double width = stage.getWidth();
    double height = stage.getHeight();
    Scene scene = stage.getScene();
    Runnable check =
        () -> {
          if (scene.getWidth() == GTK_DEFAULT_SIDE && scene.getHeight() == GTK_DEFAULT_SIDE) {
            Platform.runLater(
                () -> {
                  stage.setWidth(width);
                  stage.setHeight(height);
                });
          }
        };
    List.of(scene.widthProperty(), scene.heightProperty())
        .forEach(side -> side.subscribe((was, now) -> check.run()));
  }

  private String title() {
    SourceFile origin = lab.desk().origin().getValue();
    String name =
        origin != null
            ? origin.name()
            : lab.desk().unsaved().getValue() ? Ui.TEXT.get("untitled") : "";
    return (lab.desk().unsaved().getValue() ? "*" : "")
        + (name.isEmpty() ? "" : name + " – ")
        + Ui.TEXT.get("app");
  }

  private void linkPresenterToFullScreen() {
    BooleanProperty presenting = lab.appearance().presenting();
    stage.setFullScreenExitHint("");
    stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
    presenting.subscribe(
        (was, now) -> {
          // The tab in which an exercise is answered is about to go.
          if (lab.desk().guide().get().locksAnything()) {
            lab.desk().endExercise();
          }
          stage.setFullScreen(now);
        });
    stage
        .getScene()
        .heightProperty()
        .subscribe(
            height ->
                lab.appearance().fitPresenterTo(stage.getScene().getWidth(), height.doubleValue()));
    stage
        .getScene()
        .widthProperty()
        .subscribe(
            width ->
                lab.appearance().fitPresenterTo(width.doubleValue(), stage.getScene().getHeight()));
  }

  private void close() {
    Ui.commitTyping(stage.getScene());
    lab.playback().pause();
    lab.studio().close();
    autosaver.close(lab.desk().state());
  }
}
