package motionlab.io.export;

import java.util.Map;
import javax.imageio.metadata.IIOInvalidTreeException;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;

/** Builds the node trees in which ImageIO takes a format's own metadata. */
final class Metadata {
  private Metadata() {}

  static IIOMetadataNode node(String name, Map<String, String> attributes) {
    IIOMetadataNode node = new IIOMetadataNode(name);
    attributes.forEach(node::setAttribute);
    return node;
  }

  static IIOMetadataNode parent(String name, IIOMetadataNode child) {
    IIOMetadataNode parent = new IIOMetadataNode(name);
    parent.appendChild(child);
    return parent;
  }

  static void merge(IIOMetadata metadata, IIOMetadataNode node) throws IIOInvalidTreeException {
    String format = metadata.getNativeMetadataFormatName();
    metadata.mergeTree(format, parent(format, node));
  }
}
