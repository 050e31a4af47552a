package motionlab.script;

import java.util.List;
import java.util.Locale;

/**
 * Whether the frame rate matters to a script, and on which line.
 *
 * @param reason the text {@code why.REASON} says it in words
 * @param detail what that text quotes
 * @param blamed the worst first; empty where no line is to blame
 * @param name what differs most, or else moves most; empty if nothing does
 * @param part its component, such as x; empty for a plain number
 * @param trial in which it does
 * @param spread the widest gap between 30 and 240 fps, in per cent of the motion; or NaN
 */
public record Verdict(
    Kind kind,
    String reason,
    String detail,
    List<Span> blamed,
    String name,
    String part,
    Trial trial,
    double spread) {
  /** From the best to the worst. */
  public enum Kind {
    STILL,
    SAME,
    DRIFTS,
    UNKNOWN,
    DEPENDS;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** For code that cannot be run, or not to its end. */
  public static Verdict refused(Refusal refusal) {
    return without(Kind.UNKNOWN, "refused", refusal.getMessage(), List.of(refusal.span()));
  }

  static Verdict without(Kind kind, String reason, String detail, List<Span> blamed) {
    return new Verdict(kind, reason, detail, blamed, "", "", Trial.PLAIN, Double.NaN);
  }

  /** Counted from 1; 0 for none. */
  public int line(String code) {
    return blamed.isEmpty() ? 0 : blamed.get(0).line(code);
  }

  public String path() {
    return part.isEmpty() ? name : name + "." + part;
  }

  /** In a sentence or two, with no figures. */
  public String why(String code) {
    return Refusal.TEXT.get("why." + reason, line(code), detail);
  }
}
