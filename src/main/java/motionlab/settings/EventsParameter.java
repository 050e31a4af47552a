package motionlab.settings;

import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import motionlab.text.BadInput;
import motionlab.text.Decimal;
import motionlab.text.Messages;
import org.apache.commons.lang3.StringUtils;

/** A list of timed events, separated by spaces. Each shows as a mark on the timeline. */
public record EventsParameter(String name, List<Event> initial, Form form, List<String> words)
    implements Parameter<List<Event>> {
  public static final int MOST_EVENTS = 200;

  /** Enough for a minute of what a hand does. */
  public static final int MOST_RECORDED = 4000;

  /** A recording with more entries is taken as a whole. */
  public static final int MOST_MARKED = 30;

  public static final NumberParameter TIME = NumberParameter.of("time", 0, 0, 60, 0.01, "s");
  public static final NumberParameter COORDINATE =
      NumberParameter.of("coordinate", 0, -100_000, 100_000, 1, "px");

  /** Shows that the writer parts entries by something other than commas. */
  private static final Pattern SPACED = Pattern.compile("[^,\\s]\\s|;");

  /** Nobody begins an entry with 05, so 0,05 is one number. */
  private static final Pattern COMMA_BETWEEN_NUMBERS =
      Pattern.compile("(?<![\\d,.])\\d{1,9},(?!0\\d)\\d{1,9}(?!,?[\\d.])");

  /** How one entry is written. */
  public enum Form {
    TIME("TIME", MOST_EVENTS),
    WORD("NAME@TIME", MOST_EVENTS),
    POINT("X:Y@TIME", MOST_RECORDED),
    KEY("KEY:SECONDS@TIME", MOST_RECORDED);

    private final String pattern;
    private final int most;

    Form(String pattern, int most) {
      this.pattern = pattern;
      this.most = most;
    }
  }

  public static EventsParameter times(String name, double... initialSeconds) {
    return new EventsParameter(
        name, Arrays.stream(initialSeconds).mapToObj(Event::at).toList(), Form.TIME, List.of());
  }

  public static EventsParameter words(String name, List<String> words, Event... initial) {
    return new EventsParameter(name, List.of(initial), Form.WORD, words);
  }

  public static EventsParameter points(String name) {
    return new EventsParameter(name, List.of(), Form.POINT, List.of());
  }

  /** The parameter {@code keys}, which {@link KeyPresses} reads. A lesson with it can be played. */
  public static EventsParameter keys(String initialEntries) {
    EventsParameter none = new EventsParameter("keys", List.of(), Form.KEY, Key.WORDS);
    return new EventsParameter(
        none.name, none.parse(initialEntries, Locale.ROOT), none.form, none.words);
  }

  /** How many entries it takes. */
  public int most() {
    return form.most;
  }

  /** The events in the order in which they apply: by time, then as listed. */
  public List<Event> inOrder(Settings settings) {
    return settings.get(this).stream().sorted(Comparator.comparingDouble(Event::seconds)).toList();
  }

  /** Those that can be taken hold of one by one: none of a long recording. */
  public List<Event> marked(Settings settings) {
    boolean recording = most() == MOST_RECORDED && settings.get(this).size() > MOST_MARKED;
    return recording ? List.of() : inOrder(settings);
  }

  /** When the last event ends, or 0. */
  public double lastSeconds(Settings settings) {
    return settings.get(this).stream().mapToDouble(Event::endSeconds).max().orElse(0);
  }

  /** Adds an event. Its time is rounded down to a millisecond, so that it stays in its frame. */
  public Edit adding(Settings settings, Event event) {
    List<Event> events = new ArrayList<>(settings.get(this));
    events.add(event.movedTo(Math.floor(event.seconds() * 1000 + 1e-6) / 1000));
    return Edit.of(this, List.copyOf(events));
  }

  /** The index counts the events as listed. */
  public Edit replacing(Settings settings, int index, Event event) {
    List<Event> events = new ArrayList<>(settings.get(this));
    events.set(index, event);
    return Edit.of(this, List.copyOf(events));
  }

  public Edit removing(Settings settings, Event event) {
    List<Event> events = new ArrayList<>(settings.get(this));
    events.remove(event);
    return Edit.of(this, List.copyOf(events));
  }

  @Override
  public List<Event> parse(String text, Locale locale) {
    // People put a comma or semicolon after an entry; a decimal comma has no space behind it.
    String list =
        Decimal.plain(text)
            .replaceAll(" ?([@:/]) ?", "$1")
            .replaceAll("(?i)(?<=\\d) (?=m?s\\b|sec|м?с|초)", "");
    if (form == Form.TIME) {
      list = withCommasResolved(list, locale);
    }
    String[] entries = StringUtils.split((list + " ").replace(", ", " "), "; \t\r\n");
    checkCount(entries.length);
    return Arrays.stream(entries)
        .map(
            entry -> {
              try {
                return parseEntry(entry, locale);
              } catch (BadInput e) {
                throw e.about(Messages.COMMON.get("entry", BadInput.quote(entry)));
              }
            })
        .toList();
  }

  /** A comma between digits may part two times, or be the decimal mark of one. */
  private static String withCommasResolved(String list, Locale locale) {
    Matcher comma = COMMA_BETWEEN_NUMBERS.matcher(list);
    if (DecimalFormatSymbols.getInstance(locale).getDecimalSeparator() == '.'
        && !SPACED.matcher(list).find()
        && comma.find()) {
      throw BadInput.of(
          "ambiguous-list",
          comma.group(),
          comma.group().replace(',', '.'),
          comma.group().replace(',', ' '));
    }
    // Beside a decimal point, a comma can only part entries.
    return Arrays.stream(list.split(" ", -1))
        .map(word -> word.contains(".") ? word.replace(',', ' ') : word)
        .collect(Collectors.joining(" "));
  }

  private Event parseEntry(String entry, Locale locale) {
    if (form == Form.TIME) {
      return Event.at(TIME.parse(entry, locale));
    }
    String[] halves = entry.split("@", -1);
    String[] pair = halves[0].split(":", -1);
    if (halves.length != 2 || (form != Form.WORD && pair.length != 2)) {
      throw BadInput.of("event", form.pattern);
    }
    double seconds = TIME.parse(halves[1], locale);
    return switch (form) {
      case POINT ->
          Event.point(
              COORDINATE.parse(pair[0], locale), COORDINATE.parse(pair[1], locale), seconds);
      case KEY ->
          Event.key(
              Key.valueOf(ChoiceParameter.among(words, pair[0]).toUpperCase(Locale.ROOT)),
              TIME.parse(pair[1], locale),
              seconds);
      default -> Event.word(ChoiceParameter.among(words, halves[0]), seconds);
    };
  }

  @Override
  public void check(List<Event> value) {
    checkCount(value.size());
    for (Event event : value) {
      TIME.check(event.seconds());
      TIME.check(event.heldSeconds());
      COORDINATE.check(event.x());
      COORDINATE.check(event.y());
    }
  }

  private void checkCount(int count) {
    if (count > most()) {
      throw BadInput.of("count", count, 0, most());
    }
  }

  @Override
  public String format(List<Event> value) {
    return value.stream().map(this::formatEntry).collect(Collectors.joining(" "));
  }

  public String formatEntry(Event event) {
    String time = Decimal.exact(event.seconds());
    return switch (form) {
      case TIME -> time;
      case WORD -> event.word() + "@" + time;
      case POINT -> Decimal.exact(event.x()) + ":" + Decimal.exact(event.y()) + "@" + time;
      case KEY -> event.word() + ":" + Decimal.exact(event.heldSeconds()) + "@" + time;
    };
  }

  @Override
  public String accepts() {
    return Messages.COMMON.get("accepts.events", most(), form.pattern);
  }

  /** Their times in order, and then one that never comes, so that copied code needs no count. */
  public double[] timesAndNever(Settings settings) {
    return DoubleStream.concat(
            inOrder(settings).stream().mapToDouble(Event::seconds), DoubleStream.of(1e6))
        .toArray();
  }
}
