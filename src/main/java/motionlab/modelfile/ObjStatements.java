package motionlab.modelfile;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import motionlab.text.BadInput;

/**
 * Hands the OBJ library the vertex and face statements alone, one at a time and without comments.
 * So a fault can be put down to its line, and nothing that the morph does not use can be one.
 */
final class ObjStatements extends Reader {
  static final int LONGEST_STATEMENT = 100_000;

  /** The library would let such a vertex number overflow into a valid one. */
  private static final int MOST_DIGITS = 9;

  private final Reader source;
  private final Runnable onProgress;
  private final char[] chunk = new char[1 << 16];
  private final StringBuilder line = new StringBuilder();
  private int chunkStart;
  private int chunkEnd;
  private int previous;
  private int lineNumber;
  private String statement = "";
  private int handedOver;

  ObjStatements(Reader source, Runnable onProgress) {
    this.source = source;
    this.onProgress = onProgress;
  }

  /** The line that was read last, for a message. */
  String place() {
    return ModelFiles.TEXT.get(
        "obj.line", lineNumber, BadInput.quote(line.toString().replaceAll("\\p{Cc}", " ").strip()));
  }

  boolean isAtVertex() {
    return startsWith('v');
  }

  /** A failure of the source is unchecked, to tell it from the library's own IOExceptions. */
  @Override
  public int read(char[] into, int offset, int length) {
    while (handedOver == statement.length()) {
      if (!readStatement()) {
        return -1;
      }
      statement = line.toString().strip() + "\n";
      handedOver = startsWith('v') || startsWith('f') ? 0 : statement.length();
      if (startsWith('f')) {
        checkDigits();
      }
    }
    int count = Math.min(length, statement.length() - handedOver);
    statement.getChars(handedOver, handedOver + count, into, offset);
    handedOver += count;
    return count;
  }

  @Override
  public void close() throws IOException {
    source.close();
  }

  private boolean startsWith(char keyword) {
    return statement.length() > 1
        && Character.toLowerCase(statement.charAt(0)) == keyword
        && statement.charAt(1) <= ' ';
  }

  private void checkDigits() {
    int digits = 0;
    for (int i = 0; i < statement.length(); i++) {
      digits = Character.isDigit(statement.charAt(i)) ? digits + 1 : 0;
      if (digits > MOST_DIGITS) {
        throw new BadInput(ModelFiles.TEXT.get("bad.obj.index"));
      }
    }
  }

  /** A line, and those that a final backslash joins to it. False at the end of the file. */
  private boolean readStatement() {
    line.setLength(0);
    while (appendLine()) {
      int last = line.length() - 1;
      while (last >= 0 && line.charAt(last) <= ' ') {
        last--;
      }
      if (last < 0 || line.charAt(last) != '\\') {
        return true;
      }
      line.setLength(last);
      line.append(' ');
    }
    return line.length() > 0;
  }

  private boolean appendLine() {
    int c = next();
    if (c < 0) {
      return false;
    }
    lineNumber++;
    boolean inComment = false;
    for (; c >= 0 && c != '\n' && c != '\r'; c = next()) {
      inComment |= c == '#';
      if (!inComment) {
        line.append(isBlank(c) ? ' ' : (char) c);
      }
      if (line.length() > LONGEST_STATEMENT) {
        throw new BadInput(ModelFiles.TEXT.get("bad.obj.long", LONGEST_STATEMENT));
      }
    }
    return true;
  }

  /** The library splits faces at plain spaces only, and pasted text has odd spaces and marks. */
  private static boolean isBlank(int c) {
    return c == '\t'
        || (c > 127 && (Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT));
  }

  /** The next character, with CR LF as one; −1 at the end. */
  private int next() {
    if (chunkStart == chunkEnd) {
      onProgress.run();
      try {
        chunkEnd = Math.max(0, source.read(chunk));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      chunkStart = 0;
    }
    boolean afterReturn = previous == '\r';
    previous = chunkEnd == 0 ? -1 : chunk[chunkStart++];
    return afterReturn && previous == '\n' ? next() : previous;
  }
}
