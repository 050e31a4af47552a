package motionlab.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.stage.Window;
import motionlab.Fixtures;
import motionlab.app.AppModel;
import motionlab.app.Preferences;
import motionlab.app.Renderer;
import motionlab.app.Start;
import motionlab.app.Workspace;
import motionlab.io.SetupFiles;
import motionlab.io.export.Export;
import motionlab.io.export.Format;
import motionlab.io.export.Framing;
import motionlab.io.export.Sweep;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.settings.Settings;
import motionlab.slide.Deck;
import motionlab.slide.Slide;
import motionlab.slide.View;
import motionlab.text.Decimal;
import motionlab.text.Languages;
import motionlab.ui.WindowHost;

/**
 * What a user waits for in the window: from an action until its picture is on screen, and the
 * longest that the UI thread is held meanwhile.
 */
public final class Waits {

  private static final double LONGEST_HOLD_MILLIS = 100;

  private final WindowHost host;

  private CompletableFuture<Void> scrolled = new CompletableFuture<>();

  private record Wait(double millis, double heldMillis) {}

  private Waits(WindowHost host) {
    this.host = host;
  }

  public static void main(String[] arguments) throws Exception {
    Waits waits = new Waits(BenchWindow.open(Renderer.AUTO));
    // About as long as it takes to read the first lesson's question.
    Thread.sleep(5000);
    waits.visits();
    waits.largeWork(Files.createDirectories(Preferences.home()));
    waits.rest();
    System.exit(0);
  }

  private AppModel app() {
    return host.window().app();
  }

  private void visits() throws InterruptedException {
    List<Double> first = new ArrayList<>();
    for (Lesson lesson : Catalogue.lessons().subList(1, Catalogue.lessons().size())) {
      first.add(
          time(() -> app().workspace().go(work -> work.visiting(lesson)), () -> true).millis());
    }
    report("First visit to a lesson", first);
    time(app().documents()::openExampleLecture, () -> true);
    List<Double> next = new ArrayList<>();
    time(() -> app().workspace().present(true), () -> true);
    for (int slide = 1; slide < SetupFiles.exampleLecture().slides().size(); slide++) {
      next.add(time(() -> app().workspace().go(work -> work.walking(1)), () -> true).millis());
    }
    report("The next slide", next);
    time(() -> app().workspace().present(false), () -> true);
  }

  private static void report(String what, List<Double> millis) {
    Benchmarks.row(what + ", median", Benchmarks.median(millis), Benchmarks.REFRESH_MILLIS, "ms");
    Benchmarks.row(what + ", slowest", Collections.max(millis), Benchmarks.REFRESH_MILLIS, "ms");
  }

  private void largeWork(Path folder) throws Exception {
    Path lecture = LargeInputs.writeLecture(folder.resolve("long.motionlab"), Deck.MOST_SLIDES);
    Path model = LargeInputs.writeModel(folder.resolve("large.obj"), 500_000);
    hold(
        "opening 500 slides",
        () -> app().documents().open(lecture),
        () -> app().workspace().work().get().slides().size() == Deck.MOST_SLIDES);
    hold(
        "going to the last",
        () -> app().workspace().go(work -> work.showingSlide(Deck.MOST_SLIDES - 1)),
        () -> true);
    hold("scrolling through them", this::scrollSlides, () -> scrolled.isDone());
    hold("deleting it", () -> app().workspace().arrange(Workspace::deletingSlide), () -> true);
    hold("undoing that", () -> app().workspace().undo(), () -> true);
    hold("saving them", () -> app().documents().save(), () -> true);
    hold(
        "200 events",
        () ->
            app()
                .workspace()
                .explore(
                    Fixtures.slide(
                        "shake",
                        "hits="
                            + IntStream.range(0, 200)
                                .mapToObj(i -> Decimal.exact(i / 4.0))
                                .collect(Collectors.joining(" "))),
                    Start.PAUSED),
        () -> true);
    hold(
        "the longest table",
        () -> {
          app()
              .workspace()
              .explore(Fixtures.slide("spring", "fps=1000; other-fps=999; span=150"), Start.PAUSED);
          ((ToggleButton) host.window().stage().getScene().lookup("#tab-table")).fire();
        },
        () -> true);
    hold(
        "a model of 500,000 triangles",
        () -> app().documents().open(model),
        () -> !app().workspace().current().models().isEmpty());
    Path rigged = LargeInputs.writeRiggedModel(folder.resolve("rigged.gltf"), 500_000);
    hold(
        "a rigged model of 500,000 triangles",
        () -> app().documents().open(rigged),
        () -> app().workspace().current().settings().toString().contains("rigged"));
    BenchWindow.picked = folder.resolve("sweep.html");
    hold("a sweep of 100 values", this::exportASweep, () -> Files.exists(BenchWindow.picked));
    BenchWindow.picked = folder.resolve("marks.csv");
    Path zip = LargeInputs.writeHandIns(folder.resolve("hand-ins.zip"), 300);
    hold(
        "marking a zip of 300",
        () -> app().open(List.of(zip)),
        () -> Window.getWindows().size() > 1);
    hold(
        "a change of language",
        () -> host.changeLanguage(Languages.codes().get(Languages.codes().size() - 1)),
        () -> true);
  }

