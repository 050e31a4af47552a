package motionlab.ui;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.logging.Logger;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import motionlab.app.Autosaver;
import motionlab.app.Background;
import motionlab.app.LaunchRequest;
import motionlab.app.Options;
import motionlab.app.Preferences;
import motionlab.app.Renderer;
import motionlab.exercise.Restrictions;
import motionlab.lessons.Catalogue;
import motionlab.picture.Theme;
import motionlab.render.ChartFrames;
import motionlab.render.Fonts;
import motionlab.render.PaintRequest;
import motionlab.render.SceneFrames;
import motionlab.render.Surface;
import motionlab.render.raster.PaintStyle;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.text.BadInput;
import motionlab.text.Languages;
import motionlab.ui.common.UiText;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;
import org.fxmisc.richtext.CodeArea;

/** Starts JavaFX, or says what is missing. */
public final class Launcher {
  /** Held here, because the logging system would let go of it and its filter. */
  private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

  /** A system property for timing the launch, and for finding out which classes a launch loads. */
  public static final String QUIT_ONCE_DRAWN = "motionlab.quitOnceDrawn";

  private static final long WARM_UP_DELAY_SECONDS = 2;

  private Launcher() {}

  /** Returns an exit code once the window has closed. */
  public static int open(LaunchRequest request) {
    if (SystemUtils.IS_OS_LINUX && StringUtils.isBlank(System.getenv("DISPLAY"))) {
      return refuse(System.err, "launch.no-display");
    }
    Path home;
    try {
      home = Preferences.home();
    } catch (InvalidPathException e) {
      return refuse(System.err, "launch.failed", BadInput.path(e).getMessage());
    }

    Preferences preferences = new Preferences(home);
    Options options = new Options(preferences, request.renderer());
    configure(options.renderer().get());
    CompletableFuture<Autosaver> autosaver =
        CompletableFuture.supplyAsync(() -> new Autosaver(home));
    // On a Mac, Java2D before JavaFX can leave the process with no Dock icon and no focus.
    if (!SystemUtils.IS_OS_MAC) {
      CompletableFuture<Void> unused =
          autosaver.thenAcceptAsync(
              saver ->
                  warmUp(
                      Objects.requireNonNullElse(
                          request.shown(), saver.restored().workspace().current())));
    }
    OpenedFiles openedFiles = new OpenedFiles();
    PrintStream err = System.err;
    // JavaFX prints a stack trace for each native library that it tries and does not find.
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    try {
      Platform.startup(openedFiles::listen);
    } catch (RuntimeException | LinkageError e) {
      return refuse(
          err,
          reason(String.valueOf(e.getMessage())),
          String.valueOf(e.getMessage()),
          SystemUtils.OS_NAME,
          SystemUtils.OS_ARCH);
    } finally {
      System.setErr(err);
    }
    String fontProblem = fallBackIfUnreadable();
    CompletableFuture<Integer> exitCode = new CompletableFuture<>();
    Platform.runLater(
        () -> {
          try {
            // The window is hidden while JavaFX is still taking it down. If the JVM exits before
            // JavaFX has stopped, it pulls the renderer away from under it.
            Runnable closed =
                () ->
                    Platform.runLater(
                        () -> {
                          Platform.exit();
                          exitCode.complete(0);
                        });
            WindowHost host =
                new WindowHost(
                    preferences, options, autosaver.join(), System.err::print, null, closed);
            MainWindow window = host.window();
            if (!fontProblem.isEmpty()) {
              window.app().notices().warn(fontProblem);
            }
            show(window, request);
            openedFiles.handTo(files -> host.window().open(files));
            warmUpLessons();
          } catch (RuntimeException | Error e) {
            exitCode.completeExceptionally(e);
          }
        });
    return exitCode.join();
  }

  /**
   * With no font for the language, the window opens in English. Returns what to tell the user, if
   * anything. It loads Java2D, so it waits until JavaFX has started.
   */
  private static String fallBackIfUnreadable() {
    try {
      Fonts.requireGlyphs(Languages.name(Languages.current()));
      return "";
    } catch (BadInput e) {
      Languages.use(Languages.ENGLISH);
      return BadInput.of("no-hangul").getMessage();
    }
  }

  /** Once the window has settled, so that the first visit to a lesson need not load it. */
  public static void warmUpLessons() {
    CompletableFuture.delayedExecutor(
            WARM_UP_DELAY_SECONDS, TimeUnit.SECONDS, Background.thread("warm-up"))
        .execute(
            () -> {
              Catalogue.lessons().forEach(lesson -> warmUp(Slide.opening(lesson)));
              // The editor is by far the slowest control to load.
              new CodeArea(" ").dispose();
            });
  }

  /** Loads fonts and drawing code on another core while JavaFX is still starting. */
  private static void warmUp(Slide slide) {
    PaintRequest trial =
        new PaintRequest(
            SlideRun.of(slide),
            Restrictions.NONE,
            PaintStyle.of(Theme.LIGHT),
            new Surface(300, 220, 1, 1));
    new ChartFrames().paint(trial, "", false);
    new SceneFrames().paint(trial, false, true, false);
  }

  private static void show(MainWindow window, LaunchRequest request) {
    if (Boolean.getBoolean(QUIT_ONCE_DRAWN)) {
      new AnimationTimer() {
        private int pulsesSincePainted;

        @Override
        public void handle(long nowNanos) {
          boolean painted =
              window.pictures().sceneView().frame().get().isPresent()
                  && window.pictures().chartView().frame().get().isPresent();
          // What is in the scene has been drawn by the third pulse.
          if (window.app().runs().failed().get() || (painted && ++pulsesSincePainted == 3)) {
            stop();
            System.out.println(painted ? "drawn" : "failed");
            Platform.runLater(window.stage()::hide);
          }
        }
      }.start();
    }

    window.show(request);
  }

  /** What JavaFX must be told before it starts. */
  public static void configure(Renderer renderer) {
    if (renderer == Renderer.SUBSCENE) {
      System.setProperty("prism.forceGPU", "true");
    }
    // Greyscale text matches the pictures, and has no coloured fringes on a projector.
    System.setProperty("prism.lcdtext", "false");
    // Without OpenGL, stretching a cached background costs far more than filling it afresh.
    System.setProperty(
        "prism.disableRegionCaching", Boolean.toString(renderer != Renderer.SUBSCENE));
    // JavaFX runs well from the class path, which is what lets the application be one jar.
    JAVAFX_LOG.setFilter(
        entry ->
            !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
  }

  private static String reason(String message) {
    // The jar has JavaFX for x86-64 on Linux and Windows, and for one kind of Mac.
    if (SystemUtils.IS_OS_MAC
        || !(SystemUtils.IS_OS_LINUX || SystemUtils.IS_OS_WINDOWS)
        || !Set.of("amd64", "x86_64").contains(SystemUtils.OS_ARCH)) {
      return "launch.other-system";
    }
    if (message.contains("DISPLAY")) {
      return "launch.no-display";
    }
    return SystemUtils.IS_OS_LINUX && message.matches("(?is).*(gtk|glass).*")
        ? "launch.no-gtk"
        : "launch.failed";
  }

  private static int refuse(PrintStream err, String key, Object... details) {
    err.println(UiText.TEXT.get(key, details));
    err.println(UiText.TEXT.get("launch.export-works"));
    return 1;
  }
}
