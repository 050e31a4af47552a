package motionlab.ui.files;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.stage.Window;
import motionlab.app.LaunchRequest;
import motionlab.app.SourceFile;
import motionlab.app.Workspace;
import motionlab.io.SetupFiles;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.settings.Edit;
import motionlab.settings.ModelParameter;
import motionlab.slide.Deck;
import motionlab.slide.Slide;
import motionlab.text.BadInput;
import motionlab.ui.Dialogs;
import motionlab.ui.Ui;
import motionlab.ui.model.Desk;
import motionlab.ui.model.Lab;
import org.apache.commons.io.FilenameUtils;

/** Opens and saves the user's files, and asks before unsaved slides are dropped. */
public final class Documents {
  private final Lab lab;
  private final Desk desk;
  private final Window owner;
  private final FilePicker picker;

  public Documents(Lab lab, Window owner, FilePicker picker) {
    this.lab = lab;
    this.desk = lab.desk();
    this.owner = owner;
    this.picker = picker;
  }

  public FilePicker picker() {
    return picker;
  }

  /** Shows what the command line asked for. */
  public void start(LaunchRequest opening) {
    Deck setup = opening.setup();
    Slide shown = opening.shown();
    Path file = opening.file();
    if (setup == null || shown == null) {
      return;
    }
    if (file == null) {
      explore(shown, setup.modelLeftOut());
    } else if (openSlides(setup, opening.slideIndex(), file)) {
      desk.change(slide -> shown);
    }
  }

  public void startAfresh() {
    if (mayDrop(false)) {
      desk.openSlides(List.of(), -1, null);
    }
  }

  public void open() {
    picker
        .toOpen(Ui.TEXT.get("kind.setups"), List.of(SetupFiles.EXTENSION, "png", "svg"))
        .ifPresent(this::open);
  }

  /** A picture sets its lesson up and leaves the slides alone. */
  public void open(Path file) {
    Job.run(
        lab,
        owner,
        Ui.TEXT.get("job.open", String.valueOf(file.getFileName())),
        progress -> {
          Deck setup = SetupFiles.read(file);
          progress.reached(1);
          return setup;
        },
        setup -> {
          if (SetupFiles.isPicture(file)) {
            explore(setup.slides().get(0), setup.modelLeftOut());
          } else {
            openSlides(setup, 0, file.toAbsolutePath());
          }
        });
  }

  public void openExampleLecture() {
    if (mayDrop(false)) {
      desk.openSlides(SetupFiles.exampleLecture().slides(), 0, null);
    }
  }

  /**
   * OBJ files fill the model slots of a lesson that has them, in order. Anything else is opened.
   */
  public void drop(List<Path> files) {
    if (files.isEmpty()) {
      return;
    }
    if (!SetupFiles.extension(files.get(0)).equals("obj")) {
      open(files.get(0));
      return;
    }
    Lesson lesson =
        Stream.concat(Stream.of(desk.current().lesson()), Catalogue.lessons().stream())
            .filter(one -> !one.defaults().all(ModelParameter.class).isEmpty())
            .findFirst()
            .orElseThrow();
    loadModels(lesson, lesson.defaults().all(ModelParameter.class), files);
  }

  public void openModel(Lesson lesson, ModelParameter slot) {
    picker
        .toOpen(Ui.TEXT.get("kind.models"), List.of("obj"))
        .ifPresent(file -> loadModels(lesson, List.of(slot), List.of(file)));
  }

  /** Whether the slides were written. */
  public boolean save() {
    SourceFile origin = desk.origin().getValue();
    if (origin == null) {
      return saveAs();
    }
    return (!origin.changedElsewhere()
            || Dialogs.mayReplace(lab, owner, Ui.TEXT.get("changed-elsewhere", origin.name())))
        && saveTo(origin.file());
  }

