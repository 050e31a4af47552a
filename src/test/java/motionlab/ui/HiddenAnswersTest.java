package motionlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import motionlab.Fixtures;
import motionlab.io.SetupFiles;
import motionlab.slide.Deck;
import motionlab.slide.Presentation;
import motionlab.slide.Slide;
import motionlab.slide.View;
import org.junit.jupiter.api.Test;

/** An answer or a note reaches only whom it is for. */
class HiddenAnswersTest extends WindowTest {
  private static final String NOTES = "private notes";
  private static final String ANSWER = "secret answer";

  /** Those that show something on purpose, and the one that ends the test's window. */
  private static final Set<String> LEFT_OUT = Set.of("notes", "quit", "about", "shortcuts");

  private final Slide asking =
      Fixtures.slide("shift", "")
          .with(
              new Presentation(
                  "Stuck",
                  "",
                  NOTES,
                  List.of("to"),
                  false,
                  Presentation.Aside.NONE,
                  true,
                  "Where?",
                  ANSWER));

  private void openLecture() {
    onUi(
        () -> {
          workspace.present(false);
          workspace.openSlides(
              List.of(asking, Fixtures.slide("linear", "").noted(NOTES), asking.at(1)), 0, null);
        });
  }

  private List<String> textsIn(Window open) {
    settle();
    return read(
        () ->
            from(open.getScene().getRoot())
                .lookup((Node node) -> node instanceof Text && showing(node))
                .queryAllAs(Text.class)
                .stream()
                .map(Text::getText)
                .toList());
  }

  private List<Window> otherWindows() {
    return read(
        () ->
            Window.getWindows().stream()
                .filter(open -> open != stage && open instanceof Stage)
                .toList());
  }

