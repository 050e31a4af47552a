package motionlab.app;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import motionlab.exercise.Assignment;
import motionlab.exercise.HandIn;
import motionlab.io.export.HandInPicture;
import motionlab.io.export.Handout;
import motionlab.io.export.Marks;
import motionlab.io.export.Paper;
import motionlab.io.export.Worksheets;
import motionlab.text.Messages;
import motionlab.text.Progress;
import org.apache.commons.io.FilenameUtils;

/** What goes to a class and comes back: handouts, worksheets, hand-ins and their marks. */
public final class Classwork {
  private static final Messages TEXT = Notices.TEXT;

  private final Notices notices;
  private final Prompts prompts;
  private final FilePicker picker;
  private final Preferences preferences;
  private final Value<Optional<Marks>> marks = new Value<>(Optional.empty());

  public Classwork(Notices notices, Prompts prompts, FilePicker picker, Preferences preferences) {
    this.notices = notices;
    this.prompts = prompts;
    this.picker = picker;
    this.preferences = preferences;
  }

  public Paper lastPaper() {
    return preferences.get("paper", Paper.usualIn(Locale.getDefault()));
  }

  public void saveHandout(Handout handout) {
    preferences.put("paper", handout.paper());
    picker
        .toSave(TEXT.get("kind.handout"), "handout", "pdf")
        .ifPresent(
            file ->
                write(
                    file,
                    progress -> {
                      handout.writeTo(file, progress);
                      return TEXT.get("notice.saved", file);
                    }));
  }

  /** The key goes beside the sheets, under their name, as a table and to print. */
  public void saveWorksheets(Worksheets sheets) {
    preferences.put("paper", sheets.paper());
    picker
        .toSave(TEXT.get("kind.worksheets"), "sheets", "pdf")
        .ifPresent(
            file -> {
              String keyName =
                  FilenameUtils.removeExtension(String.valueOf(file.getFileName())) + "-key";
              List<Path> keys =
                  Stream.of(".csv", ".pdf")
                      .map(ending -> file.resolveSibling(keyName + ending))
                      .toList();
              boolean decimalComma = decimalComma();
              if (keys.stream().noneMatch(Files::exists)
                  || prompts.mayReplace(TEXT.get("ask.replace", keyName))) {
                write(
                    file,
                    progress -> {
                      sheets.writeTo(file, keys, decimalComma, progress);
                      return TEXT.get("notice.saved-with-key", file, keyName);
                    });
              }
            });
  }

  /** The name is remembered, but shown each time: a lab's computer has many students. */
  public void saveHandIn(HandIn unsigned) {
    prompts
        .askForText(
            TEXT.get("ask.hand-in", unsigned.assignment().seed()),
            TEXT.get("ask.name"),
            preferences.get("student"))
        .map(unsigned::signed)
        .ifPresent(this::save);
  }

  private void save(HandIn handIn) {
    preferences.put("student", handIn.student());
    Assignment task = handIn.assignment();
    String name =
        String.join(
            "-",
            task.lesson().id(),
            task.challenge().id(),
            task.seed().replaceAll("[^\\p{L}\\p{N}-]", "_"));
    picker
        .toSave(TEXT.get("kind.hand-in"), name, "png")
        .ifPresent(
            file ->
                write(
                    file,
                    progress -> {
                      HandInPicture.write(handIn, file);
                      return TEXT.get("notice.saved", file);
                    }));
  }

  /** Those that were last worked out. */
  public Observed<Optional<Marks>> marks() {
    return marks;
  }

  public void markZip() {
    picker.toOpen(TEXT.get("kind.zip"), List.of("zip")).ifPresent(this::mark);
  }

  public void mark() {
    picker.folder(TEXT.get("kind.hand-ins")).ifPresent(this::mark);
  }

  public void mark(Path source) {
    boolean decimalComma = decimalComma();
    picker
        .toSave(TEXT.get("kind.marks"), "marks", "csv")
        .ifPresent(
            table ->
                prompts.runJob(
                    TEXT.get("job.mark"),
                    progress -> Marks.write(source, table, decimalComma, progress),
                    marked -> {
                      notices.tell(TEXT.get("notice.marked", table, marked.summary()));
                      marks.set(Optional.empty());
                      marks.set(Optional.of(marked));
                    }));
  }

  private boolean decimalComma() {
    return ExportChoices.last(preferences).decimalComma();
  }

  /** The work returns what the user is told. */
  private void write(Path file, Function<Progress, String> work) {
    prompts.runJob(TEXT.get("job.export", String.valueOf(file.getFileName())), work, notices::tell);
  }
}
