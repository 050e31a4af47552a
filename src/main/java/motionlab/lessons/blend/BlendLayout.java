package motionlab.lessons.blend;

import motionlab.picture.Rect;

/**
 * The large view, with the small one and the stack beside or under it, so that neither hides it.
 */
record BlendLayout(Rect large, Rect small, Rect diagram) {
  private static final double GAP = 4;

  /** The field of view is horizontal, so a wider view would cut the player off at its foot. */
  private static final double WIDEST_ASPECT = 1.2;

  private static final double SIDE_BY_SIDE_ASPECT = 0.92;

  static BlendLayout of(Rect area) {
    double width = area.width();
    double height = area.height();
    if (width > SIDE_BY_SIDE_ASPECT * height) {
      double left = Math.rint(Math.min(0.62 * width, WIDEST_ASPECT * height));
      double diagram = Math.rint(Math.max(84, 0.32 * height));
      return new BlendLayout(
          new Rect(0, 0, left - GAP, height),
          new Rect(left, 0, width - left, height - diagram),
          new Rect(left, height - diagram, width - left, diagram));
    }
    double top = Math.rint(Math.max(0.66 * height, width / WIDEST_ASPECT));
    double middle = Math.rint(width / 2);
    return new BlendLayout(
        new Rect(0, 0, width, top - GAP),
        new Rect(middle, top, width - middle, height - top),
        new Rect(0, top, middle, height - top));
  }
}
