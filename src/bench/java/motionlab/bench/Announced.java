package motionlab.bench;

import java.awt.Rectangle;
import java.util.Arrays;
import javafx.geometry.Bounds;
import javafx.scene.Node;

/** A line by which a watched process says what it shows, and where. */
record Announced(String what, Rectangle area) {
  static void print(String what, Node watched) {
    Bounds area = BenchWindow.onScreen(watched);
    System.out.println(
        what
            + "\t"
            + (int) (area.getMinX() + 2)
            + "\t"
            + (int) (area.getMinY() + 2)
            + "\t"
            + (int) (area.getWidth() - 4)
            + "\t"
            + (int) (area.getHeight() - 4));
  }

  static Announced parse(String line, int scale) {
    String[] parts = line.split("\t", -1);
    int[] box =
        Arrays.stream(parts).skip(1).mapToInt(part -> scale * Integer.parseInt(part)).toArray();
    return new Announced(parts[0], new Rectangle(box[0], box[1], box[2], box[3]));
  }
}
