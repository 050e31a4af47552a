package motionlab.app;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import motionlab.exercise.Assignment;
import motionlab.io.SlideJson;
import motionlab.lesson.Lesson;

/**
 * The student's work in the exercises, and which of them is open.
 *
 * @param attempts the latest first
 * @param inChallenge whether the latest attempt is open
 * @param stepIndex the step that is open, or −1
 */
public record Exercises(List<Attempt> attempts, boolean inChallenge, int stepIndex) {
  static final Exercises NONE = new Exercises(List.of(), false, -1);
  private static final int MOST_ATTEMPTS = 200;

  /** The same, brought up to date with the mode. */
  Exercises in(Mode mode) {
    if (!(mode instanceof Mode.InChallenge challenge)) {
      return new Exercises(
          attempts, false, mode instanceof Mode.InSteps steps ? steps.place().index() : -1);
    }
    Attempt latest = challenge.attempt();
    Stream<Attempt> others =
        attempts.stream()
            .filter(one -> !one.isAt(latest.slide().lesson(), latest.challengeId(), latest.seed()));
    return new Exercises(
        Stream.concat(Stream.of(latest), others).limit(MOST_ATTEMPTS).toList(), true, -1);
  }

  Optional<Attempt> latestIn(Lesson lesson) {
    return attempts.stream().filter(one -> one.slide().lesson() == lesson).findFirst();
  }

  Optional<Attempt> at(Assignment task) {
    return attempts.stream()
        .filter(one -> one.isAt(task.lesson(), task.challenge().id(), task.seed()))
        .findFirst();
  }

  void writeTo(ObjectNode state) {
    state.put("step", stepIndex).put("inChallenge", inChallenge);
    ArrayNode all = state.putArray("attempts");
    for (Attempt attempt : attempts) {
      ObjectNode json =
          all.addObject()
              .put("challenge", attempt.challengeId())
              .put("seed", attempt.seed())
              .put("checked", attempt.checked());
      attempt.typed().forEach(json.putArray("typed")::add);
      json.set("slide", SlideJson.write(attempt.slide()));
    }
  }

  static Exercises read(JsonNode state, SlideJson reader) {
    List<Attempt> attempts =
        state
            .path("attempts")
            .valueStream()
            .map(
                json ->
                    new Attempt(
                        json.path("challenge").asText(),
                        json.path("seed").asText(),
                        reader.read(json.path("slide")),
                        json.path("typed").valueStream().map(JsonNode::asText).toList(),
                        json.path("checked").asBoolean()))
            .toList();
    return new Exercises(
        attempts, state.path("inChallenge").asBoolean(), state.path("step").asInt(-1));
  }
}
