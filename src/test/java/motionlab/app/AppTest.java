package motionlab.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.slide.Slide;
import motionlab.text.Progress;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * Starts the application with no window and no other thread, and fails a test on any unexpected
 * failure.
 */
abstract class AppTest {
  @TempDir Path folder;
  AppModel app;
  WorkspaceModel workspace;
  Playback playback;

  /** What the next file dialog answers; null cancels it. */
  Path picked;

  /** What is typed where a name is asked for and none is offered. */
  String studentName = "";

  /** What the user answers, in order. */
  final Deque<Prompts.Answer> answers = new ArrayDeque<>();

  private final List<String> failures = new ArrayList<>();
  private final List<AppModel> started = new ArrayList<>();

  @BeforeEach
  void startApp() {
    launch(LaunchRequest.lastState(null));
  }

  @AfterEach
  void stopApp() {
    started.forEach(AppModel::close);
    assertThat(failures).isEmpty();
    assertThat(answers).as("answers that were not asked for").isEmpty();
  }

  /** Another copy, beside any that is still running. */
  void launch(LaunchRequest request) {
    Path home = folder.resolve("home");
    Preferences preferences = new Preferences(home);
    Notices notices = new Notices(failures::add);
    app =
        AppModel.of(
            preferences,
            new Options(preferences, null),
            new Autosaver(home),
            notices,
            new Background(Runnable::run, name -> Runnable::run, notices),
            new Prompts() {
              @Override
              public Answer ask(String question, List<Answer> offered) {
                assertThat(offered).as(question).contains(answers.peek());
                return answers.remove();
              }

              @Override
              public Optional<String> askForText(String question, String label, String initial) {
                return Optional.of(initial.isEmpty() ? studentName : initial);
              }

              @Override
              public <T> void runJob(String what, Function<Progress, T> work, Consumer<T> done) {
                notices.guard(() -> done.accept(work.apply(Progress.IGNORED)));
              }
            },
            new FixedPicker(() -> picked));
    started.add(app);
    workspace = app.workspace();
    playback = app.playback();
    app.start(request);
  }

  void restart() {
    app.close();
    launch(LaunchRequest.lastState(null));
  }

  void visit(String lessonId) {
    workspace.go(work -> work.visiting(Catalogue.lesson(lessonId)));
  }

  void set(String words) {
    workspace.edit(workspace.current().settings().parse(Lesson.split(words), Locale.ROOT));
  }

  /** As a slider does it. */
  void drag(String... wordsInTurn) {
    workspace.beginDrag();
    Arrays.stream(wordsInTurn).forEach(this::set);
    workspace.endDrag();
  }

  void pass(double seconds) {
    for (int tick = 0; tick < Math.round(seconds * 100) && playback.needsTicks().get(); tick++) {
      playback.tick(0.01);
    }
  }

  String setting(String name) {
    return workspace.current().settings().text(workspace.current().settings().parameter(name));
  }

  List<Slide> slides() {
    return workspace.work().get().slides();
  }

  boolean unsaved() {
    return workspace.state().get().unsaved();
  }

  List<String> notices() {
    return app.notices().shown().get().stream().map(Notices.Notice::text).toList();
  }

  void takeOffer(String label) {
    Notices.Notice notice =
        app.notices().shown().get().stream()
            .filter(one -> one.offer().filter(offer -> offer.label().equals(label)).isPresent())
            .findFirst()
            .orElseThrow();
    app.notices().dismiss(notice);
    notice.offer().orElseThrow().action().run();
  }
}
