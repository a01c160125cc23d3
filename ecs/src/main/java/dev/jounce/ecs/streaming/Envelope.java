package dev.jounce.ecs.streaming;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Arrays;
import java.util.UUID;
import java.util.zip.CRC32C;

/** What surrounds a subscene's content: a mark, the version, the length and a checksum. */
final class Envelope {
  private static final byte[] MARK = "JOUNCESS".getBytes(StandardCharsets.US_ASCII);
  static final int HEADER = MARK.length + 3 * Integer.BYTES;

  private Envelope() {}

  /** Writes beside the file and then renames, so that a failure leaves the old file whole. */
  static void write(ByteBuffer content, Path file) throws IOException {
    ByteBuffer header = ByteBuffer.allocate(HEADER).order(ByteOrder.LITTLE_ENDIAN);
    header.put(MARK).putInt(SubsceneFormat.VERSION);
    header.putInt(content.remaining()).putInt(checksum(content)).flip();
    Path target = Files.exists(file) ? file.toRealPath() : file;
    Path draft = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
    try {
      try (var channel =
          FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        copyPermissions(target, draft);
        while (header.hasRemaining() || content.hasRemaining()) {
          channel.write(new ByteBuffer[] {header, content});
        }
        channel.force(true);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Returns the content of a file whose envelope is sound. */
  static ByteBuffer read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] header = in.readNBytes(HEADER);
      int marked = Math.min(header.length, MARK.length);
      require(Arrays.equals(header, 0, marked, MARK, 0, marked), "it is not a subscene file");
      require(header.length == HEADER, "it is truncated within its header");
      ByteBuffer fields = littleEndian(header).position(MARK.length);
      int version = fields.getInt();
      require(
          version == SubsceneFormat.VERSION,
          "it has version " + version + ", but this library reads " + SubsceneFormat.VERSION);
      int length = fields.getInt();
      require(
          length >= 0 && length <= SubsceneFormat.MAX_BYTES,
          "it claims " + Integer.toUnsignedString(length) + " bytes, but the limit is 1 GiB");
      // This allocates as it reads, not as the length claims.
      ByteBuffer content = littleEndian(in.readNBytes(length));
      require(
          content.remaining() == length,
          "it is truncated: " + content.remaining() + " of " + length + " bytes are there");
      require(in.read() < 0, "it is longer than its header says");
      require(checksum(content) == fields.getInt(), "it is damaged: its checksum is wrong");
      return content;
    }
  }

  static void require(boolean condition, String reason) {
    if (!condition) {
      throw new IllegalArgumentException(reason);
    }
  }

  private static void copyPermissions(Path from, Path to) throws IOException {
    var view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
    if (view != null && Files.exists(from)) {
      view.setPermissions(Files.getPosixFilePermissions(from));
    }
  }

  private static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static int checksum(ByteBuffer content) {
    var crc = new CRC32C();
    crc.update(content.duplicate());
    return (int) crc.getValue();
  }
}
