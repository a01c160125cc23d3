import org.jspecify.annotations.NullMarked;

/** The solver's maths and the emitters that print it as source code. Runs at build time only. */
@NullMarked
module dev.jounce.kernels {
  requires static org.jspecify;
  requires dev.jounce.layout;
}
