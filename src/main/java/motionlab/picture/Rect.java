package motionlab.picture;

/** An area in points, from the top left of a picture, with y down. */
public record Rect(double x, double y, double width, double height) {
  public double right() {
    return x + width;
  }

  public double bottom() {
    return y + height;
  }

  public double centreX() {
    return x + width / 2;
  }

  public double centreY() {
    return y + height / 2;
  }

  public boolean contains(double pointX, double pointY) {
    return pointX >= x && pointX <= right() && pointY >= y && pointY <= bottom();
  }

  public static Rect around(double centreX, double centreY, double width, double height) {
    return new Rect(centreX - width / 2, centreY - height / 2, width, height);
  }

  public boolean overlaps(Rect other) {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }

  /** 0 for a point inside. */
  public double distanceTo(double pointX, double pointY) {
    return Math.hypot(
        Math.max(0, Math.max(x - pointX, pointX - right())),
        Math.max(0, Math.max(y - pointY, pointY - bottom())));
  }

  public Rect inset(double margin) {
    return new Rect(
        x + margin, y + margin, Math.max(1, width - 2 * margin), Math.max(1, height - 2 * margin));
  }
}
