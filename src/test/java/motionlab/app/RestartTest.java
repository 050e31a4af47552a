package motionlab.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import motionlab.Fixtures;
import motionlab.io.SetupFiles;
import motionlab.io.export.Format;
import motionlab.io.export.Framing;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.picture.Viewpoint;
import motionlab.slide.Deck;
import motionlab.slide.Pin;
import motionlab.slide.Slide;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;

class RestartTest extends AppTest {
  private static final Path RELEASED = Path.of("src/test/resources/released-1");

  private Path savedLecture() {
    app.documents().openExampleLecture();
    picked = folder.resolve("talk.motionlab");
    app.documents().save();
    return picked;
  }

  private static void changeElsewhere(Path file) throws IOException {
    SetupFiles.write(Deck.of(List.of(Fixtures.slide("shift", "").titled("Theirs"))), file);
    Files.setLastModifiedTime(file, FileTime.fromMillis(5000));
  }

  @Test
  void onlyTheFirstStartSaysWhereToBegin() {
    takeOffer("Start the steps");
    assertThat(app.steps().place().get()).isPresent();
    restart();
    assertThat(notices()).isEmpty();
  }

  @Test
  void openingALessonOverRememberedWorkSaysSoAndUndoBringsItBack() {
    visit("shift");
    set("shift=6");
    app.close();
    Subject shift = Subject.named("shift");
    launch(new LaunchRequest(shift, 0, shift.deck().slides().get(0), false, null));
    assertThat(setting("shift")).isEqualTo("3");
    assertThat(notices()).singleElement().asString().contains("replaced", "Undo");
    workspace.undo();
    assertThat(setting("shift")).isEqualTo("6");
    assertThat(notices()).isEmpty();
  }

  @Test
  void theUnsavedSlidesOfBothOfTwoCopiesAreOffered() {
    AppModel first = app;
    workspace.arrange(work -> work.addingSlide(work.current().titled("one")));
    launch(LaunchRequest.lastState(null));
    assertThat(notices()).as("a running copy's slides are its own").isEmpty();
    workspace.arrange(work -> work.addingSlide(work.current().titled("two")));
    first.close();
    restart();
    String restored = slides().get(0).title();
    takeOffer("Switch");
    assertThat(List.of(restored, slides().get(0).title())).containsExactlyInAnyOrder("one", "two");
    takeOffer("Switch");
    assertThat(slides().get(0).title()).isEqualTo(restored);
  }

  @Test
  void aLectureThatWasChangedElsewhereIsOpenedAgain() throws IOException {
    changeElsewhere(savedLecture());
    restart();
    assertThat(slides()).map(Slide::title).containsExactly("Theirs");
    assertThat(unsaved()).isFalse();
    assertThat(notices()).singleElement().asString().contains("changed elsewhere");
  }

  @Test
  void unsavedSlidesOutliveAChangeElsewhereAndTheFileIsOffered() throws IOException {
    Path file = savedLecture();
    set("weight=5");
    changeElsewhere(file);
    restart();
    assertThat(setting("weight")).isEqualTo("5");
    answers.add(Prompts.Answer.DISCARD);
    takeOffer("Open the file");
    assertThat(slides()).map(Slide::title).containsExactly("Theirs");
  }

  @Test
  void slidesWhoseFileIsGoneOrDamagedCountAsUnsaved() throws IOException {
    Path file = savedLecture();
    Files.setLastModifiedTime(Files.writeString(file, "{"), FileTime.fromMillis(5000));
    restart();
    assertThat(slides()).isEqualTo(SetupFiles.exampleLecture().slides());
    assertThat(unsaved()).isTrue();
  }

  @Test
  void aPathThatCannotBeUsedDoesNotCostTheSlides() {
    app.documents().openExampleLecture();
    // No system takes this one, as an ASCII one takes no Cyrillic.
    workspace.markSaved(slides(), new SourceFile("/a\0b/talk.motionlab", 7));
    restart();
    assertThat(slides()).isEqualTo(SetupFiles.exampleLecture().slides());
    assertThat(notices()).singleElement().asString().contains("cannot be reached");
    picked = folder.resolve("again.motionlab");
    assertThat(app.documents().save()).isTrue();
  }

  @Test
  void aNoticeFromTheStartHidesNoLaterOne() throws IOException {
    app.close();
    Files.writeString(folder.resolve("home/state-1/state.json"), "{");
    restart();
    picked = folder.resolve("nowhere/talk.motionlab");
    app.documents().save();
    assertThat(notices())
        .satisfiesExactly(
            first -> assertThat(first).contains("could not be read"),
            second -> assertThat(second).contains("Cannot write"));
  }

  @Test
  void theStateOfTheFirstReleaseComesBackWholeAndPaused() throws IOException {
    app.close();
    FileUtils.copyDirectory(
        RELEASED.resolve("state-1").toFile(), folder.resolve("home/state-1").toFile());
    restart();
    assertThat(slides()).map(Slide::heading).containsExactly("My box", "Integer shift");
    assertThat(slides().get(0).models().get(0).vertexCount()).isEqualTo(8);
    assertThat(slides().get(0).atSeconds()).isEqualTo(0.5);
    assertThat(workspace.current().pins()).hasSize(1);
    assertThat(setting("shift")).isEqualTo("6");
    assertThat(workspace.work().get().lessons()).containsOnlyKeys("divide", "shift", "morph");
    assertThat(unsaved()).isTrue();
    assertThat(playback.playing().get()).isFalse();
  }

  @Test
  void thePicturesOfTheFirstReleaseOpenWholeAndPaused() {
    Lesson shake = Catalogue.lesson("shake");
    app.documents().open(RELEASED.resolve("picture.png"));
    assertThat(workspace.current())
        .isEqualTo(
            Fixtures.slide("shake", "freq1=59; hits=0 0.4")
                .charting("spectrum")
                .at(0.25)
                .seenFrom(new Viewpoint(20, 10, 1.5))
                .pinned(new Pin(shake.settings("decay=2"), 0))
                .titled("Aliasing")
                .presenting(List.of("decay", "waves", "freq1")));
    Lesson shift = Catalogue.lesson("shift");
    app.documents().open(RELEASED.resolve("picture.svg"));
    assertThat(workspace.current())
        .isEqualTo(
            Slide.fresh(shift)
                .showing(shift.preset("stuck"))
                .pinned(new Pin(shift.settings("shift=4"), 1))
                .titled("Why 93?"));
    assertThat(playback.playing().get()).isFalse();
  }

  @Test
  void theExportDialogRemembersItsChoices() {
    ExportChoices choices =
        new ExportChoices(
            Format.PDF,
            Framing.Pictures.BOTH,
            "17x10cm",
            "600",
            Framing.Backdrop.PRINT,
            true,
            true);
    choices.remember(app.preferences());
    restart();
    assertThat(ExportChoices.last(app.preferences())).isEqualTo(choices);
  }
}
