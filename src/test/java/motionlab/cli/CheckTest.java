package motionlab.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckTest {
  private static final String SPIN =
      "class Spin : MonoBehaviour {\r\n  void Update() {\r\n    transform.Rotate(0, 2, 0);\r\n  }\r\n}\r\n";

  @TempDir Path folder;
  private final StringWriter said = new StringWriter();

  private int run(String... words) {
    return CommandLineApp.run(
        List.of(words), request -> 0, new PrintWriter(said), new PrintWriter(said));
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  @Test
  void aClasssFolderGetsALineAndARowForEachScriptThatRunsOverTime() throws IOException {
    write("class/kim/Spin.cs", SPIN);
    write("class/kim/Library/Spin.cs", SPIN);
    write("class/kim/Score.cs", "class Score { public void UpdateText() { points += 1; } }");
    write("class/lee/Spin.cs", SPIN.replace("2", "2 * Time.deltaTime"));
    Path report = folder.resolve("report.csv");
    Path cures = folder.resolve("cured");
    assertThat(
            run(
                "check",
                folder.resolve("class").toString(),
                "-o",
                report.toString(),
                "--cure",
                cures.toString()))
        .isZero();
    assertThat(said.toString().lines())
        .satisfiesExactly(
            line -> assertThat(line).contains("Spin.cs:3: depends: Line 3 runs once a frame"),
            line -> assertThat(line).contains("Spin.cs: same: "));
    assertThat(Files.readAllLines(report))
        .satisfiesExactly(
            line -> assertThat(line).endsWith("file,engine,verdict,line,name,spread,why"),
            line -> assertThat(line).contains(",unity,depends,3,transform.rotation.y,87.5,"),
            line -> assertThat(line).contains(",unity,same,,"));
    assertThat(cures.resolve("kim/Spin.cs"))
        .hasContent(SPIN.replace("2", "2 * Time.deltaTime * 60f"));
    assertThat(cures.resolve("lee")).doesNotExist();
  }

  @Test
  void aCureNeverReplacesItsOriginal() throws IOException {
    Path file = write("Spin.cs", SPIN);
    assertThat(run("check", file.toString(), "--cure", folder.resolve(".").toString()))
        .isEqualTo(2);
    assertThat(Files.readString(file)).isEqualTo(SPIN);
  }

  @Test
  void aFileInUtf16GetsTheSameVerdict() throws IOException {
    Path file = Files.writeString(folder.resolve("Spin.cs"), SPIN, UTF_16);
    assertThat(run("check", file.toString())).isZero();
    assertThat(said.toString()).contains(":3: depends");
  }
}
