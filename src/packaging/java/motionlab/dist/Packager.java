package motionlab.dist;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import motionlab.lessons.Catalogue;
import motionlab.ui.Launcher;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;

/**
 * Builds the app folder, and from it the .deb, the Windows zip or, if asked, an installer: {@code
 * mvn -Pdist -DskipTests package}.
 *
 * <p>The application is linked into the runtime as a module. Only then can its classes go into a
 * class-data archive that stays valid wherever the folder is unpacked, which halves the launch.
 */
public final class Packager {
  private static final Path SOURCES = Path.of("src", "packaging");
  private static final Path DIST = Path.of(System.getProperty("dist.folder", "target/dist"));
  private static final Path WORK = Path.of(DIST + "-work");
  private static final Path RUNTIME = WORK.resolve("runtime");
  private static final String MAIN = "motionlab/motionlab.Main";

  /**
   * Built into the runtime. On two cores, the collector and the JIT compilers compete with the
   * launch and the painters, so there is one collector thread and only the hottest code is
   * optimised. Loading classes does not set off a full collection.
   */
  public static final List<String> JVM_OPTIONS =
      List.of(
          "-XX:+UseSerialGC",
          "-XX:MetaspaceSize=128m",
          "-XX:Tier4InvocationThreshold=200000",
          "-XX:Tier4MinInvocationThreshold=2000",
          "-XX:Tier4CompileThreshold=300000",
          "-XX:Tier4BackEdgeThreshold=300000",
          "-XX:C1MaxInlineSize=10",
          "-XX:C1MaxInlineLevel=3");

  private static final String NOTICES = "THIRD-PARTY-NOTICES.txt";

  private Packager() {}

  public static void main(String[] arguments) throws Exception {
    FileUtils.deleteDirectory(WORK.toFile());
    FileUtils.deleteDirectory(DIST.toFile());
    Path jar =
        Files.copy(
            Path.of("target", "motionlab.jar"),
            Files.createDirectories(WORK).resolve("motionlab.jar"));
    Path natives = moveNativesOut(jar);
    makeModule(jar);
    tool(
        "jlink",
        "--module-path",
        jar,
        "--add-modules",
        "motionlab",
        "--add-options=" + String.join(" ", JVM_OPTIONS),
        "--no-header-files",
        "--no-man-pages",
        "--output",
        RUNTIME);
    FileUtils.copyDirectory(
        natives.toFile(), RUNTIME.resolve(SystemUtils.IS_OS_WINDOWS ? "bin" : "lib").toFile());
    archiveClasses();
    Files.copy(
        Path.of("src", "main", "resources", NOTICES), RUNTIME.resolve("legal").resolve(NOTICES));
    List<Object> common =
        List.of(
            "--name",
            "motionlab",
            "--app-version",
            arguments[0],
            "--vendor",
            "Motion Lab",
            "--description",
            "The maths of motion in games, frame by frame",
            "--dest",
            DIST,
            "--icon",
            icon());
    List<Object> image =
        new ArrayList<>(
            List.of(
                "--type",
                "app-image",
                "--runtime-image",
                RUNTIME,
                "--module",
                MAIN,
                "--java-options",
                "--enable-native-access=motionlab"));
    if (SystemUtils.IS_OS_WINDOWS) {
      image.addAll(
          List.of("--add-launcher", "motionlab-console=" + SOURCES.resolve("console.properties")));
    }
    tool("jpackage", Stream.concat(common.stream(), image.stream()).toArray());
    if (!SystemUtils.IS_OS_MAC) {
      Files.copy(
          RUNTIME.resolve("legal").resolve(NOTICES), DIST.resolve("motionlab").resolve(NOTICES));
    }
    if (SystemUtils.IS_OS_LINUX) {
      // Written into the launcher's file, which stays executable.
      Files.write(
          DIST.resolve("motionlab/bin/motionlab"),
          Files.readAllBytes(SOURCES.resolve("launcher.sh")));
      installer(
          common,
          "deb",
          "--linux-shortcut",
          "--linux-app-category",
          "education",
          "--linux-package-deps",
          "libgtk-3-0, fontconfig, fonts-dejavu-core",
          "--resource-dir",
          SOURCES.resolve("linux"));
    } else if (SystemUtils.IS_OS_WINDOWS) {
      for (String launcher : List.of("motionlab.exe", "motionlab-console.exe")) {
        declareUtf8(DIST.resolve("motionlab").resolve(launcher));
      }
      tool(
          "jar",
          "--create",
          "--no-manifest",
          "--file",
          DIST.resolve("motionlab-windows.zip"),
          "-C",
          DIST,
          "motionlab");
    }
    // These need WiX or a Mac's own tools, which not every machine has.
    if (Boolean.getBoolean("dist.installer") && SystemUtils.IS_OS_WINDOWS) {
      installer(common, "msi", "--win-per-user-install", "--win-menu", "--win-shortcut");
    } else if (Boolean.getBoolean("dist.installer") && SystemUtils.IS_OS_MAC) {
      // A Mac's file type is part of the app itself, so this one is made from the runtime.
      tool(
          "jpackage",
          Stream.concat(
                  common.stream(),
                  Stream.of(
                      "--type",
                      "dmg",
                      "--runtime-image",
                      RUNTIME,
                      "--module",
                      MAIN,
                      "--file-associations",
                      SOURCES.resolve("motionlab.properties")))
              .toArray());
    }
  }

