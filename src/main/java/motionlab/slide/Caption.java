package motionlab.slide;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import motionlab.lesson.Lesson;
import motionlab.lesson.Section;
import motionlab.lesson.Timing;
import motionlab.lesson.Widget;
import motionlab.settings.ChoiceParameter;
import motionlab.settings.Event;
import motionlab.settings.EventsParameter;
import motionlab.settings.FlagParameter;
import motionlab.settings.ListParameter;
import motionlab.settings.Model;
import motionlab.settings.NumberParameter;
import motionlab.settings.Parameter;
import motionlab.settings.Settings;
import motionlab.settings.TextParameter;
import motionlab.text.CodeText;
import motionlab.text.Decimal;
import org.apache.commons.lang3.StringUtils;

/**
 * States a slide's settings in words, for under an exported picture. It names no file of the
 * user's.
 */
public final class Caption {
  private static final int MOST_EVENTS = 8;
  private static final int MOST_UNCHANGED = 4;
  private static final int LONGEST_TEXT = 80;

  private final Lesson lesson;
  private final Settings settings;

  private Caption(Lesson lesson, Settings settings) {
    this.lesson = lesson;
    this.settings = settings;
  }

  /**
   * The first controls that a lesson opens with, its events, and whatever else is not at its
   * default.
   */
  public static String of(Slide slide) {
    return !slide.hasLesson() ? "" : new Caption(slide.lesson(), slide.settings()).whole();
  }

  public static String of(Lesson lesson, Settings settings, Parameter<?> parameter) {
    return new Caption(lesson, settings).state(parameter);
  }

  /** What some settings have that others do not. */
  static String differences(Lesson lesson, Settings settings, Settings others) {
    return settings.differingFrom(others).stream()
        .filter(
            parameter -> !parameter.equals(Timing.SPAN_GROWS) && !TextParameter.isDraft(parameter))
        .map(new Caption(lesson, settings)::state)
        .collect(Collectors.joining(", "));
  }

  private String whole() {
    Set<Parameter<?>> changed = new HashSet<>(settings.differingFrom(lesson.defaults()));
    List<String> parts = new ArrayList<>();
    for (Section section : lesson.sections()) {
      for (Widget widget : section.widgets()) {
        boolean inView =
            section.startsOpen()
                && section.shown().test(settings)
                && !(widget instanceof Widget.Single single && !single.shown().test(settings));
        if (widget instanceof Widget.Rows rows) {
          IntStream.range(0, settings.whole(rows.count()))
              .forEach(row -> parts.add(state(rows, row)));
          continue;
        }
        widget.parameters().stream()
            .filter(
                parameter ->
                    !(parameter instanceof TextParameter text)
                        || text.kind() == TextParameter.Kind.WORDS)
            .filter(
                parameter ->
                    !Set.of(Timing.FPS.name(), Timing.OTHER_FPS.name(), Timing.SPAN_GROWS.name())
                        .contains(parameter.name()))
            .filter(
                parameter ->
                    lesson.shapesPicture(
                        parameter,
                        settings,
                        changed.contains(parameter)
                            || (!isOff(parameter)
                                && ((inView && parts.size() < MOST_UNCHANGED)
                                    || parameter instanceof EventsParameter))))
            .forEach(parameter -> parts.add(state(parameter)));
      }
    }
    List<String> rates =
        Timing.clocks(settings, 1).stream().map(clock -> number(clock.fps(), "")).toList();
    String first = parts.isEmpty() ? lesson.title() : parts.remove(0);
    parts.add(
        0,
        lesson
            .text()
            .get(
                rates.size() == 1 ? "caption.rate" : "caption.rates",
                first,
                rates.get(0),
                rates.get(rates.size() - 1)));
    return String.join("  ·  ", parts);
  }

  private boolean isOff(Parameter<?> parameter) {
    Object value = settings.get(parameter);
    return value.equals(false)
        || value.equals("")
        || value.equals(List.of())
        || value.equals(Model.NONE)
        || (parameter.equals(Timing.HITCH) && value.equals(0.0));
  }

  private String state(Widget.Rows rows, int index) {
    Widget.Rows.Row row = rows.rows().get(index);
    return lesson
        .text()
        .get(
            "caption.named",
            unbroken(lesson.rowLabel(rows, index)),
            settings.get(row.muted())
                ? lesson.text().get("caption.muted")
                : row.numbers().stream()
                    .map(number -> number(settings.get(number), number.unit()))
                    .collect(Collectors.joining(", ")));
  }

  private String state(Parameter<?> parameter) {
    String label = lesson.fullLabel(parameter);
    if (parameter instanceof NumberParameter number) {
      return unbroken(
          lesson.text().get("caption.number", label, number(settings.get(number), number.unit())));
    }
    if (parameter instanceof FlagParameter flag) {
      return settings.get(flag) ? label : lesson.text().get("caption.off", label);
    }
    if (parameter instanceof EventsParameter events && !isOff(events)) {
      List<Event> all = events.inOrder(settings);
      String listed =
          all.stream()
              .limit(MOST_EVENTS)
              .map(event -> unbroken(describe(lesson, events, event)))
              .collect(Collectors.joining(", "));
      return lesson
          .text()
          .get(
              "caption.named",
              label,
              all.size() > MOST_EVENTS
                  ? lesson.text().get("caption.more", listed, all.size())
                  : listed);
    }
    return lesson.text().get("caption.named", label, words(parameter));
  }

  private String words(Parameter<?> parameter) {
    if (isOff(parameter)) {
      return lesson.text().get("none");
    }
    if (parameter instanceof ChoiceParameter choice) {
      return lesson.optionLabel(settings.get(choice));
    }
    if (parameter instanceof TextParameter text) {
      // A line of code says what it does. A piece of a script does not, and may be private.
      String line = StringUtils.normalizeSpace(CodeText.bare(settings.get(text)));
      return text.kind() == TextParameter.Kind.CODE && line.length() > LONGEST_TEXT
          ? lesson.text().get("caption.own")
          : StringUtils.abbreviate(line, "…", LONGEST_TEXT);
    }
    if (parameter instanceof ListParameter list) {
      return settings.get(list).stream().map(lesson::optionLabel).collect(Collectors.joining(", "));
    }
    // What is left came from the user's files, whose names are theirs to give away.
    return lesson.text().get("caption.own");
  }

  /** Such as "Aim at 0.5 s". */
  public static String describe(Lesson lesson, EventsParameter events, Event event) {
    String time = number(event.seconds(), "s");
    return switch (events.form()) {
      case TIME -> time;
      case WORD -> lesson.text().get("caption.event", lesson.optionLabel(event.word()), time);
      case KEY ->
          lesson
              .text()
              .get(
                  "caption.key",
                  lesson.text().get("key." + event.word()),
                  number(event.heldSeconds(), "s"),
                  time);
      case POINT ->
          lesson
              .text()
              .get(
                  "caption.event",
                  "(" + number(event.x(), "") + ", " + number(event.y(), "") + ")",
                  time);
    };
  }

  private static String number(double value, String unit) {
    return unbroken(Decimal.typeset(Decimal.withUnit(Decimal.significant(value, 6), unit)));
  }

  private static String unbroken(String text) {
    return text.replace(' ', '\u00a0');
  }
}
