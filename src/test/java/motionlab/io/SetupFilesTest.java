package motionlab.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import motionlab.Damage;
import motionlab.Fixtures;
import motionlab.io.export.Export;
import motionlab.io.export.Format;
import motionlab.io.export.Framing;
import motionlab.io.export.Size;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.render.raster.Pixels;
import motionlab.settings.Edit;
import motionlab.settings.Model;
import motionlab.settings.ModelParameter;
import motionlab.settings.Parameter;
import motionlab.slide.Deck;
import motionlab.slide.Pin;
import motionlab.slide.Presentation;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.slide.View;
import motionlab.text.BadInput;
import motionlab.text.Progress;
import motionlab.text.Resources;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class SetupFilesTest {
  /** Written by the first release. It must open in every later one, so never change it. */
  private static final String FORMAT_1 =
      Resources.read(SetupFilesTest.class, "/format-1.motionlab");

  @TempDir Path folder;

  private Deck read(String name, byte[] content) throws IOException {
    return SetupFiles.read(Files.write(folder.resolve(name), content));
  }

  private Deck read(String text) throws IOException {
    return read("in.motionlab", text.getBytes(UTF_8));
  }

  @Test
  void aFormat1FileOpensWhole() throws IOException {
    Deck setup = read(FORMAT_1);
    assertThat(setup.slides())
        .map(slide -> slide.lesson().id())
        .contains(
            "divide",
            "shift",
            "linear",
            "ease-in-out",
            "spring",
            "easing",
            "shake",
            "trauma",
            "blend",
            "swirl",
            "morph",
            "rotation");
    assertHolds(
        Json.read(
            new ByteArrayInputStream(
                SetupJson.write(setup).put("format", 1).toString().getBytes(UTF_8))),
        Json.read(new ByteArrayInputStream(FORMAT_1.getBytes(UTF_8))));
  }

  /** Later versions may add fields, but must keep each that the file has. */
  private static void assertHolds(JsonNode kept, JsonNode original) {
    if (original.isValueNode()) {
      assertThat((Object) kept).isEqualTo(original);
    }
    original
        .properties()
        .forEach(field -> assertHolds(kept.path(field.getKey()), field.getValue()));
    for (int i = 0; original.isArray() && i < original.size(); i++) {
      assertHolds(kept.path(i), original.get(i));
    }
  }

  @Test
  void everyValueIsStoredDefaultsToo() {
    for (Lesson lesson : Catalogue.lessons()) {
      assertThat(
              SetupJson.write(Deck.of(List.of(Slide.fresh(lesson))))
                  .at("/slides/0/settings")
                  .properties())
          .map(Map.Entry::getKey)
          .isEqualTo(lesson.defaults().parameters().stream().map(Parameter::name).toList());
    }
  }

  @Test
  void aFileSavedAgainByNotepadOrReorderedOpensTheSame() throws IOException {
    Deck clean = read(FORMAT_1);
    String windows = "\ufeff" + FORMAT_1.replace("\n", "\r\n") + "\r\n\r\n";
    assertThat(read(windows)).isEqualTo(clean);
    assertThat(read("IN.MOTIONLAB", windows.getBytes(StandardCharsets.UTF_16LE))).isEqualTo(clean);
    assertThat(read(reversed(SetupJson.write(clean)).toString())).isEqualTo(clean);
  }

  @Test
  void letterCaseInKeysDoesNotMatter() throws IOException {
    assertThat(
            read(
                Pattern.compile("\"[a-zA-Z-]+\":")
                    .matcher(FORMAT_1)
                    .replaceAll(key -> key.group().toUpperCase(Locale.ROOT))))
        .isEqualTo(read(FORMAT_1));
  }

  @Test
  void whatFormat2AddsIsKept() throws IOException {
    Deck deck =
        Deck.of(
            List.of(
                Fixtures.slide("morph", "")
                    .laidOut(View.Layout.SCENE)
                    .hiding(Set.of("x", "y"))
                    .with(
                        new Presentation(
                            "t",
                            "# Words\n- and *more*",
                            "n",
                            List.of("mix"),
                            true,
                            Presentation.Aside.CODE,
                            true,
                            "Why?",
                            "Because."))));
    assertThat(read(SetupJson.write(deck).toString())).isEqualTo(deck);
    assertThat(EmbeddedSetup.text(deck.slides().get(0))).doesNotContain("Why", "Because");
  }

  private static JsonNode reversed(JsonNode json) {
    if (json.isArray()) {
      return JsonNodeFactory.instance
          .arrayNode()
          .addAll(json.valueStream().map(SetupFilesTest::reversed).toList());
    }
    ObjectNode copy = Json.object();
    json.propertyStream()
        .sorted(Map.Entry.<String, JsonNode>comparingByKey().reversed())
        .forEach(field -> copy.set(field.getKey(), reversed(field.getValue())));
    return json.isObject() ? copy : json;
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        Arguments.of("truncated", FORMAT_1.substring(0, 900)),
        Arguments.of("empty", ""),
        Arguments.of(
            "no key “setings”. Did you mean “settings”",
            "{\"format\": 1, \"slides\": [{\"lesson\": \"shift\", \"setings\": {}}]}"),
        Arguments.of(
            "twice",
            "{\"format\": 1, \"slides\": [{\"lesson\": \"shift\", \"settings\": {\"to\": 1, \"TO\": 2}}]}"),
        Arguments.of(
            "should be an object",
            "{\"format\": 1, \"slides\": [{\"lesson\": \"shift\", \"pins\": [4]}]}"),
        Arguments.of(
            "no preset “stuk”",
            "{\"format\": 1, \"slides\": [{\"lesson\": \"shift\", \"preset\": \"stuk\"}]}"),
        Arguments.of("format 4, from a newer", "{\"slides\": 7, \"format\": 4}"),
        Arguments.of(
            "slide 1: There is no lesson “shove”",
            "{\"format\": 1, \"slides\": [{\"lesson\": \"shove\"}]}"),
        Arguments.of("501 slides", "{\"format\": 1, \"slides\": [" + "{},".repeat(500) + "{}]}"),
        Arguments.of("nested more than 16", "[".repeat(100_000)),
        Arguments.of("size limit", "[" + "0,".repeat(1_100_000) + "0]"),
        Arguments.of(
            "“geometry”",
            "{\"format\": 1, \"slides\": [{\"lesson\": \"morph\", \"settings\": {\"mesh\": \"other.obj\"}}]}"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("faults")
  void aBadFileGetsAMessageThatNamesItAndTheCause(String cause, String text) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll("in.motionlab", cause);
  }

  @Test
  void aFileOverTheSizeLimitIsRefusedUnread() throws IOException {
    try (RandomAccessFile file =
        new RandomAccessFile(folder.resolve("big.motionlab").toFile(), "rw")) {
      file.setLength(100_000_001);
    }
    assertThatThrownBy(() -> SetupFiles.read(folder.resolve("big.motionlab")))
        .hasMessageContaining("100 MB");
  }

  @Test
  void aPictureWithNoSetupSaysSo() throws IOException {
    ImageIO.write(Pixels.image(4, 4), "png", folder.resolve("plain.png").toFile());
    assertThatThrownBy(() -> SetupFiles.read(folder.resolve("plain.png")))
        .hasMessageContaining("no setup in this picture");
    assertThatThrownBy(() -> read("plain.svg", "<svg/>".getBytes(UTF_8)))
        .hasMessageContaining("no setup in this picture");
  }

  @Test
  void readingAnSvgFetchesNothingAndExpandsNoEntities() throws IOException {
    String json = EmbeddedSetup.text(Fixtures.slide("shift", ""));
    URI outside = Files.writeString(folder.resolve("outside.txt"), json).toUri();
    String svg =
        "<!DOCTYPE svg %s><svg><setup xmlns='" + EmbeddedSetup.SVG_NAMESPACE + "'>%s</setup></svg>";
    // Were this fetched, it would not parse as a DTD.
    assertThat(
            read("a.svg", svg.formatted("SYSTEM '" + outside + "'", json).getBytes(UTF_8)).slides())
        .hasSize(1);
    for (String entity :
        List.of(
            "SYSTEM '" + outside + "'",
            "'" + json.replace("[", "&#91;").replace("]", "&#93;") + "'")) {
      assertThatThrownBy(
              () ->
                  read(
                      "b.svg",
                      svg.formatted("[<!ENTITY e " + entity + ">]", "&e;").getBytes(UTF_8)))
          .isInstanceOf(BadInput.class);
    }
  }

  @Test
  void aModelIsStoredOnceAndNeverWithItsPathAndAPictureLeavesItOut() throws IOException {
    Lesson morph = Catalogue.lesson("morph");
    Model model =
        Model.of(
            "secret.obj",
            List.of(Path.of("/home/someone/secret.obj")),
            new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0.5f},
            new int[] {0, 1, 2},
            List.of());
    Slide slide =
        Slide.fresh(morph)
            .edited(Edit.of(morph.defaults().all(ModelParameter.class).get(0), model))
            .noted("private");
    slide = slide.pinned(new Pin(slide.settings(), 0));
    Path file = folder.resolve("two.motionlab");
    SetupFiles.write(Deck.of(List.of(slide, slide.titled("again"))), file);
    assertThat(Files.readString(file)).containsOnlyOnce("\"positions\"").doesNotContain("someone");
    List<Slide> opened = SetupFiles.read(file).slides();
    assertThat(opened.get(0)).isEqualTo(slide);
    assertThat(opened.get(0).models().get(0)).isSameAs(opened.get(1).models().get(0));
    assertThat(EmbeddedSetup.text(slide)).doesNotContain("secret", "private", "positions");
    assertThat(read(EmbeddedSetup.text(slide)).modelLeftOut()).isTrue();
  }

  @Test
  void theExampleLectureCoversEveryLessonWithTitlesAndNotes() {
    List<Slide> slides = SetupFiles.exampleLecture().slides();
    assertThat(slides).map(Slide::lesson).containsAll(Catalogue.lessons());
    assertThat(slides)
        .noneMatch(
            slide ->
                slide.title().isEmpty()
                    || slide.notes().isEmpty()
                    || SlideRun.of(slide).markedPreset().isEmpty());
  }

  @Property(seed = "5", tries = 600)
  void aDamagedSetupLoadsOrGetsAMessage(@ForAll long seed) throws IOException {
    try {
      assertThat(
              SetupFiles.read(
                      new ByteArrayInputStream(
                          Damage.to(FORMAT_1.getBytes(UTF_8), new Random(seed))))
                  .slides())
          .isNotEmpty();
    } catch (BadInput e) {
      assertThat(e.getMessage()).isNotBlank().doesNotContain("Exception");
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"PNG", "SVG"})
  void aDamagedPictureLoadsOrGetsAMessage(Format format) throws IOException {
    Path file = folder.resolve("picture." + format.extension());
    new Export(
            Fixtures.slide("shift", "span=0.1"),
            format,
            new Framing(Framing.Pictures.CHART, new Size(16, 16), Framing.Backdrop.LIGHT, false),
            false)
        .writeTo(file, Progress.IGNORED);
    byte[] whole = Files.readAllBytes(file);
    for (int seed = 0; seed < 200; seed++) {
      try {
        assertThat(
                SetupFiles.read(
                        Files.write(
                            file,
                            Damage.to(
                                Arrays.copyOf(whole, Math.min(whole.length, 2500)),
                                new Random(seed))))
                    .slides())
            .hasSize(1);
      } catch (BadInput e) {
        assertThat(e.getMessage()).contains("picture.");
      }
    }
  }
}
