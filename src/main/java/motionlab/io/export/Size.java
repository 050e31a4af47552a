package motionlab.io.export;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import motionlab.picture.Rect;
import motionlab.text.BadInput;

/** The size of an exported picture, in pixels. */
public record Size(int width, int height) {
  public static final int SHORTEST_SIDE = 16;
  public static final int LONGEST_SIDE = 8192;
  public static final Size SLIDE = new Size(1920, 1080);
  public static final Size ANIMATION = new Size(960, 540);

  /** Every picture is laid out on a page of this many square points, whatever its pixels. */
  private static final double PAGE_AREA = 800 * 450;

  private static final Pattern WRITTEN =
      Pattern.compile("\\s*(\\d{1,9})\\s*[xX×*]\\s*(\\d{1,9})\\s*");

  public Size {
    if (Math.min(width, height) < SHORTEST_SIDE || Math.max(width, height) > LONGEST_SIDE) {
      throw BadInput.of("size", width + "x" + height, SHORTEST_SIDE, LONGEST_SIDE);
    }
  }

  public static Size parse(String text) {
    Matcher sides = WRITTEN.matcher(text);
    if (!sides.matches()) {
      throw BadInput.of("size", BadInput.quote(text), SHORTEST_SIDE, LONGEST_SIDE);
    }
    return new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
  }

  public double pixelsPerPoint() {
    return Math.sqrt(width * (double) height / PAGE_AREA);
  }

  public Rect page() {
    return new Rect(0, 0, width / pixelsPerPoint(), height / pixelsPerPoint());
  }

  @Override
  public String toString() {
    return width + "x" + height;
  }
}
