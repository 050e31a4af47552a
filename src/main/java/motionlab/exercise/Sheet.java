package motionlab.exercise;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.lesson.Task;
import motionlab.lessons.Catalogue;
import motionlab.settings.NumberParameter;
import motionlab.text.BadInput;
import motionlab.text.Progress;
import org.apache.commons.lang3.RandomStringUtils;

/** One student's worksheet: some typed challenges, dealt from one seed. */
public record Sheet(int number, String seed, List<Assignment> assignments) {
  public static final NumberParameter COUNT = NumberParameter.whole("count", 30, 1, 1000, "");

  /** After this many seeds in a row that repeat a sheet, the tasks count as used up. */
  private static final int MOST_REPEATS = 2000;

  /** A challenge that is answered with numbers. */
  public record Question(Lesson lesson, Challenge challenge) {
    public static List<Question> allOf(Lesson lesson) {
      return lesson.challenges().stream()
          .filter(challenge -> challenge.deal(0) instanceof Task.Answer)
          .map(challenge -> new Question(lesson, challenge))
          .toList();
    }

    /** Each word is LESSON:CHALLENGE, or a lesson's id for all of its questions. */
    public static List<Question> named(List<String> words) {
      Set<String> seen = new HashSet<>();
      return words.stream()
          .flatMap(word -> named(word).stream())
          .filter(one -> seen.add(one.id()))
          .toList();
    }

    public String id() {
      return lesson.id() + ":" + challenge.id();
    }

    private static List<Question> named(String word) {
      String[] parts = word.split(":", 2);
      List<Question> all = allOf(Catalogue.lesson(parts[0]));
      List<Question> chosen =
          all.stream()
              .filter(one -> parts.length == 1 || one.challenge.id().equalsIgnoreCase(parts[1]))
              .toList();
      if (chosen.isEmpty()) {
        throw BadInput.unknown("challenge", word, all.stream().map(Question::id).toList());
      }
      return chosen;
    }
  }

  /** Too many to try, so that no student can deal the key again. */
  public static String randomSeed() {
    return RandomStringUtils.secure().next(10, "abcdefghjkmnpqrstuvwxyz");
  }

  /**
   * No two are alike. The seeds are the numbers from 1 that give a new sheet, after the set's own
   * seed and a hyphen if it has one.
   */
  public static List<Sheet> deal(
      List<Question> questions, int count, String setSeed, Progress progress) {
    String prefix = setSeed.isBlank() ? "" : setSeed.strip() + "-";
    List<Sheet> sheets = new ArrayList<>();
    Set<List<String>> asked = new HashSet<>();
    int repeats = 0;
    for (int attempt = 1; sheets.size() < count; attempt++) {
      String seed = prefix + attempt;
      List<Assignment> assignments =
          questions.stream()
              .map(one -> Assignment.deal(one.lesson(), one.challenge(), seed))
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
