package motionlab.settings;

import java.util.Locale;
import motionlab.text.BadInput;

/**
 * One setting of a lesson. It is declared once, and yields its control, its command-line word, its
 * validation, its saved form and its row in the docs. Its label and help are the lesson's texts
 * {@code param.NAME} and {@code param.NAME.help}.
 */
public sealed interface Parameter<T>
    permits NumberParameter,
        FlagParameter,
        ChoiceParameter,
        ListParameter,
        TextParameter,
        EventsParameter,
        NameParameter,
        ModelParameter {
  String name();

  T initial();

  /** Reads what a person typed, or throws {@link BadInput}. */
  T parse(String text, Locale locale);

  /** Text that {@link #parse} reads as the same value. */
  String format(T value);

  /** What it accepts, in a few words. */
  String accepts();

  /** Throws {@link BadInput} for a value that code made and that is past the limits. */
  default void check(T value) {}
}
