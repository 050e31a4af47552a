package motionlab.lessons.shake;

import java.util.ArrayList;
import java.util.List;
import motionlab.kit.EventHandles;
import motionlab.kit.stage.ShakeSetup;
import motionlab.picture.Colour;
import motionlab.picture.Handle;
import motionlab.settings.Edit;
import motionlab.settings.Settings;

/**
 * What can be dragged on the charts: the hits, the end of the decay, and each wave in the spectrum.
 */
record ShakeHandles(Settings settings) {
  /** The hits stand at the height of the envelope's peak. */
  List<Handle> overTime(double peak) {
    List<Handle> handles = new ArrayList<>(hits().at(peak, hit -> Colour.TEXT));
    if (!handles.isEmpty()) {
      handles.add(
          new Handle(
              ShakeSetup.DECAY.name(),
              lastHitSeconds() + settings.get(ShakeSetup.DECAY),
              0,
              Handle.Freedom.SIDEWAYS,
              ShakeSetup.DECAY.colour()));
    }
    return handles;
  }

  List<Handle> inSpectrum() {
    return WaveRow.unmuted(settings).stream()
        .map(
            row ->
                new Handle(
                    row.id(),
                    settings.get(row.freq()),
                    settings.get(row.amp()),
                    Handle.Freedom.BOTH,
                    row.colour()))
        .toList();
  }

  Edit drag(String handleId, double x, double y) {
    if (hits().owns(handleId)) {
      return hits().drag(handleId, x);
    }
    return WaveRow.ALL.stream()
        .filter(row -> row.id().equals(handleId))
        .findFirst()
        .map(row -> Edit.of(row.freq(), row.freq().snap(x)).and(row.amp(), row.amp().snap(y)))
        .orElseGet(() -> Edit.of(ShakeSetup.DECAY, ShakeSetup.DECAY.snap(x - lastHitSeconds())));
  }

  private double lastHitSeconds() {
    return ShakeLesson.HITS.lastSeconds(settings);
  }

  private EventHandles hits() {
    return new EventHandles(ShakeLesson.HITS, settings);
  }
}
