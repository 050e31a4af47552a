package motionlab.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import motionlab.app.Renderer;
import motionlab.app.Start;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.slide.Slide;
import motionlab.ui.MainWindow;
import org.fxmisc.richtext.CodeArea;

/** How soon a keystroke in Your code is drawn, and how long the window is held meanwhile. */
public final class Typing {
  private static final double TWO_FRAMES_MILLIS = 2000.0 / 60;
  private static final double LONGEST_HOLD_MILLIS = 100;
  private static final String USUAL = "float speed = 5;\nx = lerp(x, target, speed * dt) + 0.0";
  private static final String LARGEST = "x+=(goal-x)*dt/9.;\n".repeat(199) + "x += 0.0";

  private final MainWindow window;
  private volatile CompletableFuture<Void> drawn = new CompletableFuture<>();

  private Typing(MainWindow window) {
    this.window = window;
    BenchWindow.onUiDo(
        () ->
            window
                .pictures()
                .sceneView()
                .frame()
                .onChange(
                    () -> window.app().runs().upToDate().ifPresent(run -> drawn.complete(null))));
  }

  public static void main(String[] arguments) throws Exception {
    Typing typing = new Typing(BenchWindow.open(Renderer.AUTO).window());
    List<Wait> usual = typing.type(USUAL, "", 200);
    Benchmarks.row(
        "A keystroke in Your code, until its run is drawn",
        median(usual, Wait::millis),
        TWO_FRAMES_MILLIS,
        "ms");
    List<Wait> largest = typing.type(LARGEST, "fps=1000; span=150", 10);
    Benchmarks.row(
        "The same with 200 statements and 150 s at 1,000 fps",
        median(largest, Wait::millis),
        TWO_FRAMES_MILLIS,
        "ms");
    Benchmarks.row(
        "The window is held meanwhile",
        median(largest, Wait::heldMillis),
        LONGEST_HOLD_MILLIS,
        "ms");
    System.exit(0);
  }

  /** From a keystroke until its picture, and the longest gap between two pulses in that time. */
  private record Wait(double millis, double heldMillis) {}

  /** Over the second half, when the JVM is warm. */
  private static double median(List<Wait> waits, Function<Wait, Double> part) {
    return Benchmarks.median(waits.stream().skip(waits.size() / 2).map(part).toList());
  }

  /** Each keystroke changes the last digit. */
  private List<Wait> type(String code, String words, int keystrokes) throws InterruptedException {
    Lesson lesson = Catalogue.lesson("your-code");
    Slide slide =
        Slide.fresh(lesson).with(lesson.settings("code=" + Lesson.escaped(code) + ";" + words));
    BenchWindow.onUiDo(() -> window.app().workspace().explore(slide, Start.PAUSED));
    List<Wait> waits = new ArrayList<>();
    for (int key = 1; key <= keystrokes; key++) {
      do {
        Thread.sleep(50);
      } while (!BenchWindow.onUi(
          () -> window.pictures().isIdle() && window.app().background().isIdle()));
      waits.add(press(Integer.toString(key % 10)));
    }
    return waits;
  }

  private Wait press(String digit) {
    CodeArea area =
        BenchWindow.onUi(() -> (CodeArea) window.stage().getScene().lookup("#editor-code"));
    drawn = new CompletableFuture<>();
    long start = System.nanoTime();
    CompletableFuture<Double> millis = drawn.thenApply(done -> Benchmarks.millisSince(start));
    BenchWindow.onUiDo(() -> area.replaceText(area.getLength() - 1, area.getLength(), digit));
    double[] lastAndLongest = {0, 0};
    BenchWindow.eachPulse(
        seconds -> {
          double now = Benchmarks.millisSince(start);
          lastAndLongest[1] = Math.max(lastAndLongest[1], now - lastAndLongest[0]);
          lastAndLongest[0] = now;
          return !millis.isDone();
        });
    return new Wait(millis.join(), lastAndLongest[1]);
  }
}
