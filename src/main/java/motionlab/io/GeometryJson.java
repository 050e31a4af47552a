package motionlab.io;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Base64;
import motionlab.settings.Model;
import motionlab.text.BadInput;

/** A model's arrays, as base64 of little-endian 32-bit numbers. */
public final class GeometryJson {
  private GeometryJson() {}

  public static ObjectNode write(Model model) {
    ByteBuffer positions =
        ByteBuffer.allocate(4 * model.positions().length).order(ByteOrder.LITTLE_ENDIAN);
    ByteBuffer triangles =
        ByteBuffer.allocate(4 * model.triangles().length).order(ByteOrder.LITTLE_ENDIAN);
    positions.asFloatBuffer().put(model.positions());
    triangles.asIntBuffer().put(model.triangles());
    return Json.object().put("positions", positions.array()).put("triangles", triangles.array());
  }

  static Model read(String name, JsonNode json) {
    FloatBuffer positionBuffer = bytes(json, "positions").asFloatBuffer();
    float[] positions = new float[positionBuffer.remaining()];
    positionBuffer.get(positions);
    IntBuffer triangleBuffer = bytes(json, "triangles").asIntBuffer();
    int[] triangles = new int[triangleBuffer.remaining()];
    triangleBuffer.get(triangles);
    return Model.of(name, name, positions, triangles);
  }

  private static ByteBuffer bytes(JsonNode json, String field) {
    try {
      return ByteBuffer.wrap(
              Base64.getDecoder().decode(Json.required(json, field, JsonNodeType.STRING).asText()))
          .order(ByteOrder.LITTLE_ENDIAN);
    } catch (IllegalArgumentException e) {
      throw BadInput.of("json.field", field, "base64");
    }
  }
}
