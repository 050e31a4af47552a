package motionlab.lessons;

import java.util.List;
import motionlab.lesson.Lesson;
import motionlab.lessons.blend.BlendLesson;
import motionlab.lessons.divide.DivideLesson;
import motionlab.lessons.easeinout.EaseInOutLesson;
import motionlab.lessons.easing.EasingLesson;
import motionlab.lessons.follow.FollowLesson;
import motionlab.lessons.jump.JumpLesson;
import motionlab.lessons.linear.LinearLesson;
import motionlab.lessons.morph.MorphLesson;
import motionlab.lessons.rotation.RotationLesson;
import motionlab.lessons.shake.ShakeLesson;
import motionlab.lessons.shift.ShiftLesson;
import motionlab.lessons.spring.SpringLesson;
import motionlab.lessons.swirl.SwirlLesson;
import motionlab.lessons.trauma.TraumaLesson;
import motionlab.lessons.yourcode.YourCodeLesson;
import motionlab.text.BadInput;

/** Every lesson, in the order of the sidebar. */
public final class Catalogue {
  private static final List<Lesson> LESSONS =
      List.of(
          new DivideLesson(),
          new ShiftLesson(),
          new LinearLesson(),
          new EaseInOutLesson(),
          new SpringLesson(),
          new EasingLesson(),
          new YourCodeLesson(),
          new JumpLesson(),
          new FollowLesson(),
          new ShakeLesson(),
          new TraumaLesson(),
          new BlendLesson(),
          new SwirlLesson(),
          new MorphLesson(),
          new RotationLesson());

  private Catalogue() {}

  public static List<Lesson> lessons() {
    return LESSONS;
  }

  public static List<String> ids() {
    return LESSONS.stream().map(Lesson::id).toList();
  }

  /**
   * The lesson that a person means, in any letter case; or {@link BadInput} with the nearest id.
   */
  public static Lesson lesson(String id) {
    return LESSONS.stream()
        .filter(lesson -> lesson.id().equalsIgnoreCase(id.strip()))
        .findFirst()
        .orElseThrow(() -> BadInput.unknown("lesson", id, ids()));
  }
}
