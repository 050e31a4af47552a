package motionlab.modelfile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import motionlab.settings.Model;
import motionlab.text.BadInput;
import motionlab.text.Messages;
import motionlab.text.Progress;
import org.apache.commons.lang3.StringUtils;

/** Reads the user's 3D models. */
public final class ModelFiles {
  /** Of the formats that are read. */
  public static final List<String> EXTENSIONS = List.of("obj", "gltf", "glb", "vrm");

  /** Of one face. */
  public static final int MOST_CORNERS = 2000;

  static final Messages TEXT = Messages.COMMON.behind(ModelFiles.class);
  static final int LARGEST_MEGABYTES = 200;

  /** The formats that are refused by name, by their extensions. */
  private static final Map<String, String> REFUSED =
      Map.of("stl", "STL", "ply", "PLY", "fbx", "FBX", "blend", "Blender");

  private ModelFiles() {}

  /** Whether its name says that it is a model, even one of a format that is not read. */
  public static boolean isModel(Path file) {
    return EXTENSIONS.contains(extension(file)) || REFUSED.containsKey(extension(file));
  }

  /** Throws {@link BadInput} that names the file and the cause. An unknown extension is OBJ. */
  public static Model load(Path file, Progress progress) {
    try {
      long size = sizeOf(file);
      String refused = REFUSED.get(extension(file));
      if (refused != null) {
        throw refusal("format", refused);
      }
      checkSize(size);
      return switch (extension(file)) {
        case "gltf", "glb", "vrm" -> GltfLoader.read(file, progress);
        default -> ObjLoader.read(file, size, progress);
      };
    } catch (IOException e) {
      throw BadInput.file("read", file, e);
    } catch (BadInput e) {
      throw e.about(file.getFileName());
    }
  }

  /** Refuses a pipe or a device, which could be read for ever. */
  static long sizeOf(Path file) throws IOException {
    BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
    if (!attributes.isRegularFile()) {
      throw new IOException(TEXT.get("io.not-a-file"));
    }
    return attributes.size();
  }

  static void checkSize(long bytes) {
    if (bytes > LARGEST_MEGABYTES * 1_000_000L) {
      throw refusal("file-size", LARGEST_MEGABYTES);
    }
  }

  static BadInput refusal(String key, Object... arguments) {
    return new BadInput(TEXT.get("bad." + key, arguments));
  }

  private static String extension(Path file) {
    return StringUtils.substringAfterLast(String.valueOf(file.getFileName()), ".")
        .toLowerCase(Locale.ROOT);
  }
}
