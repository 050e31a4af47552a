package motionlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import motionlab.Fixtures;
import motionlab.app.LaunchRequest;
import motionlab.app.Renderer;
import motionlab.io.SetupFiles;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.Timing;
import motionlab.lessons.Catalogue;
import motionlab.settings.Edit;
import motionlab.slide.OpenCommand;
import motionlab.slide.Pin;
import motionlab.slide.Slide;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
  @TempDir Path folder;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  private LaunchRequest opened;

  private int run(String... words) {
    return run(List.of(words));
  }

  private int run(List<String> words) {
    return CommandLineApp.run(
        words,
        opening -> {
          opened = opening;
          return 0;
        },
        new PrintWriter(out),
        new PrintWriter(err));
  }

  private String file(String name) {
    return folder.resolve(name).toString();
  }

  @Test
  void yourCodeIsReadOutAndItsPictureCarriesNoComment() throws IOException {
    String code = "code=x = lerp(x, target, speed * dt); // by Kim";
    assertThat(run("export", "your-code", code, "-o", file("b.svg"))).isZero();
    assertThat(err.toString()).contains("guesses: speed = 1");
    assertThat(
            run(
                "export",
                "your-code",
                code,
                "values=speed:10",
                "--pin",
                "code=x += 1\\; x += 2; fps=30",
                "--view",
                "code",
                "-o",
                file("a.svg")))
        .isZero();
    assertThat(err.toString()).contains("code: Line 1 uses dt, but only roughly.", "is 6.4%");
    assertThat(Files.readString(folder.resolve("a.svg"))).doesNotContain("Kim");
    assertThat(run("open", file("a.svg"))).isZero();
    Slide slide = opened.shown();
    assertThat(slide.settings().toString())
        .startsWith("code=x = lerp(x, target, speed * dt);; other-code=;");
    assertThat(slide.pins().get(0).settings().toString()).startsWith("code=x += 1; x += 2;");
  }

  @Test
  void listsTheLessonsAndDescribesOne() {
    assertThat(run("lessons")).isZero();
    assertThat(out.toString().lines().map(line -> line.split(" ", 2)[0]))
        .containsExactlyElementsOf(Catalogue.ids());
    assertThat(run("lessons", "SHIFT")).isZero();
    assertThat(out.toString()).contains("shift=3", "1 to 16 bits", "stuck", "velocity");
  }

  @Test
  void exportsTheTableWithSettingsAsPeopleTypeThem() throws IOException {
    assertThat(
            run(
                "export",
                "Linear",
                "TIME=0,25",
                "fps=10",
                "other-fps=0",
                "span=0.3",
                "-o",
                file("out.CSV")))
        .isZero();
    assertThat(Files.readString(folder.resolve("out.CSV")))
        .isEqualTo(
            "fps,frame,t,classic,corrected\n10,0,0,0,0\n10,1,0.1,40,40\n10,2,0.2,80,80\n10,3,0.3,120,100\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "shfit|Did you mean “shift”",
        "shift shfit=2|Did you mean “shift”",
        "shift fps=fast|fps: “fast” is not a number",
        "shift fps=NaN|fps: “NaN”",
        "shift shift=17|shift: 17 is outside the limits, 1 to 16",
        "shift from=0.5|from: 0.5 is not a whole",
        "blend pushes=aim|pushes: entry “aim”",
        "shift --size 8193x100|8192",
        "shift --size big|“big”",
        "shift --chart speed|no chart “speed”",
        "shift --preset stuk|“stuck”",
        "shift --at 99|--at: 99 is outside",
        "shift --view top|--view",
        "shift --colour red|--colour",
        "shift 3|name=value",
        "missing.motionlab|no such file",
        "shift --slide 2|no slide 2",
        "morph --viewpoint 1:2|YAW:PITCH:ZOOM",
        "blend aim-pitch-min=70|aim-pitch-m"
      })
  void badInputExitsWith2NamesTheCauseAndWritesNothing(String words, String cause) {
    assertThat(run(ArrayUtils.addAll(("export " + words).split(" "), "-o", file("out.png"))))
        .isEqualTo(2);
    assertThat(err.toString()).contains(cause).doesNotContain("Exception", "\tat ");
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({"out.bmp,format", "nowhere/out.png,no such file or folder", "out.obj,no mesh"})
  void anOutputThatCannotBeWrittenIsNamed(String name, String cause) {
    assertThat(run("export", "shift", "-o", file(name))).isEqualTo(2);
    assertThat(err.toString()).contains(cause);
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "svg"})
  void anExportedPictureOpensAsItWas(String extension) {
    List<String> words =
        List.of(
            "shake",
            "freq1=59",
            "hits=0 0,4",
            "--chart",
            "spectrum",
            "--at",
            "0.25",
            "--viewpoint",
            "20:10:1.5",
            "--pin",
            "decay=2",
            "--title",
            "@Тряска <1>");
    assertThat(run(Stream.concat(Stream.of("open"), words.stream()).toList())).isZero();
    Slide original = opened.shown();
    assertThat(
            run(
                Stream.concat(
                        Stream.of("export", "--size", "320x200", "-o", file("out." + extension)),
                        words.stream())
                    .toList()))
        .isZero();
    assertThat(run("open", file("out." + extension), "--renderer", "CPU")).isZero();
    assertThat(opened.shown()).isEqualTo(original);
    assertThat(opened.renderer()).isEqualTo(Renderer.CPU);
    assertThat(opened.subject().source()).isNull();
  }

  @Test
  void aFileManagerCanOpenASetupByItsNameAlone() {
    SetupFiles.write(SetupFiles.exampleLecture(), folder.resolve("my talk.motionlab"));
    assertThat(run(file("my talk.motionlab"))).isZero();
    assertThat(opened.subject().deck()).isEqualTo(SetupFiles.exampleLecture());
  }

  @ParameterizedTest
  @MethodSource("motionlab.Fixtures#namedLessons")
  void copyAsCommandOpensTheSameState(Lesson lesson) {
    for (Preset preset : lesson.presets()) {
      Slide shown = Slide.fresh(lesson).showing(preset);
      Slide changed =
          shown
              .edited(Edit.of(Timing.FPS, 29.125))
              .at(0.05)
              .titled("-it's \"so\"")
              .pinned(new Pin(shown.settings(), 0.1));
      for (Slide slide : List.of(shown, changed)) {
        assertThat(run(OpenCommand.arguments(slide))).as(err::toString).isZero();
        assertThat(opened.shown()).isEqualTo(slide);
      }
    }
  }

  @Test
  void aShellPassesTheCopiedWordsOnUntouched() throws Exception {
    Assumptions.assumeTrue(Fixtures.installed("sh"), "needs a POSIX shell");
    Slide slide =
        Fixtures.slide("blend", "pushes=aim@1 follow@2")
            .titled("it's $(echo no) `x` \\ * ; \"ok\"");
    Files.writeString(
        folder.resolve("line.sh"),
        "motionlab() { printf '%s\\n' \"$@\"; }\n"
            + OpenCommand.line(slide, OpenCommand.Shell.POSIX));
    assertThat(Fixtures.execute(folder, "sh", "line.sh").lines())
        .containsExactlyElementsOf(OpenCommand.arguments(slide));
    assertThat(OpenCommand.line(slide.titled("it’s Al's"), OpenCommand.Shell.POWERSHELL))
        .endsWith("'--title=it’’s Al''s'");
  }

  @Test
  void theProgressLineRewritesItself() {
    try (ProgressLine line = new ProgressLine(new PrintWriter(err, true), "a.gif")) {
      DoubleStream.of(0.5, 0.501, 1).forEach(line::reached);
    }
    assertThat(err.toString()).isEqualTo("\ra.gif  50%\ra.gif  100%" + System.lineSeparator());
  }
}
