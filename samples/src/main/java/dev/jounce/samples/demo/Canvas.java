package dev.jounce.samples.demo;

import dev.jounce.DebugDraw;
import dev.jounce.shape.Shape;
import org.joml.Quaternionfc;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/** What a demo draws on, besides its bodies. Colours are 0xRRGGBB. */
public interface Canvas extends DebugDraw {
  /** Draws a solid, stretched along its own axes. Keep the shape from frame to frame. */
  void solid(Shape shape, Vector3dc position, Quaternionfc rotation, Vector3fc scale, int color);
}
