package motionlab.script;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import motionlab.script.Changes.Change;
import org.joml.Quaterniond;
import org.jspecify.annotations.Nullable;

/** A whole run for a verdict, with every number that it changed, frame by frame. */
final class Recording {
  /** All the frames of padding after one frame last this long together. */
  private static final double PADDING_SECONDS = 1e-9;

  private static final int MOST_SAMPLES_A_SECOND = 240;

  /**
   * One number over time.
   *
   * @param part such as x; empty for a plain number
   */
  record Channel(String name, String part, Change change, double[] values) {
    String path() {
      return part.isEmpty() ? name : name + "." + part;
    }
  }

  final Play play;
  final int samplesPerSecond;

  /** By path. */
  final Map<String, Channel> channels = new LinkedHashMap<>();

  /** For each rotation by its name, which way it faced. */
  private final Map<String, Quaterniond[]> facings = new HashMap<>();

  /** Where an unknown result reached something that moves. */
  Node unknownSource = Node.NONE;

  /** Why it ended early. */
  @Nullable Refusal refusal;

  private final Map<String, Gauge> gauges = new HashMap<>();
  private final Map<String, List<Channel>> byName = new HashMap<>();
  final int samples;

  /** The padding is how many frames of almost no length follow each frame. */
  Recording(Play play, int fps, int padding) {
    this.play = play;
    samplesPerSecond = Math.min(fps, MOST_SAMPLES_A_SECOND);
    samples = (int) (play.trial.seconds() * samplesPerSecond) + 1;
    try {
      play.start();
      for (int frame = 1; frame <= play.trial.seconds() * fps; frame++) {
        play.advance(1.0 / fps);
        for (play.padding = 1; play.padding <= padding; play.padding++) {
          play.advance(PADDING_SECONDS / padding);
        }
        play.padding = 0;
        if (frame % (fps / samplesPerSecond) == 0) {
          sample(frame * samplesPerSecond / fps);
        }
      }
    } catch (Refusal e) {
      refusal = e;
    } catch (StackOverflowError e) {
      refusal =
          new Refusal(play.machine.budget.statement.span, "recursion", Tokens.DEEPEST_NESTING);
    }
  }

  /**
   * Two runs can face alike all along, and yet add up different turns between their frames.
   * Rounding decides a frame that looks straight up.
   */
  boolean facesLike(Recording fast, String name) {
    Quaterniond[] own = facings.get(name);
    Quaterniond[] others = fast.facings.get(name);
    int ratio = fast.samplesPerSecond / samplesPerSecond;
    return own != null
        && others != null
        && IntStream.range(1, samples)
                .filter(
                    i ->
                        own[i] == null
                            || others[i * ratio] == null
                            || !(Math.abs(own[i].dot(others[i * ratio])) > 1 - 1e-10))
                .count()
            <= 1;
  }

  private void sample(int index) {
    play.changes.all.forEach(
        (name, change) -> {
          Gauge gauge = gauges.computeIfAbsent(name, key -> new Gauge());
          Object value = change.slot().value;
          List<Channel> parts = byName.get(name);
          double[] before = parts == null ? gauge.read(change.before()) : null;
          double[] now = gauge.read(value);
          Quaterniond facing = value instanceof Vec vec ? facing(change, vec) : null;
          if (facing != null) {
            facings.computeIfAbsent(name, key -> new Quaterniond[samples])[index] = facing;
          }
          if (value instanceof Thing thing && thing.sort == Thing.Sort.RESULT) {
            noteUnknown(change, thing.origin);
          }
          boolean isFirst = parts == null;
          if (isFirst && now != null) {
            parts = open(name, change, Gauge.partsOf(value), before == null ? now : before);
          }
          for (int i = 0; parts != null && i < parts.size(); i++) {
            double[] values = parts.get(i).values();
            values[index] = now == null ? values[index - 1] : now[i];
            if (Double.isNaN(values[index])
                && (index == 1 || !Double.isNaN(values[index - 1]) || isFirst)) {
              int origin = Values.originOf(values[index]);
              noteUnknown(
                  change,
                  origin >= 0 && origin < play.script.nodes.size()
                      ? play.script.nodes.get(origin)
                      : play.seen.lastUnknown);
            }
          }
        });
  }

  /** Godot keeps a rotation as three angles, of which several sets face the same way. */
  private @Nullable Quaterniond facing(Change change, Vec vec) {
    boolean isAngles =
        vec.form == Vec.Form.SPACE
            && change.slot().name.equals("rotation")
            && play.script.engine.id().equals("godot");
    return isAngles
        ? vec.rotationByAngles()
        : vec.form == Vec.Form.QUATERNION ? vec.rotation() : null;
  }

  private List<Channel> open(String name, Change change, List<String> parts, double[] first) {
    Channel[] opened = new Channel[parts.size()];
    for (int i = 0; i < opened.length; i++) {
      double[] values = new double[samples];
      Arrays.fill(values, first[i]);
      opened[i] = new Channel(name, parts.get(i), change, values);
      channels.put(opened[i].path(), opened[i]);
    }
    byName.put(name, List.of(opened));
    return List.of(opened);
  }

  private void noteUnknown(Change change, Node origin) {
    Outline outline = play.script.outline;
    String name = change.slot().name;
    boolean matters =
        change.isOuter()
            ? play.script.engine.lists("motion", name.replaceFirst(".*\\.", ""))
                || name.contains("(")
                || (origin.id >= 0 && play.script.dataFlow.takesDt(origin))
            : !outline.movesOthers && outline.movers.contains(change.slot().writer);
    if (matters && unknownSource.id < 0) {
      unknownSource = origin;
    }
  }
}
