package motionlab.cli;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import motionlab.app.Subject;
import motionlab.exercise.HandIn;
import motionlab.io.export.Export;
import motionlab.io.export.Format;
import motionlab.io.export.Framing;
import motionlab.io.export.Handout;
import motionlab.io.export.OwnInputs;
import motionlab.io.export.Paper;
import motionlab.io.export.Size;
import motionlab.io.export.Sweep;
import motionlab.slide.Deck;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.slide.View;
import motionlab.text.BadInput;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Writes pictures, an animation, a table or a mesh, with no display. */
@Command(name = "export", sortOptions = false)
final class ExportSubcommand implements Runnable {
  @Spec @Nullable CommandSpec spec;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT.ext",
      required = true)
  String output = "";

  @Option(names = "--size", paramLabel = "WxH")
  @Nullable String size;

  @Option(names = "--dpi", paramLabel = "N")
  String dpi = "";

  @Option(names = "--background", paramLabel = "light|dark|transparent|print")
  Framing.Backdrop background = Framing.Backdrop.LIGHT;

  @Option(names = "--caption", paramLabel = "TEXT")
  @Nullable String caption;

  @Option(names = "--sweep", paramLabel = "NAME=FROM:TO:STEP")
  @Nullable String sweep;

  @Option(names = "--frames")
  boolean frames;

  @Option(names = "--decimal-comma")
  boolean decimalComma;

  @Option(names = "--handout")
  boolean handout;

  @Option(names = "--notes")
  boolean notes;

  @Option(names = "--paper", paramLabel = "a4|letter")
  @Nullable Paper paper;

  @Mixin SlideOptions options = new SlideOptions();

  @Override
  public void run() {
    PrintWriter err = requireNonNull(spec).commandLine().getErr();
    Path file = Path.of(output);
    Format format = Format.of(file);
    if (frames && format != Format.PNG) {
      throw new BadInput(CommandLineApp.TEXT.get("frames-need-png"));
    }
    if (handout
        ? size != null
            || sweep != null
            || !dpi.isEmpty()
            || caption != null
            || background == Framing.Backdrop.DARK
        : (notes && format != Format.PDF) || paper != null) {
      throw new BadInput(CommandLineApp.TEXT.get("handout-options"));
    }
    Framing framing =
        new Framing(
            options.view(Framing.Pictures.CHART),
            Size.parse(
                Objects.requireNonNullElse(size, format.usualSize().toString()),
                dpi,
                Locale.getDefault()),
            background,
            options.at != null,
            caption,
            !"".equals(options.title));
    Subject subject = Subject.named(options.subject);
    Deck deck = subject.deck();
    HandIn handIn = subject.handIn();
    if (handIn != null && handIn.hidesAnswer()) {
      throw BadInput.of("hand-in.unsolved");
    }
    if (subject.kind() == Subject.Kind.SETUP) {
      OwnInputs.refuseAsOutput(file, Path.of(options.subject));
    }
    boolean all = options.namesAll() || (options.slideWord == null && format == Format.PDF);
    List<Slide> slides =
        all
            ? options.adjustAll(deck)
            : List.of(options.adjust(deck.slides().get(options.index(deck))));
    ProgressLine.during(
        err,
        output,
        progress -> {
          if (handout) {
            new Handout(
                    slides,
                    Objects.requireNonNullElse(paper, Paper.usualIn(Locale.getDefault())),
                    options.view == null ? null : options.view(View.Layout.BOTH),
                    framing.style(),
                    notes)
                .writeTo(file, progress);
          } else {
            new Export(
                    slides,
                    options.namesAll(),
                    frames ? Format.FRAMES : format,
                    framing,
                    decimalComma,
                    notes,
                    sweep == null
                        ? null
                        : SlideOptions.about(
                            "--sweep",
                            () ->
                                Sweep.parse(
                                    requireNonNull(sweep), slides.get(0), Locale.getDefault())))
                .writeTo(file, progress);
          }
        });

    if (options.slideWord == null && slides.size() < deck.slides().size()) {
      err.println(CommandLineApp.TEXT.get("first-slide-only", deck.slides().size()));
    }
    if (slides.size() == 1) {
      SlideOptions.printReading(slides.get(0), err);
    }
    if (deck.modelLeftOut()) {
      err.println(CommandLineApp.TEXT.get("model-left-out"));
    }
    slides.stream()
        .filter(slide -> !slide.models().isEmpty())
        .flatMap(slide -> SlideRun.of(slide).run().warnings().stream())
        .distinct()
        .forEach(err::println);
  }
}
