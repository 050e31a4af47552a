package motionlab.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.PerspectiveCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Pane;
import javafx.scene.robot.Robot;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import javafx.stage.Stage;
import motionlab.Fixtures;
import motionlab.app.Autosaver;
import motionlab.app.LaunchRequest;
import motionlab.app.Preferences;
import motionlab.app.Renderer;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.picture.Lines;
import motionlab.render.PaintRequest;
import motionlab.slide.Slide;
import motionlab.ui.Launcher;
import motionlab.ui.MainWindow;
import org.apache.commons.io.FileUtils;

/** Frames a second while the real mouse drags each lesson's first slider to and fro. */
public final class FrameRate {
  private FrameRate() {}

  public static void main(String[] arguments) throws Exception {
    boolean subScene = arguments[0].equals("subscene");
    System.setProperty("java.awt.headless", "true");
    Launcher.configure(subScene ? Renderer.SUBSCENE : Renderer.AUTO);
    Platform.startup(() -> Platform.setImplicitExit(false));
    Path home = Files.createTempDirectory("motionlab-bench");
    Lab lab =
        Pulses.onUi(
            () -> new Lab(new Preferences(home), subScene ? Renderer.SUBSCENE : Renderer.AUTO));
    Stage stage =
        Pulses.onUi(
            () -> {
              Stage window = new Stage();
              new MainWindow(window, lab, new Autosaver(home), null)
                  .show(LaunchRequest.lastState(null));
              return Pulses.sized(window);
            });
    AtomicInteger prints = new AtomicInteger();
    Pulses.onUi(
        () -> {
          lab.studio().onPrint(print -> prints.incrementAndGet());
          return true;
        });
    Benchmarks.header(
        "Lesson (" + arguments[0] + ")",
        "fps",
        "Baseline",
        "Ratio",
        "99th percentile, ms",
        "Baseline",
        "Ratio",
        "New pictures a second");
    // The first drag also warms the JVM up.
    Thread.sleep(4000);
    drag(lab, stage, Catalogue.lessons().get(0), prints);
    Pulses empty = subScene ? null : emptyWindow();
    for (Lesson lesson :
        Fixtures.lessons().filter(one -> !subScene || one.home().isPresent()).toList()) {
      Pulses ours = drag(lab, stage, lesson, prints);
      double pictures = prints.get() / ours.seconds();
      Pulses base =
          subScene ? bareSubScene(Pulses.onUi(() -> lab.studio().latest().orElseThrow())) : empty;
      Benchmarks.row(
          lesson.id(),
          ours.perSecond(),
          base.perSecond(),
          ours.perSecond() / base.perSecond(),
          ours.percentile99(),
          base.percentile99(),
          ours.percentile99() / base.percentile99(),
          pictures);
    }
    FileUtils.deleteQuietly(home.toFile());
    System.exit(0);
  }

  private static Pulses drag(Lab lab, Stage stage, Lesson lesson, AtomicInteger prints)
      throws InterruptedException {
    Slide slide = Slide.fresh(lesson).at(0.6);
    Pulses.onUi(
        () -> {
          lab.desk().arrange(workspace -> workspace.exploring(slide));
          stage.toFront();
          return true;
        });
    Thread.sleep(1000);
    Robot robot = Pulses.onUi(Robot::new);
    Bounds track =
        Pulses.onUi(
            () -> {
              Node slider = stage.getScene().lookup(".controls .slider");
              Bounds thumb =
                  slider.lookup(".thumb").localToScreen(slider.lookup(".thumb").getLayoutBounds());
              robot.mouseMove(thumb.getCenterX(), thumb.getCenterY());
              robot.mousePress(MouseButton.PRIMARY);
              return slider.localToScreen(slider.getLayoutBounds());
            });
    Pulses pulses =
        Pulses.of(
            3,
            seconds -> {
              if (seconds <= 0) {
                prints.set(0);
              }
              // From end to end in a second.
              robot.mouseMove(
                  track.getMinX() + track.getWidth() * Math.abs((seconds + 10) % 2 - 1),
                  track.getCenterY());
            });
    Pulses.onUi(
        () -> {
          robot.mouseRelease(MouseButton.PRIMARY);
          return true;
        });
    if (prints.get() < 4) {
      throw new IllegalStateException("The drag missed the slider of " + lesson.id());
    }
    return pulses;
  }

  private static Pulses emptyWindow() {
    Rectangle square = new Rectangle(20, 20);
    return alone(new Pane(square), seconds -> square.setTranslateX(300 + 200 * Math.sin(seconds)));
  }

  /**
   * As many triangles as the lesson gives the SubScene, two for a line, rippling over a view as
   * large.
   */
  private static Pulses bareSubScene(PaintedFrame print) {
    int triangles =
        print.scene().viewports().stream()
            .mapToInt(
                view ->
                    view.solids().stream()
                            .mapToInt(solid -> solid.mesh().triangles().length / 3)
                            .sum()
                        + 2 * view.lines().stream().mapToInt(Lines::count).sum())
            .sum();
    int side = (int) Math.ceil(Math.sqrt(triangles / 2.0)) + 1;
    TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
    mesh.getNormals().setAll(0, 0, -1);
    mesh.getTexCoords().setAll(0, 0);
    for (int cell = 0; cell < side * (side - 1); cell++) {
      if (cell % side != side - 1) {
        mesh.getFaces()
            .addAll(
                cell,
                0,
                0,
                cell + side,
                0,
                0,
                cell + 1,
                0,
                0,
                cell + 1,
                0,
                0,
                cell + side,
                0,
                0,
                cell + side + 1,
                0,
                0);
      }
    }
    PaintRequest.Surface size = print.order().scene();
    SubScene view =
        Pulses.onUi(
            () ->
                new SubScene(
                    new javafx.scene.Group(new MeshView(mesh)),
                    size.width(),
                    size.height(),
                    true,
                    SceneAntialiasing.BALANCED));
    view.setCamera(new PerspectiveCamera());
    float[] points = new float[3 * side * side];
    return alone(
        new Pane(view),
        seconds -> {
          for (int i = 0; i < side * side; i++) {
            points[3 * i] = (float) (size.width() * (i % side) / (side - 1));
            points[3 * i + 1] = (float) (size.height() * Math.floorDiv(i, side) / (side - 1));
            points[3 * i + 2] = (float) (10 * Math.sin(seconds * 3 + i % side));
          }
          mesh.getPoints().setAll(points);
        });
  }

  private static Pulses alone(Pane root, DoubleConsumer animation) {
    Stage stage = Pulses.onUi(() -> Pulses.window(root));
    Pulses pulses = Pulses.of(1.5, animation);
    Pulses.onUi(
        () -> {
          stage.hide();
          return true;
        });
    return pulses;
  }
}
