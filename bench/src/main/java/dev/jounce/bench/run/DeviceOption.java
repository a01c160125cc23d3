package dev.jounce.bench.run;

import picocli.CommandLine.Option;

/** The choice of an OpenCL device. */
public final class DeviceOption {
  @Option(
      names = "--device",
      paramLabel = "NAME",
      description = "An OpenCL device's number, or part of its name (default: the best one).")
  String wanted = "";

  public String wanted() {
    return wanted;
  }
}
