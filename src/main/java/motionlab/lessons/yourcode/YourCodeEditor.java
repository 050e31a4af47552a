package motionlab.lessons.yourcode;

import static motionlab.lessons.yourcode.YourCodeLesson.AXES;
import static motionlab.lessons.yourcode.YourCodeLesson.AXIS;
import static motionlab.lessons.yourcode.YourCodeLesson.CODE;
import static motionlab.lessons.yourcode.YourCodeLesson.CODE_DRAFT;
import static motionlab.lessons.yourcode.YourCodeLesson.FOLLOW;
import static motionlab.lessons.yourcode.YourCodeLesson.OTHER_CODE;
import static motionlab.lessons.yourcode.YourCodeLesson.OTHER_DRAFT;
import static motionlab.lessons.yourcode.YourCodeLesson.TARGET_NAME;
import static motionlab.lessons.yourcode.YourCodeLesson.TEXT;
import static motionlab.lessons.yourcode.YourCodeLesson.VALUES;
import static motionlab.lessons.yourcode.YourCodeLesson.VALUE_COLOUR;
import static motionlab.lessons.yourcode.YourCodeLesson.hasExampleBeside;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.lesson.CodeEditor;
import motionlab.lesson.Lesson;
import motionlab.lesson.Timing;
import motionlab.picture.Colour;
import motionlab.script.Reading;
import motionlab.script.Refusal;
import motionlab.settings.Edit;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.settings.TextParameter;
import motionlab.text.BadInput;
import motionlab.text.Decimal;
import org.apache.commons.lang3.StringUtils;

/** Typing, the reading and the sliders of Your code. */
final class YourCodeEditor implements CodeEditor {
  private static final List<Page> PAGES =
      List.of(
          new Page(CODE, CODE_DRAFT, Colour.CLASSIC),
          new Page(OTHER_CODE, OTHER_DRAFT, Colour.CORRECTED));

  private final Lesson lesson;

  YourCodeEditor(Lesson lesson) {
    this.lesson = lesson;
  }

  @Override
  public List<Page> pages() {
    return PAGES;
  }

  @Override
  public Edit typing(Settings settings, Page page, String text, boolean pasted) {
    Edit edit = Edit.of(page.code(), text).and(page.draft(), "");
    // Naming the example beside it keeps it there.
    if (!pasted && page.code().equals(CODE) && !settings.get(OTHER_CODE).isEmpty()) {
      edit = edit.and(Edit.copying(settings, OTHER_CODE, OTHER_CODE));
    }
    try {
      lesson.change(settings, edit);
      return edit;
    } catch (BadInput e) {
      Edit draft = Edit.of(page.draft(), StringUtils.left(text, TextParameter.LONGEST - 1) + "\n");
      return pasted && page.code().equals(CODE) && hasExampleBeside(settings)
          ? draft.and(OTHER_CODE, "")
          : draft;
    }
  }

  @Override
  public Optional<Problem> problem(Settings settings, Page page) {
    if (settings.get(page.draft()).isEmpty()) {
      return Optional.empty();
    }
    String text = page.text(settings);
    try {
      Rule.of(settings.with(page.code(), text), page.code());
      lesson.change(settings, Edit.of(page.code(), text));
      return Optional.empty();
    } catch (Refusal e) {
      return Optional.of(new Problem(e.span().start(), e.span().end(), e.placedIn(text)));
    } catch (BadInput e) {
      return Optional.of(new Problem(0, 0, e.getMessage()));
    }
  }

  @Override
  public List<Pick> picks(Settings settings) {
    Reading reading = Rule.of(settings, CODE).reading();
    return Stream.of(
            new Pick(FOLLOW, reading.followed(), reading.followable()),
            new Pick(TARGET_NAME, reading.target(), reading.possibleTargets()),
            new Pick(AXIS, reading.axis(), reading.axis().isEmpty() ? List.of() : AXES))
        .filter(pick -> !pick.options().isEmpty())
        .toList();
  }

  @Override
  public List<String> reading(Settings settings, Page page, boolean withPicks) {
    if (settings.get(page.code()).isBlank()) {
      return List.of();
    }
    Rule rule = Rule.of(settings, page.code());
    Reading reading = rule.reading();
    String start = Decimal.significant(rule.start().position(), 6);
    List<String> sentences = new ArrayList<>();
    sentences.add(
        TEXT.get(
            withPicks ? "reading.drawn" : "reading.start",
            reading.spelling(reading.followed()),
            start));
    if (withPicks) {
      sentences.add(
          reading.target().isEmpty()
              ? TEXT.get("reading.no-target")
              : TEXT.get(
                  "reading.target",
                  reading.spelling(reading.target()),
                  Decimal.significant(rule.target(), 6)));
      if (!reading.axis().isEmpty()) {
        sentences.add(TEXT.get("reading.axis", reading.axis()));
      }
    }
    sentences.add(
        reading.dtNames().isEmpty()
            ? TEXT.get("reading.no-dt")
            : TEXT.get("reading.dt", spelled(reading, reading.dtNames())));
    if (!reading.timeNames().isEmpty()) {
      sentences.add(TEXT.get("reading.time", spelled(reading, reading.timeNames())));
    }
    if (rule.fixedFps() > 0) {
      sentences.add(TEXT.get("reading.fixed", rule.fixedFps()));
    }
    if (!guesses(reading).isEmpty()) {
      sentences.add(TEXT.get("reading.guesses", spelled(reading, guesses(reading))));
    }
    if (!reading.skippedLines().isEmpty()) {
      sentences.add(TEXT.get("reading.skipped", ranges(reading.skippedLines())));
    }
    return sentences;
  }

