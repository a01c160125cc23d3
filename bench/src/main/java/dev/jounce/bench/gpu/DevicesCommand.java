package dev.jounce.bench.gpu;

import dev.jounce.bench.run.DeviceOption;
import dev.jounce.gpu.Device;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "devices", description = "Lists the OpenCL devices, and says which is chosen.")
public final class DevicesCommand implements Runnable {
  @Spec CommandSpec spec = CommandSpec.create();
  @Mixin DeviceOption option = new DeviceOption();

  @Override
  public void run() {
    PrintWriter out = spec.commandLine().getOut();
    List<Device> devices = Device.all();
    for (Device device : devices) {
      out.printf(
          "%d  %s%n   %s; %s, %d compute units, %,d MiB; %s%n",
          device.number(),
          device.name(),
          device.platform(),
          device.gpu() ? "a GPU" : "not a GPU",
          device.computeUnits(),
          device.memory() >> 20,
          device.lacks().isEmpty() ? "usable" : "lacks " + String.join(", ", device.lacks()));
    }
    out.flush();
    Device.Choice choice = Device.choose(devices, option.wanted());
    out.printf("%nchosen: %s, as %s%n", choice.device(), choice.reason());
    out.flush();
  }
}
