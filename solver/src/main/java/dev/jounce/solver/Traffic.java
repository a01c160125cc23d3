package dev.jounce.solver;

/** What passed between the host and a device in the last step. */
public final class Traffic {
  public int launches;
  public long bytesSent;
  public long bytesReceived;

  public Traffic() {}

  public void clear() {
    launches = 0;
    bytesSent = 0;
    bytesReceived = 0;
  }
}
