package motionlab.lesson;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import motionlab.settings.Parameter;
import motionlab.settings.Settings;

/** A titled group of controls. Its title is the lesson's text {@code section.ID}. */
public record Section(
    String id, boolean startsOpen, List<Widget> widgets, Predicate<Settings> shown) {
  public static Section open(String id, Parameter<?>... parameters) {
    return new Section(id, true, List.of(), settings -> true).plus(parameters);
  }

  public static Section folded(String id, Parameter<?>... parameters) {
    return open(id, parameters).folded();
  }

  public Section folded() {
    return new Section(id, false, widgets, shown);
  }

  public Section plus(Parameter<?>... parameters) {
    return plus(Arrays.stream(parameters).map(Widget::of).toArray(Widget[]::new));
  }

  public Section plus(Widget... more) {
    return new Section(
        id, startsOpen, Stream.concat(widgets.stream(), Arrays.stream(more)).toList(), shown);
  }

  public Section shownIf(Predicate<Settings> condition) {
    return new Section(id, startsOpen, widgets, condition);
  }
}
