package motionlab.app;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.exercise.HandIn;
import motionlab.io.SetupFiles;
import motionlab.lesson.Lesson;
import motionlab.modelfile.ModelFiles;
import motionlab.script.ScriptFiles;
import motionlab.settings.Edit;
import motionlab.settings.ModelParameter;
import motionlab.slide.Deck;
import motionlab.slide.OpenCommand;
import motionlab.slide.Slide;
import motionlab.text.BadInput;
import motionlab.text.Messages;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Opens and saves the user's files, and asks before unsaved slides are dropped. */
public final class Documents {
  private static final Messages TEXT = Notices.TEXT;

  private final WorkspaceModel workspace;
  private final ChallengeModel challenges;
  private final Notices notices;
  private final Preferences preferences;
  private final Prompts prompts;
  private final FilePicker picker;
  private final ScriptWatch scripts;
  private @Nullable SourceFile lastReported;

  public Documents(
      WorkspaceModel workspace,
      ChallengeModel challenges,
      Notices notices,
      Preferences preferences,
      Prompts prompts,
      FilePicker picker,
      Background background) {
    scripts = new ScriptWatch(workspace, background);
    this.workspace = workspace;
    this.challenges = challenges;
    this.notices = notices;
    this.preferences = preferences;
    this.prompts = prompts;
    this.picker = picker;
  }

  /** Shows what the command line asked for. */
  public void start(LaunchRequest request) {
    Subject subject = request.subject();
    Slide shown = request.shown();
    if (subject == null || shown == null) {
      return;
    }
    if (subject.kind() != Subject.Kind.SETUP) {
      explore(subject, shown);
    } else if (openSlides(subject, request.slideIndex())) {
      workspace.change(slide -> shown);
    }
    if (request.paused()) {
      workspace.startPaused();
    }
  }

  /**
   * Makes sure that the slides on show are not an older copy of their file, or says that they are.
   */
  public void checkSource() {
    SavedState state = workspace.state().get();
    SourceFile source = state.source();
    if (source == null || state.workspace().slides().isEmpty() || workspace.presenting().get()) {
      return;
    }
    SourceFile now =
        source.exists()
            ? SourceFile.of(source.file().orElseThrow())
            : new SourceFile(source.path(), -1);
    if (now.equals(source) || now.equals(lastReported)) {
      return;
    }
    lastReported = now;
    if (!source.exists()) {
      workspace.markUnsaved();
      notices.warn(TEXT.get("notice.source-gone", source.path()));
    } else if (state.unsaved()) {
      notices.offer(
          TEXT.get("notice.source-differs", source.name()),
          Notices.Kind.PROBLEM,
          TEXT.get("offer.open-file"),
          () -> open(source.file().orElseThrow()));
    } else {
      reload(source.file().orElseThrow(), state);
    }
  }

  private void reload(Path file, SavedState state) {
    // Until the file has been read, and for good if it cannot be, these slides are in no file.
    workspace.markUnsaved();
    prompts.runJob(
        TEXT.get("job.open", nameOf(file)),
        progress -> Subject.read(file, progress),
        subject -> {
          if (workspace.work().get().slides().equals(state.workspace().slides())) {
            workspace.openSlides(
                subject.deck().slides(), workspace.work().get().slideIndex(), subject.source());
            notices.tell(TEXT.get("notice.reloaded", nameOf(file)));
          } else {
            lastReported = null;
            checkSource();
          }
        });
  }

  public void startAfresh() {
    if (mayDrop(false)) {
      workspace.openSlides(List.of(), -1, null);
    }
  }

  public void open() {
    picker
        .toOpen(
            TEXT.get("kind.openable"),
            Stream.of(
                    List.of(SetupFiles.EXTENSION, "png", "svg"),
                    ModelFiles.EXTENSIONS,
                    ScriptFiles.EXTENSIONS)
                .flatMap(Collection::stream)
                .toList())
        .ifPresent(file -> open(List.of(file)));
  }

  /**
   * Models fill the model slots of the lesson that has them, in order. Of other files, one is
   * opened.
   */
  public void open(List<Path> files) {
    if (files.stream().allMatch(ModelFiles::isModel)) {
      loadModels(Subject.lessonForModels().defaults().all(ModelParameter.class), files);
    } else if (files.size() == 1) {
      open(files.get(0));
    } else {
      notices.warn(TEXT.get("notice.one-file"));
    }
  }

  /** A picture sets its lesson up and leaves the slides alone. */
  public void open(Path file) {
    prompts.runJob(
        TEXT.get("job.open", nameOf(file)),
        progress -> Subject.read(file, progress),
        subject -> {
          if (subject.kind() == Subject.Kind.SETUP) {
            openSlides(subject, 0);
          } else {
            explore(subject, subject.deck().slides().get(0));
          }
        });
  }

  public void openExampleLecture() {
    if (mayDrop(false)) {
      workspace.openSlides(SetupFiles.exampleLecture().slides(), 0, null);
    }
  }

  public void openModel(ModelParameter slot) {
    picker
        .toOpen(TEXT.get("kind.models"), List.copyOf(ModelFiles.EXTENSIONS))
        .ifPresent(file -> loadModels(List.of(slot), List.of(file)));
  }

