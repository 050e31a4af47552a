package motionlab.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import motionlab.Fixtures;
import motionlab.app.AppModel;
import motionlab.app.Autosaver;
import motionlab.app.FixedPicker;
import motionlab.app.LaunchRequest;
import motionlab.app.Moment;
import motionlab.app.Notices;
import motionlab.app.Options;
import motionlab.app.Preferences;
import motionlab.app.Renderer;
import motionlab.app.Start;
import motionlab.app.WorkspaceModel;
import motionlab.render.ChartFrames;
import motionlab.render.SceneFrames;
import motionlab.render.raster.Pixels;
import motionlab.slide.Slide;
import motionlab.text.Languages;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;

/**
 * Opens the real window for each test, and fails the test on any error notice or logged warning.
 */
@Tag("window")
public abstract class WindowTest extends FxRobot {
  static {
    WithoutPango.install();
    WithoutFramebuffer.install();
  }

  @TempDir protected Path folder;
  protected AppModel app;
  protected WorkspaceModel workspace;
  protected Stage stage;
  protected MainWindow window;
  private WindowHost host;
  private final PrintStream realErr = System.err;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

  /** What the next file dialog answers; null cancels it. */
  protected volatile Path picked;

  private final List<String> problems = new CopyOnWriteArrayList<>();
  private final java.util.logging.Handler log =
      new java.util.logging.StreamHandler() {
        @Override
        public synchronized void publish(java.util.logging.LogRecord entry) {
          if (entry.getLevel().intValue() >= java.util.logging.Level.WARNING.intValue()
              && entry.getLoggerName().startsWith("javafx")
              && !entry.getMessage().startsWith("Unsupported JavaFX")) {
            problems.add(entry.getMessage());
          }
        }
      };

  protected Renderer renderer() {
    return Renderer.AUTO;
  }

  @BeforeEach
  protected void openWindow() throws Exception {
    FxToolkit.registerPrimaryStage();
    java.util.logging.Logger.getLogger("").addHandler(log);
    onUi(
        () -> {
          Path home = folder.resolve("home");

          Preferences preferences = new Preferences(home);
          preferences.put("welcomed", true);
          // Most tests look at a picture that stands still.
          preferences.put("reduced-motion", true);
          host =
              new WindowHost(
                  preferences,
                  new Options(preferences, renderer()),
                  new Autosaver(home),
                  problems::add,
                  new FixedPicker(() -> picked),
                  () -> {});
          followHost();
          window.show(LaunchRequest.lastState(null));
          stage.setX(0);
          stage.setY(0);
        });

    if (renderer() == Renderer.SUBSCENE) {
      assertThat(read(window.appearance().usesSubScene()::get)).as("JavaFX has 3D").isTrue();
      // JavaFX's render thread tells nobody of its failures, but prints them.
      System.setErr(
          new PrintStream(
              new org.apache.commons.io.output.TeeOutputStream(realErr, printed), true, UTF_8));
    }
    resize(1366, 768);
  }

  /** A change of language opens a new window. */
  protected void followHost() {
    window = host.window();
    stage = window.stage();
    app = window.app();
    workspace = app.workspace();
  }

  protected void changeLanguage(String code) {
    onUi(
        () -> {
          host.changeLanguage(code);
          followHost();
        });
    settle();
  }

  @AfterEach
  protected void closeWindow() {
    release(new KeyCode[0]).release(new MouseButton[0]);
    onUi(
        () ->
            List.copyOf(Window.getWindows()).stream()
                .sorted(Comparator.comparing(open -> open == stage))
                .forEach(Window::hide));
    java.util.logging.Logger.getLogger("").removeHandler(log);
    System.setErr(realErr);
    Languages.use(Languages.ENGLISH);
    // JUnit keeps the first instance of a parameterized test while the others run.
    host = null;
    window = null;
    stage = null;
    app = null;
    workspace = null;
    assertThat(problems).isEmpty();
    assertThat(printed.toString(UTF_8)).doesNotContain("Exception");
  }

  /** The errors so far, for a test that causes one on purpose. */
  protected List<String> problems() {
    return problems;
  }

  protected void onUi(Runnable action) {
    read(
        () -> {
          action.run();
          return true;
        });
  }

  protected <T> T read(Supplier<T> value) {
    return CompletableFuture.supplyAsync(value, Platform::runLater)
        .orTimeout(60, TimeUnit.SECONDS)
        .join();
  }

