package motionlab.code;

import static motionlab.code.Syntax.ARRAY;

import java.util.Locale;
import java.util.regex.Pattern;
import motionlab.lesson.Snippet;

/** The languages that a lesson's code is shown and copied in. */
public enum Language {
  JAVA("Java"),
  CPP("C++"),
  CSHARP("C#"),
  GDSCRIPT("GDScript"),
  GLSL("GLSL");

  private static final Pattern MATH_CALL = Pattern.compile("Math\\.([a-z])(\\w*)");

  private final String label;

  Language(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  /** GDScript has no 32-bit floats, and GLSL no 64-bit integers or arrays of any length. */
  public boolean suits(Snippet snippet) {
    String code = Listing.of(snippet).replaceAll("//.*", "");
    return switch (this) {
      case GDSCRIPT -> !has(code, "\\bfloat\\b");
      case GLSL -> !has(code, "\\blong\\b|" + ARRAY + "[,)]");
      default -> true;
    };
  }

  /** A file that compiles by itself. In Java and C#, the code is in a class named Motion. */
  public String translate(Snippet snippet) {
    return translate(Listing.of(snippet));
  }

  String translate(String java) {
    return switch (this) {
      case JAVA -> "final class Motion {\n" + indented(java) + "}\n";
      case CPP -> "#include <algorithm>\n#include <cmath>\n\n" + cpp(java);
      case CSHARP -> "using System;\n\nstatic class Motion {\n" + indented(csharp(java)) + "}\n";
      case GDSCRIPT -> GdScript.of(java);
      case GLSL -> "precision highp float;\n\n" + glsl(java);
    };
  }

  private static String cpp(String java) {
    String structs =
        Syntax.withRecordsAs(
            java,
            type ->
                "struct %1$s {\n%2$s  %1$s(%3$s)\n      : %4$s {}\n};"
                    .formatted(
                        type.name(),
                        type.each("  $1 $2;\n", ""),
                        type.each("$1 $2", ", "),
                        type.each("$2($2)", ", ")));
    return Syntax.inCode(
        structs,
        code ->
            plainC(code)
                .replaceAll(ARRAY, "$1 $2[]")
                .replaceAll("\\blong\\b", "long long")
                .replace("Math.", "std::"));
  }

  private static String csharp(String java) {
    String structs =
        Syntax.withRecordsAs(
            java,
            type ->
                "public struct %1$s {\n%2$s  public %1$s(%3$s) {\n%4$s  }\n}"
                    .formatted(
                        type.name(),
                        type.each("  public $1 $2;\n", ""),
                        type.each("$1 $2", ", "),
                        type.each("    this.$2 = $2;\n", "")));
    return MATH_CALL
        .matcher(structs)
        .replaceAll(call -> "Math." + call.group(1).toUpperCase(Locale.ROOT) + call.group(2))
        .replace("Math.Ceil(", "Math.Ceiling(")
        .replace("Math.Rint(", "Math.Round(")
        .replaceAll("static final (\\w+\\[]|[A-Z])", "static readonly $1")
        .replace("static final ", "const ")
        .replaceAll("(?m)^static ", "public static ")
        .replaceAll("\\bboolean\\b", "bool");
  }

  private static String glsl(String java) {
    String structs =
        Syntax.withRecordsAs(
            java, type -> "struct %s {\n%s};".formatted(type.name(), type.each("  $1 $2;\n", "")));
    return Syntax.inCode(
        structs,
        code ->
            Syntax.withCastsAsCalls(plainC(code).replaceAll("\\bdouble\\b", "float"))
                .replaceAll("(?m)^static ", "")
                .replaceAll(ARRAY + " =\\s+\\{([^}]*)}", "$1 $2[] = $1[]($3)")
                .replace("Math.atan2", "atan")
                .replace("Math.rint", "roundEven")
                .replace("Math.", ""));
  }

  private static String plainC(String code) {
    return code.replace("static final ", "static const ")
        .replaceAll("\\bnew ", "")
        .replaceAll("\\bboolean\\b", "bool")
        .replace("Math.PI", Double.toString(Math.PI));
  }

  private static String indented(String code) {
    return code.replaceAll("(?m)^(?=.)", "  ");
  }

  private static boolean has(String code, String pattern) {
    return Pattern.compile(pattern).matcher(code).find();
  }
}
