package motionlab.modelfile;

import static java.util.Objects.requireNonNullElse;
import static motionlab.modelfile.GltfFile.entry;
import static motionlab.modelfile.GltfFile.present;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.model.GltfConstants;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a glTF file's arrays, each checked against its buffer. The caller limits their counts. */
record GltfAccessors(GltfFile file) {

  /** Elements that lie a stride apart, from the start of some bytes. */
  private record Elements(ByteBuffer bytes, int stride) {}

  int count(@Nullable Integer index) {
    return present(accessor(index).getCount());
  }

  /** The x, y, z of each vertex. */
  float[] vectors(@Nullable Integer index) throws IOException {
    require(present(accessor(index).getComponentType()) == GltfConstants.GL_FLOAT);
    return values(index, "VEC3", 3);
  }

  /**
   * Each element's components, whole numbers as they stand. Blender writes a morph target as zeros
   * with sparse exceptions.
   */
  float[] values(@Nullable Integer index, String type, int width) throws IOException {
    Accessor accessor = accessor(index);
    require(type.equals(accessor.getType()));
    int kind = present(accessor.getComponentType());
    int size = kind == GltfConstants.GL_FLOAT ? Float.BYTES : wholeBytes(kind);
    int count = count(index);
    float[] xyz = new float[width * count];
    if (accessor.getBufferView() != null) {
      Elements dense =
          elements(accessor.getBufferView(), accessor.getByteOffset(), count, width * size);
      for (int i = 0; i < count; i++) {
        copy(dense, i, kind, width, xyz, i);
      }
    }
    AccessorSparse sparse = accessor.getSparse();
    if (sparse != null) {
      int changed = present(sparse.getCount());
      require(changed <= count);
      int[] vertices =
          numbers(
              present(sparse.getIndices()).getBufferView(),
              sparse.getIndices().getByteOffset(),
              changed,
              sparse.getIndices().getComponentType());
      Elements values =
          elements(
              present(sparse.getValues()).getBufferView(),
              sparse.getValues().getByteOffset(),
              changed,
              width * size);
      for (int i = 0; i < changed; i++) {
        require(vertices[i] >= 0 && vertices[i] < count);
        copy(values, i, kind, width, xyz, vertices[i]);
      }
    }
    return xyz;
  }

  int[] indices(Integer index) throws IOException {
    Accessor accessor = accessor(index);
    require("SCALAR".equals(accessor.getType()) && accessor.getSparse() == null);
    return numbers(
        accessor.getBufferView(),
        accessor.getByteOffset(),
        count(index),
        accessor.getComponentType());
  }

  static void require(boolean sound) {
    if (!sound) {
      throw ModelFiles.refusal("gltf.accessor");
    }
  }

  private Accessor accessor(@Nullable Integer index) {
    return entry(file.description().getAccessors(), index);
  }

  private int[] numbers(
      @Nullable Integer view, @Nullable Integer offset, int count, @Nullable Integer type)
      throws IOException {
    int size = wholeBytes(present(type));
    Elements elements = elements(view, offset, count, size);
    return IntStream.range(0, count)
        .map(i -> whole(elements.bytes(), i * elements.stride(), size))
        .toArray();
  }

  private static int wholeBytes(int kind) {
    return switch (kind) {
      case GltfConstants.GL_UNSIGNED_BYTE -> Byte.BYTES;
      case GltfConstants.GL_UNSIGNED_SHORT -> Short.BYTES;
      case GltfConstants.GL_UNSIGNED_INT -> Integer.BYTES;
      default -> throw ModelFiles.refusal("gltf.accessor");
    };
  }

  private static int whole(ByteBuffer bytes, int at, int size) {
    return switch (size) {
      case Byte.BYTES -> Byte.toUnsignedInt(bytes.get(at));
      case Short.BYTES -> Short.toUnsignedInt(bytes.getShort(at));
      default -> bytes.getInt(at);
    };
  }

  private Elements elements(
      @Nullable Integer viewIndex, @Nullable Integer offset, int count, int size)
      throws IOException {
    BufferView view = entry(file.description().getBufferViews(), viewIndex);
    ByteBuffer buffer = file.buffer(view.getBuffer());
    int stride = requireNonNullElse(view.getByteStride(), size);
    long viewStart = requireNonNullElse(view.getByteOffset(), 0);
    long start = viewStart + requireNonNullElse(offset, 0);
    long length = (count - 1L) * stride + size;
    require(
        stride >= size
            && start + length
                <= Math.min(buffer.limit(), viewStart + present(view.getByteLength())));
    return new Elements(
        buffer.slice((int) start, (int) length).order(ByteOrder.LITTLE_ENDIAN), stride);
  }

  private static void copy(Elements from, int element, int kind, int width, float[] to, int place) {
    for (int i = 0, at = element * from.stride(); i < width; i++) {
      to[width * place + i] =
          kind == GltfConstants.GL_FLOAT
              ? from.bytes().getFloat(at + i * Float.BYTES)
              : whole(from.bytes(), at + i * wholeBytes(kind), wholeBytes(kind));
    }
  }
}
