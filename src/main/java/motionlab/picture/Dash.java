package motionlab.picture;

/** How a line is broken, so that series differ in greyscale too. */
public enum Dash {
  NONE,
  SOLID,
  DASHED,
  DOTTED,
  DASH_DOT,
  LONG_DASH
}
