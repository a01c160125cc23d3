package dev.jounce.bench.report;

import org.jspecify.annotations.Nullable;

/**
 * One result of any benchmark suite. The last three components are null where there is no peer.
 *
 * @param ratio the peer's time over ours, so above 1 when Jounce is faster
 */
public record Row(
    String name,
    String unit,
    double ours,
    @Nullable Double peer,
    @Nullable String peerName,
    @Nullable Double ratio) {

  public static Row alone(String name, String unit, double ours) {
    return new Row(name, unit, ours, null, null, null);
  }

  public static Row against(String name, String unit, double ours, double peer, String peerName) {
    return new Row(name, unit, ours, peer, peerName, peer / ours);
  }
}
