package motionlab.exercise;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.lesson.Run;
import motionlab.lesson.Task;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Series;
import motionlab.settings.Edit;
import motionlab.settings.Parameter;
import motionlab.settings.Settings;
import motionlab.slide.Presentation;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.text.BadInput;
import motionlab.text.Decimal;

/** A challenge, dealt for one seed: how it is set up, and how an answer is marked. */
public record Assignment(Lesson lesson, Challenge challenge, String seed, Task task) {
  public static final int LONGEST_SEED = 100;

  /** The meter is empty at this many times the tolerance, and full at the tolerance. */
  private static final double METER_RANGE = 100;

  /**
   * A seed is any text. Letter case, the width of its characters and spaces around it do not count.
   */
  public static Assignment deal(Lesson lesson, Challenge challenge, String typedSeed) {
    String seed = Presentation.oneLine(Decimal.plain(typedSeed));
    if (seed.isEmpty() || seed.length() > LONGEST_SEED) {
      throw new BadInput(Verdict.TEXT.get("challenge.bad-seed", LONGEST_SEED));
    }
    long number =
        seed.matches("\\d{1,18}")
            ? Long.parseLong(seed)
            : UUID.nameUUIDFromBytes(
                    java.text.Normalizer.normalize(seed, java.text.Normalizer.Form.NFC)
                        .toLowerCase(Locale.ROOT)
                        .getBytes(UTF_8))
                .getLeastSignificantBits();
    return new Assignment(lesson, challenge, seed, challenge.deal(number));
  }

  public Slide start() {
    return Slide.fresh(lesson)
        .with(task.start())
        .charting(task.chartId())
        .at(task instanceof Task.Answer answer ? answer.atSeconds() : 0);
  }

  /** The task as it was dealt, with a student's settings where it allows them. */
  public Slide attemptedWith(Settings settings) {
    return start()
        .edited(
            settings.parameters().stream()
                .filter(parameter -> restrictions().allows(parameter.name()))
                .map(parameter -> Edit.copying(settings, parameter, parameter))
                .reduce(Edit.NONE, Edit::and));
  }

  public String title() {
    return title(lesson, challenge);
  }

  public static String title(Lesson lesson, Challenge challenge) {
    return lesson
        .text()
        .get("chart-title", lesson.title(), lesson.text().get("challenge." + challenge.id()));
  }

  /** The shape of the task's curves, with no number that could give an answer away. */
  public Chart unnumberedChart() {
    Chart chart = SlideRun.of(start()).chart();
    return chart
        .withContent(
            chart.series().stream()
                .map(series -> series.label().matches(".*\\d.*") ? series.labelled("") : series)
                .toList(),
            List.of())
        .withAxes(chart.x().unnumbered(), chart.y().unnumbered());
  }

  public Restrictions restrictions() {
    if (!(task instanceof Task.Match match)) {
      return Restrictions.predicting(false);
    }
    Series target =
        Series.of(
                "target",
                Verdict.TEXT.get("challenge.target"),
                match.target().xs(),
                match.target().ys(),
                Colour.MUTED.faded(0.45))
            .as(Series.Role.GUIDE);
    return Restrictions.matching(
        match.free().stream().map(Parameter::name).collect(Collectors.toSet()), target);
  }

  /** The numbers to fill in; none in a task for the sliders. */
  public List<Task.Blank> blanks() {
    return task instanceof Task.Answer answer ? answer.blanks() : List.of();
  }

  /** How far a curve is from its target, in the chart's unit. */
  public record Closeness(double gap, double tolerance, String unit) {
    public boolean passes() {
      return gap <= tolerance;
    }

    /** From nearly 0 for far off, to 1 for a pass. */
    public double fraction() {
      return Math.max(0.02, Math.min(1, 1 - Math.log(gap / tolerance) / Math.log(METER_RANGE)));
    }

    public String text() {
      return Verdict.TEXT.get(
          "challenge.error",
          Decimal.withUnit(Decimal.significant(Decimal.snap(Math.min(gap, 1e9), 1e-6), 3), unit),
          Decimal.significant(tolerance, 3));
    }
  }

  /** Empty for a typed task. */
  public Optional<Closeness> closeness(Run attempt) {
    if (!(task instanceof Task.Match match)) {
      return Optional.empty();
    }
    Chart chart = attempt.chart(match.chartId(), 0);
    return Optional.of(new Closeness(match.error(attempt), match.tolerance(), chart.y().unit()));
  }

  /** One number for each blank, or {@link BadInput} that names the blank. */
  public List<Double> read(List<String> typed, Locale locale) {
    List<Double> numbers = new ArrayList<>();
    for (Task.Blank blank : blanks()) {
      try {
        numbers.add(Verdict.parse(typed.get(numbers.size()), blank.unit(), blank.value(), locale));
      } catch (BadInput e) {
        throw e.about(blank.label());
      }
    }
    return numbers;
  }

  /** A common mistake gets its own hint. */
  public Verdict mark(List<Double> numbers) {
    for (int i = 0; i < blanks().size(); i++) {
      Task.Blank blank = blanks().get(i);
      if (!blank.accepts(numbers.get(i))) {
        return new Verdict(
            blank
                .hintFor(numbers.get(i))
                .orElse(Verdict.TEXT.get("challenge.wrong", blank.label())),
            false);
      }
    }
    return solved();
  }

  public static Verdict solved() {
    return new Verdict(Verdict.TEXT.get("challenge.solved"), true);
  }

  public String hint(Settings attempt) {
    return task instanceof Task.Match match
        ? match.hintFor(attempt).orElse(Verdict.TEXT.get("challenge.no-hint"))
        : ((Task.Answer) task).hint();
  }

  /** The whole solution of a typed task like this one, whose answers would not pass here. */
  public String workedExample() {
    Task.Answer other =
        LongStream.range(1, 1000)
            .mapToObj(number -> (Task.Answer) challenge.deal(number))
            .filter(
                example -> !mark(example.blanks().stream().map(Task.Blank::value).toList()).right())
            .findFirst()
            .orElseThrow();
    return Verdict.TEXT.get("challenge.worked", other.prompt(), other.workedAnswer());
  }
}
