package motionlab.text;

import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The comments, strings, numbers and keywords of code in any of the languages that we show. */
public final class CodeText {
  /** Each kind of piece is a group of that name. */
  private static final Pattern PIECE =
      Pattern.compile(
          "(?<comment>/\\*(?s:.*?)\\*/|(?://|#)[^\\n]*)"
              + "|(?<string>\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\\n])*+'|`[^`]*`)"
              + "|(?<keyword>\\b(?:public|private|static|final|const|let|var|class|struct|record|func|function"
              + "|return|new|if|elif|else|for|while|and|or|not|ref|using|import|extends"
              + "|double|float|int|long|bool|boolean|void|true|false|this|self)\\b)"
              + "|(?<number>(?<![\\w.])\\.?\\d[\\d._]*(?:[eE]-?\\d+)?[fL]?)");

  private CodeText() {}

  /** Gives each piece in turn with its kind: comment, string, keyword, number or prose. */
  public static void split(String code, BiConsumer<String, String> taker) {
    Matcher piece = PIECE.matcher(code);
    int end = 0;
    while (piece.find()) {
      taker.accept(code.substring(end, piece.start()), "prose");
      taker.accept(
          piece.group(),
          Stream.of("comment", "string", "keyword", "number")
              .filter(kind -> piece.group(kind) != null)
              .findFirst()
              .orElseThrow());
      end = piece.end();
    }
    taker.accept(code.substring(end), "prose");
  }

  /** The same code with no comments and with its strings emptied, since those may be private. */
  public static String bare(String code) {
    StringBuilder bare = new StringBuilder();
    split(
        code,
        (piece, kind) ->
            bare.append(kind.equals("comment") ? "" : kind.equals("string") ? "\"…\"" : piece));
    return bare.toString();
  }
}
