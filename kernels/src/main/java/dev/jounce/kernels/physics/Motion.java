package dev.jounce.kernels.physics;

import dev.jounce.kernels.graph.Area;
import dev.jounce.kernels.graph.Compound;
import dev.jounce.kernels.graph.Real;
import dev.jounce.kernels.graph.Vec3;
import java.util.List;

/**
 * A velocity or a displacement. The angular part is in the body's {@link Frame inertial
 * coordinates}.
 */
record Motion(Vec3 linear, Vec3 angular) implements Compound {
  static final Motion NONE = new Motion(Vec3.ZERO, Vec3.ZERO);

  static Motion at(Area area, int word) {
    return new Motion(area.vec3(word), area.vec3(word + 3));
  }

  @Override
  public List<Real> parts() {
    return Compound.join(linear, angular);
  }
}
