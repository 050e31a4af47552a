package motionlab.modelfile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.util.ByteBufferBackedInputStream;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.io.RawGltfData;
import de.javagl.jgltf.model.io.RawGltfDataReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import motionlab.text.BadInput;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * A glTF or GLB file's description and buffers. jgltf's own asset reader would open whatever the
 * file names and hold any amount of JSON, so only its container reader and its types are used.
 */
final class GltfFile {
  private static final int MOST_TOKENS = 5_000_000;
  private static final int GLB_HEADER_BYTES = 12;
  private static final int MOST_CHUNKS = 16;

  /** The letters glTF, as a little-endian number. */
  private static final int GLB_MAGIC = 0x46546c67;

  private static final Set<String> COMPRESSIONS =
      Set.of(
          "KHR_draco_mesh_compression",
          "EXT_meshopt_compression",
          "KHR_meshopt_compression",
          "KHR_mesh_quantization");

  private static final JsonMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxTokenCount(MOST_TOKENS)
                          .maxStringLength(Integer.MAX_VALUE)
                          .build())
                  .build())
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .addMixIn(GlTF.class, UnusedParts.class)
          .build();

  /** A fault in what the morph does not use is no reason to refuse a model. */
  @JsonIgnoreProperties({"animations", "cameras", "images", "materials", "samplers", "textures"})
  private interface UnusedParts {}

  /** Read first, since glTF 1 has other types under the same names. */
  private record Header(@Nullable Map<String, Object> asset) {}

  private final Path file;
  private final RawGltfData raw;
  private final GlTF description;
  private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
  private final Set<Path> files = new LinkedHashSet<>();
  private long bytesRead;

  GltfFile(Path file) throws IOException {
    this.file = file;
    byte[] bytes = readCounted(file);
    try {
      checkChunks(bytes);
      raw = RawGltfDataReader.read(new ByteArrayInputStream(bytes));
      String version =
          String.valueOf(present(json(Header.class).asset()).getOrDefault("version", "1"));
      if (!version.startsWith("2")) {
        throw ModelFiles.refusal("gltf.version", BadInput.quote(version));
      }
      description = json(GlTF.class);
    } catch (IOException | IndexOutOfBoundsException | IllegalArgumentException e) {
      throw ModelFiles.refusal(
          ExceptionUtils.hasCause(e, StreamConstraintsException.class)
              ? "gltf.json-size"
              : "gltf.damaged");
    }
    for (String extension : listed(description.getExtensionsRequired())) {
      if (COMPRESSIONS.contains(extension)) {
        throw ModelFiles.refusal("gltf.compressed", extension);
      }
    }
  }

  GlTF description() {
    return description;
  }

  /** The file, and the buffers that have been read so far. */
  List<Path> files() {
    return List.copyOf(files);
  }

  ByteBuffer buffer(@Nullable Integer index) throws IOException {
    String uri = entry(description.getBuffers(), index).getUri();
    ByteBuffer buffer = buffers.get(index);
    if (buffer == null) {
      buffer = uri == null ? present(raw.getBinaryData()) : ByteBuffer.wrap(bytesAt(uri));
      buffers.put(index, buffer);
    }
    return buffer;
  }

  /** One of a list that the file refers to by number. */
  static <T> T entry(@Nullable List<T> list, @Nullable Integer index) {
    if (list == null || index == null || index < 0 || index >= list.size()) {
      throw ModelFiles.refusal("gltf.missing");
    }
    return present(list.get(index));
  }

  /** A list that the file may leave out. */
  static <T> List<T> listed(@Nullable List<T> list) {
    return list == null ? List.of() : list.stream().map(GltfFile::present).toList();
  }

  /** What the file must not leave out. */
  static <T> T present(@Nullable T value) {
    if (value == null) {
      throw ModelFiles.refusal("gltf.damaged");
    }
    return value;
  }

  /**
   * jgltf takes room for a GLB chunk by the length that it claims, before it looks at the file's.
   */
  private static void checkChunks(byte[] bytes) throws IOException {
    ByteBuffer glb = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    if (bytes.length < GLB_HEADER_BYTES || glb.getInt(0) != GLB_MAGIC) {
      return;
    }
    if (glb.getInt(4) != 2) {
      throw ModelFiles.refusal("gltf.version", Integer.toUnsignedString(glb.getInt(4)));
    }
    long end = GLB_HEADER_BYTES;
    for (int chunk = 0; chunk < MOST_CHUNKS && end < bytes.length; chunk++) {
      end += 2 * Integer.BYTES + Integer.toUnsignedLong(glb.getInt((int) end));
    }
    if (end != bytes.length) {
      throw new IOException("The chunks do not end with the file");
    }
  }

  private <T> T json(Class<T> type) throws IOException {
    return present(MAPPER.readValue(new ByteBufferBackedInputStream(raw.getJsonData()), type));
  }

  private byte[] bytesAt(String uri) throws IOException {
    try {
      if (uri.startsWith("data:")) {
        return Base64.getDecoder().decode(uri.substring(uri.indexOf(',') + 1));
      }
      return readCounted(besideModel(uri));
    } catch (IllegalArgumentException e) {
      throw ModelFiles.refusal("gltf.damaged");
    }
  }

  /** The name is checked before any look at the disk, and again once its links are followed. */
  private Path besideModel(String uri) {
    Path folder = requireNonNull(file.toAbsolutePath().normalize().getParent());
    String name = URLDecoder.decode(uri.replace("+", "%2B"), UTF_8);
    Path buffer = folder.resolve(name).normalize();
    try {
      if (name.contains(":")
          || !buffer.startsWith(folder)
          || !buffer.toRealPath().startsWith(folder.toRealPath())) {
        throw ModelFiles.refusal("gltf.outside", BadInput.quote(uri));
      }
    } catch (IOException e) {
      throw BadInput.file("read", buffer, e);
    }
    return buffer;
  }

  /** The size limit holds for the file and its buffers together. */
  private byte[] readCounted(Path part) throws IOException {
    bytesRead += ModelFiles.sizeOf(part);
    ModelFiles.checkSize(bytesRead);
    files.add(part);
    return Files.readAllBytes(part);
  }
}
