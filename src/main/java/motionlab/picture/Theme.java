package motionlab.picture;

/** The kinds of background that a picture is drawn for. */
public enum Theme {
  LIGHT,
  DARK,
  HIGH_CONTRAST,
  /** Black and grey on white paper. */
  PRINT
}
