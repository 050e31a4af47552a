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

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import motionlab.lesson.CodeEditor;
import motionlab.lesson.Lesson;
import motionlab.picture.Colour;
import motionlab.script.Reading;
import motionlab.script.Redaction;
import motionlab.script.Refusal;
import motionlab.settings.Edit;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.settings.TextParameter;
import motionlab.text.BadInput;
import motionlab.text.Decimal;
import motionlab.text.Languages;
import org.apache.commons.lang3.StringUtils;

/** Typing, the reading and the sliders of Your code. */
final class YourCodeEditor implements CodeEditor {
  static final List<Sheet> SHEETS =
      List.of(
          new Sheet(CODE, CODE_DRAFT, Colour.CLASSIC),
          new Sheet(OTHER_CODE, OTHER_DRAFT, Colour.CORRECTED));

  private static final int MOST_SLIDERS = 40;
  private static final Recent<Remedy> REMEDIES = new Recent<>(1);

  private final Lesson lesson;

  YourCodeEditor(Lesson lesson) {
    this.lesson = lesson;
  }

  @Override
  public List<Sheet> sheets() {
    return SHEETS;
  }

  @Override
  public Edit typing(Settings settings, Sheet sheet, String text, boolean pasted) {
    Edit edit = Edit.of(sheet.code(), text).and(sheet.draft(), "");
    if (sheet.code().equals(CODE) && pasted) {
      edit =
          edit.and(OTHER_CODE, "")
              .and(OTHER_DRAFT, "")
              .and(FOLLOW, "")
              .and(AXIS, "")
              .and(YourCodeLesson.TRIAL, "");
    } else if (sheet.code().equals(CODE) && !settings.get(OTHER_CODE).isEmpty()) {
      // Naming the example beside it keeps it there.
      edit = edit.and(Edit.copying(settings, OTHER_CODE, OTHER_CODE));
    }
    try {
      lesson.change(settings, edit);
      return edit;
    } catch (BadInput e) {
      Edit draft = Edit.of(sheet.draft(), StringUtils.left(text, TextParameter.LONGEST - 1) + "\n");
      return pasted && sheet.code().equals(CODE) ? draft.and(OTHER_CODE, "") : draft;
    }
  }

  @Override
  public Optional<Problem> problem(Settings settings, Sheet sheet) {
    if (settings.get(sheet.draft()).isEmpty()) {
      return Optional.empty();
    }
    String text = sheet.text(settings);
    try {
      Rule.of(settings.with(sheet.code(), text), sheet.code());
      lesson.change(settings, Edit.of(sheet.code(), text));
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
  public List<Slider> sliders(Settings settings) {
    Map<String, Slider> sliders = new LinkedHashMap<>();
    for (Rule rule : Rule.allOf(settings)) {
      Reading reading = rule.reading();
      for (Reading.Input input : reading.inputs()) {
        double value = rule.setup().values().getOrDefault(input.name(), input.initial());
        String label =
            TEXT.get(
                "slider." + input.role().name().toLowerCase(Locale.ROOT),
                reading.spelling(input.name()));
        if (Double.isFinite(input.initial())) {
          sliders.putIfAbsent(
              input.name(),
              new Slider(
                  scale(input),
                  value,
                  label,
                  input.role() == Reading.Role.GUESS,
                  rule.script().code().equals(settings.get(CODE)) ? input.line() : 0));
        }
      }
    }
    return sliders.values().stream().limit(MOST_SLIDERS).toList();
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
  public void checkValues(Settings settings) {
    List<Rule> rules = Rule.allOf(settings);
    for (String name : Values.parse(settings.get(VALUES)).keySet()) {
      if (rules.stream().noneMatch(rule -> rule.reading().takesValue(name))) {
        throw new BadInput(TEXT.get("bad.value", BadInput.quote(name)));
      }
    }
  }

  @Override
  public Review review(Settings settings) {
    return new Reports(settings, Rule.of(settings, CODE)).review();
  }

  @Override
  public Remedy cure(Settings settings) {
    Rule rule = Rule.of(settings, CODE);
    return REMEDIES.get(
        List.of(rule.judge(), Languages.current()), () -> new Reports(settings, rule).remedy());
  }

  @Override
  public List<String> report(Settings settings, Sheet sheet) {
    return settings.get(sheet.code()).isBlank()
        ? List.of()
        : new Reports(settings, Rule.of(settings, sheet.code())).report();
  }

  @Override
  public Edit forPicture(Settings settings) {
    Edit edit = Edit.of(CODE_DRAFT, "").and(OTHER_DRAFT, "");
    for (TextParameter code : List.of(CODE, OTHER_CODE)) {
      if (!settings.get(code).isBlank()) {
        Rule rule = Rule.of(settings, code);
        edit = edit.and(code, Redaction.of(rule.script(), rule::judge));
        // What is cut may be all that showed its engine.
        String engine = rule.script().engineId();
        if (!Rule.of(settings.with(edit), code).script().engineId().equals(engine)) {
          edit = edit.and(YourCodeLesson.ENGINE, engine);
        }
      }
    }
    return edit;
  }
}
