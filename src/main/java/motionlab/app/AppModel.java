package motionlab.app;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import motionlab.io.SetupFiles;

/**
 * The application without a window: makes its parts, and joins them. Only what builds a window sees
 * all of it.
 */
public record AppModel(
    Preferences preferences,
    Options options,
    Notices notices,
    Background background,
    WorkspaceModel workspace,
    RunModel runs,
    Playback playback,
    Play play,
    StepsModel steps,
    ChallengeModel challenges,
    Documents documents,
    Exports exports,
    Classwork classwork,
    Autosaver autosaver) {

  public static AppModel of(
      Preferences preferences,
      Options options,
      Autosaver autosaver,
      Notices notices,
      Background background,
      Prompts prompts,
      FilePicker picker) {
    WorkspaceModel workspace = new WorkspaceModel(notices);
    autosaver.attach(workspace, notices, background);
    RunModel runs = new RunModel(workspace, background);
    ChallengeModel challenges = new ChallengeModel(workspace, runs, background, preferences);
    Playback playback = new Playback(workspace, runs, options.reducedMotion());
    return new AppModel(
        preferences,
        options,
        notices,
        background,
        workspace,
        runs,
        playback,
        new Play(workspace, runs, playback),
        new StepsModel(workspace, background, preferences),
        challenges,
        new Documents(workspace, challenges, notices, preferences, prompts, picker, background),
        new Exports(notices, prompts, picker),
        new Classwork(notices, prompts, picker, preferences),
        autosaver);
  }

  /**
   * Shows what was asked for, or else the exercise that was left open. A first start with nothing
   * asked for says where to begin.
   */
  public void start(LaunchRequest request) {
    Exercises left = autosaver.restored().exercises();
    documents.start(request);
    documents.checkSource();
    if (request.subject() == null && left.inChallenge()) {
      challenges.resume();
    } else if (request.subject() == null && left.stepIndex() >= 0) {
      steps.start(left.stepIndex());
    }
    if (request.subject() == null && !preferences.flag("welcomed")) {
      preferences.put("welcomed", true);
      Notices.Notice welcome =
          notices.offer(
              Notices.TEXT.get("notice.welcome"),
              Notices.Kind.ADVICE,
              Notices.TEXT.get("offer.steps"),
              steps::start);
      workspace.visit().onChange(() -> notices.dismiss(welcome));
    }
  }

  /** Takes what was dropped on the window: a folder or a zip is marked, and files are opened. */
  public void open(List<Path> dropped) {
    if (dropped.size() == 1
        && (Files.isDirectory(dropped.get(0))
            || SetupFiles.extension(dropped.get(0)).equals("zip"))) {
      classwork.mark(dropped.get(0));
    } else {
      documents.open(dropped);
    }
  }

  /** Whether the user lets the application end. */
  public boolean mayClose() {
    play.finish();
    return documents.mayDrop(autosaver.works());
  }

  public void close() {
    play.finish();
    playback.setOutOfSight(true);
    autosaver.close(workspace.state().get());
  }
}