  @Test
  void whatIsHiddenIsInNothingThatAnySequenceOfCommandsShowsOrWrites() {
    Random random = new Random(Long.getLong("commands.seed", 1));
    List<String> ids =
        window.commands().ids().stream().filter(id -> !LEFT_OUT.contains(id)).toList();
    resize(1024, 600);
    Set<String> triedWhileHidden = new HashSet<>();
    for (int mode = 0; mode < 3; mode++) {
      List<String> order = new ArrayList<>(ids);
      Collections.shuffle(order, random);
      for (String id : order) {
        if (!read(() -> workspace.restrictions().get().hidden())) {
          hide(mode);
        }
        List<Slide> slides = read(() -> workspace.work().get().slides());
        boolean presenting = read(workspace.presenting()::get);
        onUi(
            () ->
                Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "empty")));
        Platform.runLater(() -> window.commands().accept(id));
        settle();
        triedWhileHidden.add(id);
        if (read(() -> workspace.restrictions().get().hidden())) {
          checkHidden(id, presenting);
          assertThat(
                  !presenting
                      || id.equals("keep")
                      || slides.equals(read(() -> workspace.work().get().slides())))
              .as(id + " leaves the slides alone")
              .isTrue();
        } else {
          assertThat(id)
              .as("may reveal")
              .isIn(
                  "hide",
                  "next",
                  "previous",
                  "present",
                  "new",
                  "delete-slide",
                  "slide-up",
                  "slide-down",
                  "add-text");
        }
        otherWindows().forEach(open -> onUi(open::hide));
      }
    }
    assertThat(triedWhileHidden)
        .contains("reset", "export", "edit-slide", "add-slide", "copy-chart");
  }

  private void hide(int mode) {
    openLecture();
    onUi(
        () -> {
          picked = null;
          switch (mode) {
            case 0 -> workspace.present(true);
            case 1 -> app.steps().start();
            default -> app.challenges().start(asking.lesson().challenges().get(1), "7");
          }
        });
    await(() -> workspace.restrictions().get().hidden());
  }

  private void checkHidden(String id, boolean presenting) {
    assertThat(read(() -> Clipboard.getSystemClipboard().getString())).as(id).isEqualTo("empty");
    assertThat(read(() -> lookup(".preview").tryQuery())).as(id).isEmpty();
    if (slide().view().layout() != View.Layout.SCENE) {
      assertThat(chartFrame().plot().chart().series()).as(id).isEmpty();
    }
    if (slide().view().layout() != View.Layout.CHART) {
      assertThat(sceneFrame().scene().figures()).as(id).hasSize(3);
    }
    assertThat(textsIn(stage)).as(id).noneMatch(text -> text.contains("93"));
    if (presenting) {
      assertThat(otherWindows()).as(id).isEmpty();
      assertThat(textsIn(stage)).as(id).doesNotContain(NOTES, ANSWER);
    }
  }

  @Test
  void stoppingAPresentationDoesNotUncoverTheNotes() {
    openLecture();
    click("#tab-explain");
    assertThat(textsIn(stage)).contains(NOTES);
    keys(KeyCode.F5);
    keys(KeyCode.ESCAPE);
    assertThat(textsIn(stage)).doesNotContain(NOTES);
  }

  @Test
  void aSecondScreenGetsTheNotesAndGivesThemUpWhenItIsUnplugged() {
    Rectangle2D projector = Screen.getPrimary().getVisualBounds();
    openLecture();
    onUi(
        () -> {
          app.options().presenterScreen().set(1);
          window
              .screens()
              .use(List.of(projector, new Rectangle2D(projector.getMaxX(), 0, 1280, 800)));
        });
    keys(KeyCode.F5);
    Window teacher = otherWindows().get(0);
    assertThat(read(teacher::getX)).isEqualTo(projector.getMaxX());
    assertThat(textsIn(teacher)).anyMatch(text -> text.contains(NOTES) && text.contains(ANSWER));
    onUi(() -> window.commands().accept("notes"));
    assertThat(textsIn(stage)).doesNotContain(NOTES, ANSWER);

    onUi(() -> window.screens().use(List.of(projector)));
    assertThat(otherWindows()).isEmpty();
    onUi(() -> window.commands().accept("notes"));
    assertThat(textsIn(stage)).contains(NOTES);
  }

  @Test
  void afterTypingInAPresentersFieldTheKeysAreCommandsAgain() {
    openLecture();
    keys(KeyCode.F5);
    typeInto(".presenter-bar #field-to", "50");
    keys(KeyCode.ENTER);
    keys(KeyCode.B);
    assertThat(setting("to")).isEqualTo("50");
    assertThat(moment().hidden()).isFalse();
    typeInto(".presenter-bar #field-to", "60");
    keys(KeyCode.PAGE_DOWN);
    assertThat(slide().lesson().id()).isEqualTo("linear");
  }

  @Test
  void aChangeOfLanguageKeepsAChallengesAnswerAndTheWindowsSize() {
    resize(1100, 700);
    onUi(() -> workspace.go(work -> work.visiting(asking.lesson())));
    onUi(() -> app.challenges().start(asking.lesson().challenges().get(1), "7"));
    settle();
    typeInto("#blank-0", "12");
    changeLanguage("ru");
    await(() -> lookup("#blank-0").tryQuery().isPresent());
    assertThat(node("#blank-0", TextField.class).getText()).isEqualTo("12");
    assertThat(moment().hidden()).isTrue();
    assertThat(read(stage::getWidth)).isEqualTo(1100);
  }

  @Test
  void aFileThatTheSystemSendsBeforeTheWindowIsThereIsOpenedInIt() {
    Path file = folder.resolve("talk.motionlab");
    SetupFiles.write(Deck.of(List.of(asking)), file);
    onUi(
        () -> {
          OpenedFiles opened = new OpenedFiles();
          opened.listen();
          com.sun.glass.ui.Application glass = com.sun.glass.ui.Application.GetApplication();
          glass.getEventHandler().handleOpenFilesAction(glass, 0, new String[] {file.toString()});
          opened.handTo(window::open);
        });
    await(() -> workspace.work().get().onSlide());
    assertThat(slide()).isEqualTo(asking);
  }
}