  private void exportASweep() {
    Slide slide = Fixtures.slide("spring", "");
    app().workspace().explore(slide, Start.PAUSED);
    Framing framing =
        new Framing(Framing.Pictures.CHART, Format.HTML.usualSize(), Framing.Backdrop.LIGHT, false);
    app()
        .exports()
        .save(
            new Export(
                List.of(slide),
                false,
                Format.HTML,
                framing,
                false,
                false,
                Sweep.parse("fps=11:110:1", slide, Locale.ROOT)));
  }

  /** From end to end, a screen at each pulse. */
  private void scrollSlides() {
    ListView<?> list = (ListView<?>) host.window().stage().getScene().lookup("#slides");
    AtomicInteger row = new AtomicInteger();
    scrolled =
        CompletableFuture.runAsync(
            () ->
                BenchWindow.eachPulse(
                    seconds -> {
                      list.scrollTo(row.get());
                      return row.addAndGet(4) < Deck.MOST_SLIDES;
                    }));
  }

  private void hold(String what, Runnable action, BooleanSupplier done)
      throws InterruptedException {
    Wait wait = time(action, done);
    Benchmarks.row(
        "UI thread held by " + what + " (" + Math.round(wait.millis()) + " ms in all)",
        wait.heldMillis(),
        LONGEST_HOLD_MILLIS,
        "ms");
  }

  private void rest() throws InterruptedException {
    time(() -> app().workspace().explore(Fixtures.slide("divide", ""), Start.PAUSED), () -> true);
    Thread.sleep(8000);
    com.sun.management.OperatingSystemMXBean system =
        ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class);
    long before = system.getProcessCpuTime();
    Thread.sleep(5000);
    Benchmarks.row(
        "CPU time while paused", (system.getProcessCpuTime() - before) / 1e6, 5000, "ms");
  }

  /** A painted picture is on screen by the pulse after the one that finds it. */
  private Wait time(Runnable action, BooleanSupplier done) throws InterruptedException {
    Thread.sleep(1000);
    long start = System.nanoTime();
    double[] lastAndLongest = {0, 0};
    AtomicInteger pulsesShown = new AtomicInteger();
    Platform.runLater(action);
    BenchWindow.eachPulse(
        seconds -> {
          lastAndLongest[1] = Math.max(lastAndLongest[1], seconds - lastAndLongest[0]);
          lastAndLongest[0] = seconds;
          Settings wanted = app().workspace().current().settings();
          boolean painted =
              host.window()
                      .pictures()
                      .sceneView()
                      .frame()
                      .get()
                      .filter(frame -> frame.request().slide().settings().equals(wanted))
                      .isPresent()
                  || host.window()
                      .pictures()
                      .chartView()
                      .frame()
                      .get()
                      .filter(
                          frame ->
                              frame.request().slide().settings().equals(wanted)
                                  && frame.request().slide().view().layout() == View.Layout.CHART)
                      .isPresent();
          return !(done.getAsBoolean() && painted && pulsesShown.incrementAndGet() == 2);
        });
    return new Wait(Benchmarks.millisSince(start), 1000 * lastAndLongest[1]);
  }
}
