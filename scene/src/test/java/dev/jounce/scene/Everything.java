package dev.jounce.scene;

import dev.jounce.Backend;
import dev.jounce.World;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The file that uses every key, and the ways from text to a scene and back. */
final class Everything {
  static String text() {
    try (InputStream in = Everything.class.getResourceAsStream("everything.json")) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Scene scene() {
    return parse(text());
  }

  static Scene parse(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return SceneReader.read(new ByteArrayInputStream(bytes), bytes.length, Path.of("level.json"));
  }

  static JsonNode tree(Scene scene) {
    return JsonMapper.shared().valueToTree(SceneWriter.json(scene).map);
  }

  static LoadedScene load(Scene scene) {
    return new LoadedScene(scene, World.builder().threads(1).backend(Backend.SCALAR));
  }
}
