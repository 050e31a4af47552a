package motionlab.bench;

import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.event.KeyEvent;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import motionlab.text.Decimal;

/**
 * Plays with real keys at 1920 × 1080, and watches the screen from another process: how soon a key
 * shows, and how many pictures come at the start and the end of a minute.
 */
public final class PlayTime {
  private static final int WIDTH = 1920;
  private static final int HEIGHT = 1080;
  private static final int PRESSES = 40;
  private static final double COUNTED_SECONDS = 10;

  private final ScreenPixels pixels;
  private final Robot robot = new Robot();
  private final Random random = new Random(1);

  private PlayTime(Path pixelFile) throws Exception {
    pixels = new ScreenPixels(pixelFile, WIDTH, HEIGHT);
    // With no window manager, keys go to the window under the pointer.
    robot.mouseMove(WIDTH / 2, 4);
  }

  static void report() throws Exception {
    try (VirtualScreen screen = new VirtualScreen(WIDTH, HEIGHT)) {
      List<String> options = List.of("-Dlesson=" + System.getProperty("lesson", ""));
      Benchmarks.succeed(
          screen
              .process(Benchmarks.java(options, PlayTime.class, screen.pixelFile().toString()))
              .inheritIO());
    }
  }

  public static void main(String[] arguments) throws Exception {
    PlayTime player = new PlayTime(Path.of(arguments[0]));
    List<Double> bareMillis;
    double bareRate;
    try (Shown shown = Shown.open(PlayWindow.COLOUR_ON_KEY)) {
      bareMillis = player.sortedMillisToShow(shown.area());
    }
    try (Shown shown = Shown.open(PlayWindow.NEW_PICTURES)) {
      bareRate = player.pixels.picturesASecond(shown.area(), COUNTED_SECONDS);
    }
    for (String id : PlayWindow.lessonIds()) {
      try (Shown shown = Shown.open(id)) {
        List<Double> millis = player.sortedMillisToShow(shown.area());
        for (int percentile : new int[] {50, 95}) {
          int rank = PRESSES * percentile / 100 - 1;
          double refreshesMore =
              (millis.get(rank) - bareMillis.get(rank)) / Benchmarks.REFRESH_MILLIS;
          Benchmarks.row(
              id
                  + ", from a key to the pixel, percentile "
                  + percentile
                  + " ("
                  + Decimal.fixed(refreshesMore, 2)
                  + " refreshes more)",
              millis.get(rank),
              bareMillis.get(rank),
              "ms");
        }
        player.playAMinute(id, shown.area(), bareRate);
      }
    }
    System.exit(0);
  }

  private record Shown(Process process, Rectangle area) implements AutoCloseable {
    static Shown open(String what) throws Exception {
      Process process =
          new ProcessBuilder(Benchmarks.java(List.of(), PlayWindow.class, what))
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
      return new Shown(
          process,
          Announced.parse(process.inputReader(StandardCharsets.UTF_8).readLine(), 1).area());
    }

    @Override
    public void close() {
      process.destroyForcibly().onExit().join();
    }
  }

  /**
   * Each press comes from rest, at any phase of the display. Rows that change unasked, as a clock's
   * do, are not looked at.
   */
  private List<Double> sortedMillisToShow(Rectangle area) {
    List<Double> millis = new ArrayList<>();
    // The first play gives the scene the whole stage, which changes every row.
    tap(KeyEvent.VK_ENTER, 20);
    robot.delay(1500);
    for (int press = 0; press < PRESSES; press++) {
      tap(KeyEvent.VK_ENTER, 20);
      robot.delay(500 + random.nextInt(50));
      ScreenPixels.Watch watch = pixels.new Watch(area);
      int[] changes = watch.countChanges(0.25);
      int[] still = IntStream.range(0, changes.length).filter(row -> changes[row] == 0).toArray();
      long start = System.nanoTime();
      robot.keyPress(KeyEvent.VK_RIGHT);
      while (IntStream.of(still).noneMatch(watch::hasChanged)) {
        if (Benchmarks.millisSince(start) > 2000) {
          throw new IllegalStateException("The key changed nothing");
        }
        LockSupport.parkNanos(500_000);
      }
      millis.add(Benchmarks.millisSince(start));
      robot.keyRelease(KeyEvent.VK_RIGHT);
    }
    return millis.stream().sorted().toList();
  }

  private void playAMinute(String id, Rectangle area, double bareRate) {
    tap(KeyEvent.VK_ENTER, 20);
    CompletableFuture<Void> counted =
        CompletableFuture.runAsync(
            () -> {
              Benchmarks.row(
                  id + ", the first ten seconds",
                  pixels.picturesASecond(area, COUNTED_SECONDS),
                  bareRate,
                  "pictures/s");
              robot.delay(39_500);
              Benchmarks.row(
                  id + ", the last ten seconds",
                  pixels.picturesASecond(area, COUNTED_SECONDS),
                  bareRate,
                  "pictures/s");
            });
    for (int turn = 0; !counted.isDone(); turn++) {
      int way = turn % 2 == 0 ? KeyEvent.VK_RIGHT : KeyEvent.VK_LEFT;
      robot.keyPress(way);
      tap(KeyEvent.VK_SPACE, 150);
      robot.delay(600);
      robot.keyRelease(way);
    }
    counted.join();
  }

  private void tap(int key, int millis) {
    robot.keyPress(key);
    robot.delay(millis);
    robot.keyRelease(key);
  }
}
