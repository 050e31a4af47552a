package motionlab.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;

/** An Xvfb whose pixels can be watched from outside the program that draws them. */
final class VirtualScreen implements AutoCloseable {
  private static final int ROW_STEP = 6;
  private static final long LOOK_EVERY_NANOS = 3_000_000;

  private final Path folder = Files.createTempDirectory("motionlab-bench");
  private final int width;
  private final Process server;
  private final String display;
  private final ByteBuffer pixels;

  VirtualScreen(int width, int height) throws IOException {
    this.width = width;
    server =
        new ProcessBuilder(
                "Xvfb",
                // The pointer is taken off and put back at each picture, which would count twice.
                "-nocursor",
                "-displayfd",
                "1",
                "-screen",
                "0",
                width + "x" + height + "x24",
                "-fbdir",
                folder.toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    display = ":" + server.inputReader(UTF_8).readLine();
    try (FileChannel file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
      pixels =
          file.map(
              FileChannel.MapMode.READ_ONLY,
              file.size() - 4L * width * height,
              4L * width * height);
    }
  }

  ProcessBuilder process(List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command);
    builder
        .environment()
        .putAll(Map.of("DISPLAY", display, "MOTIONLAB_HOME", folder.resolve("home").toString()));
    return builder;
  }

  /**
   * By the row of the area that changes most often. A row changes at most once a picture, however
   * slowly the picture is copied.
   */
  double picturesASecond(Rectangle area, double seconds) {
    int rows = area.height / ROW_STEP;
    int[] changes = new int[rows];
    ByteBuffer[] seen = new ByteBuffer[rows];
    Arrays.setAll(
        seen, row -> ByteBuffer.allocate(4 * area.width).put(0, row(area, row), 0, 4 * area.width));
    long start = System.nanoTime();
    while (Benchmarks.millisSince(start) < 1000 * seconds) {
      for (int row = 0; row < rows; row++) {
        ByteBuffer now = row(area, row);
        if (now.mismatch(seen[row]) >= 0) {
          seen[row].put(0, now, 0, 4 * area.width);
          changes[row]++;
        }
      }
      java.util.concurrent.locks.LockSupport.parkNanos(LOOK_EVERY_NANOS);
    }
    return Arrays.stream(changes).max().orElseThrow() / (Benchmarks.millisSince(start) / 1000);
  }

  private ByteBuffer row(Rectangle area, int row) {
    return pixels.slice(4 * ((area.y + row * ROW_STEP) * width + area.x), 4 * area.width);
  }

  @Override
  public void close() {
    server.destroy();
    FileUtils.deleteQuietly(folder.toFile());
  }
}
