package motionlab.lessons.trauma;

import java.util.Locale;
import motionlab.picture.Colour;

/** The three angles that the noise shakes. */
enum CameraAngle {
  YAW(0),
  PITCH(1),
  ROLL(2);

  final int axis;

  CameraAngle(int axis) {
    this.axis = axis;
  }

  /** Its column and its series. */
  String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  Colour colour() {
    return switch (this) {
      case YAW -> Colour.ORANGE;
      case PITCH -> Colour.BLUE;
      case ROLL -> Colour.TEXT;
    };
  }
}