  @Override
  public List<Slider> sliders(Settings settings) {
    Map<String, Slider> sliders = new LinkedHashMap<>();
    for (Rule rule : Rule.allOf(settings)) {
      Reading reading = rule.reading();
      for (Reading.Input input : reading.inputs()) {
        double value =
            rule.values().entrySet().stream()
                .filter(entry -> reading.key(entry.getKey()).equals(input.name()))
                .map(Map.Entry::getValue)
                .reduce(input.initial(), (earlier, later) -> later);
        String label =
            TEXT.get(
                "slider." + input.role().name().toLowerCase(Locale.ROOT),
                reading.spelling(input.name()));
        if (Double.isFinite(input.initial())) {
          sliders.putIfAbsent(
              input.name(),
              new Slider(scale(input), value, label, input.role() == Reading.Role.GUESS));
        }
      }
    }
    return List.copyOf(sliders.values());
  }

  /** A round range with room on both sides of the code's value, which holds still in a drag. */
  static NumberParameter scale(Reading.Input input) {
    double size = Math.abs(input.initial());
    double end =
        size == 0
            ? 100
            : size < 1 && size > 0.01
                ? 1
                : size == 1
                    ? 10
                    : Double.parseDouble(
                        Decimal.significant(Math.min(1e9, 4 * Math.max(1e-9, size)), 1));
    double step =
        Double.parseDouble(Decimal.significant(Math.pow(10, Math.floor(Math.log10(end)) - 2), 1));
    return NumberParameter.of(
            input.name(),
            input.initial(),
            input.initial() > 0 ? 0 : -end,
            input.initial() < 0 ? 0 : end,
            step,
            "")
        .limits(-Math.max(1e9, size), Math.max(1e9, size))
        .coloured(VALUE_COLOUR);
  }

  @Override
  public Edit sliding(Settings settings, String name, double value) {
    Map<String, Double> values = Values.parse(settings.get(VALUES));
    values.remove(name);
    values.put(name, value);
    return Edit.of(VALUES, Values.format(values));
  }

  @Override
  public Optional<Edit> cure(Settings settings) {
    return Cure.of(settings).map(cure -> Edit.of(OTHER_CODE, cure).and(OTHER_DRAFT, ""));
  }

  @Override
  public Edit settled(Settings settings) {
    return settingGuesses(settings).and(CODE_DRAFT, "").and(OTHER_DRAFT, "");
  }

  private static Edit settingGuesses(Settings settings) {
    Map<String, Double> values = Values.parse(settings.get(VALUES));
    Rule.allOf(settings)
        .forEach(rule -> guesses(rule.reading()).forEach(name -> values.put(name, 1.0)));
    Reading reading = Rule.of(settings, CODE).reading();
    Edit edit =
        values.equals(Values.parse(settings.get(VALUES)))
            ? Edit.NONE
            : Edit.of(VALUES, Values.format(values));
    return reading.followIsGuess() ? edit.and(FOLLOW, reading.followed()) : edit;
  }

  @Override
  public void refuseGuesses(Settings settings) {
    List<Rule> rules = Rule.allOf(settings);
    for (String name : rules.get(0).values().keySet()) {
      if (rules.stream().noneMatch(rule -> rule.reading().takesValue(name))) {
        throw new BadInput(TEXT.get("bad.value", BadInput.quote(name)));
      }
    }
    Edit guessed = settingGuesses(settings);
    if (guessed.sets(FOLLOW)) {
      throw new BadInput(TEXT.get("bad.no-follow", settings.with(guessed).get(FOLLOW)));
    }
    if (guessed.sets(VALUES)) {
      String names =
          rules.stream()
              .flatMap(rule -> guesses(rule.reading()).stream())
              .distinct()
              .collect(Collectors.joining(", "));
      throw new BadInput(TEXT.get("bad.no-value", names, settings.with(guessed).get(VALUES)));
    }
  }

  @Override
  public List<String> verdict(Settings settings, Page page) {
    return settings.get(page.code()).isBlank()
        ? List.of()
        : new RateVerdict(
                Rule.of(settings, page.code()),
                settings.get(Timing.FPS),
                YourCodeRun.span(settings))
            .sentences();
  }

  private static List<String> guesses(Reading reading) {
    return reading.inputs().stream()
        .filter(input -> input.role() == Reading.Role.GUESS)
        .map(Reading.Input::name)
        .toList();
  }

  private static String spelled(Reading reading, List<String> names) {
    return names.stream().map(reading::spelling).collect(Collectors.joining(", "));
  }

  /** Such as 3, 7–9. */
  private static String ranges(List<Integer> lines) {
    StringBuilder text = new StringBuilder();
    for (int line : lines) {
      if (!lines.contains(line - 1)) {
        text.append(text.isEmpty() ? "" : ", ").append(line);
      } else if (!lines.contains(line + 1)) {
        text.append('–').append(line);
      }
    }
    return text.toString();
  }
}
