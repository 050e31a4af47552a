package motionlab.lessons.yourcode;

import static motionlab.lessons.yourcode.YourCodeLesson.AXIS;
import static motionlab.lessons.yourcode.YourCodeLesson.FOLLOW;
import static motionlab.lessons.yourcode.YourCodeLesson.TEXT;
import static motionlab.lessons.yourcode.YourCodeLesson.TRIAL;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import motionlab.lesson.CodeEditor.Remedy;
import motionlab.lesson.CodeEditor.Review;
import motionlab.lesson.CodeEditor.Try;
import motionlab.lesson.Timing;
import motionlab.script.Cure;
import motionlab.script.Figures;
import motionlab.script.Judge;
import motionlab.script.Reading;
import motionlab.script.Trial;
import motionlab.script.Verdict;
import motionlab.settings.Edit;
import motionlab.settings.Settings;
import motionlab.text.Decimal;

/** Puts what was found about one rule into words. */
record Reports(Settings settings, Rule rule) {
  private String code() {
    return rule.script().code();
  }

  Review review() {
    Judge judge = rule.judge();
    List<Try> tries =
        judge.trials().stream()
            .map(trial -> new Try(trial.inWords(), Edit.of(TRIAL, trial.text())))
            .toList();
    return new Review(
        code(), judge.verdict(), sentence(), judge.skipped(), tries, showing(judge.verdict()));
  }

  /** At the two rates on show. */
  private String sentence() {
    Judge judge = rule.judge();
    double fps = settings.get(Timing.FPS);
    double other = settings.get(Timing.OTHER_FPS);
    boolean showsTwo = other > 0 && other != fps;
    return judge.verdict().why(code())
        + Figures.of(
                judge, showsTwo ? Math.min(fps, other) : 30, showsTwo ? Math.max(fps, other) : 120)
            .map(figures -> " " + figures)
            .orElse("");
  }

  private Edit showing(Verdict verdict) {
    if (verdict.name().isEmpty()) {
      return Edit.NONE;
    }
    Edit edit = Edit.of(TRIAL, verdict.trial().text());
    Reading reading = Figures.reading(rule.judge());
    if (!reading.followed().equals(rule.reading().followed())
        || !reading.axis().equals(rule.reading().axis())) {
      edit = edit.and(FOLLOW, reading.followed()).and(AXIS, reading.axis());
    }
    return edit;
  }

  Remedy remedy() {
    return Cure.of(rule.judge())
        .map(cure -> new Remedy(cure.code(), note(cure), difference(cure.code())))
        .orElseGet(() -> new Remedy("", Cure.advice(rule.judge().verdict()), List.of()));
  }

  private static String note(Cure cure) {
    String result = TEXT.get("cured." + cure.verdict().kind().word());
    return cure.isTuned() ? result + " " + TEXT.get("cured.tuned", Cure.TUNED_FPS) : result;
  }

  /** A cure changes lines and adds some, but moves none. */
  private List<String> difference(String cured) {
    List<String> before = code().lines().toList();
    List<String> after = cured.lines().toList();
    List<String> lines = new ArrayList<>();
    String lastKept = "";
    boolean followsAGap = false;
    for (int old = 0, now = 0; old < before.size() || now < after.size(); ) {
      if (old < before.size() && now < after.size() && before.get(old).equals(after.get(now))) {
        lastKept = before.get(old++).strip();
        now++;
        followsAGap = !lines.isEmpty();
        continue;
      }
      // Two changes that are apart must not look as if they went side by side.
      if (followsAGap) {
        lines.add("  …");
      }
      followsAGap = false;
      if (old < before.size()
          && !after.subList(now, Math.min(after.size(), now + 6)).contains(before.get(old))) {
        lines.add("− " + before.get(old++).strip());
      } else {
        // A line that replaces none needs the one above it to show where it goes.
        if (!lastKept.isEmpty()) {
          lines.add("  " + lastKept);
        }
        lines.add("+ " + after.get(now++).strip());
      }
      lastKept = "";
    }
    return lines;
  }

  List<String> report() {
    Reading reading = rule.reading();
    Verdict verdict = rule.judge().verdict();
    List<String> sentences = new ArrayList<>(List.of(sentence()));
    if (verdict.kind() != Verdict.Kind.SAME && !Double.isNaN(verdict.spread())) {
      sentences.add(
          TEXT.get(
              "report.spread",
              verdict.path(),
              Decimal.rounded(verdict.spread(), verdict.spread() < 10 ? 1 : 0)));
    }
    sentences.add(TEXT.get("report.engine", TEXT.get("option." + rule.script().engineId())));
    if (!reading.followed().isEmpty()) {
      sentences.add(
          TEXT.get(
              "report.drawn",
              reading.drawnName(),
              Decimal.significant(rule.motion().position(), 6)));
    }
    if (!Double.isNaN(rule.target())) {
      sentences.add(
          TEXT.get(
              "report.target",
              reading.spelling(reading.target()),
              Decimal.significant(rule.target(), 6)));
    }
    sentences.addAll(
        new Arrival(rule, settings.get(Timing.FPS), YourCodeRun.span(settings)).sentences());
    addList(
        sentences,
        "report.guesses",
        reading.inputs().stream()
            .filter(input -> input.role() == Reading.Role.GUESS)
            .map(input -> reading.spelling(input.name()) + " = " + Decimal.exact(input.initial()))
            .toList());
    addList(
        sentences,
        "report.tried",
        rule.judge().trials().stream()
            .filter(trial -> !trial.words().isEmpty())
            .map(Trial::inWords)
            .toList());
    addList(sentences, "report.skipped", skippedLines());
    return sentences;
  }

  private static void addList(List<String> sentences, String key, List<String> items) {
    if (!items.isEmpty()) {
      sentences.add(TEXT.get(key, String.join("; ", items)));
    }
  }

  /** Such as 3 and 7–9. */
  private List<String> skippedLines() {
    BitSet lines = new BitSet();
    rule.judge()
        .skipped()
        .forEach(
            span ->
                lines.set(
                    span.line(code()), span.line(code()) + (int) span.in(code()).lines().count()));
    return IntStream.iterate(
            lines.nextSetBit(0),
            first -> first >= 0,
            first -> lines.nextSetBit(lines.nextClearBit(first)))
        .mapToObj(
            first ->
                lines.get(first + 1)
                    ? first + "–" + (lines.nextClearBit(first) - 1)
                    : String.valueOf(first))
        .toList();
  }
}
