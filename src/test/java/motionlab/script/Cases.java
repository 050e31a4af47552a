package motionlab.script;

import java.util.List;
import java.util.stream.Stream;
import motionlab.text.Resources;

/** The small scripts of scripts.tsv and cases.txt, each with its model-labelled verdict. */
final class Cases {
  /** The blamed text is on the line that the verdict should name. */
  record Case(String about, String engine, String verdict, String blamed, String code) {
    Judge judge() {
      return new Judge(new Script(code, Script.AUTO), Setup.NONE);
    }

    @Override
    public String toString() {
      return about;
    }
  }

  private Cases() {}

  static List<Case> all() {
    Stream<Case> table =
        Resources.read(Cases.class, "/scripts.tsv")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .skip(1)
            .map(line -> line.split("\t", -1))
            .map(row -> new Case(row[0], row[1], row[2], row[3], unescaped(row[5])));
    Stream<Case> text =
        Stream.of(Resources.read(Cases.class, "cases.txt").replace("\r", "").split("(?m)^=== "))
            .skip(1)
            .map(
                one -> {
                  String[] head = one.substring(0, one.indexOf('\n')).split(" *\\| *", -1);
                  return new Case(
                      head[0], head[1], head[2], head[3], one.substring(one.indexOf('\n') + 1));
                });
    return Stream.concat(table, text).toList();
  }

  static Case named(String about) {
    return all().stream().filter(one -> one.about().equals(about)).findFirst().orElseThrow();
  }

  private static String unescaped(String code) {
    return code.replace("\\\\", "\0").replace("\\n", "\n").replace("\\t", "\t").replace('\0', '\\');
  }
}
