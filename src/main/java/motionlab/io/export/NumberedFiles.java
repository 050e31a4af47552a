package motionlab.io.export;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import motionlab.text.BadInput;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/** A run of files named after one: number 12 of shake.png, with four digits, is shake-0012.png. */
record NumberedFiles(Path name, int first, int count, int digits) {
  /** Throws {@link BadInput} if an earlier run has left files that this one would not replace. */
  List<Path> withoutLeftovers() {
    String stem = FilenameUtils.removeExtension(String.valueOf(name.getFileName())) + "-";
    String ending = "." + FilenameUtils.getExtension(String.valueOf(name.getFileName()));
    Pattern sibling =
        Pattern.compile(Pattern.quote(stem) + "(\\d{" + digits + "})" + Pattern.quote(ending));
    Arrays.stream(ArrayUtils.nullToEmpty(name.toAbsolutePath().resolveSibling("").toFile().list()))
        .map(sibling::matcher)
        .filter(file -> file.matches() && Integer.parseInt(file.group(1)) >= first + count)
        .map(Matcher::group)
        .min(Comparator.naturalOrder())
        .ifPresent(
            leftover -> {
              throw BadInput.of("longer-run", name.resolveSibling(leftover));
            });
    return IntStream.range(first, first + count)
        .mapToObj(
            number ->
                name.resolveSibling(
                    stem + StringUtils.leftPad(Integer.toString(number), digits, '0') + ending))
        .toList();
  }
}
