package motionlab.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.io.WholeFile;
import motionlab.text.BadInput;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * Small things remembered between runs. Each is a file of its own, so two running copies cannot
 * undo each other's choices and one damaged file loses one choice. Nothing here ever throws.
 */
public final class Preferences {
  public static final String LANGUAGE_KEY = "language";
  private static final int MOST_RECENT = 8;

  private final Path folder;

  /** What could not be written still holds for this run. */
  private final Map<String, String> unwritten = new ConcurrentHashMap<>();

  public Preferences(Path home) {
    folder = home.resolve("preferences");
  }

  /** {@code MOTIONLAB_HOME}, or else {@code .motionlab} in the user's home folder. */
  public static Path home() {
    String chosen = System.getenv("MOTIONLAB_HOME");
    return StringUtils.isBlank(chosen)
        ? Path.of(System.getProperty("user.home"), ".motionlab")
        : Path.of(chosen);
  }

  /** Empty if it was never set. */
  public String get(String key) {
    try {
      return unwritten.containsKey(key)
          ? unwritten.getOrDefault(key, "")
          : Files.readString(folder.resolve(key)).strip();
    } catch (IOException e) {
      return "";
    }
  }

  public <E extends Enum<E>> E get(String key, E otherwise) {
    return EnumUtils.getEnumIgnoreCase(otherwise.getDeclaringClass(), get(key), otherwise);
  }

  public boolean flag(String key) {
    return Boolean.parseBoolean(get(key));
  }

  public void put(String key, Object value) {
    try {
      WholeFile.write(
          Files.createDirectories(folder).resolve(key),
          out -> out.write(value.toString().getBytes(UTF_8)));
      unwritten.remove(key);
    } catch (IOException | BadInput e) {
      unwritten.put(key, value.toString());
    }
  }

  /** The latest first. */
  public List<File> recentFiles() {
    return get("recent")
        .lines()
        .filter(line -> line.indexOf(0) < 0)
        .limit(MOST_RECENT)
        .map(File::new)
        .toList();
  }

  public void addRecent(Path file) {
    put(
        "recent",
        Stream.concat(Stream.of(file.toAbsolutePath().toFile()), recentFiles().stream())
            .distinct()
            .limit(MOST_RECENT)
            .map(File::toString)
            .collect(Collectors.joining("\n")));
  }

  /** The seeds with which a kind of challenge has been solved on this machine. */
  public Set<String> solved(String lessonId, String challengeId) {
    return lines(solvedKey(lessonId, challengeId));
  }

  public void addSolved(String lessonId, String challengeId, String seed) {
    addLine(solvedKey(lessonId, challengeId), seed);
  }

  Set<String> lines(String key) {
    return get(key).lines().collect(Collectors.toCollection(TreeSet::new));
  }

  /** Returns all the lines, those of another running copy too. */
  Set<String> addLine(String key, String line) {
    Set<String> lines = lines(key);
    lines.add(line);
    put(key, String.join("\n", lines));
    return lines;
  }

  private static String solvedKey(String lessonId, String challengeId) {
    return "solved-" + lessonId + "-" + challengeId;
  }
}
