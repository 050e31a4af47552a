package motionlab.exercise;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.lesson.Task;
import motionlab.settings.NumberParameter;
import motionlab.text.BadInput;
import motionlab.text.Progress;

/** One student's worksheet: every typed challenge of some lessons, dealt from one seed. */
public record Sheet(int number, String seed, List<Assignment> assignments) {
  public static final NumberParameter COUNT = NumberParameter.whole("count", 30, 1, 1000, "");

  /** After this many seeds in a row that repeat a sheet, the tasks count as used up. */
  private static final int MOST_REPEATS = 2000;

  /**
   * No two are alike. The seeds are the numbers from 1 that give a new sheet, after the set's own
   * seed and a hyphen if it has one.
   */
  public static List<Sheet> deal(
      List<Lesson> lessons, int count, String setSeed, Progress progress) {
    Map<Lesson, List<Challenge>> typed = new LinkedHashMap<>();
    lessons.forEach(
        lesson ->
            typed.put(
                lesson,
                lesson.challenges().stream()
                    .filter(challenge -> challenge.deal(0) instanceof Task.Answer)
                    .toList()));
    String prefix = setSeed.isBlank() ? "" : setSeed.strip() + "-";
    List<Sheet> sheets = new ArrayList<>();

    Set<List<String>> asked = new HashSet<>();
    int repeats = 0;
    for (int attempt = 1; sheets.size() < count; attempt++) {
      String seed = prefix + attempt;
      List<Assignment> assignments =
          typed.entrySet().stream()
              .flatMap(
                  lesson ->
                      lesson.getValue().stream()
                          .map(challenge -> Assignment.deal(lesson.getKey(), challenge, seed)))
              .toList();
      if (asked.add(assignments.stream().map(assignment -> assignment.task().prompt()).toList())) {
        sheets.add(new Sheet(sheets.size() + 1, assignments.get(0).seed(), assignments));
        repeats = 0;
      } else if (++repeats == MOST_REPEATS) {
        throw new BadInput(Verdict.TEXT.get("worksheet.too-few", sheets.size()));
      }
      progress.reached((double) sheets.size() / count);
    }
    return sheets;
  }
}
