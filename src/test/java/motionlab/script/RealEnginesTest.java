package motionlab.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.Fixtures;
import motionlab.text.Resources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Our runs against those of Godot 3 and three.js, and our cures in their tools. */
class RealEnginesTest {
  private static final int FPS = 30;

  @TempDir Path folder;

  /** What a name is after a second at 30 fps, as the engine itself gave it. */
  private record Sample(String name, double value, String code) {}

  private static List<Sample> samples(String engine) {
    return Stream.of(
            Resources.read(RealEnginesTest.class, "engines.txt")
                .replace("\r", "")
                .split("(?m)^=== "))
        .filter(one -> one.startsWith(engine + " "))
        .map(
            one -> {
              String[] head = one.substring(0, one.indexOf('\n')).split(" ", -1);
              return new Sample(
                  head[1], Double.parseDouble(head[2]), one.substring(one.indexOf('\n') + 1));
            })
        .toList();
  }

  /** Each sample, and then its cure if it has one. */
  private static List<Sample> withCures(String engine) {
    List<Sample> all = new ArrayList<>();
    for (Sample sample : samples(engine)) {
      all.add(sample);
      Cure.of(new Judge(new Script(sample.code(), engine), Setup.NONE))
          .ifPresent(
              cure ->
                  all.add(
                      new Sample(
                          sample.name(), ours(engine, sample.name(), cure.code()), cure.code())));
    }
    assertThat(all).hasSizeGreaterThan(samples(engine).size() + 3);
    return all;
  }

  private static double ours(String engine, String name, String code) {
    Setup setup = new Setup(name, "", "x", Double.NaN, Double.NaN, Map.of(), 0);
    Motion motion = new Motion(new Script(code, engine), setup, Trial.PLAIN, List.of(), false);
    for (int frame = 0; frame < FPS; frame++) {
      motion.advance(1.0 / FPS);
    }
    return motion.position();
  }

  /** Godot's vectors are floats. */
  private static void assertNear(Sample sample, double value) {
    assertThat(value)
        .as(sample.code())
        .isCloseTo(sample.value(), within(1e-4 * (1 + Math.abs(sample.value()))));
  }

  private static void assertPrinted(List<Sample> samples, String printed) {
    List<String> values = printed.lines().filter(line -> line.startsWith("= ")).toList();
    assertThat(values).as(printed).hasSameSizeAs(samples);
    for (int i = 0; i < values.size(); i++) {
      assertNear(samples.get(i), Double.parseDouble(values.get(i).substring(2)));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"godot", "three.js"})
  void weGiveWhatTheEngineGave(String engine) {
    assertThat(samples(engine))
        .isNotEmpty()
        .allSatisfy(one -> assertNear(one, ours(engine, one.name(), one.code())));
  }

  @Test
  void godotAgreesOnTheSamplesAndTheirCures() throws Exception {
    assumeTrue(Fixtures.installed("godot3-server"), "needs Godot");
    List<Sample> all = withCures("godot");
    StringBuilder driver =
        new StringBuilder(
            "extends MainLoop\nfunc _idle(dt):\n\treturn true\nfunc _initialize():\n\tvar node\n");
    for (int i = 0; i < all.size(); i++) {
      Files.writeString(folder.resolve(i + ".gd"), all.get(i).code());
      driver.append(
          "\tnode = load(\"%d.gd\").new()\n\tfor i in %d:\n\t\tnode._process(1.0 / %2$d)\n\tprint(\"= %%.9f\" %% node.%s)\n\tnode.free()\n"
              .formatted(i, FPS, all.get(i).name()));
    }
    Files.writeString(folder.resolve("driver.gd"), driver);
    assertPrinted(all, Fixtures.execute(folder, "godot3-server", "-s", "driver.gd"));
  }

  @Test
  void threeJsAgreesOnTheSamplesAndTheirCures() throws Exception {
    assumeTrue(Fixtures.installed("node"), "needs Node");
    assumeTrue(
        Fixtures.execute(folder, "node", "-p", "try { !!require('three') } catch { false }")
            .contains("true"),
        "needs three.js on NODE_PATH");
    List<Sample> all = withCures("three.js");
    String page =
        """
        { ms = 0; next = null;
        %s
        for (let i = 1; i <= %d; i++) { ms = i * 1000 / %2$d; next(ms); }
        console.log("= " + %s); }
        """;
    Files.writeString(
        folder.resolve("driver.js"),
        "const THREE = require('three'); let ms, next;\nperformance.now = () => ms; const requestAnimationFrame = f => next = f;\n"
            + all.stream()
                .map(one -> page.formatted(one.code(), FPS, one.name()))
                .collect(Collectors.joining()));
    assertPrinted(all, Fixtures.execute(folder, "node", "driver.js"));
  }

  @Test
  void everyCureForUnityCompiles() throws Exception {
    assumeTrue(Fixtures.installed("mcs"), "needs Mono");
    List<String> cures =
        Cases.all().stream()
            .filter(one -> one.engine().equals("unity"))
            .flatMap(one -> Cure.of(one.judge()).stream())
            .map(cure -> cure.code().replace("using UnityEngine;", ""))
            .toList();
    assertThat(cures).hasSizeGreaterThan(10);
    StringBuilder source =
        new StringBuilder(Resources.read(RealEnginesTest.class, "unity-stubs.txt"));
    for (int i = 0; i < cures.size(); i++) {
      source.append("namespace Cure%d {\n%s}\n".formatted(i, cures.get(i)));
    }
    Files.writeString(folder.resolve("Cures.cs"), source);
    assertThat(Fixtures.execute(folder, "mcs", "-target:library", "-warn:0", "Cures.cs"))
        .doesNotContain("error");
  }
}
