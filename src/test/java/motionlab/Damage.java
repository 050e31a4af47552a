package motionlab;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;

/** Spoils a file in the ways that disks, editors and people do. */
public final class Damage {
  private static final List<String> LITTER =
      List.of(
          "NaN",
          "1e999",
          "-",
          "null",
          "[]",
          "{}",
          "\"",
          ",",
          "@",
          "\0",
          "99999999999999999999",
          "\r\n",
          "true",
          "\"x\"",
          "-1",
          " ");

  private Damage() {}

  public static byte[] to(byte[] original, Random random) {
    String text = new String(original, StandardCharsets.ISO_8859_1);
    for (int blows = 1 + random.nextInt(3); blows > 0 && !text.isEmpty(); blows--) {
      int at = random.nextInt(text.length());
      int end = Math.min(text.length(), at + random.nextInt(12));
      String litter = LITTER.get(random.nextInt(LITTER.size()));
      text =
          switch (random.nextInt(8)) {
            case 0 -> text.substring(0, at);
            case 1 -> text.substring(0, at) + text.substring(end);
            case 2 -> text.substring(0, at) + (char) random.nextInt(256) + text.substring(at + 1);
            case 3 -> text.substring(0, at) + litter + text.substring(end);
            // These keep the syntax whole and change a value, so that they reach the checks behind
            // the parser.
            case 4, 5 ->
                text.substring(0, at) + text.substring(at).replaceFirst("-?\\d[\\d.]*", litter);
            default ->
                text.substring(0, at)
                    + text.substring(at).replaceFirst(": \"[^\"]*\"", ": " + litter);
          };
    }
    return text.getBytes(StandardCharsets.ISO_8859_1);
  }
}
