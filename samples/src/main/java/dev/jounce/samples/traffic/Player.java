package dev.jounce.samples.traffic;

import dev.jounce.samples.traffic.RoadSection.Point;

/** Marks the one entity, with a transform, that traffic avoids. Its velocity is in m/s. */
public record Player(Point velocity) {}
