package motionlab.script;

import java.util.regex.Pattern;

/** The families of languages, as far as they are read or reckon differently. */
enum Syntax {
  /** C#, C++ and Java. */
  TYPED,
  JAVASCRIPT,
  GDSCRIPT,
  /** A few lines that could be any of them. */
  PLAIN;

  private static final Pattern GODOT =
      Pattern.compile(
          "(?m)^[ \\t]*+((static )?func \\w+ ?\\(|extends [\\w\"][^{\\n]*$|@export|@onready|onready var"
              + "|(if|elif|while) [^\\n?;]*:[ \\t]*+$|var \\w+ ?:=)");
  private static final Pattern C_FAMILY =
      Pattern.compile(
          "(?m)^[ \\t]*+(using [\\w.]+;|#include)|\\b(void|float|double|int|IEnumerator) [\\w:]+ ?[(=;,]");
  private static final Pattern BROWSER =
      Pattern.compile(
          "\\b(function\\b|(let|const) [\\w{\\[]|THREE\\.|Math\\.[a-z]|constructor ?\\(|this\\.\\w)|=>|===");
  private static final Pattern LUA =
      Pattern.compile("(?m)^[ \\t]*+(local \\w|function [\\w.:]+\\([^\\n{]*$)");
  private static final Pattern LUA_END = Pattern.compile("(?m)^[ \\t]*+end[ \\t]*+(\\)|--|$)");
  private static final Pattern PYTHON =
      Pattern.compile("(?m)^[ \\t]*+(def \\w+\\(.*:|import pygame|from [\\w.]+ import )");
  private static final Pattern RUST = Pattern.compile("(?m)^[ \\t]*+(pub )?fn \\w+[(<]");

  /** The code has no comments or strings. Throws {@link Refusal} for a language that we lack. */
  static Syntax of(String code) {
    String other =
        LUA.matcher(code).find() && LUA_END.matcher(code).find()
            ? "Lua"
            : PYTHON.matcher(code).find() ? "Python" : RUST.matcher(code).find() ? "Rust" : "";
    if (!other.isEmpty()) {
      throw new Refusal(new Span(0, 0), "language", other);
    }
    if (GODOT.matcher(code).find()) {
      return GDSCRIPT;
    }
    return C_FAMILY.matcher(code).find()
        ? TYPED
        : BROWSER.matcher(code).find() ? JAVASCRIPT : PLAIN;
  }

  /** Whether 1 / 2 is 0. */
  boolean hasWholeNumbers() {
    return this == TYPED || this == GDSCRIPT;
  }
}
