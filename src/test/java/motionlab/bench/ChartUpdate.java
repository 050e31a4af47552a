package motionlab.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.ToDoubleFunction;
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
import motionlab.app.Preferences;
import motionlab.app.Renderer;
import motionlab.kit.race.RaceLesson;
import motionlab.picture.Series;
import motionlab.settings.Edit;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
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
    Cost idle = emptyWindow();
    Cost baseline = lineChart();
    Cost ours = motionLab();
    Benchmarks.header("UI-thread ms", "Motion Lab", "LineChart", "Ratio", "Empty animated window");
    report("The update", Cost::updateMillis, ours, baseline, idle);
    report("The whole frame", Cost::frameMillis, ours, baseline, idle);
    System.exit(0);
  }

  private static void report(
      String name, ToDoubleFunction<Cost> millis, Cost ours, Cost baseline, Cost idle) {
    Benchmarks.row(
        name,
        millis.applyAsDouble(ours),
        millis.applyAsDouble(baseline),
        millis.applyAsDouble(ours) / millis.applyAsDouble(baseline),
        millis.applyAsDouble(idle));
  }

  /** What handing a frame to the screen costs the UI thread, chart or no chart. */
  private static Cost emptyWindow() {
    Rectangle square = new Rectangle(20, 20);
    Meter meter = new Meter();
    return meter.measure(
        Pulses.onUi(() -> Pulses.window(new Pane(square))),
        seconds -> {
          meter.updates++;
          square.setTranslateX(200 + 100 * Math.sin(seconds));
        });
  }

  private static Slide slide(double seconds) {
    return FOUR_CURVES.edited(Edit.of(RaceLesson.TO, 100 + 50 * Math.sin(seconds)));
  }

  private static Cost motionLab() throws IOException {
    Path home = Files.createTempDirectory("motionlab-bench");
    Meter meter = new Meter();
    Lab lab = Pulses.onUi(() -> new Lab(new Preferences(home), Renderer.AUTO));
    Stage stage =
        Pulses.onUi(
            () -> {
              // The pixels arrive between pulses, and showing them is part of the update.
              lab.studio().onPrint(print -> meter.begin());
              Stage window = Pulses.window(frame(new ChartPane(lab)));
              lab.studio()
                  .onPrint(
                      print -> {
                        meter.end();
                        meter.updates++;
                      });
              lab.appearance().dress(window.getScene());
              return window;
            });
    Cost cost =
        meter.measure(
            stage, seconds -> lab.desk().go(workspace -> workspace.exploring(slide(seconds))));
    FileUtils.deleteQuietly(home.toFile());
    return cost;
  }

  /**
   * As lean as LineChart gets: no symbols, no animation, fixed axes, and its points changed in
   * place.
   */
  private static Cost lineChart() {
    LineChart<Number, Number> chart =
        Pulses.onUi(() -> new LineChart<>(new NumberAxis(0, 1, 0.2), new NumberAxis(0, 160, 20)));
    chart.setAnimated(false);
    chart.setCreateSymbols(false);
    List<Series> curves = SlideRun.of(slide(0)).chart().series();
    for (Series curve : curves) {
      XYChart.Series<Number, Number> series = new XYChart.Series<>();
      series.setName(curve.label());
      IntStream.range(0, 1000)
          .forEach(i -> series.getData().add(new XYChart.Data<>(curve.xs()[i], curve.ys()[i])));
      chart.getData().add(series);
    }
    Meter meter = new Meter();
    return meter.measure(
        Pulses.onUi(() -> Pulses.window(frame(chart))),
        seconds -> {
          meter.updates++;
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
  }

  private static Pane frame(Region chart) {
    chart.setPrefSize(430, 340);
    return new Pane(chart);
  }

  /**
   * @param updateMillis from changing the data to the end of layout
   * @param frameMillis all that the UI thread does, handing the frame to the screen included
   */
  private record Cost(double updateMillis, double frameMillis) {}

  /** Adds up the UI thread's CPU time. Only that thread uses it. */
  private static final class Meter {
    int updates;
    private long startNanos;
    private long beganNanos;
    private long updatingNanos;

    void begin() {
      beganNanos = THREADS.getCurrentThreadCpuTime();
    }

    void end() {
      updatingNanos += THREADS.getCurrentThreadCpuTime() - beganNanos;
    }

    /** Closes the window afterwards. */
    Cost measure(Stage stage, DoubleConsumer update) {
      Pulses.of(
          12,
          seconds -> {
            if (seconds <= 0) {
              updates = 0;
              updatingNanos = 0;
              startNanos = THREADS.getCurrentThreadCpuTime();
            }
            stage
                .getScene()
                .addPostLayoutPulseListener(
                    new Runnable() {
                      @Override
                      public void run() {
                        end();
                        stage.getScene().removePostLayoutPulseListener(this);
                      }
                    });
            begin();
            update.accept(seconds);
          });
      return Pulses.onUi(
          () -> {
            long allNanos = THREADS.getCurrentThreadCpuTime() - startNanos;
            stage.hide();
            return new Cost(updatingNanos / 1e6 / updates, allNanos / 1e6 / updates);
          });
    }
  }
}
