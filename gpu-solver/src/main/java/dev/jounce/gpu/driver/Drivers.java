package dev.jounce.gpu.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jounce.gpu.Device;
import dev.jounce.solver.BackendFailure;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import org.jocl.CL;
import org.jocl.CLException;
import org.jocl.Pointer;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;
import org.jspecify.annotations.Nullable;

/** Asks the installed drivers what devices they have, and what those can do. */
public final class Drivers {
  public static final String REMEDY =
      "install your GPU's OpenCL driver, or PoCL to run on the processor, or use a CPU back end";

  /** A device, with what it takes to open it. */
  public record Found(Device device, cl_platform_id platform, cl_device_id id) {}

  /** One of OpenCL's {@code clGet...Info} calls. */
  interface Query {
    int ask(long size, @Nullable Pointer value, long @Nullable [] sizeReturned);
  }

  private Drivers() {}

  public static List<Found> scan() {
    try {
      List<Found> found = new ArrayList<>();
      for (cl_platform_id platform : platforms()) {
        for (cl_device_id id : devices(platform)) {
          found.add(new Found(describe(found.size(), platform, id), platform, id));
        }
      }
      return found;
    } catch (CLException e) {
      throw Status.failure(e);
    } catch (LinkageError e) {
      throw new BackendFailure(
          "the OpenCL library did not load: allow native access, and " + REMEDY, e);
    }
  }

  private static cl_platform_id[] platforms() {
    int[] count = {0};
    if (!succeeds(() -> CL.clGetPlatformIDs(0, null, count)) || count[0] == 0) {
      return new cl_platform_id[0];
    }
    cl_platform_id[] platforms = new cl_platform_id[count[0]];
    Status.check(CL.clGetPlatformIDs(count[0], platforms, null), "list the drivers");
    return platforms;
  }

  private static cl_device_id[] devices(cl_platform_id platform) {
    long any = CL.CL_DEVICE_TYPE_ALL;
    int[] count = {0};
    if (!succeeds(() -> CL.clGetDeviceIDs(platform, any, 0, null, count)) || count[0] == 0) {
      return new cl_device_id[0];
    }
    cl_device_id[] devices = new cl_device_id[count[0]];
    Status.check(CL.clGetDeviceIDs(platform, any, count[0], devices, null), "list the devices");
    return devices;
  }

  /** For calls whose failure is an answer, as when a driver has no device. */
  static boolean succeeds(IntSupplier call) {
    return statusOf(call) == CL.CL_SUCCESS;
  }

  static int statusOf(IntSupplier call) {
    try {
      return call.getAsInt();
    } catch (CLException e) {
      return e.getStatus();
    }
  }

  @SuppressWarnings("deprecation") // OpenCL 2 deprecates the unified-memory query, but answers it.
  private static Device describe(int number, cl_platform_id platform, cl_device_id id) {
    return new Device(
        number,
        text(about(id, CL.CL_DEVICE_NAME)),
        text(
            (size, value, got) ->
                CL.clGetPlatformInfo(platform, CL.CL_PLATFORM_NAME, size, value, got)),
        (number(id, CL.CL_DEVICE_TYPE) & CL.CL_DEVICE_TYPE_GPU) != 0,
        number(id, CL.CL_DEVICE_HOST_UNIFIED_MEMORY) == 0,
        (int) number(id, CL.CL_DEVICE_MAX_COMPUTE_UNITS),
        number(id, CL.CL_DEVICE_GLOBAL_MEM_SIZE),
        lacks(id));
  }

  private static List<String> lacks(cl_device_id id) {
    record Need(String name, boolean met) {}
    long floats = number(id, CL.CL_DEVICE_SINGLE_FP_CONFIG);
    boolean littleEndian = number(id, CL.CL_DEVICE_ENDIAN_LITTLE) != 0;
    return List.of(
            new Need(
                "OpenCL 1.2",
                !text(about(id, CL.CL_DEVICE_VERSION)).matches("OpenCL 1\\.[01]\\b.*")),
            // The embedded profile need not round arithmetic correctly.
            new Need(
                "the full profile", text(about(id, CL.CL_DEVICE_PROFILE)).equals("FULL_PROFILE")),
            new Need("availability", number(id, CL.CL_DEVICE_AVAILABLE) != 0),
            new Need("a compiler", number(id, CL.CL_DEVICE_COMPILER_AVAILABLE) != 0),
            new Need(
                "the host's byte order",
                littleEndian == ByteOrder.nativeOrder().equals(ByteOrder.LITTLE_ENDIAN)),
            new Need("doubles", text(about(id, CL.CL_DEVICE_EXTENSIONS)).contains("cl_khr_fp64")),
            new Need("denormal floats", (floats & CL.CL_FP_DENORM) != 0),
            new Need(
                "correctly rounded division and square roots",
                (floats & CL.CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0))
        .stream()
        .filter(need -> !need.met)
        .map(Need::name)
        .toList();
  }

  static Query about(cl_device_id id, int property) {
    return (size, value, got) -> CL.clGetDeviceInfo(id, property, size, value, got);
  }

  static long number(cl_device_id id, int property) {
    return number(about(id, property));
  }

  /** An answer of four or eight bytes, or the first of several sizes. */
  static long number(Query query) {
    ByteBuffer answer = ByteBuffer.wrap(bytes(query)).order(ByteOrder.nativeOrder());
    return answer.limit() < Long.BYTES ? Integer.toUnsignedLong(answer.getInt()) : answer.getLong();
  }

  static String text(Query query) {
    return new String(bytes(query), UTF_8).trim();
  }

  private static byte[] bytes(Query query) {
    long[] size = {0};
    Status.check(query.ask(0, null, size), "describe a device");
    byte[] answer = new byte[(int) size[0]];
    if (answer.length > 0) {
      Status.check(query.ask(answer.length, Pointer.to(answer), null), "describe a device");
    }
    return answer;
  }
}
