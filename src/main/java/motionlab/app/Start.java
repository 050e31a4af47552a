package motionlab.app;

/** What the playback does when something is put on the stage. */
public enum Start {
  /** Plays by itself, if its lesson does. */
  PLAYING,
  /** Stands still until the user does something, and then plays once. */
  WAITING,
  /** Stands still until the user presses Play. */
  PAUSED
}
