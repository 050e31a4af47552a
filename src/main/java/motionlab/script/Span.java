package motionlab.script;

import org.apache.commons.lang3.StringUtils;

/** A stretch of the code, by the index of its first character and of the one after its last. */
public record Span(int start, int end) {
  public String in(String code) {
    return code.substring(start, end);
  }

  /** Counted from 1. */
  public int line(String code) {
    return 1 + StringUtils.countMatches(code.substring(0, start), '\n');
  }

  /** Counted from 1. */
  public int column(String code) {
    return start - code.lastIndexOf('\n', start - 1);
  }
}
