package motionlab.ui;

import static motionlab.app.Mode.Right.COPY;
import static motionlab.app.Mode.Right.PRESENT;
import static motionlab.app.Mode.Right.SLIDES;

import motionlab.app.Documents;
import motionlab.app.Playback;
import motionlab.app.Workspace;
import motionlab.app.WorkspaceModel;
import motionlab.slide.Slide;
import motionlab.slide.View;

/** The commands that need no window: each is one call into the application. */
final class AppCommands {
  private AppCommands() {}

  static void addFiles(Commands commands, Documents documents) {
    commands.add("new", "Shortcut+N", documents::startAfresh, SLIDES);
    commands.add("open", "Shortcut+O", documents::open, SLIDES);
    commands.add("save", "Shortcut+S", documents::save);
    commands.add("save-as", "Shortcut+Shift+S", documents::saveAs);
  }

  /** Each letter has a second key that no keyboard layout moves. */
  static void addLesson(Commands commands, WorkspaceModel workspace, Playback playback) {
    commands.add("undo", "Shortcut+Z", workspace::undo);
    commands.add("redo", "Shortcut+Y,Shortcut+Shift+Z", workspace::redo);
    commands.add("pin", "P,F9", workspace::pin);
    commands.add("unpin", "Shift+P,Shift+F9", () -> workspace.change(Slide::unpinned));
    commands.add(
        "reset",
        "Shortcut+R",
        () -> {
          playback.speed().set(1.0);
          workspace.reset();
        });
    commands.add("play", "Space", playback::toggle);
    commands.add("back", "Comma,Alt+Left", () -> playback.step(-1));
    commands.add("forward", "Period,Alt+Right", () -> playback.step(1));
    commands.add("rewind", "Home", playback::rewind);
    commands.add("fill-scene", "F7", () -> fill(workspace, View.Layout.SCENE));
    commands.add("fill-chart", "F8", () -> fill(workspace, View.Layout.CHART));
  }

  /**
   * @param edit opens the fields in which a slide is written
   */
  static void addSlides(Commands commands, WorkspaceModel workspace, Runnable edit) {
    commands.add(
        "add-slide",
        "Shortcut+M",
        () -> {
          workspace.addSlide();
          edit.run();
        },
        SLIDES,
        COPY);
    commands.add(
        "add-text",
        "Shortcut+T",
        () -> {
          workspace.arrange(work -> work.addingSlide(Slide.ofWords()));
          edit.run();
        },
        SLIDES);
    commands.add("edit-slide", "F2", edit, SLIDES);
    commands.add(
        "slide-up",
        "Shortcut+Shift+Up",
        () -> workspace.arrange(work -> work.movingSlide(-1)),
        SLIDES);
    commands.add(
        "slide-down",
        "Shortcut+Shift+Down",
        () -> workspace.arrange(work -> work.movingSlide(1)),
        SLIDES);
    commands.add(
        "delete-slide",
        "Shortcut+Shift+Delete",
        () -> workspace.arrange(Workspace::deletingSlide),
        SLIDES);
    commands.add("next", "Page Down", () -> workspace.walk(1));
    commands.add("previous", "Page Up", () -> workspace.walk(-1));
    commands.add("present", "F5", () -> workspace.present(!workspace.presenting().get()));
    commands.add("hide", "B,F4", workspace::toggleAnswer, PRESENT);
    commands.add("pen", "D,Shift+F4", workspace::togglePen, PRESENT);
    commands.add("keep", "K,Shortcut+Enter", workspace::keep, PRESENT);
  }

  private static void fill(WorkspaceModel workspace, View.Layout layout) {
    workspace.change(
        slide -> slide.laidOut(slide.view().layout() == layout ? View.Layout.BOTH : layout), null);
  }
}
