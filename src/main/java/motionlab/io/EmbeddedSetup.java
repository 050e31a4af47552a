package motionlab.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HexFormat;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import motionlab.slide.Deck;
import motionlab.slide.Slide;
import motionlab.text.BadInput;

/** Where a picture keeps its setup, and how to get it out without decoding the picture. */
public final class EmbeddedSetup {
  /** The keyword of a PNG's uncompressed iTXt chunk. */
  public static final String PNG_KEYWORD = "motionlab";

  /** The namespace and name of the element in an SVG's metadata. */
  public static final String SVG_NAMESPACE = "urn:motionlab:setup";

  public static final String SVG_ELEMENT = "setup";

  private static final byte[] PNG_SIGNATURE = HexFormat.of().parseHex("89504e470d0a1a0a");
  private static final int ITXT = 0x69545874;
  private static final int IEND = 0x49454e44;
  private static final int LARGEST_SETUP_BYTES = 1_000_000;

  private EmbeddedSetup() {}

  /** The JSON that a picture of this slide carries. */
  public static String text(Slide slide) {
    return SetupJson.write(Deck.forPicture(slide)).toString();
  }

  // Not ImageIO, which inflates every text chunk of a file, however large it grows.
  static byte[] fromPng(InputStream stream) throws IOException {
    DataInputStream in = new DataInputStream(stream);
    // The keyword's end, no compression, no method, no language and no translation.
    byte[] header = (PNG_KEYWORD + "\0\0\0\0\0").getBytes(UTF_8);
    try {
      if (!Arrays.equals(in.readNBytes(PNG_SIGNATURE.length), PNG_SIGNATURE)) {
        throw BadInput.of("picture.not-png");
      }
      while (true) {
        long length = Integer.toUnsignedLong(in.readInt());
        int type = in.readInt();
        if (type == IEND) {
          throw BadInput.of("setup.none");
        }
        if (type == ITXT && length > header.length && length <= LARGEST_SETUP_BYTES) {
          byte[] chunk = new byte[(int) length];
          in.readFully(chunk);
          if (Arrays.equals(chunk, 0, header.length, header, 0, header.length)) {
            return Arrays.copyOfRange(chunk, header.length, chunk.length);
          }
          length = 0;
        }
        in.skipNBytes(length + Integer.BYTES);
      }
    } catch (EOFException e) {
      throw BadInput.of("picture.damaged");
    }
  }

  static byte[] fromSvg(InputStream in) throws IOException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    // With no DTD there is nothing to fetch and no entity to expand.
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty("jdk.xml.maxElementDepth", 200);
    try {
      XMLStreamReader reader =
          factory.createXMLStreamReader(
              org.apache.commons.io.input.XmlStreamReader.builder()
                  .setInputStream(in)
                  .setLenient(true)
                  .get());
      while (reader.hasNext()) {
        if (reader.next() == XMLStreamConstants.START_ELEMENT
            && SVG_NAMESPACE.equals(reader.getNamespaceURI())
            && SVG_ELEMENT.equals(reader.getLocalName())) {
          return reader.getElementText().getBytes(UTF_8);
        }
      }
    } catch (XMLStreamException e) {
      throw BadInput.of("picture.damaged");
    }
    throw BadInput.of("setup.none");
  }
}