  private static void installer(List<Object> common, String type, Object... options) {
    tool(
        "jpackage",
        Stream.of(
                common,
                List.of(
                    "--type",
                    type,
                    "--app-image",
                    DIST.resolve("motionlab"),
                    "--file-associations",
                    SOURCES.resolve("motionlab.properties")),
                List.of(options))
            .flatMap(List::stream)
            .toArray());
  }

  /**
   * Java 17 reads its own path and its arguments by the process's code page, so on an English
   * Windows it cannot start from a Korean folder. A manifest can make that code page UTF-8. Its
   * size is fixed, so the room comes from its description and its closing tags.
   */
  private static void declareUtf8(Path launcher) throws IOException {
    String bytes = Files.readString(launcher, StandardCharsets.ISO_8859_1);
    String manifest = "<assembly" + StringUtils.substringBetween(bytes, "<assembly", "</assembly>");
    String changed =
        manifest
            .replaceAll("<description>.*?</description>", "")
            .replace("></supportedOS>", "/>")
            .replace(
                "</asmv3:windowsSettings>",
                "<activeCodePage xmlns=\"http://schemas.microsoft.com/SMI/2019/WindowsSettings\">UTF-8</activeCodePage></asmv3:windowsSettings>");
    if (!changed.contains("activeCodePage")
        || changed.length() > manifest.length()
        || !launcher.toFile().setWritable(true)) {
      throw new IllegalStateException("Cannot change the manifest of " + launcher);
    }
    Files.writeString(
        launcher,
        bytes.replace(manifest, StringUtils.rightPad(changed, manifest.length())),
        StandardCharsets.ISO_8859_1);
  }

  private static Path icon() {
    return SystemUtils.IS_OS_LINUX
        ? Path.of("src/main/resources/motionlab/ui/icon.png")
        : SOURCES.resolve(SystemUtils.IS_OS_MAC ? "icon.icns" : "icon.ico");
  }

  /**
   * In the runtime, JavaFX's libraries need no unpacking into a home folder that may be read-only.
   */
  private static Path moveNativesOut(Path jar) throws IOException {
    Path natives = Files.createDirectories(WORK.resolve("natives"));
    try (java.nio.file.FileSystem zip = FileSystems.newFileSystem(jar);
        DirectoryStream<Path> libraries =
            Files.newDirectoryStream(zip.getPath("/"), "*.{so,dll,dylib}")) {
      for (Path library : libraries) {
        String name = library.getFileName().toString();
        if (name.endsWith(
            SystemUtils.IS_OS_WINDOWS ? ".dll" : SystemUtils.IS_OS_MAC ? ".dylib" : ".so")) {
          Files.copy(library, natives.resolve(name));
        }
        Files.delete(library);
      }
    }
    return natives;
  }

  private static void makeModule(Path jar) throws IOException {
    Path source = Files.copy(SOURCES.resolve("module-info.txt"), WORK.resolve("module-info.java"));
    tool("javac", "--patch-module", "motionlab=" + jar, "-d", WORK, source);
    tool(
        "jar",
        "--update",
        "--file",
        jar,
        "--main-class",
        "motionlab.Main",
        "-C",
        WORK,
        "module-info.class");
  }

  /**
   * Opens the window and runs each kind of export once, and archives the classes that they loaded.
   */
  private static void archiveClasses() throws Exception {
    Set<String> classes = new LinkedHashSet<>();
    // The last window has a last state to restore, as most launches do.
    if (record(classes, "open", "morph") != 0
        || record(classes, "open", "your-code") != 0
        || record(classes, "open", Catalogue.ids().get(0)) != 0
        || record(classes) != 0) {
      System.out.println(
          "No window could be opened, so this build will start more slowly. Build with a display, or under xvfb-run.");
    }
    for (String format : List.of("png", "svg", "pdf", "gif", "csv")) {
      require(
          record(
              classes,
              "export",
              "shake",
              "span=0.2",
              "--view",
              "both",
              "--size",
              "640x360",
              "-o",
              WORK.resolve("trial." + format).toString()),
          "export");
    }
    Path list = Files.write(WORK.resolve("classes.txt"), classes);
    require(
        java(
            List.of(
                "-Xshare:dump", "-XX:SharedClassListFile=" + list, "-Xlog:cds=error", "-m", MAIN)),
        "the class archive");
  }

  private static int record(Set<String> classes, String... arguments) throws Exception {
    Path list = WORK.resolve("loaded.txt");
    int exitCode =
        java(
            List.of(
                "-XX:DumpLoadedClassList=" + list,
                "-Xshare:off",
                "-D" + Launcher.QUIT_ONCE_DRAWN + "=true",
                "-m",
                MAIN),
            arguments);
    // Later Javas number the classes, and the numbers of two runs would clash.
    Files.readAllLines(list).forEach(line -> classes.add(line.replaceFirst(" id: .*", "")));
    return exitCode;
  }

  private static int java(List<String> options, String... arguments) throws Exception {
    List<String> command =
        new ArrayList<>(List.of(RUNTIME.resolve("bin").resolve("java").toString()));
    command.addAll(options);
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
    builder.environment().put("MOTIONLAB_HOME", WORK.resolve("home").toAbsolutePath().toString());
    return builder.start().waitFor();
  }

  private static void tool(String name, Object... arguments) {
    require(
        ToolProvider.findFirst(name)
            .orElseThrow()
            .run(
                System.out,
                System.err,
                Arrays.stream(arguments).map(Object::toString).toArray(String[]::new)),
        name);
  }

  private static void require(int exitCode, String what) {
    if (exitCode != 0) {
      throw new IllegalStateException(what + " failed with exit code " + exitCode);
    }
  }
}
