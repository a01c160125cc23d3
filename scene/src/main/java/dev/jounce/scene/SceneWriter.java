package dev.jounce.scene;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.jounce.StepOptions;
import dev.jounce.World;
import dev.jounce.scene.Scene.Capacity;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.UUID;
import tools.jackson.databind.json.JsonMapper;

/**
 * Writes scene files. A file is replaced in one step, and only by text that {@link SceneReader}
 * accepts, so a write that fails leaves the old one whole. Default values are left out.
 */
public final class SceneWriter {
  private SceneWriter() {}

  /**
   * Saves a world as {@link Scene#of} describes it, under the file's name.
   *
   * @throws IllegalArgumentException naming what a file cannot hold
   */
  public static void write(World world, Path file) throws IOException {
    write(Scene.of(world, SceneReader.nameOf(file)), file);
  }

  /**
   * Writes a scene.
   *
   * @throws IllegalArgumentException naming what a file cannot hold
   */
  public static void write(Scene scene, Path file) throws IOException {
    byte[] text = JsonMapper.shared().writeValueAsBytes(json(scene).map);
    SceneReader.read(new ByteArrayInputStream(text), text.length, file);
    Path target = target(file);
    Path draft = target.resolveSibling(".jounce-" + UUID.randomUUID());
    try {
      try (FileChannel out = FileChannel.open(draft, CREATE_NEW, WRITE)) {
        copyPermissions(target, draft);
        for (ByteBuffer rest = ByteBuffer.wrap(text); rest.hasRemaining(); ) {
          out.write(rest);
        }
        out.force(true);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /**
   * Returns the file that a write would replace or create, following links.
   *
   * @throws IOException if it is not a regular file, or it or its folder may not be written
   */
  public static Path target(Path file) throws IOException {
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) {
      throw new FileSystemException(file.toString(), null, "not a regular file");
    }
    Path target = exists ? file.toRealPath() : file.toAbsolutePath();
    if (!Files.isWritable(target.resolveSibling("").toRealPath())
        || (exists && !Files.isWritable(target))) {
      throw new AccessDeniedException(file.toString());
    }
    return target;
  }

  private static void copyPermissions(Path from, Path to) throws IOException {
    var view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
    if (view != null && Files.exists(from)) {
      view.setPermissions(Files.getPosixFilePermissions(from));
    }
  }

  static JsonObject json(Scene scene) {
    StepOptions options = scene.stepOptions();
    StepOptions usual = StepOptions.DEFAULT;
    Capacity ample = Capacity.ample(scene.bodies().size(), scene.joints().size());
    return new JsonObject()
        .put("version", SceneReader.VERSION)
        .put("name", scene.name())
        .put("steps", scene.steps())
        .put("warmupSteps", scene.warmupSteps())
        .put("gravity", scene.gravity())
        .put("sleep", scene.sleep())
        .putUnless("substeps", options.substeps(), usual.substeps())
        .putUnless("fixedStep", options.fixedStep(), usual.fixedStep())
        .putUnless("maxSteps", options.maxSteps(), usual.maxSteps())
        .putUnless("maxSpeed", options.maxSpeed(), usual.maxSpeed())
        .putUnless("maxSpin", options.maxSpin(), usual.maxSpin())
        .putUnless("capacity", scene.capacity(), ample)
        .put("meta", new JsonObject().put("check", scene.check()))
        .put("shapes", ShapeFormat.write(scene.shapes()))
        .put("bodies", scene.bodies().stream().map(BodyFormat::write).toList())
        .put("joints", scene.joints().stream().map(JointFormat::write).toList())
        .putUnless(
            "ignoredPairs",
            scene.ignoredPairs().stream().map(p -> List.of(p.first(), p.second())).toList(),
            List.of());
  }
}
