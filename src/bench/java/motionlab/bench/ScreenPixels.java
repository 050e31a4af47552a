package motionlab.bench;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

/** The pixels of an Xvfb, watched from outside the program that draws them. */
final class ScreenPixels {
  private static final int ROW_STEP = 6;
  private static final long COUNT_EVERY_NANOS = 3_000_000;

  private final int width;
  private final ByteBuffer pixels;

  ScreenPixels(Path pixelFile, int width, int height) throws IOException {
    this.width = width;
    try (FileChannel file = FileChannel.open(pixelFile)) {
      long bytes = 4L * width * height;
      pixels = file.map(FileChannel.MapMode.READ_ONLY, file.size() - bytes, bytes);
    }
  }

  /**
   * By the row of the area that changes most often. A row changes at most once a picture, however
   * slowly the picture is copied.
   */
  double picturesASecond(Rectangle area, double seconds) {
    long start = System.nanoTime();
    int[] changes = new Watch(area).countChanges(seconds);
    return Arrays.stream(changes).max().orElseThrow() / (Benchmarks.millisSince(start) / 1000);
  }

  /** Every sixth row of an area, as it was last seen. */
  final class Watch {
    private final Rectangle area;
    private final ByteBuffer[] seen;

    Watch(Rectangle area) {
      this.area = area;
      seen = new ByteBuffer[area.height / ROW_STEP];
      Arrays.setAll(
          seen, row -> ByteBuffer.allocate(4 * area.width).put(0, row(row), 0, 4 * area.width));
    }

    /** For each row. */
    int[] countChanges(double seconds) {
      int[] changes = new int[seen.length];
      long start = System.nanoTime();
      while (Benchmarks.millisSince(start) < 1000 * seconds) {
        for (int row = 0; row < seen.length; row++) {
          changes[row] += hasChanged(row) ? 1 : 0;
        }
        LockSupport.parkNanos(COUNT_EVERY_NANOS);
      }
      return changes;
    }

    boolean hasChanged(int row) {
      ByteBuffer now = row(row);
      boolean changed = now.mismatch(seen[row]) >= 0;
      if (changed) {
        seen[row].put(0, now, 0, 4 * area.width);
      }
      return changed;
    }

    private ByteBuffer row(int row) {
      return pixels.slice(4 * ((area.y + row * ROW_STEP) * width + area.x), 4 * area.width);
    }
  }
}
