package motionlab.code;

import java.util.Locale;
import java.util.regex.Pattern;
import motionlab.lesson.Snippet;

/** The languages that a lesson's code can be copied in. */
public enum Language {
  JAVA("Java"),
  CPP("C++"),
  CSHARP("C#"),
  GLSL("GLSL");

  private static final Pattern MATH_CALL = Pattern.compile("Math\\.([a-z])(\\w*)");
  private static final String ARRAY = "(\\w+)\\[] (\\w+)";

  private final String label;

  Language(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  public boolean suits(Snippet snippet) {
    return this != GLSL || snippet.suitsShaders();
  }

  /** A file that compiles by itself. In Java and C#, the code is in a class named Motion. */
  public String translate(Snippet snippet) {
    String java = snippet.java();
    return switch (this) {
      case JAVA -> "final class Motion {\n" + java.indent(2).replaceAll("(?m)^ +$", "") + "}\n";
      case CPP -> "#include <algorithm>\n#include <cmath>\n\n" + cpp(java);
      case CSHARP ->
          "using System;\n\nstatic class Motion {\n"
              + csharp(java).indent(2).replaceAll("(?m)^ +$", "")
              + "}\n";
      case GLSL -> glsl(java);
    };
  }

  private static String cpp(String java) {
    return plainC(java)
        .replaceAll(ARRAY, "$1 $2[]")
        .replaceAll("\\blong\\b(?=\\)| \\w+ ?[=(,);\\[])", "long long")
        .replace("Math.", "std::");
  }

  private static String csharp(String java) {
    return MATH_CALL
        .matcher(java)
        .replaceAll(call -> "Math." + call.group(1).toUpperCase(Locale.ROOT) + call.group(2))
        .replace("Math.Ceil(", "Math.Ceiling(")
        .replace("Math.Rint(", "Math.Round(")
        .replaceAll("static final (\\w+\\[])", "static readonly $1")
        .replace("static final ", "const ")
        .replaceAll("(?m)^static ", "public static ")
        .replaceAll("\\bboolean\\b", "bool");
  }

  private static String glsl(String java) {
    return plainC(java)
        .replaceAll("(?m)^static ", "")
        .replaceAll("\\bdouble\\b", "float")
        .replaceAll("\\blong\\b(?=\\)| \\w+ ?[=(,);\\[])", "int")
        .replaceAll("\\((float|int)\\) \\(", "$1(")
        .replaceAll(ARRAY + " = \\{([^}]*)}", "$1 $2[] = $1[]($3)")
        .replace("Math.atan2", "atan")
        .replace("Math.rint", "roundEven")
        .replace("Math.", "");
  }

  private static String plainC(String java) {
    return java.replace("static final ", "static const ")
        .replaceAll("\\bboolean\\b", "bool")
        .replace("Math.PI", Double.toString(Math.PI));
  }
}
