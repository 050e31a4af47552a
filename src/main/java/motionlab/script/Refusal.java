package motionlab.script;

import motionlab.text.Messages;

/** Code that cannot be run. The message is for its author, and says what to write instead. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;
  static final Messages TEXT = Messages.COMMON.behind(Refusal.class);

  private final transient Span span;

  Refusal(Span span, String key, Object... arguments) {
    super(TEXT.get(key, arguments), null, false, false);
    this.span = span;
  }

  public Span span() {
    return span;
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }

  /** The message, after its line and column. */
  public String placedIn(String code) {
    return TEXT.get("placed", span.line(code), span.column(code), getMessage());
  }
}
