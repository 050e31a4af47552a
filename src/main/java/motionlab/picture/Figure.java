package motionlab.picture;

/**
 * A flat thing in a scene, placed in points with y down. A point is a pixel at normal text size.
 */
public sealed interface Figure {
  /** A line through x0, y0, x1, y1 and so on. */
  record Polyline(double[] xy, Colour colour, double width, Dash dash) implements Figure {}

  /** A filled polygon with the corners x0, y0, x1, y1 and so on. */
  record Polygon(double[] xy, Colour fill) implements Figure {}

  /** A rectangle with rounded corners. Either colour may be {@link Colour#NONE}. */
  record Box(Rect area, Colour fill, Colour outline, double cornerRadius) implements Figure {}

  record Dot(double x, double y, double radius, Marker marker, Colour colour) implements Figure {}

  /**
   * One line of text, centred vertically on y and kept inside the picture.
   *
   * @param anchor 0 starts it at x, 0.5 centres it there and 1 ends it there
   * @param plate what is painted behind it so that it can be read over anything
   */
  record Label(
      double x,
      double y,
      String text,
      double size,
      Colour colour,
      double anchor,
      boolean bold,
      Colour plate)
      implements Figure {
    /** The smallest size that the back row can read. */
    public static final double SIZE = 13;

    /** Starts at x. */
    public static Label at(double x, double y, String text, Colour colour) {
      return new Label(x, y, text, SIZE, colour, 0, false, Colour.NONE);
    }

    public Label centred() {
      return new Label(x, y, text, size, colour, 0.5, bold, plate);
    }

    public Label ending() {
      return new Label(x, y, text, size, colour, 1, bold, plate);
    }

    public Label strong() {
      return new Label(x, y, text, size, colour, anchor, true, plate);
    }

    public Label sized(double newSize) {
      return new Label(x, y, text, newSize, colour, anchor, bold, plate);
    }

    public Label movedTo(double newX, double newY) {
      return new Label(newX, newY, text, size, colour, anchor, bold, plate);
    }

    /** Enough room for it in most typefaces. Only the painter knows its true width. */
    public double roughWidth() {
      // Hangul is square, and Cyrillic letters are wider than Latin ones.
      double letters =
          text.chars()
              .mapToDouble(
                  letter ->
                      switch (Character.UnicodeScript.of(letter)) {
                        case HANGUL, HAN -> 1.85;
                        case CYRILLIC -> 1.15;
                        default -> 1;
                      })
              .sum();
      return (bold ? 0.56 : 0.52) * size * letters;
    }

    public Label plated() {
      return new Label(x, y, text, size, colour, anchor, bold, Colour.BACKGROUND.faded(0.85));
    }
  }

  /** Strong text in the middle of an area, wrapped, and as large as fits up to a size. */
  record Paragraph(Rect area, String text, double largestSize) implements Figure {}

  /** Says what a click would do, so it is shown in the window and left out of exports. */
  record Hint(Label label) implements Figure {}

  static Figure line(
      double x0, double y0, double x1, double y1, Colour colour, double width, Dash dash) {
    return new Polyline(new double[] {x0, y0, x1, y1}, colour, width, dash);
  }
}
