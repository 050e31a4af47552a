package motionlab.kit.level;

import motionlab.picture.Rect;

/**
 * The level through a camera: from tiles, with y up, to the points of a picture.
 *
 * @param cameraLine where the camera's y is in the picture. Its x is in the middle
 */
public record LevelView(
    Rect area, double cameraX, double cameraY, double cameraLine, double pointsPerTile) {
  public static final double TILES_WIDE = 16;

  /**
   * A view from (0, 0) that is 16 tiles wide, or more in a picture too low for that.
   *
   * @param tilesAbove how much must fit above the camera's y
   * @param shareBelow the part of the picture that lies below it
   */
  public static LevelView of(Rect area, double tilesAbove, double shareBelow) {
    double above = (1 - shareBelow) * area.height();
    return new LevelView(
        area, 0, 0, area.y() + above, Math.min(area.width() / TILES_WIDE, above / tilesAbove));
  }

  public LevelView from(double newCameraX, double newCameraY) {
    return new LevelView(area, newCameraX, newCameraY, cameraLine, pointsPerTile);
  }

  public double x(double tilesX) {
    return area.centreX() + (tilesX - cameraX) * pointsPerTile;
  }

  public double y(double tilesY) {
    return cameraLine - (tilesY - cameraY) * pointsPerTile;
  }

  public double points(double tiles) {
    return tiles * pointsPerTile;
  }

  /** From the camera to either side of the picture. */
  public double tilesAside() {
    return area.width() / 2 / pointsPerTile;
  }

  /** From the camera to the top of the picture. */
  public double tilesAbove() {
    return (cameraLine - area.y()) / pointsPerTile;
  }

  /** Whether anything within a margin of this x can be seen. */
  boolean sees(double tilesX, double marginTiles) {
    return Math.abs(tilesX - cameraX) <= tilesAside() + marginTiles;
  }

  /** The view of a layer further off, which passes at this share of the ground's speed. */
  LevelView distant(double share) {
    return from(cameraX * share, cameraY * share);
  }
}
