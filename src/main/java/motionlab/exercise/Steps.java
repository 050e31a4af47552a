package motionlab.exercise;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import motionlab.lesson.Lesson;
import motionlab.lesson.Run;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.text.Decimal;
import motionlab.text.Resources;

/** Reads a lesson's {@code steps.md}. The format is in docs/architecture.md. */
public final class Steps {
  private static final Pattern OPTION = Pattern.compile("(?m)^- \\[([ x])] (.*)\\n?");

  /** {{name/other@seconds:decimals; name=value}}, where all but the name is optional. */
  private static final Pattern FIGURE =
      Pattern.compile("\\{\\{([\\w-]+)(/other)?(?:@([\\d.]+))?(?::(\\d))?(?:;([^}]*))?}}");

  private Steps() {}

  public static String source(Lesson lesson) {
    return Resources.read(lesson.getClass(), "steps.md");
  }

  public static List<Step> of(Lesson lesson) {
    return Arrays.stream(source(lesson).split("(?m)^# "))
        .skip(1)
        .map(text -> read(lesson, text))
        .toList();
  }

  private static Step read(Lesson lesson, String source) {
    Map<String, String> setup = fields(source);
    Settings settings = lesson.settings(setup.getOrDefault("set", ""));
    double atSeconds = Double.parseDouble(setup.getOrDefault("at", "0"));
    Run run = lesson.run(settings);
    String text =
        FIGURE.matcher(source).replaceAll(figure -> work(figure, lesson, settings, run, atSeconds));
    String[] parts = text.substring(text.indexOf("\n\n")).split("(?m)^---$", 2);
    Map<String, String> fields = fields(text);
    return new Step(
        text.lines().findFirst().orElseThrow(),
        settings,
        Optional.ofNullable(setup.get("pin")).map(words -> changed(lesson, settings, words)),
        lesson.chartId(setup.getOrDefault("chart", lesson.chartIds().get(0))),
        atSeconds,
        OPTION.matcher(parts[0]).replaceAll("").strip(),
        prediction(fields, parts[0]),
        parts[1].strip(),
        Lesson.split(fields.getOrDefault("holds", "")));
  }

  private static Settings changed(Lesson lesson, Settings settings, String words) {
    return lesson.change(settings, settings.parse(Lesson.split(words), Locale.ROOT));
  }

  private static Map<String, String> fields(String step) {
    return step.lines()
        .skip(1)
        .takeWhile(line -> !line.isBlank())
        .map(line -> line.split(": ", 2))
        .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
  }

  private static Step.Prediction prediction(Map<String, String> fields, String question) {
    String number = fields.get("number");
    if (number != null) {
      String[] parts = number.split(" ± | ", 3);
      return new Step.Guess(
          Double.parseDouble(parts[0]),
          Double.parseDouble(parts[1]),
          parts.length > 2 ? parts[2] : "");
    }
    String sketch = fields.get("sketch");
    if (sketch != null) {
      return new Step.Sketch(sketch);
    }
    List<java.util.regex.MatchResult> options = OPTION.matcher(question).results().toList();
    return new Step.Choice(
        options.stream().map(option -> option.group(2)).toList(),
        options.stream().map(option -> option.group(1)).toList().indexOf("x"));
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
