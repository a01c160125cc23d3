package dev.jounce.ecs.streaming;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A subscene file was refused. The message names the file and the reason. */
public final class SubsceneException extends IOException {
  private static final long serialVersionUID = 1;

  SubsceneException(Path file, String reason, @Nullable Throwable cause) {
    super(file + " is refused: " + reason, cause);
  }
}
