package motionlab.ui.common;

import motionlab.app.Notices;
import motionlab.text.Messages;

/** The window's words, in front of the application's. */
public final class UiText {
  public static final Messages TEXT = Notices.TEXT.behind(UiText.class);

  private UiText() {}
}
