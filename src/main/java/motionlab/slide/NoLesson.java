package motionlab.slide;

import java.util.List;
import motionlab.lesson.Challenge;
import motionlab.lesson.Clock;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Snippet;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.ScenePicture;
import motionlab.picture.Working;
import motionlab.settings.Settings;
import motionlab.text.Messages;

/** Stands in for the lesson of a slide that has only words: nothing to set, and nothing to show. */
final class NoLesson extends Lesson {
  static final Lesson INSTANCE = new NoLesson();

  private static final class Still implements Run {
    @Override
    public List<Clock> clocks() {
      return List.of(new Clock(1, 0, 0, 1));
    }

    @Override
    public List<String> columns() {
      return List.of();
    }

    @Override
    public double[] cells(int clockIndex, int frame) {
      return new double[0];
    }

    @Override
    public Chart chart(String id, double seconds) {
      return Chart.of("", new Axis("", "", 0, 1), new Axis("", "", 0, 1), List.of());
    }

    @Override
    public ScenePicture scene(SceneRequest request) {
      return ScenePicture.flat(List.of());
    }

    @Override
    public List<Working> workings(double seconds) {
      return List.of(Working.of("", "", ""));
    }

    @Override
    public Snippet snippet() {
      throw new UnsupportedOperationException("Words have no code");
    }
  }

  private NoLesson() {
    super("text", Group.INTERPOLATION, Messages.COMMON.behind(NoLesson.class), List.of());
  }

  @Override
  public Run run(Settings settings) {
    return new Still();
  }

  @Override
  public List<String> chartIds() {
    return List.of("none");
  }

  @Override
  public List<Preset> presets() {
    return List.of();
  }

  @Override
  public List<Challenge> challenges() {
    return List.of();
  }

  @Override
  public boolean playsByItself() {
    return false;
  }
}
