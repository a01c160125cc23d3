import org.jspecify.annotations.NullMarked;

/** The solver's OpenCL back end. The engine finds it by itself. */
@NullMarked
module dev.jounce.gpu {
  requires static org.jspecify;
  requires dev.jounce.solver;
  requires jocl;

  exports dev.jounce.gpu;

  provides dev.jounce.solver.DeviceProvider with
      dev.jounce.gpu.solver.OpenClProvider;
}
