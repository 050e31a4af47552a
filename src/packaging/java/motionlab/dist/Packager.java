package motionlab.dist;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import motionlab.lessons.Catalogue;
import motionlab.ui.Launcher;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.SystemUtils;

/**
 * Builds the app folder and, on Linux, the .deb: {@code mvn -Pdist -DskipTests package}.
 *
 * <p>The application is linked into the runtime as a module. Only then can its classes go into a
 * class-data archive that stays valid wherever the folder is unpacked, which halves the launch.
 */
public final class Packager {
  private static final Path SOURCES = Path.of("src", "packaging");
  private static final Path WORK = Path.of("target", "dist-work");
  private static final Path DIST = Path.of("target", "dist");
  private static final Path RUNTIME = WORK.resolve("runtime");
  private static final String MAIN = "motionlab/motionlab.Main";

  /**
   * Built into the runtime. As they come, the JIT compilers take half of a launch's CPU time, for
   * code that will hardly run again. The pixel loops pass these thresholds at once.
   */
  public static final List<String> JVM_OPTIONS =
      List.of(
          "-XX:+UseSerialGC",
          "-XX:Tier4InvocationThreshold=200000",
          "-XX:Tier4MinInvocationThreshold=2000",
          "-XX:Tier4CompileThreshold=300000",
          "-XX:Tier4BackEdgeThreshold=300000",
          "-XX:C1MaxInlineSize=10",
          "-XX:C1MaxInlineLevel=3");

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
    ThirdPartyNotices.write(RUNTIME.resolve("legal").resolve(ThirdPartyNotices.NAME));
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
          RUNTIME.resolve("legal").resolve(ThirdPartyNotices.NAME),
          DIST.resolve("motionlab").resolve(ThirdPartyNotices.NAME));
    }
    if (SystemUtils.IS_OS_LINUX) {
      // Written into the launcher's file, which stays executable.
      Files.write(
          DIST.resolve("motionlab/bin/motionlab"),
          Files.readAllBytes(SOURCES.resolve("launcher.sh")));
      tool(
          "jpackage",
          Stream.concat(
                  common.stream(),
                  Stream.of(
                      "--type",
                      "deb",
                      "--app-image",
                      DIST.resolve("motionlab"),
                      "--linux-shortcut",
                      "--linux-app-category",
                      "education",
                      "--linux-package-deps",
                      "libgtk-3-0, fontconfig, fonts-dejavu-core",
                      "--file-associations",
                      SOURCES.resolve("motionlab.properties"),
                      "--resource-dir",
                      SOURCES.resolve("linux")))
              .toArray());
    }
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
        Files.move(library, natives.resolve(library.getFileName().toString()));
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
   * Opens the window once, and archives the classes that it loaded. With no display, an export's.
   */
  private static void archiveClasses() throws Exception {
    Path list = WORK.resolve("classes.txt");
    List<String> recording =
        List.of(
            "-XX:DumpLoadedClassList=" + list,
            "-Xshare:off",
            "-D" + Launcher.QUIT_ONCE_DRAWN + "=true",
            "-m",
            MAIN);
    // The second run has a last state to restore, as most launches do.
    if (java(recording, "open", Catalogue.ids().get(1)) != 0 || java(recording) != 0) {
      System.out.println(
          "No window could be opened, so this build will start more slowly. Build with a display, or under xvfb-run.");
      require(
          java(recording, "export", "shift", "-o", WORK.resolve("trial.png").toString()), "export");
    }
    require(
        java(
            List.of(
                "-Xshare:dump", "-XX:SharedClassListFile=" + list, "-Xlog:cds=error", "-m", MAIN)),
        "the class archive");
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
