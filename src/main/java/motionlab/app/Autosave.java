package motionlab.app;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.io.GeometryJson;
import motionlab.io.Json;
import motionlab.io.SetupJson;
import motionlab.io.SlideJson;
import motionlab.io.WholeFile;
import motionlab.lessons.Catalogue;
import motionlab.settings.Model;
import motionlab.slide.Slide;
import motionlab.text.BadInput;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the last state on disk. Each running copy locks a numbered folder of its own, so two copies
 * never write over each other, and the system frees the lock of one that crashes.
 */
public final class Autosave implements AutoCloseable {
  private static final int MOST_COPIES = 16;
  private static final String STATE = "state.json";

  private final @Nullable Path folder;
  private final @Nullable FileChannel lock;

  private Autosave(@Nullable Path folder, @Nullable FileChannel lock) {
    this.folder = folder;
    this.lock = lock;
  }

  /**
   * Takes a free folder: one that holds unsaved slides if there is one, and else the one written
   * last. Where none can be had, the result keeps nothing, and says so when asked to save.
   */
  public static Autosave claim(Path home) {
    for (Path folder : foldersByUrgency(home)) {
      Optional<Autosave> free = take(folder);
      if (free.isPresent()) {
        return free.get();
      }
    }
    return new Autosave(null, null);
  }

  /** The folders with unsaved slides that no running copy holds. */
  static List<Path> abandoned(Path home, Autosave own) {
    // Our own is not tried, since closing any channel to a file frees the process's lock on it.
    return foldersByUrgency(home).stream()
        .filter(folder -> !folder.equals(own.folder) && Files.exists(folder.resolve("unsaved")))
        .filter(
            folder -> {
              Optional<Autosave> free = take(folder);
              free.ifPresent(Autosave::close);
              return free.isPresent();
            })
        .toList();
  }

  /** Empty if the folder is taken or cannot be used. */
  static Optional<Autosave> take(Path folder) {
    FileChannel channel = null;
    try {
      channel =
          FileChannel.open(
              Files.createDirectories(folder).resolve("lock"),
              StandardOpenOption.CREATE,
              StandardOpenOption.WRITE);
      if (channel.tryLock() != null) {
        return Optional.of(new Autosave(folder, channel));
      }
    } catch (IOException | OverlappingFileLockException e) {
      // Another one may do.
    }
    IOUtils.closeQuietly(channel);
    return Optional.empty();
  }

  Optional<Path> folder() {
    return Optional.ofNullable(folder);
  }

  private static List<Path> foldersByUrgency(Path home) {
    return IntStream.rangeClosed(1, MOST_COPIES)
        .mapToObj(number -> home.resolve("state-" + number))
        .sorted(
            Comparator.comparing((Path folder) -> Files.exists(folder.resolve("unsaved")))
                .thenComparingLong(folder -> folder.resolve(STATE).toFile().lastModified())
                .reversed())
        .toList();
  }

  /**
   * A state that cannot be read is moved aside, not overwritten, and {@link BadInput} says where.
   */
  public SavedState load() {
    if (folder == null || !Files.exists(folder.resolve(STATE))) {
      return SavedState.fresh();
    }
    Path state = folder.resolve(STATE);
    try {
      JsonNode json = read(state);
      SetupJson.checkFormat(json);
      SlideJson reader = new SlideJson(digest -> read(state.resolveSibling(geometryName(digest))));
      Workspace workspace = Workspace.fresh();
      for (Slide slide : reader.readAll(json.path("lessons"))) {
        workspace = workspace.exploring(slide);
      }
      workspace =
          workspace
              .visiting(Catalogue.lesson(json.path("lesson").asText()))
              .replacingSlides(
                  reader.readAll(json.path("slides")), Math.max(-1, json.path("slide").asInt(-1)));
      return new SavedState(
          workspace,
          json.has("file")
              ? new SourceFile(json.path("file").asText(), json.path("modified").asLong())
              : null,
          json.path("unsaved").asBoolean(),
          Exercises.read(json, reader));
    } catch (BadInput e) {
      throw BadInput.of("state.damaged", setAside(folder), e.getMessage());
    }
  }

  /** Geometry is written once, beside the state, however often the state is. */
  public synchronized void save(SavedState state) {
    if (folder == null) {
      throw BadInput.of("state.nowhere");
    }
    Workspace workspace = state.workspace();
    Set<String> kept = new HashSet<>(Set.of(STATE, "lock"));
    for (Model model :
        Stream.concat(workspace.lessons().values().stream(), workspace.slides().stream())
            .flatMap(slide -> slide.models().stream())
            .toList()) {
      Path file = folder.resolve(geometryName(model.digest()));
      if (kept.add(geometryName(model.digest())) && !Files.exists(file)) {
        WholeFile.write(file, out -> Json.write(GeometryJson.write(model), out));
      }
    }

    ObjectNode json =
        Json.object()
            .put("format", SetupJson.FORMAT)
            .put("lesson", workspace.lessonId())
            .put("slide", workspace.slideIndex())
            .put("unsaved", state.unsaved());
    SourceFile source = state.source();
    if (source != null) {
      json.put("file", source.path()).put("modified", source.modifiedMillis());
    }
    json.set("slides", SlideJson.writeAll(workspace.slides()));
    json.set("lessons", SlideJson.writeAll(workspace.lessons().values()));
    state.exercises().writeTo(json);
    WholeFile.write(folder.resolve(STATE), out -> Json.write(json, out));
    if (state.unsaved() && kept.add("unsaved") && !Files.exists(folder.resolve("unsaved"))) {
      WholeFile.write(folder.resolve("unsaved"), out -> {});
    }
    for (File file : ArrayUtils.nullToEmpty(folder.toFile().listFiles(), File[].class)) {
      if (!kept.contains(file.getName()) && !file.isDirectory()) {
        FileUtils.deleteQuietly(file);
      }
    }
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(lock);
  }

  private static String geometryName(String digest) {
    return "geometry-" + digest.replaceAll("\\W", "") + ".json";
  }

  private static JsonNode read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return Json.read(in);
    } catch (IOException e) {
      throw BadInput.file("read", file, e);
    }
  }

  private static Path setAside(Path folder) {
    try {
      Path aside = Files.createTempDirectory(folder, "damaged-");
      for (File file :
          ArrayUtils.nullToEmpty(
              folder.toFile().listFiles((parent, name) -> name.endsWith(".json")), File[].class)) {
        Files.move(file.toPath(), aside.resolve(file.getName()));
      }
      return aside;
    } catch (IOException e) {
      return folder;
    }
  }
}
