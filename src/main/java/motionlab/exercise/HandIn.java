package motionlab.exercise;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.lesson.Lesson;
import motionlab.lesson.Task;
import motionlab.settings.Parameter;
import motionlab.settings.Settings;
import motionlab.slide.Caption;
import motionlab.slide.Presentation;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.text.BadInput;
import motionlab.text.Decimal;

/**
 * A student's answer to a challenge. It holds no verdict: that is always worked out afresh.
 *
 * @param settings as the student left them; only those that the task frees count
 * @param numbers one for each blank
 * @param student their name as they typed it; may be empty
 */
public record HandIn(
    Assignment assignment, Settings settings, List<Double> numbers, String student) {
  public static final int LONGEST_NAME = 100;

  /**
   * The verdict.
   *
   * @param error how far off the answer is: of several numbers, the one furthest past its tolerance
   */
  public record Result(boolean passes, double error) {}

  public HandIn {
    student = Presentation.oneLine(student);
    if (student.length() > LONGEST_NAME) {
      throw BadInput.of("long-value", LONGEST_NAME);
    }
    if (numbers.size() != assignment.blanks().size()) {
      throw BadInput.of(
          "count", numbers.size(), assignment.blanks().size(), assignment.blanks().size());
    }
  }

  public Slide slide() {
    return assignment.attemptedWith(settings);
  }

  public HandIn signed(String name) {
    return new HandIn(assignment, settings, numbers, name);
  }

  /** Whether its lesson's pictures would give away an answer that the student has not found. */
  public boolean hidesAnswer() {
    return !assignment.mark(numbers).right();
  }

  public Result mark() {
    List<Task.Blank> blanks = assignment.blanks();
    if (blanks.isEmpty()) {
      Assignment.Closeness closeness =
          assignment.closeness(SlideRun.of(slide()).run()).orElseThrow();
      return new Result(closeness.passes(), closeness.gap());
    }
    IntToDoubleFunction error = i -> Math.abs(numbers.get(i) - blanks.get(i).value());
    int worst =
        IntStream.range(0, blanks.size())
            .boxed()
            .max(
                Comparator.comparingDouble(i -> error.applyAsDouble(i) / blanks.get(i).tolerance()))
            .orElseThrow();
    return new Result(assignment.mark(numbers).right(), error.applyAsDouble(worst));
  }

  /** The numbers, or the free settings as on the command line. */
  public String answer() {
    return Stream.concat(
            numbers.stream().map(Decimal::exact),
            filledIn()
                .map(parameter -> parameter.name() + "=" + slide().settings().text(parameter)))
        .collect(Collectors.joining(" "));
  }

  /** The same in words. */
  public String answerInWords() {
    Lesson lesson = assignment.lesson();
    return Stream.concat(
            IntStream.range(0, numbers.size())
                .mapToObj(
                    i ->
                        lesson
                            .text()
                            .get(
                                "caption.named",
                                assignment.blanks().get(i).label(),
                                Decimal.withUnit(
                                    Decimal.significant(numbers.get(i), 6),
                                    assignment.blanks().get(i).unit()))),
            filledIn().map(parameter -> Caption.of(lesson, settings, parameter)))
        .collect(Collectors.joining("\n"));
  }

  private Stream<Parameter<?>> filledIn() {
    return settings.parameters().stream()
        .filter(parameter -> assignment.restrictions().allows(parameter.name()))
        .filter(parameter -> !slide().settings().text(parameter).isEmpty());
  }
}
