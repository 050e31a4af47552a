package motionlab.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import motionlab.Fixtures;
import motionlab.io.SetupFiles;
import motionlab.io.WholeFile;
import motionlab.io.export.Export;
import motionlab.io.export.Format;
import motionlab.io.export.Framing;
import motionlab.io.export.Size;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.picture.Theme;
import motionlab.slide.Deck;
import motionlab.slide.Slide;
import motionlab.text.BadInput;
import motionlab.text.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AutosaveTest {
  @TempDir Path home;

  private static SavedState work(String title) {
    Workspace workspace = Workspace.fresh().exploring(Fixtures.slide("shift", "shift=5").at(1));
    return new SavedState(
        workspace.addingSlide(workspace.current().titled(title)),
        new SourceFile("talk.motionlab", 7),
        true,
        Exercises.NONE);
  }

  @Test
  void theStateComesBack() {
    try (Autosave first = Autosave.claim(home)) {
      first.save(work("mine"));
    }
    try (Autosave second = Autosave.claim(home)) {
      assertThat(second.load()).isEqualTo(work("mine"));
    }
  }

  @Test
  void twoRunningCopiesLoseNothing() {
    try (Autosave one = Autosave.claim(home);
        Autosave two = Autosave.claim(home)) {
      one.save(work("one"));
      two.save(work("two"));
    }
    try (Autosave one = Autosave.claim(home);
        Autosave two = Autosave.claim(home)) {
      assertThat(List.of(one.load(), two.load()))
          .containsExactlyInAnyOrder(work("one"), work("two"));
    }
  }

  @Test
  void unsavedSlidesComeBackBeforeALaterCopysBrowsing() {
    try (Autosave one = Autosave.claim(home);
        Autosave two = Autosave.claim(home)) {
      one.save(work("one"));
      two.save(SavedState.fresh());
    }
    try (Autosave next = Autosave.claim(home)) {
      assertThat(next.load()).isEqualTo(work("one"));
    }
  }

  @Test
  void aDamagedStateIsKeptAsideAndTheStartGoesOn() throws IOException {
    Files.writeString(
        Files.createDirectories(home.resolve("state-1")).resolve("state.json"),
        "{\"format\": 1, \"sli");
    try (Autosave autosave = Autosave.claim(home)) {
      assertThatThrownBy(autosave::load)
          .isInstanceOf(BadInput.class)
          .hasMessageContaining("damaged-");
      autosave.save(work("new"));
    }
    try (Stream<Path> files = Files.walk(home)) {
      assertThat(
              files
                  .filter(file -> file.toString().contains("damaged-") && Files.isRegularFile(file))
                  .findFirst()
                  .orElseThrow())
          .hasContent("{\"format\": 1, \"sli");
    }
  }

  @Test
  void aFolderThatCannotBeWrittenStopsNothing() throws IOException {
    Path blocked = Files.writeString(home.resolve("a-file"), "");
    try (Autosave autosave = Autosave.claim(blocked)) {
      assertThat(autosave.load()).isEqualTo(SavedState.fresh());
      assertThatThrownBy(() -> autosave.save(work("x"))).hasMessageContaining("cannot be written");
    }
    Preferences preferences = new Preferences(blocked);
    preferences.put("theme", Theme.DARK);
    assertThat(preferences.get("theme", Theme.LIGHT)).isEqualTo(Theme.DARK);
  }

  @Test
  void aDamagedPreferenceFallsBackAndTwoCopiesKeepEachOthers() throws IOException {
    Preferences one = new Preferences(home);
    Preferences two = new Preferences(home);
    one.addSolved("shift", "stop", "1");
    two.addSolved("shift", "stop", "2");
    Files.write(home.resolve("preferences/theme"), new byte[] {-1, 0, -2});
    assertThat(one.solved("shift", "stop")).containsExactly("1", "2");
    assertThat(one.get("theme", Theme.LIGHT)).isEqualTo(Theme.LIGHT);
  }

  @Test
  void geometryIsWrittenOnceHoweverOftenTheStateIs() throws IOException {
    Lesson morph = Catalogue.lesson("morph");
    Slide slide = Slide.fresh(morph).with(morph.examples().values().iterator().next().get());
    try (Autosave autosave = Autosave.claim(home)) {
      autosave.save(
          new SavedState(Workspace.fresh().exploring(slide), null, false, Exercises.NONE));
      Path geometry = home.resolve("state-1/geometry-" + slide.models().get(0).digest() + ".json");
      Files.setLastModifiedTime(geometry, FileTime.fromMillis(0));
      autosave.save(
          new SavedState(Workspace.fresh().exploring(slide.at(1)), null, false, Exercises.NONE));
      assertThat(Files.getLastModifiedTime(geometry).toMillis()).isZero();
      assertThat(Files.readString(home.resolve("state-1/state.json"))).doesNotContain("positions");
      assertThat(autosave.load().workspace().current()).isEqualTo(slide.at(1));
    }
  }

  @Test
  void aFullDiskLeavesTheOldFile() throws IOException {
    Path file = Files.writeString(home.resolve("talk.motionlab"), "old");
    assertThatThrownBy(
            () ->
                WholeFile.write(
                    file,
                    out -> {
                      out.write(new byte[200_000]);
                      throw new IOException("No space left on device");
                    }))
        .hasMessageContainingAll("talk.motionlab", "No space left");
    assertThat(file).hasContent("old");
    assertThat(home.toFile().list()).hasSize(1);
  }

  @Test
  void killingTheProcessWhileItSavesOrExportsLeavesTheOldFileOrTheNew() throws Exception {
    Random random = new Random(1);
    for (int round = 0; round < Integer.getInteger("kills", 3); round++) {
      Process process =
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-cp",
                  System.getProperty("java.class.path"),
                  Saver.class.getName(),
                  home.toString())
              .redirectErrorStream(true)
              .start();
      assertThat(process.inputReader(UTF_8).readLine()).isEqualTo("saving");
      Thread.sleep(random.nextInt(400));
      process.destroyForcibly().waitFor();
      assertThat(SetupFiles.read(home.resolve("talk.motionlab")).slides())
          .hasSize(Deck.MOST_SLIDES);
      assertThat(ImageIO.read(home.resolve("chart.png").toFile()).getWidth())
          .isEqualTo(Size.SLIDE.width());
      try (Autosave autosave = Autosave.claim(home)) {
        assertThat(autosave.load().workspace().slides()).hasSize(Deck.MOST_SLIDES);
      }
    }
  }

  /** Saves, autosaves and exports a large setup until it is killed. */
  static final class Saver {
    public static void main(String[] arguments) {
      Path home = Path.of(arguments[0]);
      Autosave autosave = Autosave.claim(home);
      for (int round = 0; round < 10_000; round++) {
        List<Slide> slides =
            Collections.nCopies(
                Deck.MOST_SLIDES, Fixtures.slide("shift", "").noted(round + "x".repeat(10_000)));
        SetupFiles.write(Deck.of(slides), home.resolve("talk.motionlab"));
        autosave.save(
            new SavedState(
                Workspace.fresh().replacingSlides(slides, 0), null, true, Exercises.NONE));
        new Export(
                slides.get(0),
                Format.PNG,
                new Framing(Framing.Pictures.CHART, Size.SLIDE, Framing.Backdrop.LIGHT, false),
                false)
            .writeTo(home.resolve("chart.png"), Progress.IGNORED);
        System.out.println("saving");
      }
    }
  }
}
