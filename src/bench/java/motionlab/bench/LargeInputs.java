package motionlab.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import motionlab.exercise.Assignment;
import motionlab.exercise.HandIn;
import motionlab.io.SetupFiles;
import motionlab.io.export.HandInPicture;
import motionlab.lesson.Lesson;
import motionlab.lesson.Task;
import motionlab.lessons.Catalogue;
import motionlab.slide.Deck;
import motionlab.slide.Slide;
import motionlab.text.Decimal;

/** Files as large as the limits that users meet. */
final class LargeInputs {
  private LargeInputs() {}

  static Path writeLecture(Path file, int slides) {
    List<Slide> example = SetupFiles.exampleLecture().slides();
    SetupFiles.write(
        Deck.of(
            IntStream.range(0, slides)
                .mapToObj(
                    i ->
                        example
                            .get(i % example.size())
                            .written(
                                "text",
                                "- Point " + i + ", with **stress** and `code`\n- And another"))
                .toList()),
        file);
    return file;
  }

  /** A Unity script of 200 lines, most of which move something. Its last number is 0.0. */
  static String script(int variant) {
    StringBuilder code =
        new StringBuilder(
            "using UnityEngine;\npublic class Rig : MonoBehaviour {\n  public Transform target;\n");
    int parts = 19;
    for (int i = 0; i < parts; i++) {
      code.append(
          """
            public float speedN = SPEED;
            float fadeN;
            void MoveN() {
              float gap = Vector3.Distance(transform.position, target.position);
              if (gap > N) {
                fadeN = Mathf.Lerp(fadeN, 1, speedN * Time.deltaTime);
              }
              transform.position += transform.forward * fadeN * Time.deltaTime;
            }
          """
              .replace("N", Integer.toString(i))
              .replace("SPEED", Integer.toString(1 + (variant + i) % 211)));
    }
    code.append("  void Update() {\n");
    IntStream.range(0, parts).forEach(i -> code.append("    Move" + i + "();\n"));
    return code
        + "    Vector3 goal = target.position;\n    float share = 0.1f;\n    transform.position = Vector3.Lerp(transform.position, goal, share);\n    fade0 += 0.0f;\n  }\n}\n";
  }

  static void writeScripts(Path folder, int count) throws IOException {
    Files.createDirectories(folder);
    for (int i = 0; i < count; i++) {
      Files.writeString(folder.resolve("Rig" + i + ".cs"), script(i));
    }
  }

  /** A rippled sheet. */
  static Path writeModel(Path file, int triangles) throws IOException {
    int side = (int) Math.sqrt(triangles / 2.0) + 1;
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int i = 0; i < side * side; i++) {
        out.write(
            "v "
                + i % side
                + " "
                + i / side
                + " "
                + Decimal.rounded(side * 0.1 * (2 + Math.sin(9.0 * (i % side) / side)), 3)
                + "\n");
      }
      for (int i = 1; i <= side * (side - 1); i++) {
        if (i % side != 0) {
          out.write("f " + i + " " + (i + 1) + " " + (i + side + 1) + " " + (i + side) + "\n");
        }
      }
    }
    return file;
  }

  /** A sheet that is skinned to one joint, with a shape key that ripples it. */
  static Path writeRiggedModel(Path file, int triangles) throws IOException {
    int side = (int) Math.sqrt(triangles / 2.0) + 1;
    int points = side * side;
    int indices = 6 * (side - 1) * (side - 1);
    ByteBuffer bytes =
        ByteBuffer.allocate(44 * points + 4 * indices).order(ByteOrder.LITTLE_ENDIAN);
    bytes.position(44 * points);
    for (int i = 0; i < points; i++) {
      bytes
          .putFloat(12 * i, (float) (i % side))
          .putFloat(12 * i + 4, (float) Math.floorDiv(i, side));
      bytes.putFloat(
          12 * (points + i) + 8, (float) (0.1 * side * Math.sin(9.0 * (i % side) / side)));
      bytes.putFloat(28 * points + 16 * i, 1);
      if (i % side < side - 1 && i < points - side) {
        IntStream.of(i, i + 1, i + side + 1, i, i + side + 1, i + side).forEach(bytes::putInt);
      }
    }
    Files.write(Path.of(file + ".bin"), bytes.array());
    return Files.writeString(
        file,
"""
{"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1]}],
 "nodes": [{"mesh": 0, "skin": 0}, {"translation": [5, 0, 0]}], "skins": [{"joints": [1]}],
 "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 2, "WEIGHTS_0": 3},
  "indices": 4, "targets": [{"POSITION": 1}]}]}],
 "accessors": [
  {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": %1$d},
  {"bufferView": 0, "byteOffset": %2$d, "componentType": 5126, "type": "VEC3", "count": %1$d},
  {"bufferView": 0, "byteOffset": %3$d, "componentType": 5121, "type": "VEC4", "count": %1$d},
  {"bufferView": 0, "byteOffset": %4$d, "componentType": 5126, "type": "VEC4", "count": %1$d},
  {"bufferView": 0, "byteOffset": %5$d, "componentType": 5125, "type": "SCALAR", "count": %6$d}],
 "bufferViews": [{"buffer": 0, "byteLength": %7$d}],
 "buffers": [{"uri": "%8$s.bin", "byteLength": %7$d}]}
"""
            .formatted(
                points,
                12 * points,
                24 * points,
                28 * points,
                44 * points,
                indices,
                bytes.capacity(),
                file.getFileName()));
  }

  static Path writeHandIns(Path zip, int count) throws IOException {
    Path folder = Files.createDirectories(Path.of(zip + "-files"));
    for (int i = 0; i < count; i++) {
      Lesson lesson = Catalogue.lessons().get(i % Catalogue.lessons().size());
      Assignment task =
          Assignment.deal(
              lesson, lesson.challenges().get(i / Catalogue.lessons().size() % 2), "student " + i);
      HandInPicture.write(
          new HandIn(
              task,
              task.task().start(),
              task.blanks().stream().map(Task.Blank::value).toList(),
              "Student " + i),
          folder.resolve(i + ".png"));
    }
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(System.out, System.err, "-cMf", zip.toString(), "-C", folder.toString(), ".");
    return zip;
  }
}
