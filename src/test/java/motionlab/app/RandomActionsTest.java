package motionlab.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import motionlab.io.SetupFiles;
import motionlab.io.export.Export;
import motionlab.io.export.Format;
import motionlab.io.export.Framing;
import motionlab.io.export.Size;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.settings.ChoiceParameter;
import motionlab.settings.Edit;
import motionlab.settings.FlagParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Parameter;
import motionlab.slide.OpenCommand;
import motionlab.slide.Slide;
import motionlab.slide.View;
import motionlab.text.Languages;
import motionlab.text.Progress;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Random actions over every feature and language. {@code -Dactions=200000} is the long run. */
class RandomActionsTest extends AppTest {
  private static final int MOST_SLIDES = 30;

  private final Random random = new Random(Long.getLong("actions.seed", 1));

  @AfterEach
  void backToEnglish() {
    Languages.use(Languages.ENGLISH);
  }

  @Test
  void presentingChangesNoSlideUndoRestoresAndTheHeapDoesNotGrow() {
    int actions = Integer.getInteger("actions", 1500);
    app.documents().openExampleLecture();
    List<Long> heap = new ArrayList<>();
    int undone = 0;
    int presented = 0;
    for (int done = 1; done <= actions; done++) {
      List<Slide> before = slides();
      Slide shown = workspace.current();
      boolean presenting = workspace.presenting().get();
      int kind = random.nextInt(100);
      if (kind < 45) {
        app.notices().guard(this::edit);
        if (!workspace.current().equals(shown)) {
          Slide edited = workspace.current();
          workspace.undo();
          assertThat(workspace.current()).isEqualTo(shown);
          assertThat(slides()).isEqualTo(before);
          workspace.redo();
          assertThat(workspace.current()).isEqualTo(edited);
          undone++;
        }
      } else if (kind < 90) {
        app.notices().guard(this::moveAbout);
      } else {
        // These change slides on purpose, presenting or not.
        app.notices().guard(this::arrange);
        presenting = false;
      }
      if (presenting && workspace.presenting().get()) {
        assertThat(slides()).isEqualTo(before);
        presented++;
      }
      if (done % (actions / 10) == 0) {
        ManagementFactory.getMemoryMXBean().gc();
        heap.add(ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
      }
    }
    assertThat(undone).isGreaterThan(actions / 10);
    assertThat(presented).isGreaterThan(actions / 20);
    // The least of each half: what the lesson on show holds comes and goes.
    assertThat(Collections.min(heap.subList(5, 10)))
        .as("megabytes in use: " + heap)
        .isLessThan(Collections.min(heap.subList(1, 5)) + 16);
  }

  /** One step of undo each. */
  private void edit() {
    Slide slide = workspace.current();
    Lesson lesson = slide.lesson();
    switch (random.nextInt(12)) {
      case 0 -> workspace.pin();
      case 1 -> workspace.change(Slide::unpinned);
      case 2 -> workspace.reset();
      case 3 -> playback.show(any(lesson.presets()));
      case 4 -> workspace.change(present -> present.charting(any(lesson.chartIds())));
      case 5 -> workspace.change(present -> present.laidOut(any(List.of(View.Layout.values()))));
      default -> {
        Parameter<?> parameter = any(List.copyOf(slide.settings().parameters()));
        if (parameter instanceof NumberParameter number) {
          double range = number.sliderMax() - number.sliderMin();
          workspace.edit(
              Edit.of(number, number.snap(number.sliderMin() + range * random.nextDouble())));
        } else if (parameter instanceof ChoiceParameter choice) {
          workspace.edit(Edit.of(choice, any(choice.options())));
        } else if (parameter instanceof FlagParameter flag) {
          workspace.edit(Edit.of(flag, random.nextBoolean()));
        } else {
          workspace.edit(Edit.resetting(parameter));
        }
      }
    }
  }

  private void moveAbout() {
    Lesson lesson = workspace.current().lesson();
    switch (random.nextInt(16)) {
      case 0 -> visit(any(Catalogue.ids()));
      case 1, 2 -> workspace.go(work -> work.walking(random.nextBoolean() ? 1 : -1));
      case 3, 4 -> workspace.present(random.nextBoolean());
      case 5 -> playback.toggle();
      case 6 -> playback.step(random.nextInt(7) - 3);
      case 7 -> playback.scrubTo(3 * random.nextDouble());
      case 8 -> playback.tick(0.1);
      case 9 -> {
        lesson.actions().skip(random.nextInt(2)).findFirst().ifPresent(playback::press);
        playback.tick(0.05);
        playback.release();
      }
      case 10 -> Languages.use(any(Languages.codes()));
      case 11 -> app.documents().commandLine(any(List.of(OpenCommand.Shell.values())));
      case 12 -> workspace.toggleAnswer();
      case 13 -> exercise(lesson);
      default ->
          workspace.go(
              work ->
                  work.slides().isEmpty()
                      ? work
                      : work.showingSlide(random.nextInt(work.slides().size())));
    }
  }

  private void exercise(Lesson lesson) {
    if (app.steps().place().get().flatMap(StepsModel.Place::step).isPresent()) {
      app.steps().reveal(0, "1");
      app.steps().move(1);
    } else if (app.challenges().assignment().get().isPresent()) {
      app.challenges().askForHelp();
      app.challenges().check(List.of("1", "2,5", "3"));
    } else if (random.nextBoolean()) {
      app.steps().start();
    } else {
      app.challenges().start(any(lesson.challenges()), Integer.toString(random.nextInt(50)));
    }
  }

  private void arrange() {
    switch (random.nextInt(8)) {
      case 0 -> workspace.keep();
      case 1 -> workspace.undo();
      case 2 -> workspace.redo();
      case 3 -> workspace.arrange(work -> work.movingSlide(random.nextBoolean() ? 1 : -1));
      case 4 ->
          workspace.describe(
              workspace.work().get().current().titled("제목 " + random.nextInt(9)).presentation(),
              null);
      case 5, 6 ->
          workspace.arrange(
              work ->
                  random.nextInt(MOST_SLIDES) < work.slides().size()
                      ? work.deletingSlide()
                      : work.addingSlide(workspace.current()));
      default -> {
        if (random.nextInt(10) == 0) {
          saveAndExport();
        }
      }
    }
  }

  private void saveAndExport() {
    picked = folder.resolve("talk.motionlab");
    if (app.documents().saveAs()) {
      assertThat(SetupFiles.read(picked).slides()).isEqualTo(slides());
    }
    Format format = any(List.of(Format.PNG, Format.SVG, Format.PDF, Format.CSV));
    Framing framing =
        new Framing(
            any(List.of(Framing.Pictures.values())),
            new Size(320, 180),
            any(List.of(Framing.Backdrop.values())),
            true);
    new Export(workspace.current(), format, framing, false)
        .writeTo(folder.resolve("exported"), Progress.IGNORED);
  }

  private <T> T any(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }
}
