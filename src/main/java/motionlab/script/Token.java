package motionlab.script;

/**
 * One word, number, string or sign.
 *
 * @param indent that of its line
 */
record Token(Type type, String text, int start, int end, int indent, boolean startsLine) {
  enum Type {
    WORD,
    NUMBER,
    STRING,
    SIGN,
    END
  }

  boolean is(String wordOrSign) {
    return type != Type.STRING && text.equals(wordOrSign);
  }

  boolean isWord() {
    return type == Type.WORD;
  }

  Span span() {
    return new Span(start, end);
  }
}
