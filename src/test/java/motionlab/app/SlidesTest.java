package motionlab.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import motionlab.Fixtures;
import motionlab.io.SetupFiles;
import motionlab.picture.Mark;
import motionlab.slide.Presentation;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlidesTest extends AppTest {
  private final List<Slide> lecture = SetupFiles.exampleLecture().slides();

  @BeforeEach
  void openTheLecture() {
    app.documents().openExampleLecture();
  }

  @Test
  void presentingChangesNoSlideAndComingBackShowsItAsPrepared() {
    workspace.present(true);
    playback.toggle();
    pass(0.5);
    playback.toggle();
    drag("weight=20");
    workspace.pin();
    picked = folder.resolve("talk.motionlab");
    app.documents().save();
    assertThat(setting("weight")).isEqualTo("20");
    assertThat(SetupFiles.read(picked).slides()).isEqualTo(lecture);
    assertThat(notices()).singleElement().asString().contains("as it was prepared");
    workspace.go(work -> work.walking(1));
    workspace.go(work -> work.walking(-1));
    assertThat(workspace.current()).isEqualTo(lecture.get(0));
    assertThat(unsaved()).isFalse();
  }

  @Test
  void keepMakesThePresentersChangeOneStepOfUndo() {
    workspace.present(true);
    drag("weight=20");
    workspace.keep();
    workspace.present(false);
    assertThat(setting("weight")).isEqualTo("20");
    assertThat(unsaved()).isTrue();
    workspace.undo();
    assertThat(slides()).isEqualTo(lecture);
  }

  @Test
  void playingASlideIsNoEditButScrubbingIs() {
    playback.toggle();
    pass(1);
    assertThat(unsaved()).isFalse();
    playback.scrubTo(0.5);
    assertThat(slides().get(0).atSeconds()).isEqualTo(0.5);
    assertThat(unsaved()).isTrue();
  }

  @Test
  void resetGoesBackToTheSlideAsItWasSelectedAndKeepsWhatWasWritten() {
    workspace.go(work -> work.showingSlide(1));
    drag("weight=3");
    workspace.describe(workspace.current().titled("New").presentation(), null);
    workspace.arrange(work -> work.movingSlide(-1));
    workspace.reset();
    assertThat(workspace.current()).isEqualTo(lecture.get(1).titled("New"));
  }

  @ParameterizedTest
  @CsvSource({"weight=9,weight=8", "span=4,span=3"})
  void aSliderMovedAwayAndBackBringsTheCalloutBack(String away, String back) {
    List<Mark> marks = SlideRun.of(workspace.current()).chart().marks();
    drag(away);
    assertThat(SlideRun.of(workspace.current()).markedPreset()).isEmpty();
    drag(back);
    assertThat(SlideRun.of(workspace.current()).chart().marks()).isEqualTo(marks);
    assertThat(SlideRun.of(workspace.current()).markedPreset()).isPresent();
  }

  @Test
  void aTitleTypedDuringTheStepsIsSaved() {
    app.steps().start();
    workspace.describe(slides().get(0).titled("Typed").presentation(), null);
    picked = folder.resolve("talk.motionlab");
    app.documents().save();
    assertThat(SetupFiles.read(picked).slides().get(0)).isEqualTo(lecture.get(0).titled("Typed"));
    assertThat(app.steps().place().get()).isPresent();
  }

  @Test
  void aQuestionHidesThePicturesForItsOwnSlideAlone() {
    Slide plain = Fixtures.slide("shift", "");
    Slide asking =
        plain.with(
            new Presentation(
                "", "", "", List.of(), false, Presentation.Aside.NONE, true, "Where?", "93"));
    workspace.openSlides(List.of(plain, asking, plain.at(1)), 0, null);
    workspace.present(true);
    List<Boolean> hidden = new ArrayList<>();
    for (int slide = 0; slide < 3; slide++) {
      hidden.add(workspace.restrictions().get().hidden());
      workspace.go(work -> work.walking(1));
    }
    assertThat(hidden).containsExactly(false, true, false);
  }

  @Test
  void addingASlideLeavesTheOneThatItWasMadeFromAsItWasSelected() {
    workspace.go(work -> work.showingSlide(1));
    playback.show(workspace.current().lesson().presets().get(2));
    drag("weight=3");
    workspace.addSlide();
    assertThat(slides().get(1)).isEqualTo(lecture.get(1));
    assertThat(workspace.current()).isEqualTo(slides().get(2));
    assertThat(setting("weight")).isEqualTo("3");
  }

  @Test
  void aClickerRevealsAQuestionAndPlaysItBeforeItGoesOn() {
    Slide plain = Fixtures.slide("shift", "").at(2);
    Slide asking = plain.with(plain.presentation().asking("Where?", "93"));
    workspace.openSlides(List.of(asking, Slide.ofWords(), asking), 0, null);
    workspace.present(true);
    List<String> seen = new ArrayList<>();
    for (int press = 0; press < 5; press++) {
      workspace.walk(1);
      seen.add(
          workspace.work().get().slideIndex()
              + (workspace.restrictions().get().hidden()
                  ? " hidden"
                  : playback.playing().get() ? " from " + playback.seconds() : ""));
    }
    assertThat(seen).containsExactly("0 from 0.0", "1", "2 hidden", "2 from 0.0", "2 from 0.0");
  }
}
