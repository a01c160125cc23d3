package dev.jounce.gpu.driver;

import dev.jounce.solver.BackendFailure;
import org.jocl.CL;
import org.jocl.CLException;
import org.jspecify.annotations.Nullable;

/**
 * OpenCL's error codes as failures. JOCL returns or throws them, as a setting that the whole JVM
 * shares decides, so that setting is left alone and both ways are handled.
 */
public final class Status {
  private Status() {}

  static void check(int status, String doing) {
    if (status != CL.CL_SUCCESS) {
      throw failure(status, doing, null);
    }
  }

  public static BackendFailure failure(CLException thrown) {
    return failure(thrown.getStatus(), "run a command", thrown);
  }

  /** The failure of a device that reported none. */
  public static BackendFailure unfinished() {
    return failure(CL.CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, "finish the step", null);
  }

  static BackendFailure failure(int status, String doing, @Nullable Throwable cause) {
    String meaning =
        switch (status) {
          case CL.CL_MEM_OBJECT_ALLOCATION_FAILURE, CL.CL_INVALID_BUFFER_SIZE ->
              "the device is out of memory; use a smaller world, a larger device";
          case CL.CL_OUT_OF_HOST_MEMORY -> "the host is out of memory; use a smaller world";
          case CL.CL_OUT_OF_RESOURCES ->
              "the device is out of memory or was reset; use a smaller world, another device";
          case CL.CL_BUILD_PROGRAM_FAILURE ->
              "the driver's compiler refused them; use a newer driver, another device";
          default -> "the device is lost or its driver is at fault; use another device";
        };
    return new BackendFailure(
        "OpenCL could not %s (%s): %s or a CPU back end"
            .formatted(doing, CL.stringFor_errorCode(status), meaning),
        cause);
  }
}
