package motionlab.lessons.rotation;

import java.util.Locale;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Marker;

/** The three ways to get from one orientation to another. */
enum Way {
  EULER(Colour.VERMILION, Dash.SOLID, Marker.CIRCLE),
  NLERP(Colour.GREEN, Dash.DASHED, Marker.TRIANGLE),
  SLERP(Colour.BLUE, Dash.SOLID, Marker.SQUARE);

  @SuppressWarnings("ImmutableEnumChecker") // a record of three ints
  final Colour colour;

  final Dash dash;
  final Marker marker;

  Way(Colour colour, Dash dash, Marker marker) {
    this.colour = colour;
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
