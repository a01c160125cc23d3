package dev.jounce.kernels.graph;

import java.util.Arrays;
import java.util.List;

/** A value made of reals, which can be stored in one go into another of its own type. */
public interface Compound {
  /** The reals, in a fixed order. */
  List<Real> parts();

  static List<Real> join(Compound... compounds) {
    return Arrays.stream(compounds).flatMap(each -> each.parts().stream()).toList();
  }
}
