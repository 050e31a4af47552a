package motionlab.picture;

/** The shape of a dot. */
public enum Marker {
  NONE,
  CIRCLE,
  SQUARE,
  TRIANGLE,
  DIAMOND,
  HOLLOW_CIRCLE,
  HOLLOW_SQUARE,
  HOLLOW_TRIANGLE,
  HOLLOW_DIAMOND;

  public boolean hollow() {
    return name().startsWith("HOLLOW");
  }
}
