package motionlab.kit;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import motionlab.picture.Colour;
import motionlab.picture.Handle;
import motionlab.settings.Edit;
import motionlab.settings.Event;
import motionlab.settings.EventsParameter;
import motionlab.settings.Settings;

/** Handles on a chart over time that move events, such as hits and pushes. */
public record EventHandles(EventsParameter events, Settings settings) {
  /** More would hide the curves. */
  private static final int MOST_HANDLES = 12;

  /** A handle at the height y for each of the first events. */
  public List<Handle> at(double y, Function<Event, Colour> colour) {
    List<Event> listed = settings.get(events);
    return IntStream.range(0, Math.min(MOST_HANDLES, events.marked(settings).size()))
        .mapToObj(
            i ->
                new Handle(
                    prefix() + i,
                    listed.get(i).seconds(),
                    y,
                    Handle.Freedom.SIDEWAYS,
                    colour.apply(listed.get(i))))
        .toList();
  }

  public boolean owns(String handleId) {
    return handleId.startsWith(prefix());
  }

  public Edit drag(String handleId, double seconds) {
    int index = Integer.parseInt(handleId.substring(prefix().length()));
    List<Event> listed = settings.get(events);
    // The event may have been removed since its handle was drawn.
    return index < listed.size()
        ? events.replacing(
            settings, index, listed.get(index).movedTo(EventsParameter.TIME.snap(seconds)))
        : Edit.NONE;
  }

  private String prefix() {
    return events.name() + ":";
  }
}
