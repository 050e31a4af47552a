package motionlab.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import motionlab.settings.Event;
import motionlab.settings.Key;
import motionlab.settings.KeyPresses;

/** The five keys under all the names that engines give them, and any other that a trial holds. */
final class Keyboard {
  /** It runs to the right, and jumps on the way. */
  static final List<Event> USUAL =
      List.of(Event.key(Key.RIGHT, 1.4, 0), Event.key(Key.JUMP, 0.4, 0.6));

  private static final Map<Key, Pattern> MEANINGS =
      Map.of(
          Key.JUMP, Pattern.compile(".*(jump|hop|space|accept).*|| |32"),
          Key.LEFT,
              Pattern.compile("(?!.*(mouse|click|shift|control|ctrl|alt|button)).*left.*|a|37|65"),
          Key.RIGHT,
              Pattern.compile("(?!.*(mouse|click|shift|control|ctrl|alt|button)).*right.*|d|39|68"),
          Key.UP, Pattern.compile("(?!.*(pick|page|wheel)).*(up|forward).*|w|38|87"),
          Key.DOWN, Pattern.compile("(?!.*(page|wheel)).*(down|back(?!space)).*|s|40|83"));

  /** A key as the script names it, and as the five keys or the trial's one have it. */
  private record Binding(Supplier<KeyPresses> presses, Key key) {}

  private final Play play;
  private final List<Double> frameEnds = new ArrayList<>(List.of(0.0));
  private KeyPresses five;
  private final KeyPresses extra;
  private final KeyPresses none;
  private final Map<String, Binding> bindings = new HashMap<>();

  private int frameOfLastStep;

  Keyboard(Play play, List<Event> keys) {
    this.play = play;
    five = presses(keys);
    extra = new KeyPresses(List.of(Event.key(Key.JUMP, 1, 0.2)), frameEnds::get);
    none = new KeyPresses(List.of(), frameEnds::get);
  }

  /** For the frames still to come. */
  void use(List<Event> keys) {
    five = presses(keys);
  }

  private KeyPresses presses(List<Event> keys) {
    List<Event> entries =
        new ArrayList<>(play.judges && play.trial.has(Trial.MOUSE) ? List.of() : keys);
    for (String name : play.trial.after(Trial.KEY)) {
      meaning(name)
          .ifPresent(
              key -> {
                entries.removeIf(
                    entry -> entry.word().equals(Key.RIGHT.word()) && key != Key.RIGHT);
                entries.add(Event.key(key, 1.4, 0));
              });
    }
    return new KeyPresses(entries, frameEnds::get);
  }

  private static String shortName(String name) {
    return name.replaceFirst("\\.action$|]$", "")
        .replaceFirst(".*\\.", "")
        .toLowerCase(Locale.ROOT)
        .replaceAll("^key_?(?=.)|(?<=.)_?key$|[;]|(?<=.)\\s", "");
  }

  static Optional<Key> meaning(String name) {
    String plain = shortName(name);
    return name.isEmpty()
        ? Optional.empty()
        : Stream.of(Key.JUMP, Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN)
            .filter(key -> MEANINGS.getOrDefault(key, Pattern.compile("")).matcher(plain).matches())
            .findFirst();
  }

  /** Starts a frame that ends then. */
  void frameEndsAt(double seconds) {
    frameEnds.add(seconds);
  }

  /** How is 0 for held, 1 for just pressed and 2 for just released. */
  boolean reads(String name, int how) {
    Binding binding = bindings.computeIfAbsent(name, this::bind);
    int frame = frameEnds.size() - 1;
    if (how == 0) {
      return binding.presses().get().down(binding.key(), frame);
    }
    boolean waits = play.inStep && play.script.engine.fact("presses-wait-for-a-step").equals("yes");
    for (int one = waits ? frameOfLastStep + 1 : frame; one <= frame && play.padding == 0; one++) {
      if (how == 1
          ? binding.presses().get().pressed(binding.key(), one)
          : binding.presses().get().released(binding.key(), one)) {
        return true;
      }
    }
    return false;
  }

  /** Whether any key has just been pressed, for 1, or released, for 2. */
  boolean anyChanges(int how) {
    int frame = frameEnds.size() - 1;
    return play.padding == 0
        && Stream.of(five, extra)
            .anyMatch(
                keys ->
                    Stream.of(Key.values())
                        .anyMatch(
                            key ->
                                how == 1 ? keys.pressed(key, frame) : keys.released(key, frame)));
  }

  void stepEnded() {
    frameOfLastStep = frameEnds.size() - 1;
  }

  private Binding bind(String name) {
    play.machine.budget.keep(1);
    play.seen.strings.add(name);
    Optional<Key> key = meaning(name);
    String word = Trial.KEY + key.map(Key::word).orElse(shortName(name));
    if (key.filter(one -> one == Key.RIGHT || one == Key.JUMP).isEmpty()) {
      play.seen.worthTrying.add(word);
    }
    KeyPresses others = play.trial.has(word) ? extra : none;
    return key.map(one -> new Binding(() -> five, one)).orElse(new Binding(() -> others, Key.JUMP));
  }
}
