package motionlab.io;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import motionlab.exercise.Assignment;
import motionlab.exercise.HandIn;
import motionlab.lesson.Challenge;
import motionlab.slide.Deck;
import motionlab.slide.Slide;
import motionlab.text.BadInput;

/** A hand-in as JSON: a setup of one slide, with the challenge that it answers. */
public final class HandInJson {
  private HandInJson() {}

  public static String text(HandIn handIn) {
    Assignment assignment = handIn.assignment();
    ObjectNode json = SetupJson.write(Deck.forPicture(handIn.slide()));
    ObjectNode answer =
        json.putObject("handIn")
            .put("challenge", assignment.challenge().id())
            .put("version", assignment.challenge().version())
            .put("seed", assignment.seed())
            .put("student", handIn.student());
    handIn.numbers().forEach(answer.putArray("numbers")::add);
    return json.toString();
  }

  /**
   * Deals the task again. Throws {@link BadInput} if that would not be the task that was answered.
   */
  public static HandIn read(JsonNode json) {
    Slide slide = SetupJson.read(json).slides().get(0);
    JsonFields fields = new JsonFields(json);
    if (!fields.has("handIn")) {
      throw BadInput.of("hand-in.none");
    }
    JsonFields answer =
        new JsonFields(fields.any("handIn"))
            .only("challenge", "version", "seed", "student", "numbers");
    List<Challenge> known = slide.lesson().challenges();
    String id = answer.text("challenge");
    Challenge challenge =
        known.stream()
            .filter(one -> one.id().equals(id))
            .findFirst()
            .orElseThrow(
                () ->
                    BadInput.unknown("challenge", id, known.stream().map(Challenge::id).toList()));
    if (answer.number("version") != challenge.version()) {
      throw BadInput.of("hand-in.version", answer.number("version"), challenge.version());
    }
    if (!answer
        .list("numbers")
        .allMatch(number -> number.isNumber() && Double.isFinite(number.asDouble()))) {
      throw BadInput.of("json.field", "numbers", "number");
    }
    return new HandIn(
        Assignment.deal(slide.lesson(), challenge, answer.text("seed")),
        slide.settings(),
        answer.list("numbers").map(JsonNode::asDouble).toList(),
        answer.text("student"));
  }
}
