package dev.jounce.kernels.graph;

import java.util.List;
import java.util.stream.IntStream;

/** Memory that kernels read and write: an array of the solver's {@code Block}, and its layout. */
public final class Area {
  /** Items in a bundle, whatever the vector width, so that every back end shares one layout. */
  public static final int BUNDLE = 8;

  /** How the words of an item are found. */
  public enum Access {
    /** Bundles, in which each word is a run of one float for each item. */
    LANES,
    /** A single such bundle, which serves every item. */
    UNIFORM,
    /**
     * Each item's words lie together, where an index array says. A store may spoil up to seven
     * words after the last one stored.
     */
    ROWS
  }

  private final Access access;
  private final String array;
  private final String index;
  private int words;
  private boolean aligned;

  private Area(Access access, String array, String index, int words) {
    this.access = access;
    this.array = array;
    this.index = index;
    this.words = words;
  }

  /** Bundles of {@code words} words, and as many more as are allocated. */
  public static Area lanes(String array, int words) {
    return new Area(Access.LANES, array, "", words);
  }

  public static Area uniform(String array) {
    return new Area(Access.UNIFORM, array, "", 0);
  }

  public static Area rows(String array, String index) {
    return new Area(Access.ROWS, array, index, 0);
  }

  /**
   * Rows that are read and written in aligned runs of eight words, so that none strays into the
   * next.
   */
  public static Area alignedRows(String array, String index) {
    Area area = rows(array, index);
    area.aligned = true;
    return area;
  }

  /** The first word of a run that is to hold the given one and those after it. */
  public int windowStart(int word) {
    return aligned ? word / BUNDLE * BUNDLE : word;
  }

  public Real.Field real(int word) {
    return new Real.Field(this, word);
  }

  public List<Real> reals(int word, int count) {
    return IntStream.range(word, word + count).<Real>mapToObj(this::real).toList();
  }

  public Vec3 vec3(int word) {
    return new Vec3(real(word), real(word + 1), real(word + 2));
  }

  public Quat quat(int word) {
    return new Quat(vec3(word), real(word + 3));
  }

  /** Allocates the next word. */
  public Real.Field newReal() {
    return real(words++);
  }

  public Vec3 newVec3() {
    return new Vec3(newReal(), newReal(), newReal());
  }

  public Mat3 newMat3() {
    return new Mat3(newVec3(), newVec3(), newVec3());
  }

  public Access access() {
    return access;
  }

  public String array() {
    return array;
  }

  public String index() {
    return index;
  }

  /** The floats from one bundle to the next. */
  public int stride() {
    return words * BUNDLE;
  }
}
