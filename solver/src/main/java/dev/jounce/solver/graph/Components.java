package dev.jounce.solver.graph;

/** Disjoint sets of numbers, each known by its first member and weighing what its members do. */
public final class Components {
  private int[] parents = {};
  private int[] weights = {};
  private int size;

  public Components() {}

  /** Makes a set of weight 1 for each number below {@code count}. */
  public void reset(int count) {
    size = count;
    if (parents.length < count) {
      parents = new int[count + count / 4];
      weights = new int[parents.length];
    }
    for (int i = 0; i < count; i++) {
      parents[i] = i;
      weights[i] = 1;
    }
  }

  public void addWeight(int member) {
    weights[member]++;
  }

  public void join(int a, int b) {
    int rootA = root(a);
    int rootB = root(b);
    parents[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
  }

  /** Ends the joining, after which {@link #first} and {@link #weight} may be asked. */
  public void flatten() {
    for (int i = 0; i < size; i++) {
      int root = parents[parents[i]];
      parents[i] = root;
      weights[root] += root == i ? 0 : weights[i];
    }
  }

  public int first(int member) {
    return parents[member];
  }

  public int weight(int first) {
    return weights[first];
  }

  private int root(int member) {
    int at = parents[member];
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    parents[member] = at;
    return at;
  }
}
