package motionlab.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import javafx.scene.control.Labeled;
import motionlab.app.Renderer;
import motionlab.app.Start;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.slide.Slide;
import motionlab.ui.MainWindow;
import org.fxmisc.richtext.CodeArea;

/** How soon a keystroke in Your code is drawn, and how long the window is held meanwhile. */
public final class Typing {

  private static final double LONGEST_HOLD_MILLIS = 100;
  private static final int KEYSTROKES = 40;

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
    typing.report("the opening script", "float speed = 5;\nx = lerp(x, target, speed * dt) + 0.0");
    typing.report("200 lines", LargeInputs.script(0));
    System.exit(0);
  }

  private void report(String what, String code) throws InterruptedException {
    List<Wait> waits = type(code);
    String work = "A keystroke in " + what;
    Benchmarks.row(
        work + ", until its run is drawn",
        median(waits, Wait::drawnMillis),
        Benchmarks.REFRESH_MILLIS,
        "ms");
    Benchmarks.row(
        work + ", until its verdict",
        median(waits, Wait::verdictMillis),
        Benchmarks.REFRESH_MILLIS,
        "ms");
    Benchmarks.row(
        work + ", UI thread held", median(waits, Wait::heldMillis), LONGEST_HOLD_MILLIS, "ms");
  }

  /**
   * From a keystroke until its picture and its verdict, and the longest gap between two pulses in
   * that time.
   */
  private record Wait(double drawnMillis, double verdictMillis, double heldMillis) {}

  /** Over the second half, when the JVM is warm. */
  private static double median(List<Wait> waits, Function<Wait, Double> part) {
    return Benchmarks.median(waits.stream().skip(waits.size() / 2).map(part).toList());
  }

  /** Each keystroke adds a digit to the last number, so that no run is remembered. */
  private List<Wait> type(String code) throws InterruptedException {
    Lesson lesson = Catalogue.lesson("your-code");
    Slide slide = Slide.fresh(lesson).with(lesson.settings("code=" + Lesson.escaped(code)));
    BenchWindow.onUiDo(() -> window.app().workspace().explore(slide, Start.PAUSED));
    List<Wait> waits = new ArrayList<>();
    for (int key = 1; key <= KEYSTROKES; key++) {
      do {
        Thread.sleep(50);
      } while (!BenchWindow.onUi(
          () -> window.pictures().isIdle() && window.app().background().isIdle()));
      waits.add(press(Integer.toString(1 + key % 9)));
    }
    return waits;
  }

  private Wait press(String digit) {
    CodeArea area =
        BenchWindow.onUi(() -> (CodeArea) window.stage().getScene().lookup("#editor-code"));
    drawn = new CompletableFuture<>();
    long start = System.nanoTime();
    CompletableFuture<Double> millis = drawn.thenApply(done -> Benchmarks.millisSince(start));
    Labeled verdict =
        BenchWindow.onUi(() -> (Labeled) window.stage().getScene().lookup("#verdict"));
    String waiting = Catalogue.lesson("your-code").text().get("verdict.waiting");
    BenchWindow.onUiDo(() -> area.insertText(area.getText().lastIndexOf("0.0") + 3, digit));
    double[] verdictMillis = {0};
    double[] lastAndLongest = {0, 0};
    BenchWindow.eachPulse(
        seconds -> {
          double now = Benchmarks.millisSince(start);
          lastAndLongest[1] = Math.max(lastAndLongest[1], now - lastAndLongest[0]);
          lastAndLongest[0] = now;
          if (verdictMillis[0] == 0 && !verdict.getText().equals(waiting)) {
            verdictMillis[0] = now;
          }
          return !millis.isDone() || verdictMillis[0] == 0;
        });
    return new Wait(millis.join(), verdictMillis[0], lastAndLongest[1]);
  }
}