  /** Waits for a state, not for a time. The limit is only there to end a hang. */
  protected void await(BooleanSupplier condition) {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
    while (!read(condition::getAsBoolean)) {
      assertThat(System.nanoTime() - deadline)
          .as("gave up waiting; problems: %s", problems)
          .isNegative();
      sleep(5);
    }
  }

  /** Waits until layout and pictures have caught up. */
  protected void settle() {
    for (int round = 0; round < 2; round++) {
      onUi(
          () -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
          });
      await(
          () ->
              (window.pictures().isIdle() && app.background().isIdle())
                  || (app.playback().needsTicks().get() && app.runs().upToDate().isPresent())
                  || (app.play().underWay().get() && app.runs().latest().get().isPresent()));
    }
  }

  protected void resize(double width, double height) {
    onUi(
        () -> {
          stage.setMaximized(false);
          stage.setWidth(width);
          stage.setHeight(height);
          stage.requestFocus();
        });
    await(() -> Math.abs(stage.getScene().getWidth() - width) < 10);
    settle();
  }

  protected void show(Slide slide) {
    onUi(
        () -> {
          workspace.explore(slide, Start.PAUSED);
          app.notices().shown().get().stream()
              .filter(notice -> notice.kind() == Notices.Kind.ADVICE)
              .forEach(app.notices()::dismiss);
        });
    settle();
  }

  protected void show(String lessonId, String words) {
    show(Fixtures.slide(lessonId, words));
  }

  protected Slide slide() {
    return read(() -> workspace.current());
  }

  protected String setting(String name) {
    return slide().settings().text(slide().settings().parameter(name));
  }

  protected ChartFrames.Frame chartFrame() {
    settle();
    return read(() -> window.pictures().chartView().frame().get().orElseThrow());
  }

  protected SceneFrames.Frame sceneFrame() {
    settle();
    return read(() -> window.pictures().sceneView().frame().get().orElseThrow());
  }

  protected Moment moment() {
    settle();
    return read(() -> app.playback().moment().get().orElseThrow());
  }

  /** The one that is showing, of the nodes that match. */
  protected <T extends Node> T node(String query, Class<T> type) {
    return read(() -> lookup(query).match(WindowTest::showing).queryAs(type));
  }

  protected static boolean showing(Node node) {
    return node == null || (node.isVisible() && showing(node.getParent()));
  }

  protected void click(String query) {
    clickOn(node(query, Node.class));
    settle();
  }

  /** Fired later, since the button's action may itself wait for a dialog. */
  protected void pressInDialog(String label) {
    await(() -> lookup(".dialog-pane .button").lookup(label).tryQuery().isPresent());
    Platform.runLater(() -> lookup(".dialog-pane .button").lookup(label).queryButton().fire());
    settle();
  }

  protected void keys(KeyCode... combination) {
    push(combination);
    settle();
  }

  protected void typeInto(String query, String text) {
    TextField field = node(query, TextField.class);
    onUi(
        () -> {
          field.requestFocus();
          field.selectAll();
        });
    write(text, 0);
  }

  /** The screen point at which a slider's thumb has a value. */
  protected Point2D placeOf(Slider slider, double value) {
    return read(
        () -> {
          Bounds thumb = slider.lookup(".thumb").getLayoutBounds();
          double travel = slider.getWidth() - thumb.getWidth();
          return slider.localToScreen(
              thumb.getWidth() / 2
                  + travel * (value - slider.getMin()) / (slider.getMax() - slider.getMin()),
              slider.getHeight() / 2);
        });
  }

  protected void dragSlider(String name, double value) {
    Slider slider = node("#slider-" + name, Slider.class);
    drag(placeOf(slider, read(slider::getValue))).dropTo(placeOf(slider, value));
    settle();
  }

  /** What is really on screen in a node. */
  protected BufferedImage pixelsOf(String query) {
    settle();
    Node node = node(query, Node.class);
    return read(() -> snapshot(node));
  }

  protected static BufferedImage snapshot(Node node) {
    Image image = node.snapshot(null, null);
    BufferedImage copy = Pixels.image((int) image.getWidth(), (int) image.getHeight());
    image
        .getPixelReader()
        .getPixels(
            0,
            0,
            copy.getWidth(),
            copy.getHeight(),
            PixelFormat.getIntArgbPreInstance(),
            Pixels.of(copy),
            0,
            copy.getWidth());
    return copy;
  }

  protected void awaitNotice(String part) {
    await(
        () ->
            app.notices().shown().get().stream().anyMatch(notice -> notice.text().contains(part)));
  }

  protected String notice() {
    return read(
        () ->
            app.notices().shown().get().stream()
                .map(Notices.Notice::text)
                .reduce("", (earlier, later) -> later));
  }
}
