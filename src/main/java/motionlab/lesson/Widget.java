package motionlab.lesson;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;
import motionlab.settings.ChoiceParameter;
import motionlab.settings.Edit;
import motionlab.settings.FlagParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Parameter;
import motionlab.settings.Settings;
import motionlab.settings.TextParameter;

/**
 * One control, in no toolkit's terms. A widget with an id is labelled by the lesson's texts {@code
 * widget.ID} and {@code widget.ID.help}.
 */
public sealed interface Widget {
  /** The parameters that it sets. */
  default List<Parameter<?>> parameters() {
    return List.of();
  }

  static Single of(Parameter<?> parameter) {
    return new Single(parameter, settings -> true);
  }

  /** The usual control for a parameter of its kind. */
  record Single(Parameter<?> parameter, Predicate<Settings> shown) implements Widget {
    public Single shownIf(Predicate<Settings> condition) {
      return new Single(parameter, condition);
    }

    @Override
    public List<Parameter<?>> parameters() {
      return List.of(parameter);
    }
  }

  /** One slider with two thumbs. */
  record Range(String id, NumberParameter low, NumberParameter high) implements Widget {
    @Override
    public List<Parameter<?>> parameters() {
      return List.of(low, high);
    }
  }

  /**
   * Like rows, of which the first {@code count} are in use. The user adds and removes them in
   * place.
   */
  record Rows(String id, NumberParameter count, List<Row> rows) implements Widget {
    /** Three sliders at most fit side by side. */
    public record Row(List<NumberParameter> numbers, FlagParameter muted) {
      List<Parameter<?>> parameters() {
        return Stream.<Parameter<?>>concat(numbers.stream(), Stream.of(muted)).toList();
      }
    }

    @Override
    public List<Parameter<?>> parameters() {
      return firstRows(rows.size());
    }

    /** The count, and the parameters of the rows in use. */
    public List<Parameter<?>> inUse(Settings settings) {
      return firstRows(settings.whole(count));
    }

    /** The rows below move up, and the one that falls out of use gets its defaults back. */
    public Edit removing(Settings settings, int index) {
      int last = settings.whole(count) - 1;
      Edit edit = Edit.of(count, (double) last);
      for (int row = index; row <= last; row++) {
        List<Parameter<?>> cells = rows.get(row).parameters();
        for (int cell = 0; cell < cells.size(); cell++) {
          edit =
              edit.and(
                  row == last
                      ? Edit.resetting(cells.get(cell))
                      : Edit.copying(
                          settings, rows.get(row + 1).parameters().get(cell), cells.get(cell)));
        }
      }
      return edit;
    }

    private List<Parameter<?>> firstRows(int howMany) {
      return Stream.<Parameter<?>>concat(
              Stream.of(count),
              rows.stream().limit(howMany).flatMap(row -> row.parameters().stream()))
          .toList();
    }
  }

  /** A choice among curves over 0 to 1, each shown as a small live graph. */
  record Gallery(
      ChoiceParameter choice,
      BiFunction<Settings, String, DoubleUnaryOperator> curve,
      ToDoubleBiFunction<Settings, Double> progressAtSeconds)
      implements Widget {
    @Override
    public List<Parameter<?>> parameters() {
      return List.of(choice);
    }
  }

  /** A slider that moves the playhead by another measure than time. The scale is not a setting. */
  record Scrubber(
      NumberParameter scale, ToDoubleBiFunction<Settings, Double> valueAtSeconds, Seek seek)
      implements Widget {
    /** The time, near the present one, at which the measure has the value. */
    @FunctionalInterface
    public interface Seek {
      double secondsFor(Settings settings, double nowSeconds, double value);
    }
  }

  /** Buttons side by side. */
  record Buttons(List<Action> actions) implements Widget {
    public Buttons(Action... actions) {
      this(List.of(actions));
    }
  }

  /**
   * A button and its key, a capital letter or a digit.
   *
   * @param held false: the edit is given the playhead's time, once. True: while paused, it is given
   *     the seconds that have passed, again and again for as long as the button is down
   */
  record Action(String id, char key, boolean held, BiFunction<Settings, Double, Edit> edit) {}

  /**
   * The user's code, with its reading and sliders. It stands for all that {@link Lesson#editor}
   * sets.
   */
  record Code(TextParameter values, List<TextParameter> others) implements Widget {
    @Override
    public List<Parameter<?>> parameters() {
      return Stream.<Parameter<?>>concat(others.stream(), Stream.of(values)).toList();
    }
  }

  /** Text that follows the settings, with a button that copies it. */
  record Copyable(String id, Function<Settings, String> text) implements Widget {}
}