  public boolean saveAs() {
    SourceFile origin = desk.origin().getValue();
    String name =
        origin == null
            ? desk.current().lesson().id()
            : FilenameUtils.removeExtension(origin.name());
    return picker
        .toSave(Ui.TEXT.get("kind.setup"), name, SetupFiles.EXTENSION)
        .map(this::saveTo)
        .orElse(false);
  }

  private void loadModels(Lesson lesson, List<ModelParameter> slots, List<Path> files) {
    int count = Math.min(slots.size(), files.size());
    Job.run(
        lab,
        owner,
        Ui.TEXT.get("job.open", String.valueOf(files.get(0).getFileName())),
        progress ->
            IntStream.range(0, count)
                .mapToObj(
                    i ->
                        Edit.of(
                            slots.get(i),
                            slots
                                .get(i)
                                .loader()
                                .load(
                                    files.get(i),
                                    fraction -> progress.reached((i + fraction) / count))))
                .reduce(Edit.NONE, Edit::and),
        edit -> {
          desk.arrange(
              workspace -> {
                Workspace there =
                    workspace.current().lesson() == lesson ? workspace : workspace.visiting(lesson);
                return there.with(there.current().edited(edit));
              });
        });
  }

  private void explore(Slide slide, boolean modelLeftOut) {
    desk.arrange(workspace -> workspace.exploring(slide));
    if (modelLeftOut) {
      lab.notices().warn(Ui.TEXT.get("model-left-out"));
    }
  }

  private boolean openSlides(Deck setup, int index, Path file) {
    SourceFile read = SourceFile.of(file);
    if (!mayDrop(false)) {
      return false;
    }
    // Answering with Save may have written this very file, and then what was read is the older.
    if (read.changedElsewhere()) {
      return false;
    }
    desk.openSlides(setup.slides(), index, read);
    lab.preferences().addRecent(file);
    return true;
  }

  /** With no slides yet, what is on screen becomes the first. */
  private boolean saveTo(Path file) {
    Workspace workspace = desk.workspace();
    List<Slide> slides =
        workspace.slides().isEmpty() ? List.of(desk.current()) : workspace.slides();
    try {
      SetupFiles.write(Deck.of(slides), file);
    } catch (BadInput e) {
      lab.notices().warn(e.getMessage());
      return false;
    }
    if (workspace.slides().isEmpty()) {
      desk.arrange(present -> present.replacingSlides(slides, 0));
    }
    desk.markSaved(slides, SourceFile.of(file));
    lab.preferences().addRecent(file);
    String name = String.valueOf(file.getFileName());
    if (desk.workspace().onSlide()) {
      lab.notices().tell(Ui.TEXT.get("notice.saved", name));
    } else {
      lab.notices().warn(Ui.TEXT.get("notice.saved-without", name));
    }
    return true;
  }

  /**
   * Asks what to do with unsaved slides, if there are any. False if the user backs out.
   *
   * @param canKeep whether they would come back at the next start
   */
  public boolean mayDrop(boolean canKeep) {
    if (!desk.unsaved().getValue()) {
      return true;
    }
    ButtonType save = Dialogs.button("save", ButtonBar.ButtonData.YES);
    ButtonType keep = Dialogs.button("keep", ButtonBar.ButtonData.OTHER);
    ButtonType discard = Dialogs.button("discard", ButtonBar.ButtonData.NO);
    ButtonType cancel = Dialogs.button("cancel", ButtonBar.ButtonData.CANCEL_CLOSE);
    ButtonType[] buttons =
        Stream.of(save, keep, discard, cancel)
            .filter(button -> canKeep || button != keep)
            .toArray(ButtonType[]::new);
    ButtonType answer =
        Dialogs.create(lab, owner, Ui.TEXT.get("app"), Ui.wrapped(Ui.TEXT.get("unsaved")), buttons)
            .showAndWait()
            .orElse(cancel);
    if (answer == discard) {
      desk.openSlides(List.of(), -1, null);
    }
    return answer == save ? save() : answer != cancel;
  }
}
