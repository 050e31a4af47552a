package motionlab.slide;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import motionlab.lesson.Timing;
import motionlab.lesson.Widget;
import motionlab.settings.ModelParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Parameter;
import motionlab.settings.Settings;
import motionlab.text.Decimal;
import motionlab.text.Messages;
import org.apache.commons.lang3.StringUtils;

/** States a slide's settings in a line, for under an exported picture. */
public final class Caption {
  private static final int LONGEST_VALUE = 90;

  private Caption() {}

  /**
   * The controls that a lesson opens with, the frame rate, and whatever else is not at its default.
   */
  public static String of(Slide slide) {
    Settings settings = slide.settings();
    Set<String> stated = new HashSet<>(Set.of(Timing.FPS.name()));
    settings
        .differingFrom(slide.lesson().defaults())
        .forEach(parameter -> stated.add(parameter.name()));
    stated.remove(Timing.SPAN_GROWS.name());
    slide.lesson().sections().stream()
        .filter(section -> section.startsOpen() && section.shown().test(settings))
        .flatMap(section -> section.widgets().stream())
        .flatMap(widget -> inUse(widget, settings).stream())
        .filter(
            parameter ->
                !settings.text(parameter).isEmpty() && !settings.get(parameter).equals(false))
        .forEach(parameter -> stated.add(parameter.name()));
    return listing(
        settings,
        settings.parameters().stream()
            .filter(parameter -> stated.contains(parameter.name()))
            .toList(),
        "  ·  ");
  }

  private static List<Parameter<?>> inUse(Widget widget, Settings settings) {
    if (widget instanceof Widget.Rows rows) {
      return rows.inUse(settings);
    }
    return widget instanceof Widget.Single single && !single.shown().test(settings)
        ? List.of()
        : widget.parameters();
  }

  static String listing(Settings settings, List<Parameter<?>> parameters, String separator) {
    // No-break spaces keep a name and its value on one line.
    return parameters.stream()
        .map(parameter -> parameter.name() + "\u00a0=\u00a0" + value(settings, parameter))
        .collect(Collectors.joining(separator));
  }

  private static String value(Settings settings, Parameter<?> parameter) {
    if (parameter instanceof NumberParameter number) {
      return Decimal.withUnit(
              Decimal.significant(settings.get(number), 9),
              number.unit().equals("fps") ? "" : number.unit())
          .replace(' ', '\u00a0');
    }
    // A model is named without its folder, which may tell who the user is.
    String text =
        parameter instanceof ModelParameter model
            ? settings.get(model).name()
            : settings.text(parameter);
    return text.isEmpty()
        ? Messages.COMMON.get("none")
        : StringUtils.abbreviate(text.replaceAll("\\p{Cc}", " "), "…", LONGEST_VALUE);
  }
}
