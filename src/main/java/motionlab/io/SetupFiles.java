package motionlab.io;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import motionlab.exercise.HandIn;
import motionlab.slide.Deck;
import motionlab.slide.Slide;
import motionlab.text.BadInput;
import motionlab.text.Languages;
import motionlab.text.Messages;
import motionlab.text.Resources;
import org.apache.commons.lang3.StringUtils;

/**
 * Opens and saves setups: {@code .motionlab} files, and the PNG and SVG pictures that carry one.
 */
public final class SetupFiles {
  public static final String EXTENSION = "motionlab";
  public static final int LARGEST_MEGABYTES = 100;
  private static final long LARGEST_BYTES = LARGEST_MEGABYTES * 1_000_000L;

  private SetupFiles() {}

  /** In lower case, without the dot. */
  public static String extension(Path file) {
    return StringUtils.substringAfterLast(String.valueOf(file.getFileName()), '.')
        .toLowerCase(Locale.ROOT);
  }

  public static boolean isPicture(Path file) {
    return Set.of("png", "svg").contains(extension(file));
  }

  /** Throws {@link BadInput} that names the file and the cause. */
  public static Deck read(Path file) {
    try {
      return read(file, SetupJson::read);
    } catch (BadInput e) {
      throw e.getMessage().contains(file.toString()) ? e : e.about(file.getFileName());
    }
  }

  /** Empty for a picture that answers no task that can be dealt. */
  public static Optional<HandIn> handInOf(Path picture) {
    try {
      return Optional.of(read(picture, HandInJson::read));
    } catch (BadInput e) {
      return Optional.empty();
    }
  }

  /** Whatever its file is called. Throws {@link BadInput} with the reason if it is none. */
  public static HandIn readHandIn(InputStream png) throws IOException {
    return HandInJson.read(Json.read(new ByteArrayInputStream(EmbeddedSetup.fromPng(png))));
  }

  private static <T> T read(Path file, Function<JsonNode, T> reader) {
    try {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      if (!attributes.isRegularFile()) {
        throw new IOException(Messages.COMMON.get("io.not-a-file"));
      }
      if (attributes.size() > LARGEST_BYTES) {
        throw BadInput.of("setup.size", LARGEST_MEGABYTES);
      }
      try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
        return reader.apply(
            Json.read(
                switch (extension(file)) {
                  case "png" -> new ByteArrayInputStream(EmbeddedSetup.fromPng(in));
                  case "svg" -> new ByteArrayInputStream(EmbeddedSetup.fromSvg(in));
                  case "gif", "pdf", "jpg", "jpeg", "webp", "bmp" ->
                      throw BadInput.of("setup.none");
                  case "csv", "tsv" -> throw BadInput.of("setup.table");
                  default -> in;
                }));
      }
    } catch (IOException e) {
      throw BadInput.file("read", file, e);
    } catch (OutOfMemoryError e) {
      throw BadInput.of("memory");
    }
  }

  public static Deck read(InputStream json) throws IOException {
    return SetupJson.read(Json.read(json));
  }

  /** The lecture that ships with the application, in the present language. */
  public static Deck exampleLecture() {
    Deck english;
    try (InputStream in =
        requireNonNull(SetupFiles.class.getResourceAsStream("lecture.motionlab"))) {
      english = read(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (Languages.current().equals(Languages.ENGLISH)) {
      return english;
    }
    Map<String, String> words =
        Resources.properties(
            Languages.resource(Languages.current(), SetupFiles.class, "lecture.properties"));
    List<Slide> slides = new ArrayList<>();
    for (Slide slide : english.slides()) {
      slides.add(
          slide.with(
              slide
                  .presentation()
                  .reworded(
                      (field, inEnglish) ->
                          words.getOrDefault((slides.size() + 1) + "." + field, ""))));
    }
    return Deck.of(slides);
  }

  /** Refuses to write what {@link #read} would refuse to open. */
  public static void write(Deck setup, Path file) {
    WholeFile.write(
        file,
        out ->
            Json.write(
                SetupJson.write(setup),
                new org.apache.commons.io.output.ThresholdingOutputStream(
                    (int) LARGEST_BYTES,
                    stream -> {
                      throw BadInput.of("setup.size", LARGEST_MEGABYTES).about(file.getFileName());
                    },
                    stream -> out)));
  }
}
