package motionlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import motionlab.Fixtures;
import motionlab.app.Documents;
import motionlab.app.SavedState;
import motionlab.app.Workspace;
import motionlab.io.SetupFiles;
import motionlab.io.export.Export;
import motionlab.io.export.Format;
import motionlab.io.export.Framing;
import motionlab.io.export.Size;
import motionlab.picture.Theme;
import motionlab.slide.Deck;
import motionlab.slide.Slide;
import motionlab.text.Progress;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

class DocumentsTest extends WindowTest {
  private List<String> titles() {
    List<Slide> slides = read(() -> workspace.work().get().slides());
    return IntStream.range(0, slides.size())
        .mapToObj(i -> (i + 1) + ". " + slides.get(i).heading())
        .toList();
  }

  @Test
  void slidesAreAddedRenamedReorderedDeletedAndSaved() {
    show("shift", "shift=4");
    click("#add-slide");
    clickOn("Lessons");
    click("#lesson-linear");
    click("#add-slide");
    write("Straight", 0);
    onUi(
        () ->
            lookup("#slides").queryListView().getContextMenu().getItems().stream()
                .filter(item -> item.getText().equals("Move slide up"))
                .forEach(MenuItem::fire));
    settle();
    assertThat(titles()).containsExactly("1. Straight", "2. Integer shift");
    assertThat(stage.getTitle()).startsWith("*");
    picked = folder.resolve("talk.motionlab");
    keys(KeyCode.SHORTCUT, KeyCode.S);
    assertThat(SetupFiles.read(picked).slides()).isEqualTo(workspace.work().get().slides());
    assertThat(stage.getTitle()).isEqualTo("talk.motionlab – Motion Lab");
    assertThat(app.preferences().recentFiles()).containsExactly(picked.toFile());
    click("#slides .list-cell");
    keys(KeyCode.DELETE);
    assertThat(titles()).containsExactly("1. Integer shift");
    keys(KeyCode.SHORTCUT, KeyCode.Z);
    assertThat(titles()).hasSize(2);
  }

  @Test
  void unsavedSlidesAreNotDroppedWithoutAQuestion() {
    click("#add-slide");
    keys(KeyCode.SHORTCUT, KeyCode.N);
    pressInDialog("Cancel");
    assertThat(titles()).hasSize(1);
    onUi(stage::requestFocus);
    keys(KeyCode.SHORTCUT, KeyCode.N);
    pressInDialog("Discard");
    assertThat(titles()).isEmpty();
  }

  @Test
  void savingOverWhatAnotherCopyHasWrittenAsksFirst() throws IOException {
    picked = folder.resolve("talk.motionlab");
    keys(KeyCode.SHORTCUT, KeyCode.S);
    Files.setLastModifiedTime(Files.writeString(picked, "theirs"), FileTime.fromMillis(5000));
    keys(KeyCode.SHORTCUT, KeyCode.S);
    pressInDialog("Cancel");
    assertThat(picked).hasContent("theirs");
  }

  @Test
  void savingOnTheWayToOpeningTheSameFileKeepsWhatWasSaved() throws IOException {
    picked = folder.resolve("talk.motionlab");
    SetupFiles.write(Deck.of(List.of(Fixtures.slide("shift", ""))), picked);
    Files.setLastModifiedTime(picked, FileTime.fromMillis(5000));
    keys(KeyCode.SHORTCUT, KeyCode.O);
    await(() -> workspace.work().get().onSlide());
    click("#add-slide");
    keys(KeyCode.SHORTCUT, KeyCode.O);
    pressInDialog("Save…");
    await(() -> !workspace.state().get().unsaved());
    assertThat(titles()).hasSize(2);
  }

  @Test
  void aBadFileLeavesTheOpenWorkAsItIs() throws IOException {
    click("#add-slide");
    Workspace before = workspace.work().get();
    picked = Files.writeString(folder.resolve("cut.motionlab"), "{\"format\": 1, \"slides\": [");
    keys(KeyCode.SHORTCUT, KeyCode.O);
    await(
        () ->
            lookup(".notice-text")
                .<Label>tryQuery()
                .filter(label -> label.getText().contains("truncated"))
                .isPresent());
    assertThat(workspace.work().get()).isEqualTo(before);
  }

