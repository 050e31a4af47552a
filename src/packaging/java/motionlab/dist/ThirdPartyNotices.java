package motionlab.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The libraries and their licences as Maven lists them, then every licence text that their jars
 * hold.
 */
final class ThirdPartyNotices {
  static final String NAME = "THIRD-PARTY-NOTICES.txt";
  private static final Pattern LEGAL_TEXT =
      Pattern.compile(
          "(?i)(.*/)?(licen[cs]es?/.+|[^/]*(licen[cs]e|notice|copying)[^/.]*(\\.(txt|md))?)");

  private ThirdPartyNotices() {}

  static void write(Path file) throws IOException {
    StringBuilder text =
        new StringBuilder(
            "Motion Lab includes the libraries below, unchanged. Their sources are at the addresses given.\nThe Java runtime's own notices are in its \"legal\" folder.\n");
    text.append(Files.readString(Path.of("target", "libraries.txt")));
    Map<String, List<String>> owners = new LinkedHashMap<>();
    for (String library :
        Files.readString(Path.of("target", "runtime-classpath.txt"))
            .strip()
            .split(File.pathSeparator, -1)) {
      try (ZipFile jar = new ZipFile(library)) {
        for (ZipEntry entry :
            jar.stream()
                .filter(one -> !one.isDirectory() && LEGAL_TEXT.matcher(one.getName()).matches())
                .toList()) {
          owners
              .computeIfAbsent(
                  new String(jar.getInputStream(entry).readAllBytes(), UTF_8).strip(),
                  licence -> new ArrayList<>())
              .add(Path.of(library).getFileName() + ": " + entry.getName());
        }
      }
    }
    owners.forEach(
        (licence, names) ->
            text.append("\n\n")
                .append("=".repeat(80))
                .append('\n')
                .append(String.join("\n", names))
                .append("\n\n")
                .append(licence));
    Files.writeString(file, text);
  }
}
