package motionlab.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;
import motionlab.Fixtures;
import motionlab.kit.race.RaceLesson;
import motionlab.picture.Series;
import motionlab.settings.Edit;
import motionlab.setup.Exhibit;
import motionlab.setup.Renderer;
import motionlab.setup.Slide;
import motionlab.store.Preferences;
import motionlab.ui.Launcher;
import motionlab.ui.model.Lab;
import motionlab.ui.pictures.ChartPane;
import org.apache.commons.io.FileUtils;

/** CPU time of the UI thread for each update of a chart with four curves of 1,000 points. */
public final class ChartUpdate {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  /** Two runs of a thousand frames. Their target moves on every pulse. */
  private static final Slide FOUR_CURVES =
      Fixtures.slide("divide", "fps=999; other-fps=1000; span=1");

  private ChartUpdate() {}

  public static void main(String[] arguments) throws IOException {
    System.setProperty("java.awt.headless", "true");
    Launcher.configure(Renderer.AUTO);
    Platform.startup(() -> Platform.setImplicitExit(false));
    double idle = emptyWindow();
    double baseline = lineChart();
    double ours = motionLab();
    Benchmarks.header(
        "UI-thread ms a frame",
        "LineChart",
        "Any animated window",
        "Ratio",
        "Ratio of the chart's own part");
    Benchmarks.row(ours, baseline, idle, ours / baseline, (ours - idle) / (baseline - idle));
    System.exit(0);
  }

  /** What handing a frame to the screen costs the UI thread, chart or no chart. */
  private static double emptyWindow() {
    Rectangle square = new Rectangle(20, 20);
    Stage stage = Pulses.onUi(() -> Pulses.window(new Pane(square)));
    AtomicInteger updates = new AtomicInteger();
    double millis =
        measure(
            updates,
            seconds -> {
              updates.incrementAndGet();
              square.setTranslateX(200 + 100 * Math.sin(seconds));
            });
    Pulses.onUi(
        () -> {
          stage.hide();
          return true;
        });
    return millis;
  }

  private static Slide slide(double seconds) {
    return FOUR_CURVES.edited(Edit.of(RaceLesson.TO, 100 + 50 * Math.sin(seconds)));
  }

  private static double motionLab() throws IOException {
    Path home = Files.createTempDirectory("motionlab-bench");
    AtomicInteger updates = new AtomicInteger();
    Lab lab =
        Pulses.onUi(
            () -> {
              Lab made = new Lab(new Preferences(home), Renderer.AUTO);
              made.studio().onPrint(print -> updates.incrementAndGet());
              made.appearance().dress(Pulses.window(frame(new ChartPane(made))).getScene());
              return made;
            });
    double millis =
        measure(
            updates, seconds -> lab.desk().go(workspace -> workspace.exploring(slide(seconds))));
    FileUtils.deleteQuietly(home.toFile());
    return millis;
  }

  /**
   * As lean as LineChart gets: no symbols, no animation, fixed axes, and its points changed in
   * place.
   */
  private static double lineChart() {
    LineChart<Number, Number> chart =
        Pulses.onUi(() -> new LineChart<>(new NumberAxis(0, 1, 0.2), new NumberAxis(0, 160, 20)));
    chart.setAnimated(false);
    chart.setCreateSymbols(false);
    List<Series> curves = Exhibit.of(slide(0)).chart().series();
    for (Series curve : curves) {
      XYChart.Series<Number, Number> series = new XYChart.Series<>();
      series.setName(curve.label());
      IntStream.range(0, 1000)
          .forEach(i -> series.getData().add(new XYChart.Data<>(curve.xs()[i], curve.ys()[i])));
      chart.getData().add(series);
    }
    Stage stage = Pulses.onUi(() -> Pulses.window(frame(chart)));
    AtomicInteger updates = new AtomicInteger();
    double millis =
        measure(
            updates,
            seconds -> {
              updates.incrementAndGet();
              double scale = 1 + 0.5 * Math.sin(seconds);
              for (int curve = 0; curve < curves.size(); curve++) {
                for (int i = 0; i < 1000; i++) {
                  chart
                      .getData()
                      .get(curve)
                      .getData()
                      .get(i)
                      .setYValue(scale * curves.get(curve).ys()[i]);
                }
              }
            });
    Pulses.onUi(
        () -> {
          stage.hide();
          return true;
        });
    return millis;
  }

  private static Pane frame(Region chart) {
    chart.setPrefSize(430, 340);
    return new Pane(chart);
  }

  private static double measure(AtomicInteger updates, DoubleConsumer update) {
    AtomicLong startNanos = new AtomicLong();
    Pulses.of(
        12,
        seconds -> {
          if (seconds <= 0) {
            updates.set(0);
            startNanos.set(THREADS.getCurrentThreadCpuTime());
          }
          update.accept(seconds);
        });
    return Pulses.onUi(
        () -> (THREADS.getCurrentThreadCpuTime() - startNanos.get()) / 1e6 / updates.get());
  }
}
