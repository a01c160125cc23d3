package dev.jounce.gpu;

import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Skips a test without an OpenCL device, unless JOUNCE_REQUIRE_OPENCL is set. */
public final class Requirements implements BeforeAllCallback {
  @Override
  public void beforeAll(ExtensionContext context) {
    try {
      Device.choose(Device.all(), "");
    } catch (IllegalStateException e) {
      missing(e.getMessage());
    }
  }

  static void missing(String reason) {
    Assumptions.assumeTrue(System.getenv("JOUNCE_REQUIRE_OPENCL") != null, reason);
    throw new AssertionError(reason);
  }
}
