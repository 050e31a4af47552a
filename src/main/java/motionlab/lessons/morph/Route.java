package motionlab.lessons.morph;

import static motionlab.lessons.morph.MorphLesson.ROUTE;
import static motionlab.lessons.morph.MorphLesson.SHUFFLE;
import static motionlab.lessons.morph.MorphLesson.TEXT;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import motionlab.math.Legs;
import motionlab.math.Morph;
import motionlab.math.MorphVolume;
import motionlab.math.Vertices;
import motionlab.settings.Settings;

/** The shapes that a run walks through, with each leg's morph and volume. */
record Route(List<Geometry.Stop> stops, List<Morph> morphs, List<MorphVolume> volumes) {
  /** Shuffling affects the end of every leg, and each leg starts where the last one ended. */
  static Route of(Settings settings, Geometry geometry) {
    List<Geometry.Stop> stops = new ArrayList<>();
    List<Morph> morphs = new ArrayList<>();
    List<MorphVolume> volumes = new ArrayList<>();
    for (String shape : settings.get(ROUTE)) {
      stops.add(new Geometry.Stop(shape, settings.get(SHUFFLE) && !stops.isEmpty()));
    }
    for (int leg = 0; leg < stops.size() - 1; leg++) {
      morphs.add(geometry.morph(stops.get(leg), stops.get(leg + 1)));
      volumes.add(geometry.volume(stops.get(leg), stops.get(leg + 1)));
    }
    return new Route(stops, morphs, volumes);
  }

  Vertices shapeAt(Legs.Place place) {
    return morphs.get(place.leg()).at(place.mix());
  }

  double volumeAt(Legs.Place place) {
    return volumes.get(place.leg()).at(place.mix());
  }

  /** How much of the blend comes from stops of a kind. */
  double share(Legs.Place place, Predicate<Geometry.Stop> kind) {
    return Morph.lerp(
        kind.test(stops.get(place.leg())) ? 1 : 0,
        kind.test(stops.get(place.leg() + 1)) ? 1 : 0,
        Math.max(0, Math.min(1, place.mix())));
  }

  String label(int stop) {
    return TEXT.get(
        stops.get(stop).shuffled() ? "shuffled" : "unshuffled",
        TEXT.get("option." + stops.get(stop).shape()));
  }
}
