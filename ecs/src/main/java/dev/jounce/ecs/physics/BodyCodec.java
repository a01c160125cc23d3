package dev.jounce.ecs.physics;

import static java.util.Objects.requireNonNull;

import dev.jounce.Filter;
import dev.jounce.Lock;
import dev.jounce.Material;
import dev.jounce.MotionType;
import dev.jounce.ecs.streaming.Decoder;
import dev.jounce.ecs.streaming.Encoder;
import dev.jounce.ecs.streaming.ObjectCodec;
import dev.jounce.shape.ScaledShape;
import dev.jounce.shape.Shape;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Bodies in a subscene file: the distinct shapes, and then each body with its parts. */
final class BodyCodec implements ObjectCodec<Body> {
  private static final int BODY_BYTES = 22;
  private static final int PART_BYTES = 57;
  private static final int MATERIAL_BYTES = 24;

  @Override
  public Class<Body> type() {
    return Body.class;
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public void write(List<Body> bodies, Encoder out) {
    var numbers = new LinkedHashMap<Shape, Integer>();
    bodies.forEach(body -> body.parts.forEach(part -> number(part.shape, numbers)));
    ToIntFunction<Shape> numberOf = shape -> requireNonNull(numbers.get(shape));
    out.putInt(numbers.size());
    numbers.keySet().forEach(shape -> ShapeCodec.write(shape, numberOf, out));
    out.putInt(bodies.size());
    for (Body body : bodies) {
      out.putString(body.motion.name());
      out.putInt(body.parts.size());
      for (Part part : body.parts) {
        out.putInt(numberOf.applyAsInt(part.shape));
        writePart(part, out);
      }
      ByteBuffer bytes = out.reserve(BODY_BYTES);
      bytes.putDouble(body.mass).putFloat(body.linearDamping).putFloat(body.angularDamping);
      bytes.putFloat(body.gravityScale).put(flag(body.continuous)).put(flag(body.asleep));
      out.putInt(body.locks.size());
      body.locks.forEach(lock -> out.putString(lock.name()));
    }
  }

  @Override
  public List<Body> read(Decoder in) {
    var shapes = new ArrayList<Shape>();
    for (int left = in.count(Integer.BYTES); left > 0; left--) {
      shapes.add(ShapeCodec.read(shapes, in));
    }
    return in.list(() -> readBody(shapes, in));
  }

  private static void number(Shape shape, Map<Shape, Integer> numbers) {
    if (shape instanceof ScaledShape scaled) {
      number(scaled.base(), numbers);
    }
    numbers.putIfAbsent(shape, numbers.size());
  }

  private static void writePart(Part part, Encoder out) {
    ByteBuffer bytes = out.reserve(PART_BYTES);
    bytes.putFloat(part.position.x()).putFloat(part.position.y()).putFloat(part.position.z());
    bytes.putFloat(part.rotation.x()).putFloat(part.rotation.y());
    bytes.putFloat(part.rotation.z()).putFloat(part.rotation.w());
    bytes.putLong(part.filter.category()).putLong(part.filter.mask()).putInt(part.filter.group());
    bytes.put(flag(part.sensor)).putFloat(part.density).putFloat(part.hitSpeed);
    out.putInt(part.materials.size());
    for (Material material : part.materials) {
      out.reserve(MATERIAL_BYTES)
          .putFloat(material.friction())
          .putFloat(material.restitution())
          .putFloat(material.rollingResistance())
          .putFloat(material.surfaceVelocityX())
          .putFloat(material.surfaceVelocityY())
          .putFloat(material.surfaceVelocityZ());
    }
  }

  private static Body readBody(List<Shape> shapes, Decoder in) {
    ByteBuffer bytes = in.bytes();
    MotionType motion = MotionType.valueOf(in.string());
    return Body.of(motion, in.list(() -> readPart(shapes, in)).toArray(Part[]::new))
        .withMass(bytes.getDouble())
        .withDamping(bytes.getFloat(), bytes.getFloat())
        .withGravityScale(bytes.getFloat())
        .withContinuous(bytes.get() != 0)
        .withAsleep(bytes.get() != 0)
        .withLocks(in.list(() -> Lock.valueOf(in.string())).toArray(Lock[]::new));
  }

  private static Part readPart(List<Shape> shapes, Decoder in) {
    ByteBuffer bytes = in.bytes();
    return Part.of(in.pick(shapes))
        .at(bytes.getFloat(), bytes.getFloat(), bytes.getFloat())
        .withRotation(bytes.getFloat(), bytes.getFloat(), bytes.getFloat(), bytes.getFloat())
        .withFilter(new Filter(bytes.getLong(), bytes.getLong(), bytes.getInt()))
        .withSensor(bytes.get() != 0)
        .withDensity(bytes.getFloat())
        .withHits(bytes.getFloat())
        .withMaterials(in.list(() -> readMaterial(bytes)).toArray(Material[]::new));
  }

  private static Material readMaterial(ByteBuffer in) {
    return new Material(
        in.getFloat(), in.getFloat(), in.getFloat(), in.getFloat(), in.getFloat(), in.getFloat());
  }

  private static byte flag(boolean value) {
    return (byte) (value ? 1 : 0);
  }
}
