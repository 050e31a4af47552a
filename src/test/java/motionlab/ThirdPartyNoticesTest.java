package motionlab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import motionlab.text.Resources;
import org.junit.jupiter.api.Test;

class ThirdPartyNoticesTest {
  private static final Pattern LEGAL_TEXT =
      Pattern.compile(
          "(?i)(.*/)?(licen[cs]es?/.+|[^/]*(licen[cs]e|notice|copying)[^/.]*(\\.(txt|md))?)");

  private static String words(String text) {
    return text.replaceAll("[^A-Za-z0-9]+", " ").strip();
  }

  @Test
  void everyBundledLibraryIsNamedAndEveryLicenceTextInItShips() throws IOException {
    String notices = Resources.read(Main.class, "/THIRD-PARTY-NOTICES.txt");
    String allWords = words(notices);
    List<String> missing = new ArrayList<>();
    String[] libraries =
        Files.readString(Path.of("target/runtime-classpath.txt"))
            .strip()
            .split(File.pathSeparator, -1);
    for (String library : libraries) {
      String name = Path.of(library).getParent().getParent().getFileName().toString();
      if (!Pattern.compile("(?m)^  " + Pattern.quote(name) + " ").matcher(notices).find()) {
        missing.add(name);
      }
      try (ZipFile jar = new ZipFile(library)) {
        for (ZipEntry entry :
            jar.stream()
                .filter(one -> !one.isDirectory() && LEGAL_TEXT.matcher(one.getName()).matches())
                .toList()) {
          if (!allWords.contains(
              words(new String(jar.getInputStream(entry).readAllBytes(), UTF_8)))) {
            missing.add(name + ": " + entry.getName());
          }
        }
      }
    }
    assertThat(libraries).hasSizeGreaterThan(20);
    assertThat(missing).isEmpty();
  }
}
