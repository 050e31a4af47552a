package motionlab.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.regex.Pattern;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.lesson.Task;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Works each typed challenge as a student would: from the numbers in its words, and no others. */
class PrintedNumbersTest {
  private static final int SEEDS = 200;
  private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])-?\\d+(\\.\\d+)?");

  /** The numbers are those of the prompt and the blanks, in their order. */
  private static double[] workedByHand(String challenge, double[] n) {
    return switch (challenge) {
      case "divide gap" -> of(n[1] * (1 - Math.pow(1 - 1 / n[2], n[3])));
      case "divide halves" -> of(Math.log(0.5) / Math.log(1 - 1 / n[0]) / n[1]);
      case "shift stop" -> of(Math.max(0, n[1] - (Math.pow(2, n[2]) - 1)));
      case "linear end" -> of(n[1] / n[2] / n[3] * Math.ceil(n[2] * n[3] - 1e-9));
      case "linear lerp" -> of(n[0] + (n[1] - n[0]) * n[3] / n[2]);
      case "ease-in-out by-hand" ->
          of(4 * n[1] / (n[2] * n[2]), 12 * n[1] / Math.pow(n[2] * n[3], 2));
      case "ease-in-out braking" -> of(n[1] * (1 - 2 * Math.pow(1 - n[3] / n[2], 2)));
      case "spring by-hand" -> of(Math.pow(2 * Math.PI * n[0] / n[3], 2) * n[2]);
      case "spring limit" -> of(Math.PI * n[2] / (Math.hypot(n[3], 1) - n[3]));
      case "easing mirror" -> of(1 - Math.pow(1 - n[4] / n[3], n[0]));
      case "easing smooth" -> of(3 * Math.pow(n[5] / n[4], 2) - 2 * Math.pow(n[5] / n[4], 3));
      case "your-code by-hand" -> of(n[2] * (1 - Math.pow(1 - n[0] / n[3], 2)));
      case "jump design" ->
          of(2 * n[0] / n[1], 2 * n[0] / (n[1] * n[1]), n[0] - n[0] / (n[1] * n[2]));
      case "follow trail" -> of(n[0] * (n[2] - 1) / n[3], n[0] * (n[2] - 1) / n[4]);
      case "shake alias" -> of(Math.abs(n[0] - n[1] * Math.rint(n[0] / n[1])));
      case "trauma pile-up" -> {
        double trauma = Math.min(1, Math.max(0, n[0] - n[2] / n[3]) + n[0]);
        yield of(trauma, n[4] * trauma * trauma);
      }
      case "blend shares" -> {
        double overhead = Math.min(1, (n[4] - n[2]) / n[3]);
        double aim = Math.min(1, n[4] / n[1]) * (1 - overhead);
        yield of(overhead, aim, 1 - overhead - aim);
      }
      case "swirl land" -> {
        double radius = Math.hypot(n[0], n[1]);
        double angle =
            Math.atan2(n[1], n[0]) + Math.toRadians(n[2] * (n[3] + (n[4] - n[3]) * radius / n[5]));
        yield of(radius * Math.cos(angle), radius * Math.sin(angle));
      }
      case "morph vertex" -> {
        double factor = 1 - n[5] + n[5] * (25 - n[1]) / 50;
        yield of(n[0] * factor, n[2] * factor);
      }
      case "rotation short-way" -> of(Math.abs(Math.IEEEremainder(n[1] - n[0], 360)) * n[3] / n[2]);
      default -> throw new AssertionError("Work " + challenge + " by hand here");
    };
  }

  private static double[] of(double... answers) {
    return answers;
  }

  @ParameterizedTest
  @MethodSource("motionlab.Fixtures#namedLessons")
  void theKeyFollowsFromTheNumbersAsPrinted(Lesson lesson) {
    for (Challenge challenge : lesson.challenges()) {
      for (int seed = 0; seed < SEEDS && challenge.deal(seed) instanceof Task.Answer task; seed++) {
        double[] printed =
            NUMBER
                .matcher(task.prompt() + task.blanks().stream().map(Task.Blank::label).toList())
                .results()
                .mapToDouble(found -> Double.parseDouble(found.group()))
                .toArray();
        assertThat(task.blanks().stream().mapToDouble(Task.Blank::value).toArray())
            .as(task.prompt())
            .containsExactly(
                workedByHand(lesson.id() + " " + challenge.id(), printed),
                within(task.blanks().get(0).tolerance() / 20));
      }
    }
  }
}