  @Test
  void aDroppedPictureSetsItsLessonUpAndADroppedModelMorphs() throws IOException {
    Slide exported = Fixtures.slide("blend", "aim-fov=20").at(0.75).titled("Zoom");
    Path picture = folder.resolve("zoom.png");
    new Export(
            exported,
            Format.PNG,
            new Framing(Framing.Pictures.SCENE, new Size(160, 90), Framing.Backdrop.LIGHT, false),
            false)
        .writeTo(picture, Progress.IGNORED);
    Documents documents = app.documents();
    onUi(() -> documents.open(List.of(picture)));
    await(() -> workspace.current().equals(exported));
    Path model =
        Files.writeString(folder.resolve("tent.OBJ"), "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n");
    onUi(() -> documents.open(List.of(model)));
    await(() -> !workspace.current().models().isEmpty());
    assertThat(setting("route")).isEqualTo("mesh,sphere,mesh");
  }

  @Test
  void theLastStateAndTheThemeComeBackAfterARestart() throws Exception {
    show(Fixtures.slide("shift", "shift=6").at(1));
    click("#add-slide");
    onUi(
        () -> {
          app.options().theme().set(Theme.HIGH_CONTRAST);
          app.options().stepTextSize(1);
        });
    SavedState before = workspace.state().get();
    closeWindow();
    openWindow();
    assertThat(workspace.state().get()).isEqualTo(before);
    assertThat(window.appearance().textScale().get()).isEqualTo(1.15);
    assertThat(pixelsOf("#chart").getRGB(2, 2)).isEqualTo(0xff000000);
  }

  @Test
  void aChangeOfLanguageKeepsTheWorkAndTheStep() {
    show("shift", "");
    dragSlider("shift", 5);
    click("#add-slide");
    onUi(app.steps()::start);
    settle();
    onUi(() -> app.steps().move(1));
    SavedState before = workspace.state().get();
    changeLanguage("ru");
    assertThat(workspace.state().get()).isEqualTo(before);
    assertThat(node("#step-heading", Label.class).getText()).containsPattern("2.*\\p{IsCyrillic}");
    onUi(app.steps()::leave);
    assertThat(setting("shift")).isEqualTo("5");
  }

  @Test
  void aNoticeFromTheStartIsOnScreen() throws Exception {
    closeWindow();
    Files.writeString(folder.resolve("home/state-1/state.json"), "{");
    openWindow();
    assertThat(node(".notice-text", Label.class).getText()).contains("could not be read");
  }

  @Test
  void aChangeReachesTheDiskWithoutAnyClose() {
    show("shift", "to=77");
    Path state = folder.resolve("home/state-1/state.json");
    await(
        () ->
            Files.exists(state)
                && Assertions.assertDoesNotThrow(() -> Files.readString(state))
                    .contains("\"to\": 77"));
    assertThat(state).isNotEmptyFile();
  }

  @Test
  void aLongExportShowsProgressAndCanBeCancelled() throws IOException {
    show("shift", "span=150; fps=50");
    picked = Files.writeString(folder.resolve("long.gif"), "old");
    click("#exportButton");
    onUi(() -> lookup("#format").<Format>queryComboBox().setValue(Format.GIF));
    pressInDialog("Save…");
    await(() -> lookup(".job").tryQuery().isPresent());
    pressInDialog("Cancel");
    await(
        () ->
            Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().equals("job")));
    assertThat(picked).hasContent("old");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("home", "long.gif");
  }

  @Test
  void theChartGoesToTheClipboardAtTheChosenSizeAndABadSizeIsRefused() {
    click("#exportButton");
    onUi(() -> lookup("#size").queryTextInputControl().setText("9000x100"));
    assertThat(node(".export-complaint", Label.class).getText()).contains("8192");
    onUi(() -> lookup("#size").queryTextInputControl().setText("640 x 400"));
    pressInDialog("Copy to clipboard");
    awaitNotice("Copied");
    assertThat(read(() -> Clipboard.getSystemClipboard().getImage().getWidth())).isEqualTo(640);
  }

  @Test
  void aPinStaysWhileTheSliderMovesOn() {
    show("shift", "other-fps=0");
    click("#pinButton");
    dragSlider("shift", 5);
    assertThat(chartFrame().plot().chart().series())
        .anyMatch(
            series -> series.label().matches("pin 1: Shift\\h3\\hbits") && series.valueAt(3) == 93);
  }

  @Test
  void noChoiceInTheExportDialogPushesItsSaveButtonOut() {
    keys(KeyCode.CONTROL, KeyCode.E);
    await(() -> lookup(".preview").tryQuery().isPresent());
    onUi(
        () ->
            lookup("#background")
                .<Framing.Backdrop>queryComboBox()
                .setValue(Framing.Backdrop.PRINT));
    settle();
    Region pane = node(".dialog-pane", Region.class);
    assertThat(read(() -> pane.minWidth(-1))).isLessThanOrEqualTo(read(pane.getScene()::getWidth));
  }
}
