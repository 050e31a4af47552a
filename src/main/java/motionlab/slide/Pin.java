package motionlab.slide;

import motionlab.settings.Settings;

/** Settings whose curves stay on the chart as ghosts. */
public record Pin(Settings settings, double atSeconds) {}
