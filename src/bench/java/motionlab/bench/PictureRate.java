package motionlab.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleConsumer;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import motionlab.Fixtures;
import motionlab.app.Playback;
import motionlab.app.Renderer;
import motionlab.lesson.Lesson;
import motionlab.lesson.Timing;
import motionlab.settings.Edit;
import motionlab.settings.Settings;
import motionlab.slide.Slide;
import motionlab.text.Choices;
import motionlab.ui.MainWindow;
import motionlab.ui.common.Nodes;

/**
 * New pictures a second that reach the screen, counted by another process, beside a window that
 * only shows a new picture at each pulse.
 */
public final class PictureRate {
  private static final double WARM_UP_SECONDS = 2;
  private static final double MEASURED_SECONDS = 3;

  /** Every lesson is in motion for this long, after which it is started again. */
  private static final double MOVING_SECONDS = 0.6;

  private PictureRate() {}

  static void report(int width, int height, int scale, String renderer, boolean presenting)
      throws Exception {
    try (VirtualScreen screen = new VirtualScreen(width, height)) {
      List<String> options =
          List.of(
              "-Dglass.gtk.uiScale=" + scale,
              "-Xmx" + 256 * scale + "m",
              "-Dlesson=" + System.getProperty("lesson", ""));
      Process shown =
          screen
              .process(
                  Benchmarks.java(
                      options, PictureRate.class, renderer, Boolean.toString(presenting)))
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
      double baseline = Double.NaN;
      BufferedReader lines = shown.inputReader(UTF_8);
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        Announced next = Announced.parse(line, scale);
        double rate = screen.pixels.picturesASecond(next.area(), MEASURED_SECONDS);
        if (next.what().isEmpty()) {
          baseline = rate;
        } else {
          Benchmarks.row(
              width + "×" + height + ", " + renderer + ": " + next.what(),
              rate,
              baseline,
              "pictures/s");
        }
      }
      if (shown.waitFor() != 0) {
        throw new IllegalStateException("The window failed");
      }
    }
  }

  /** The process that is watched. Each line that it prints says what to count next, and where. */
  public static void main(String[] arguments) {
    Renderer renderer = Choices.parse(Renderer.class, arguments[0]);
    boolean presenting = Boolean.parseBoolean(arguments[1]);
    MainWindow window = BenchWindow.open(renderer).window();
    BenchWindow.onUiDo(window.app().playback()::stop);
    showBaseline();
    for (Lesson lesson :
        Fixtures.lessons()
            .filter(one -> renderer == Renderer.AUTO || one.home().isPresent())
            .toList()) {
      // At this rate every pulse has a new simulated frame to show.
      Slide slide = Slide.fresh(lesson).edited(Edit.of(Timing.FPS, 240.0));
      BenchWindow.onUiDo(
          () -> {
            window.app().workspace().openSlides(List.of(slide), 0, null);
            window.app().workspace().present(presenting);
            BenchWindow.fillScreen(window.stage());
          });
      play(window, lesson.id() + ", playing", seconds -> {});
      drag(window, lesson, presenting);
    }
    // An orderly exit would stop the renderer under a window that is still playing.
    Runtime.getRuntime().halt(0);
  }

  private static void drag(MainWindow window, Lesson lesson, boolean presenting) {
    Robot robot = BenchWindow.onUi(Robot::new);
    Bounds track =
        BenchWindow.onUi(
            () -> {
              Node slider =
                  window
                      .stage()
                      .getScene()
                      .getRoot()
                      .lookup(presenting ? "#presenter" : ".controls")
                      .lookupAll(".slider")
                      .stream()
                      .filter(one -> !"slider-mix".equals(one.getId()))
                      .filter(one -> Nodes.ancestry(one).allMatch(Node::isVisible))
                      .min(
                          Comparator.comparingDouble(
                              one ->
                                  1000 * BenchWindow.onScreen(one).getMinY()
                                      + BenchWindow.onScreen(one).getMinX()))
                      .orElseThrow();
              Bounds thumb = BenchWindow.onScreen(slider.lookup(".thumb"));
              robot.mouseMove(thumb.getCenterX(), thumb.getCenterY());
              robot.mousePress(MouseButton.PRIMARY);
              return BenchWindow.onScreen(slider);
            });
    Set<Settings> tried = new HashSet<>();
    play(
        window,
        lesson.id() + ", dragging",
        seconds -> {
          // From end to end in a second.
          robot.mouseMove(
              track.getMinX() + track.getWidth() * (0.05 + 0.9 * Math.abs(seconds % 2 - 1)),
              track.getCenterY());
          tried.add(window.app().workspace().current().settings());
        });
    BenchWindow.onUiDo(() -> robot.mouseRelease(MouseButton.PRIMARY));
    if (tried.size() < 4) {
      throw new IllegalStateException("The drag missed the slider of " + lesson.id());
    }
  }

  private static void play(MainWindow window, String what, DoubleConsumer script) {
    Playback playback = window.app().playback();
    measure(
        what,
        // Whole numbers come to rest within a few frames, after which only the chart should change.
        window.stage().getScene().lookup(what.startsWith("shift,") ? "#chart" : "#scene"),
        seconds -> {
          if (!playback.playing().get()) {
            playback.toggle();
          }
          if (playback.seconds() > MOVING_SECONDS) {
            playback.rewind();
          }
          script.accept(seconds);
        });
  }

  private static void showBaseline() {
    NewPictures baseline = BenchWindow.onUi(NewPictures::new);
    measure("", baseline.view, baseline::show);
    BenchWindow.onUiDo(baseline.stage::hide);
  }

  private static void measure(String what, Node watched, DoubleConsumer script) {
    AtomicBoolean announced = new AtomicBoolean();
    BenchWindow.eachPulse(
        seconds -> {
          script.accept(seconds);
          if (seconds > WARM_UP_SECONDS && !announced.getAndSet(true)) {
            Announced.print(what, watched);
          }
          return seconds < WARM_UP_SECONDS + MEASURED_SECONDS + 0.3;
        });
  }
}
