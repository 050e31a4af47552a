package motionlab.picture;

import java.util.List;

/**
 * A 3D world seen through a camera. The world is right-handed, with X right and Y up.
 *
 * @param sky what shows where there is nothing; {@link Colour#BACKGROUND} lets an export be
 *     transparent
 */
public record Viewport(
    Rect area, Camera camera, Colour sky, List<Solid> solids, List<Lines> lines) {}
