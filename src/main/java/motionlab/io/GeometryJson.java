package motionlab.io;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Base64;
import java.util.List;
import motionlab.settings.Model;
import motionlab.text.BadInput;

/** A model's arrays, as base64 of little-endian 32-bit numbers. */
public final class GeometryJson {
  private GeometryJson() {}

  public static ObjectNode write(Model model) {
    ByteBuffer triangles =
        ByteBuffer.allocate(4 * model.triangles().length).order(ByteOrder.LITTLE_ENDIAN);
    triangles.asIntBuffer().put(model.triangles());
    ObjectNode json =
        Json.object()
            .put("positions", bytes(model.positions()))
            .put("triangles", triangles.array());
    for (Model.ShapeKey key : model.shapeKeys()) {
      json.withArrayProperty("shape-keys")
          .addObject()
          .put("name", key.name())
          .put("weight", key.weight())
          .put("positions", bytes(key.positions()));
    }
    return json;
  }

  static Model read(String name, JsonNode json) {
    IntBuffer triangleBuffer = bytes(json, "triangles").asIntBuffer();
    int[] triangles = new int[triangleBuffer.remaining()];
    triangleBuffer.get(triangles);
    List<Model.ShapeKey> shapeKeys =
        new JsonFields(json)
            .optional("shape-keys", JsonNodeType.ARRAY)
            .valueStream()
            .map(
                key ->
                    new Model.ShapeKey(
                        new JsonFields(key).required("name", JsonNodeType.STRING).asText(),
                        positions(key),
                        new JsonFields(key).optional("weight", JsonNodeType.NUMBER).floatValue()))
            .toList();
    return Model.of(name, List.of(), positions(json), triangles, shapeKeys);
  }

  private static float[] positions(JsonNode owner) {
    FloatBuffer buffer = bytes(owner, "positions").asFloatBuffer();
    float[] positions = new float[buffer.remaining()];
    buffer.get(positions);
    return positions;
  }

  private static byte[] bytes(float[] positions) {
    ByteBuffer buffer = ByteBuffer.allocate(4 * positions.length).order(ByteOrder.LITTLE_ENDIAN);
    buffer.asFloatBuffer().put(positions);
    return buffer.array();
  }

  private static ByteBuffer bytes(JsonNode json, String field) {
    try {
      return ByteBuffer.wrap(
              Base64.getDecoder()
                  .decode(new JsonFields(json).required(field, JsonNodeType.STRING).asText()))
          .order(ByteOrder.LITTLE_ENDIAN);
    } catch (IllegalArgumentException e) {
      throw BadInput.of("json.field", field, "base64");
    }
  }
}