  /** Whether the slides were written. */
  public boolean save() {
    SourceFile source = workspace.state().get().source();
    if (source == null || source.file().isEmpty()) {
      return saveAs();
    }
    return (!source.changedElsewhere()
            || prompts.mayReplace(TEXT.get("ask.changed-elsewhere", source.name())))
        && saveTo(source.file().orElseThrow());
  }

  public boolean saveAs() {
    SourceFile source = workspace.state().get().source();
    String name =
        source == null
            ? workspace.current().lesson().id()
            : FilenameUtils.removeExtension(source.name());
    return picker
        .toSave(TEXT.get("kind.setup"), name, SetupFiles.EXTENSION)
        .map(this::saveTo)
        .orElse(false);
  }

  /**
   * Asks what to do with unsaved slides, if there are any. False if the user backs out.
   *
   * @param canKeep whether they would come back at the next start
   */
  public boolean mayDrop(boolean canKeep) {
    if (!workspace.state().get().unsaved()) {
      return true;
    }
    Prompts.Answer answer =
        prompts.ask(
            TEXT.get("ask.unsaved"),
            Stream.of(
                    Prompts.Answer.SAVE,
                    Prompts.Answer.KEEP,
                    Prompts.Answer.DISCARD,
                    Prompts.Answer.CANCEL)
                .filter(one -> canKeep || one != Prompts.Answer.KEEP)
                .toList());
    if (answer == Prompts.Answer.DISCARD) {
      workspace.openSlides(List.of(), -1, null);
    }
    return answer == Prompts.Answer.SAVE ? save() : answer != Prompts.Answer.CANCEL;
  }

  /**
   * The command that opens what is on the stage. A model that is in no file of its own needs the
   * setup.
   */
  public String commandLine(OpenCommand.Shell shell) {
    Slide slide = workspace.current();
    if (slide.models().stream()
        .allMatch(
            model -> !model.files().isEmpty() && model.files().stream().allMatch(Files::exists))) {
      return OpenCommand.line(slide, shell);
    }
    SavedState state = workspace.state().get();
    SourceFile source = state.source();
    int index = state.workspace().slides().indexOf(slide);
    if (source == null || state.unsaved() || index < 0) {
      throw BadInput.of("command-model");
    }
    return OpenCommand.line(List.of("open", source.path(), "--slide=" + (index + 1)), shell);
  }

  private void loadModels(List<ModelParameter> slots, List<Path> files) {
    if (files.size() > slots.size()) {
      notices.warn(TEXT.get("notice.too-many-models", slots.size()));
      return;
    }
    Lesson lesson = Subject.lessonForModels();
    prompts.runJob(
        TEXT.get("job.open", nameOf(files.get(0))),
        progress ->
            IntStream.range(0, files.size())
                .mapToObj(
                    i ->
                        Edit.of(
                            slots.get(i),
                            slots
                                .get(i)
                                .loader()
                                .load(
                                    files.get(i),
                                    fraction -> progress.reached((i + fraction) / files.size()))))
                .reduce(Edit.NONE, Edit::and),
        edit -> {
          if (workspace.current().lesson() != lesson) {
            workspace.go(present -> present.visiting(lesson));
          } else if (!workspace.restrictions().get().allows(edit)) {
            workspace.endExercise();
          }
          workspace.edit(edit, null);
        });
  }

  private void explore(Subject subject, Slide slide) {
    HandIn handIn = subject.handIn();
    if (handIn != null) {
      challenges.open(handIn);
      return;
    }
    if (!slide.hasLesson()) {
      workspace.arrange(work -> work.addingSlide(slide));
      return;
    }
    workspace.explore(slide, subject.kind() == Subject.Kind.PICTURE ? Start.PAUSED : Start.PLAYING);
    if (subject.kind() == Subject.Kind.SCRIPT) {
      requireNonNull(subject.source()).file().ifPresent(scripts::follow);
    }
    if (subject.deck().modelLeftOut()) {
      notices.warn(TEXT.get("model-left-out"));
    }
  }

  private boolean openSlides(Subject setup, int index) {
    SourceFile source = requireNonNull(setup.source());
    // Answering with Save may have written this very file, and then what was read is the older.
    if (!mayDrop(false) || source.changedElsewhere()) {
      return false;
    }
    workspace.openSlides(setup.deck().slides(), index, source);
    preferences.addRecent(source.file().orElseThrow());
    return true;
  }

  /** With no slides yet, the user's own setup of the lesson becomes the first. */
  private boolean saveTo(Path file) {
    Workspace work = workspace.work().get();
    List<Slide> slides = work.slidesOrLesson();
    try {
      SetupFiles.write(Deck.of(slides), file);
    } catch (BadInput e) {
      notices.warn(e.getMessage());
      return false;
    }
    boolean holdsTheStage = slides.contains(workspace.current());
    workspace.markSaved(slides, SourceFile.of(file));
    if (work.slides().isEmpty()) {
      workspace.adopt(slides);
    }
    preferences.addRecent(file);
    if (holdsTheStage) {
      notices.tell(TEXT.get("notice.saved", nameOf(file)));
    } else if (workspace.canKeep().get()) {
      notices.offer(
          TEXT.get("notice.saved-as-prepared", nameOf(file)),
          Notices.Kind.BRIEF,
          TEXT.get("offer.keep"),
          () -> {
            workspace.keep();
            save();
          });
    } else {
      notices.tell(TEXT.get("notice.saved-without", nameOf(file)));
    }
    return true;
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName());
  }
}
