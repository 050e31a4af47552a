package motionlab.app;

import java.util.List;
import motionlab.lesson.Lesson;
import motionlab.slide.Slide;

/**
 * How far a student has come with one task.
 *
 * @param typed what stands in its blanks
 * @param checked whether they have asked to have just that marked
 */
public record Attempt(
    String challengeId, String seed, Slide slide, List<String> typed, boolean checked) {
  boolean isAt(Lesson lesson, String otherChallengeId, String otherSeed) {
    return slide.lesson() == lesson
        && challengeId.equals(otherChallengeId)
        && seed.equalsIgnoreCase(otherSeed);
  }
}
