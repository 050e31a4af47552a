package motionlab.script;

import java.util.Arrays;
import java.util.regex.Pattern;
import motionlab.text.CodeText;

/** Whose words a piece of code is written in, as far as it shows. */
public enum Dialect {
  UNREAL("FMath::|FVector|Super::|ActorLocation|\\bDelta(Time|Seconds)\\b"),
  GODOT("\\bfunc\\b|@export|@onready|:=|(?m)^extends |\\b(move_toward|lerp_angle|lerpf)\\b"),
  UNITY(
      "Mathf\\.|Time\\.\\w*[dD]eltaTime|\\btransform\\.|\\bvoid \\w*Update\\b|(?<!THREE\\.)Vector[23]\\."),
  JAVASCRIPT(
      "THREE\\.|MathUtils\\.|\\b(function|let)\\b|=>|\\bconst \\w+ =|\\bMath\\.[a-z]|(?m)^[\\s\\w.]+\\.lerp\\("),
  PLAIN("");

  @SuppressWarnings("ImmutableEnumChecker") // a pattern never changes
  private final Pattern sign;

  Dialect(String sign) {
    this.sign = Pattern.compile(sign);
  }

  public static Dialect of(String code) {
    String bare = CodeText.withoutComments(code);
    return Arrays.stream(values())
        .filter(dialect -> dialect.sign.matcher(bare).find())
        .findFirst()
        .orElseThrow();
  }
}
