package motionlab.cli;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import motionlab.exercise.Sheet;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.settings.Parameter;
import motionlab.text.Messages;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Lists the lessons, or one lesson's parameters, presets and charts. */
@Command(name = "lessons")
final class LessonsSubcommand implements Runnable {
  @Spec @Nullable CommandSpec spec;

  @Parameters(arity = "0..1", paramLabel = "LESSON", descriptionKey = "lesson")
  @Nullable String lessonId;

  @Override
  public void run() {
    PrintWriter out = requireNonNull(spec).commandLine().getOut();
    if (lessonId == null) {
      Catalogue.lessons().forEach(lesson -> out.printf("%-12s %s%n", lesson.id(), lesson.title()));
      return;
    }
    Lesson lesson = Catalogue.lesson(lessonId);
    Messages text = lesson.text();
    out.println(lesson.title() + ": " + text.get("question"));
    out.printf("%n%s%n", CommandLineApp.TEXT.get("heading.parameters"));
    for (Parameter<?> parameter : lesson.defaults().parameters()) {
      out.printf(
          "  %-22s %s%n      %s%n",
          parameter.name() + "=" + lesson.defaults().text(parameter),
          parameter.accepts(),
          lesson.help(parameter));
    }
    out.printf("%n%s%n", CommandLineApp.TEXT.get("heading.presets"));
    lesson
        .presets()
        .forEach(
            preset -> out.printf("  %-22s %s%n", preset.id(), text.get("preset." + preset.id())));
    out.printf("%n%s%n", CommandLineApp.TEXT.get("heading.charts"));
    lesson.chartIds().forEach(id -> out.printf("  %-22s %s%n", id, text.get("chart." + id)));
    out.printf("%n%s%n", CommandLineApp.TEXT.get("heading.questions"));
    Sheet.Question.allOf(lesson)
        .forEach(
            one ->
                out.printf(
                    "  %-22s %s%n", one.id(), text.get("challenge." + one.challenge().id())));
  }
}
