package motionlab.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import motionlab.exercise.Assignment;
import motionlab.exercise.HandIn;
import motionlab.io.SetupFiles;
import motionlab.io.export.HandInPicture;
import motionlab.lesson.Lesson;
import motionlab.lesson.Task;
import motionlab.lessons.Catalogue;
import motionlab.slide.Deck;
import motionlab.slide.Slide;
import motionlab.text.Decimal;

/** Files as large as the limits that users meet. */
final class LargeInputs {
  private LargeInputs() {}

  static Path writeLecture(Path file, int slides) {
    List<Slide> example = SetupFiles.exampleLecture().slides();
    SetupFiles.write(
        Deck.of(IntStream.range(0, slides).mapToObj(i -> example.get(i % example.size())).toList()),
        file);
    return file;
  }

  /** A rippled sheet. */
  static Path writeModel(Path file, int triangles) throws IOException {
    int side = (int) Math.sqrt(triangles / 2.0) + 1;
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int i = 0; i < side * side; i++) {
        out.write(
            "v "
                + i % side
                + " "
                + i / side
                + " "
                + Decimal.rounded(side * 0.1 * (2 + Math.sin(9.0 * (i % side) / side)), 3)
                + "\n");
      }
      for (int i = 1; i <= side * (side - 1); i++) {
        if (i % side != 0) {
          out.write("f " + i + " " + (i + 1) + " " + (i + side + 1) + " " + (i + side) + "\n");
        }
      }
    }
    return file;
  }

  static void writeHandIns(Path folder, int count) throws IOException {
    Files.createDirectories(folder);
    for (int i = 0; i < count; i++) {
      Lesson lesson = Catalogue.lessons().get(i % Catalogue.lessons().size());
      Assignment task =
          Assignment.deal(
              lesson, lesson.challenges().get(i / Catalogue.lessons().size() % 2), "student " + i);
      HandInPicture.write(
          new HandIn(
              task,
              task.task().start(),
              task.blanks().stream().map(Task.Blank::value).toList(),
              "Student " + i),
          folder.resolve(i + ".png"));
    }
  }
}
