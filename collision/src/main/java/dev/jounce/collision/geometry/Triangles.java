package dev.jounce.collision.geometry;

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.tree.BoxTree;
import dev.jounce.collision.tree.TreeSearch;
import dev.jounce.collision.tree.TreeWalk;

/**
 * Numbered triangles and how they join, before any scaling. Edge k of a triangle leaves its corner
 * k.
 */
public sealed interface Triangles permits WeldedMesh, HeightGrid {
  /** Stands for the neighbour across an edge that has none. */
  int BORDER = -1;

  /** Returns the number of triangles, those that are absent included. */
  int count();

  /** Returns a number greater than that of any vertex. */
  int vertexCount();

  /** Whether a triangle collides: it has an area, and is not in a hole. */
  boolean isPresent(int triangle);

  /** Returns the number by which users know a triangle. */
  int part(int triangle);

  /** Inverts {@link #part}. */
  int triangle(int part);

  /** Returns the number of the vertex at a corner. */
  int vertex(int triangle, int corner);

  /** Returns the triangle across an edge, or {@link #BORDER}. */
  int neighbor(int triangle, int edge);

  /** Whether a vertex lies where another shape is likely to carry on. */
  boolean isOnSeam(int vertex);

  /** Writes x, y and z of the three corners. */
  void load(int triangle, float[] corners);

  /** Returns a tree whose items stand for one or more triangles each. */
  BoxTree tree();

  /** Finds the triangles whose bounds may overlap a box. */
  void find(Aabb box, TreeSearch found);

  /** Finds the triangles of one of the tree's items that a walk may reach within a limit. */
  void open(int item, TreeWalk walk, float limit, Aabb scratch, TreeSearch found);
}
