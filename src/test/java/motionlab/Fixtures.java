package motionlab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import motionlab.exercise.Restrictions;
import motionlab.lesson.Lesson;
import motionlab.lesson.Run;
import motionlab.lessons.Catalogue;
import motionlab.picture.Theme;
import motionlab.render.ChartFrames;
import motionlab.render.PaintRequest;
import motionlab.render.SceneFrames;
import motionlab.render.Surface;
import motionlab.render.raster.PaintStyle;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import org.junit.jupiter.api.Named;

/** What many tests need. */
public final class Fixtures {
  private Fixtures() {}

  /** Every lesson, or only those named by -Dlesson=a,b while working on them. */
  public static Stream<Lesson> lessons() {
    String chosen = System.getProperty("lesson", "");
    return chosen.isEmpty()
        ? Catalogue.lessons().stream()
        : Arrays.stream(chosen.split(",")).map(Catalogue::lesson);
  }

  public static Stream<Named<Lesson>> namedLessons() {
    return lessons().map(lesson -> Named.of(lesson.id(), lesson));
  }

  public static Run run(String lessonId, String words) {
    return Catalogue.lesson(lessonId).run(Catalogue.lesson(lessonId).settings(words));
  }

  public static Slide slide(String lessonId, String words) {
    return Slide.fresh(Catalogue.lesson(lessonId)).with(Catalogue.lesson(lessonId).settings(words));
  }

  /** The scene as the window's CPU renderer draws it, 430 × 310. */
  public static BufferedImage scene(Slide slide) {
    return new SceneFrames().paint(request(slide), true, false, false).image();
  }

  public static ChartFrames.Frame chart(Slide slide) {
    return new ChartFrames().paint(request(slide), "", false);
  }

  public static PaintRequest request(Slide slide) {
    return new PaintRequest(
        SlideRun.of(slide),
        Restrictions.NONE,
        PaintStyle.of(Theme.LIGHT),
        new Surface(430, 310, 1, 1));
  }

  public static boolean hasKoreanFont() {
    return Arrays.stream(java.awt.GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts())
        .anyMatch(font -> font.canDisplay('한'));
  }

  /** Whether a program can be started from the PATH. */
  public static boolean installed(String program) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .anyMatch(folder -> new File(folder, program).canExecute());
  }

  /** Runs a program to its end, which must be a success, and returns all that it printed. */
  public static String execute(Path folder, String... command)
      throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
