package motionlab.lessons.rotation;

import java.util.Locale;
import motionlab.picture.Dash;
import motionlab.picture.Ink;
import motionlab.picture.Marker;

/** The three ways to get from one orientation to another. */
enum Way {
  EULER(Ink.VERMILION, Dash.SOLID, Marker.CIRCLE),
  NLERP(Ink.GREEN, Dash.DASHED, Marker.TRIANGLE),
  SLERP(Ink.BLUE, Dash.SOLID, Marker.SQUARE);

  @SuppressWarnings("ImmutableEnumChecker") // a record of three ints
  final Ink ink;

  final Dash dash;
  final Marker marker;

  Way(Ink ink, Dash dash, Marker marker) {
    this.ink = ink;
    this.dash = dash;
    this.marker = marker;
  }

  /** The name of its column and of its series. */
  String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  String label() {
    return RotationLesson.TEXT.get("way." + id());
  }
}
