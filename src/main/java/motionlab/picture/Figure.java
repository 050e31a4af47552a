package motionlab.picture;

/**
 * A flat thing in a scene, placed in points with y down. A point is a pixel at normal text size.
 */
public sealed interface Figure {
  /** A line through x0, y0, x1, y1 and so on. */
  record Polyline(double[] xy, Ink ink, double width, Dash dash) implements Figure {}

  /** A filled polygon with the corners x0, y0, x1, y1 and so on. */
  record Polygon(double[] xy, Ink fill) implements Figure {}

  /** A rectangle with rounded corners. Either ink may be {@link Ink#NONE}. */
  record Box(Rect area, Ink fill, Ink outline, double cornerRadius) implements Figure {}

  record Dot(double x, double y, double radius, Marker marker, Ink ink) implements Figure {}

  /**
   * One line of text, centred vertically on y and kept inside the picture.
   *
   * @param anchor 0 starts it at x, 0.5 centres it there and 1 ends it there
   * @param plate what is painted behind it so that it can be read over anything
   */
  record Label(
      double x, double y, String text, double size, Ink ink, double anchor, boolean bold, Ink plate)
      implements Figure {
    /** The smallest size that the back row can read. */
    public static final double SIZE = 13;

    /** Starts at x. */
    public static Label at(double x, double y, String text, Ink ink) {
      return new Label(x, y, text, SIZE, ink, 0, false, Ink.NONE);
    }

    public Label centred() {
      return new Label(x, y, text, size, ink, 0.5, bold, plate);
    }

    public Label ending() {
      return new Label(x, y, text, size, ink, 1, bold, plate);
    }

    public Label strong() {
      return new Label(x, y, text, size, ink, anchor, true, plate);
    }

    public Label sized(double newSize) {
      return new Label(x, y, text, newSize, ink, anchor, bold, plate);
    }

    public Label plated() {
      return new Label(x, y, text, size, ink, anchor, bold, Ink.PAPER.faded(0.85));
    }
  }

  /** Says what a click would do, so it is shown in the window and left out of exports. */
  record Hint(Label label) implements Figure {}

  static Figure line(double x0, double y0, double x1, double y1, Ink ink, double width, Dash dash) {
    return new Polyline(new double[] {x0, y0, x1, y1}, ink, width, dash);
  }
}
