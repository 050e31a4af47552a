package motionlab.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import motionlab.text.BadInput;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.input.BOMInputStream;

/** Finds and reads the files that scripts are saved in. */
public final class ScriptFiles {
  /** Lua and Python are among them, so that they are named and not passed over in silence. */
  public static final List<String> EXTENSIONS =
      List.of("cs", "gd", "js", "mjs", "jsx", "ts", "tsx", "cpp", "h", "java", "pde", "lua", "py");

  /** An engine's caches and packages. */
  private static final Pattern NOT_THE_USERS =
      Pattern.compile(
          "\\..+|Library|Temp|Logs|obj|Packages|PackageCache|TextMesh Pro|node_modules|dist|addons"
              + "|Intermediate|Binaries|Saved|DerivedDataCache|__MACOSX");

  /** Enough for the longest code in any encoding, and to see that a file is longer still. */
  private static final int MOST_BYTES = 4 * Script.LONGEST_CODE + 4;

  private ScriptFiles() {}

  public static boolean isScript(Path file) {
    return EXTENSIONS.contains(
        FilenameUtils.getExtension(String.valueOf(file.getFileName())).toLowerCase(Locale.ROOT));
  }

  /** With \n for every line end. Throws {@link BadInput}. */
  public static String read(Path file) {
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(Files.newInputStream(file))
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get()) {
      Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : UTF_8;
      return new String(in.readNBytes(MOST_BYTES), charset).replaceAll("\r\n?", "\n");
    } catch (IOException e) {
      throw BadInput.file("read", file, e);
    }
  }

  /** A text with the line ends of a file, in UTF-8. */
  public static byte[] savedLike(Path file, String text) throws IOException {
    boolean isWindows = new String(Files.readAllBytes(file), UTF_8).contains("\r");
    return (isWindows ? text.replace("\n", "\r\n") : text).getBytes(UTF_8);
  }

  /** In the order of their paths. Links are not followed. */
  public static List<Path> in(Path folder) {
    List<Path> found = new ArrayList<>();
    try {
      Files.walkFileTree(
          folder.resolve("."),
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inside, BasicFileAttributes attributes) {
              return NOT_THE_USERS.matcher(String.valueOf(inside.getFileName())).matches()
                  ? FileVisitResult.SKIP_SUBTREE
                  : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              if (attributes.isRegularFile()
                  && isScript(file)
                  && !file.toString().endsWith(".min.js")) {
                found.add(file.normalize());
              }
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException e) {
      throw BadInput.file("read", folder, e);
    }
    return found.stream().sorted().toList();
  }
}
