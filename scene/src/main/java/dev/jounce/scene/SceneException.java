package dev.jounce.scene;

/** A scene file that cannot be read. The message is one line: the file, the place and the cause. */
public final class SceneException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  SceneException(String message, Throwable cause) {
    super(message, cause);
  }
}
