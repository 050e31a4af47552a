package motionlab.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import motionlab.text.BadInput;
import org.apache.commons.lang3.StringUtils;

/** Reads and writes JSON within limits, and says in plain words what is wrong with it. */
public final class Json {
  public static final int DEEPEST_NESTING = 16;
  public static final int MOST_TOKENS = 1_000_000;

  private static final ObjectMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxNestingDepth(DEEPEST_NESTING)
                          .maxTokenCount(MOST_TOKENS)
                          .build())
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private Json() {}

  public static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  public static JsonNode read(InputStream in) throws IOException {
    try {
      return MAPPER.readTree(in);
    } catch (StreamConstraintsException e) {
      throw BadInput.of(
          e.getOriginalMessage().contains("nesting") ? "json.nesting" : "json.size",
          DEEPEST_NESTING,
          MOST_TOKENS);
    } catch (JsonProcessingException e) {
      boolean cutShort =
          e instanceof JsonEOFException || e.getOriginalMessage().contains("end-of-input");
      int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
      throw BadInput.of(
          cutShort
              ? "json.truncated"
              : e.getOriginalMessage().contains("UTF-8") ? "json.encoding" : "json.syntax",
          line,
          BadInput.quote(StringUtils.substringBefore(e.getOriginalMessage(), ": ")));
    }
  }

  /** Indented, for people to read. */
  public static void write(JsonNode json, OutputStream out) throws IOException {
    DefaultIndenter indent = new DefaultIndenter("  ", "\n");
    Separators separators =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withArrayEmptySeparator("")
            .withObjectEmptySeparator("");
    MAPPER
        .writer(
            new DefaultPrettyPrinter(separators)
                .withObjectIndenter(indent)
                .withArrayIndenter(indent))
        .without(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
        .writeValue(out, json);
    out.write('\n');
  }
}
