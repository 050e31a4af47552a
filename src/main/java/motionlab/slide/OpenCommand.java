package motionlab.slide;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.lesson.Lesson;
import motionlab.picture.Viewpoint;
import motionlab.settings.Edit;
import motionlab.settings.Model;
import motionlab.settings.ModelParameter;
import motionlab.settings.Parameter;
import motionlab.settings.Settings;
import motionlab.settings.TextParameter;
import motionlab.text.BadInput;
import motionlab.text.Choices;
import motionlab.text.Decimal;
import org.apache.commons.lang3.SystemUtils;

/** The command line that opens a slide as it stands. */
public final class OpenCommand {
  private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\w.=:/+-]+");

  /** The two ways of quoting. */
  public enum Shell {
    POSIX,
    POWERSHELL;

    public static Shell here() {
      return SystemUtils.IS_OS_WINDOWS ? POWERSHELL : POSIX;
    }

    String quote(String word) {
      if (NEEDS_NO_QUOTES.matcher(word).matches()) {
        return word;
      }
      // PowerShell takes typographic quotes for plain ones.
      return "'"
          + (this == POSIX ? word.replace("'", "'\\''") : word.replaceAll("['‘’‚‛]", "$0$0"))
          + "'";
    }
  }

  private OpenCommand() {}

  public static String line(Slide slide, Shell shell) {
    return line(arguments(slide), shell);
  }

  public static String line(List<String> arguments, Shell shell) {
    return program(shell)
        + " "
        + arguments.stream().map(shell::quote).collect(Collectors.joining(" "));
  }

  /**
   * The Windows and Mac packages are not on the PATH, so there the line says where the program is.
   */
  private static String program(Shell shell) {
    String launcher = System.getProperty("jpackage.app-path");
    return launcher == null
        ? "motionlab"
        : (shell == Shell.POWERSHELL ? "& " : "") + shell.quote(launcher);
  }

  /** Only what differs from how the lesson, or its preset, opens. */
  public static List<String> arguments(Slide slide) {
    if (!slide.hasLesson()) {
      throw BadInput.of("words-only", BadInput.quote(slide.heading()));
    }
    Lesson lesson = slide.lesson();
    List<String> words = new ArrayList<>(List.of("open", lesson.id()));
    Slide base = Slide.fresh(lesson);
    if (!slide.presetId().isEmpty()) {
      base = base.showing(lesson.preset(slide.presetId()));
      words.add("--preset=" + slide.presetId());
    }
    words.addAll(assignments(lesson, base.settings(), slide.settings()));
    if (!slide.chartId().equals(base.chartId())) {
      words.add("--chart=" + slide.chartId());
    }
    // A shortened timeline may have left the playhead behind.
    double seconds = SlideRun.of(slide).seconds();
    if (seconds != base.atSeconds()) {
      words.add("--at=" + number(seconds));
    }
    if (slide.view().layout() != View.Layout.BOTH) {
      words.add("--view=" + Choices.word(slide.view().layout()));
    }
    slide.view().hiddenCurves().stream().sorted().forEach(id -> words.add("--hide=" + id));
    if (!slide.view().callouts()) {
      words.add("--no-callouts");
    }
    Optional.ofNullable(slide.view().yRange())
        .ifPresent(range -> words.add("--y-range=" + range.text()));
    Viewpoint view = slide.viewpoint();
    if (!view.equals(base.viewpoint())) {
      words.add(
          "--viewpoint="
              + number(view.yawDegrees())
              + ":"
              + number(view.pitchDegrees())
              + ":"
              + number(view.zoom()));
    }
    for (Pin pin : slide.pins()) {
      words.add(
          "--pin="
              + Stream.concat(
                      assignments(lesson, lesson.defaults(), pin.settings()).stream()
                          .map(Lesson::escaped),
                      Stream.of("at=" + number(pin.atSeconds())))
                  .collect(Collectors.joining(";")));
    }
    if (!slide.title().isEmpty()) {
      words.add("--title=" + slide.title());
    }
    return words;
  }

  /** What differs, and whatever those changes would otherwise drag along with them. */
  private static List<String> assignments(Lesson lesson, Settings from, Settings shown) {
    Settings to =
        shown.with(
            lesson.editor().stream()
                .flatMap(editor -> editor.sheets().stream())
                .map(sheet -> Edit.of(sheet.draft(), ""))
                .reduce(Edit.NONE, Edit::and));
    Set<Parameter<?>> named = new LinkedHashSet<>(to.differingFrom(from));
    Edit edit =
        named.stream()
            .map(parameter -> Edit.copying(to, parameter, parameter))
            .reduce(Edit.NONE, Edit::and);
    named.addAll(to.differingFrom(lesson.change(from, edit)));
    return named.stream()
        .map(
            parameter ->
                parameter.name()
                    + "="
                    + (parameter instanceof ModelParameter slot
                        ? pathOf(to.get(slot))
                        : parameter instanceof TextParameter
                            ? to.text(parameter)
                            : Decimal.unambiguous(to.text(parameter))))
        .toList();
  }

  /** In full, since the line may be run in any folder. */
  private static String pathOf(Model model) {
    return model.files().isEmpty()
        ? model.path()
        : model.files().get(0).toAbsolutePath().toString();
  }

  private static String number(double value) {
    return Decimal.unambiguous(Decimal.exact(value));
  }
}
