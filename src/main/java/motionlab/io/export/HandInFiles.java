package motionlab.io.export;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import motionlab.text.BadInput;
import motionlab.text.Messages;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** The files of a folder, or of a zip, which is read where it is and never unpacked. */
final class HandInFiles implements Closeable {
  static final int MOST_FILES = 10_000;
  static final int LARGEST_MEGABYTES = 20;
  static final int MOST_MEGABYTES_IN_ZIP = 2000;

  /** What operating systems leave in folders by themselves. */
  private static final Pattern LITTER =
      Pattern.compile("(?is)(.*/)?(\\.DS_Store|\\._[^/]*|Thumbs\\.db|desktop\\.ini)");

  /** The name has slashes, and begins within the folder or zip. */
  record Entry(String name, long bytes, IOSupplier<InputStream> content) {}

  private final List<Entry> entries = new ArrayList<>();
  private final @Nullable ZipFile zip;

  /** An earlier table of the same name is left out. */
  HandInFiles(Path source, Path table) throws IOException {
    if (Files.isDirectory(source)) {
      zip = null;
      addFolder(source, table.toAbsolutePath().normalize());
    } else {
      // A name that is not marked as UTF-8 is in the zip format's own encoding.
      zip = new ZipFile(source.toFile(), Charset.forName("IBM437"));
      addZip(zip);
    }
  }

  /** In the order of their names. Throws {@link BadInput} for none, and past the limits. */
  List<Entry> sorted(Path source) {
    if (entries.isEmpty() || entries.size() > MOST_FILES) {
      throw BadInput.of(
          entries.isEmpty() ? "hand-in.no-files" : "hand-in.too-many", source, MOST_FILES);
    }
    if (zip != null
        && entries.stream()
                .mapToDouble(entry -> Math.min(entry.bytes() / 1e6, LARGEST_MEGABYTES))
                .sum()
            > MOST_MEGABYTES_IN_ZIP) {
      throw BadInput.of("setup.size", MOST_MEGABYTES_IN_ZIP).about(source);
    }
    return entries.stream().sorted(Comparator.comparing(Entry::name)).toList();
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(zip);
  }

  private void addZip(ZipFile opened) {
    opened.stream()
        .filter(entry -> !entry.isDirectory())
        .takeWhile(entry -> entries.size() <= MOST_FILES)
        .forEach(
            entry -> add(entry.getName(), entry.getSize(), () -> opened.getInputStream(entry)));
  }

  /** A folder that cannot be read counts as a file, and so gets a row. */
  private void addFolder(Path folder, Path table) {
    Deque<Path> waiting = new ArrayDeque<>(List.of(folder));
    while (!waiting.isEmpty() && entries.size() <= MOST_FILES) {
      Path next = waiting.pop();
      try (Stream<Path> inside = Files.list(next)) {
        for (Path file : inside.toList()) {
          if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
            waiting.add(file);
          } else if (!file.toAbsolutePath().normalize().equals(table)) {
            add(nameIn(folder, file), file.toFile().length(), () -> open(file));
          }
        }
      } catch (IOException | UncheckedIOException e) {
        add(
            nameIn(folder, next),
            0,
            () -> {
              throw e;
            });
      }
    }
  }

  private void add(String name, long bytes, IOSupplier<InputStream> content) {
    if (!LITTER.matcher(name).matches()) {
      entries.add(new Entry(name, bytes, content));
    }
  }

  private static String nameIn(Path folder, Path file) {
    return folder.relativize(file).toString().replace(File.separatorChar, '/');
  }

  /** A pipe or a device could be read for ever. */
  private static InputStream open(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new IOException(Messages.COMMON.get("io.not-a-file"));
    }
    return Files.newInputStream(file);
  }
}
