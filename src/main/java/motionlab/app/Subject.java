package motionlab.app;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import motionlab.exercise.HandIn;
import motionlab.io.SetupFiles;
import motionlab.lesson.CodeEditor;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.modelfile.ModelFiles;
import motionlab.script.ScriptFiles;
import motionlab.settings.Edit;
import motionlab.settings.ModelParameter;
import motionlab.slide.Deck;
import motionlab.slide.Slide;
import motionlab.text.BadInput;
import motionlab.text.Progress;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a command or a dropped file names.
 *
 * @param source a setup's own file, to save back to; or a script's, to follow
 * @param handIn what a picture from Hand in holds
 */
public record Subject(Kind kind, Deck deck, @Nullable SourceFile source, @Nullable HandIn handIn) {
  /** All but a setup are one lesson, set up in some way. */
  public enum Kind {
    LESSON,
    SETUP,
    PICTURE,
    MODEL,
    SCRIPT
  }

  /** A lesson's id or a file's path. */
  public static Subject named(String word) {
    boolean isLesson =
        Catalogue.ids().stream().anyMatch(word::equalsIgnoreCase)
            || !(StringUtils.containsAny(word, "./\\") || Files.isRegularFile(Path.of(word)));
    return isLesson
        ? new Subject(
            Kind.LESSON, Deck.of(List.of(Slide.fresh(Catalogue.lesson(word)))), null, null)
        : read(Path.of(word), Progress.IGNORED);
  }

  /** Throws {@link BadInput} that names the file and the cause. */
  public static Subject read(Path file, Progress progress) {
    if (ModelFiles.isModel(file)) {
      Slide slide = Slide.fresh(lessonForModels());
      ModelParameter slot = slide.settings().all(ModelParameter.class).get(0);
      return new Subject(
          Kind.MODEL,
          Deck.of(List.of(slide.edited(Edit.of(slot, slot.loader().load(file, progress))))),
          null,
          null);
    }
    SourceFile source = SourceFile.of(file);
    if (ScriptFiles.isScript(file)) {
      return new Subject(Kind.SCRIPT, Deck.of(List.of(running(file))), source, null);
    }
    Deck deck = SetupFiles.read(file);
    progress.reached(1);
    return SetupFiles.isPicture(file)
        ? new Subject(Kind.PICTURE, deck, null, SetupFiles.handInOf(file).orElse(null))
        : new Subject(Kind.SETUP, deck, source, null);
  }

  /** It shows what the verdict is about. */
  private static Slide running(Path script) {
    Lesson lesson =
        Catalogue.lessons().stream()
            .filter(one -> one.editor().isPresent())
            .findFirst()
            .orElseThrow();
    CodeEditor editor = lesson.editor().orElseThrow();
    CodeEditor.Sheet sheet = editor.sheets().get(0);
    Slide slide =
        Slide.fresh(lesson)
            .edited(editor.typing(lesson.defaults(), sheet, ScriptFiles.read(script), true));
    editor
        .problem(slide.settings(), sheet)
        .ifPresent(
            problem -> {
              throw new BadInput(problem.message()).about(script);
            });
    return slide.edited(editor.review(slide.settings()).showing());
  }

  static Lesson lessonForModels() {
    return Catalogue.lessons().stream()
        .filter(lesson -> !lesson.defaults().all(ModelParameter.class).isEmpty())
        .findFirst()
        .orElseThrow();
  }
}
