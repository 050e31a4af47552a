package motionlab.exercise;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import motionlab.lesson.Lesson;
import motionlab.lesson.Run;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.text.Decimal;
import motionlab.text.Languages;
import motionlab.text.Resources;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads a lesson's steps: their settings and checks from {@code steps.properties}, and their words
 * from {@code steps.md}.
 */
public final class Steps {
  private static final Pattern OPTION = Pattern.compile("(?m)^- (.*)\\n?");

  /** {{name/other@seconds:decimals; name=value}}, where all but the name is optional. */
  private static final Pattern FIGURE =
      Pattern.compile("\\{\\{([\\w-]+)(/other)?(?:@([\\d.]+))?(?::(\\d))?(?:;([^}]*))?}}");

  private Steps() {}

  /** Each step's words, in the present language. */
  static List<String> words(Lesson lesson) {
    return Arrays.stream(Languages.read(lesson.getClass(), "steps.md").split("(?m)^# "))
        .skip(1)
        .toList();
  }

  /**
   * The settings and checks of the step with this number, from 1, which are the same in every
   * language.
   */
  static Map<String, String> setup(Lesson lesson, int number) {
    return Resources.properties(
            Languages.resource(Languages.ENGLISH, lesson.getClass(), "steps.properties"))
        .entrySet()
        .stream()
        .filter(field -> field.getKey().startsWith(number + "."))
        .collect(
            Collectors.toMap(
                field -> StringUtils.substringAfter(field.getKey(), '.'), Map.Entry::getValue));
  }

  public static List<Step> of(Lesson lesson) {
    List<String> words = words(lesson);
    return IntStream.range(0, words.size())
        .mapToObj(i -> read(lesson, setup(lesson, i + 1), words.get(i)))
        .toList();
  }

  private static Step read(Lesson lesson, Map<String, String> setup, String words) {
    Settings settings = lesson.settings(setup.getOrDefault("set", ""));
    double atSeconds = Double.parseDouble(setup.getOrDefault("at", "0"));
    Run run = lesson.run(settings);
    UnaryOperator<String> withFigures =
        text ->
            FIGURE
                .matcher(text)
                .replaceAll(figure -> work(figure, lesson, settings, run, atSeconds));
    String text = withFigures.apply(words);
    String[] parts = text.substring(text.indexOf('\n')).split("(?m)^---$", 2);
    return new Step(
        text.lines().findFirst().orElseThrow(),
        settings,
        Optional.ofNullable(setup.get("pin")).map(pinned -> changed(lesson, settings, pinned)),
        lesson.chartId(setup.getOrDefault("chart", lesson.chartIds().get(0))),
        atSeconds,
        OPTION.matcher(parts[0]).replaceAll("").strip(),
        prediction(setup, withFigures, parts[0]),
        parts[1].strip(),
        Lesson.split(withFigures.apply(setup.getOrDefault("holds", ""))));
  }

  private static Settings changed(Lesson lesson, Settings settings, String words) {
    return lesson.change(settings, settings.parse(Lesson.split(words), Locale.ROOT));
  }

  private static Step.Prediction prediction(
      Map<String, String> fields, UnaryOperator<String> withFigures, String question) {
    String number = fields.get("number");
    if (number != null) {
      String[] parts = withFigures.apply(number).split(" ± | ", 3);
      return new Step.Guess(
          Double.parseDouble(parts[0]),
          Double.parseDouble(parts[1]),
          parts.length > 2 ? parts[2] : "");
    }
    String sketch = fields.get("sketch");
    if (sketch != null) {
      return new Step.Sketch(sketch);
    }
    return new Step.Choice(
        OPTION.matcher(question).results().map(option -> option.group(1)).toList(),
        Integer.parseInt(fields.getOrDefault("right", "0")) - 1);
  }

  /** A column of the table, a fact of the run or a parameter. */
  private static String work(
      java.util.regex.MatchResult figure,
      Lesson lesson,
      Settings stepSettings,
      Run stepRun,
      double stepSeconds) {
    String name = figure.group(1);
    double seconds = figure.group(3) == null ? stepSeconds : Double.parseDouble(figure.group(3));
    String words = figure.group(5);
    Settings settings = words == null ? stepSettings : changed(lesson, stepSettings, words);
    Run run = words == null ? stepRun : lesson.run(settings);
    Double value =
        run.columns().contains(name)
            ? Double.valueOf(run.cell(name, figure.group(2) == null ? 0 : 1, seconds))
            : run.facts(seconds).get(name);
    return Decimal.rounded(
        value != null ? value : settings.get((NumberParameter) settings.parameter(name)),
        figure.group(4) == null ? 2 : Integer.parseInt(figure.group(4)));
  }
}
