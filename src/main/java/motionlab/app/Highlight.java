package motionlab.app;

/** The slider and the curve that belong to the term under the pointer. Either may be empty. */
public record Highlight(String parameter, String seriesId) {
  public static final Highlight NONE = new Highlight("", "");
}
