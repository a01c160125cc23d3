package dev.jounce.gpu;

import dev.jounce.gpu.driver.Drivers;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * An OpenCL device, as its driver describes it.
 *
 * @param number its place in {@link #all()}, from 0
 * @param platform the name of its driver
 * @param gpu whether it is a graphics processor
 * @param dedicated whether its memory is apart from the host's
 * @param memory in bytes
 * @param lacks what it lacks to give the CPU's bits; empty if it can run the solver
 */
public record Device(
    int number,
    String name,
    String platform,
    boolean gpu,
    boolean dedicated,
    int computeUnits,
    long memory,
    List<String> lacks) {

  /** A device, and why it was chosen, in words. */
  public record Choice(Device device, String reason) {}

  private static final Comparator<Device> PREFERENCE =
      Comparator.comparing(Device::gpu)
          .thenComparing(Device::dedicated)
          .thenComparingInt(Device::computeUnits);

  /** Keeps its own copy of the list. */
  public Device {
    lacks = List.copyOf(lacks);
  }

  /**
   * Lists the devices of every driver, usable or not.
   *
   * @throws IllegalStateException if there is no OpenCL library
   */
  public static List<Device> all() {
    return Drivers.scan().stream().map(Drivers.Found::device).toList();
  }

  /**
   * Chooses as a world does: a GPU before any other device, then one with its own memory, then the
   * one with the most compute units, then the first.
   *
   * @param wanted a device's number or part of its name, in any case; empty to allow any
   * @throws IllegalStateException if no such device can run the solver
   */
  public static Choice choose(List<Device> devices, String wanted) {
    if (devices.isEmpty()) {
      throw new IllegalStateException("there is no OpenCL device: " + Drivers.REMEDY);
    }
    List<Device> matches = devices.stream().filter(device -> device.matches(wanted)).toList();
    if (matches.isEmpty()) {
      throw new IllegalStateException(
          "no OpenCL device is '%s': choose one of %s".formatted(wanted, devices));
    }
    List<Device> usable = matches.stream().filter(device -> device.lacks.isEmpty()).toList();
    if (usable.isEmpty()) {
      throw new IllegalStateException(
          matches.stream()
              .map(device -> device + " lacks " + String.join(", ", device.lacks))
              .collect(Collectors.joining("; ", "", ": use another device or a CPU back end")));
    }
    Device best = usable.stream().max(PREFERENCE).orElseThrow();
    if (!wanted.isEmpty()) {
      return new Choice(best, "it was asked for");
    }
    return new Choice(best, best.gpu ? "it is the best usable GPU" : "there is no usable GPU");
  }

  @Override
  public String toString() {
    return "device " + number + " (" + name + ")";
  }

  private boolean matches(String wanted) {
    // No machine has a hundred devices, but many a name has a longer number in it.
    return wanted.matches("\\d{1,2}")
        ? Integer.parseInt(wanted) == number
        : name.toLowerCase(Locale.ROOT).contains(wanted.toLowerCase(Locale.ROOT));
  }
}
