package dev.jounce.collision.math;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

/**
 * A mutable rigid transform: a rotation, then a translation. Field {@code mRC} is row R and column
 * C of the rotation matrix, so column C is the posed frame's axis C. An output may be the input.
 */
public final class Pose {
  public final Vec3 position = new Vec3();
  public float m00 = 1;
  public float m01;
  public float m02;
  public float m10;
  public float m11 = 1;
  public float m12;
  public float m20;
  public float m21;
  public float m22 = 1;

  /** Creates the identity. */
  public Pose() {}

  /** Sets the position and the rotation. The quaternion need not be exactly of unit length. */
  public void set(float px, float py, float pz, float qx, float qy, float qz, float qw) {
    position.set(px, py, pz);
    float s = 2 / (qx * qx + qy * qy + qz * qz + qw * qw);
    m00 = 1 - s * (qy * qy + qz * qz);
    m01 = s * (qx * qy - qz * qw);
    m02 = s * (qx * qz + qy * qw);
    m10 = s * (qx * qy + qz * qw);
    m11 = 1 - s * (qx * qx + qz * qz);
    m12 = s * (qy * qz - qx * qw);
    m20 = s * (qx * qz - qy * qw);
    m21 = s * (qy * qz + qx * qw);
    m22 = 1 - s * (qx * qx + qy * qy);
  }

  /** Copies another pose. */
  public void set(Pose pose) {
    position.set(pose.position);
    setRotation(pose);
  }

  /** Becomes the pose that applies {@code inner} and then {@code outer}. Either may be this one. */
  public void setProduct(Pose outer, Pose inner) {
    outer.transform(inner.position, position);
    float r00 = outer.m00 * inner.m00 + outer.m01 * inner.m10 + outer.m02 * inner.m20;
    float r01 = outer.m00 * inner.m01 + outer.m01 * inner.m11 + outer.m02 * inner.m21;
    float r02 = outer.m00 * inner.m02 + outer.m01 * inner.m12 + outer.m02 * inner.m22;
    float r10 = outer.m10 * inner.m00 + outer.m11 * inner.m10 + outer.m12 * inner.m20;
    float r11 = outer.m10 * inner.m01 + outer.m11 * inner.m11 + outer.m12 * inner.m21;
    float r12 = outer.m10 * inner.m02 + outer.m11 * inner.m12 + outer.m12 * inner.m22;
    float r20 = outer.m20 * inner.m00 + outer.m21 * inner.m10 + outer.m22 * inner.m20;
    float r21 = outer.m20 * inner.m01 + outer.m21 * inner.m11 + outer.m22 * inner.m21;
    float r22 = outer.m20 * inner.m02 + outer.m21 * inner.m12 + outer.m22 * inner.m22;
    m00 = r00;
    m01 = r01;
    m02 = r02;
    m10 = r10;
    m11 = r11;
    m12 = r12;
    m20 = r20;
    m21 = r21;
    m22 = r22;
  }

  /** Takes the rotation of a pose as seen from a frame, neither of which is this one. */
  public void setRelativeRotation(Pose frame, Pose pose) {
    m00 = frame.m00 * pose.m00 + frame.m10 * pose.m10 + frame.m20 * pose.m20;
    m01 = frame.m00 * pose.m01 + frame.m10 * pose.m11 + frame.m20 * pose.m21;
    m02 = frame.m00 * pose.m02 + frame.m10 * pose.m12 + frame.m20 * pose.m22;
    m10 = frame.m01 * pose.m00 + frame.m11 * pose.m10 + frame.m21 * pose.m20;
    m11 = frame.m01 * pose.m01 + frame.m11 * pose.m11 + frame.m21 * pose.m21;
    m12 = frame.m01 * pose.m02 + frame.m11 * pose.m12 + frame.m21 * pose.m22;
    m20 = frame.m02 * pose.m00 + frame.m12 * pose.m10 + frame.m22 * pose.m20;
    m21 = frame.m02 * pose.m01 + frame.m12 * pose.m11 + frame.m22 * pose.m21;
    m22 = frame.m02 * pose.m02 + frame.m12 * pose.m12 + frame.m22 * pose.m22;
  }

  /** Takes the rotation of {@code pose} and keeps its own position. */
  public void setRotation(Pose pose) {
    m00 = pose.m00;
    m01 = pose.m01;
    m02 = pose.m02;
    m10 = pose.m10;
    m11 = pose.m11;
    m12 = pose.m12;
    m20 = pose.m20;
    m21 = pose.m21;
    m22 = pose.m22;
  }

  /** Reads what {@link #storeRotation} wrote. */
  public void loadRotation(int[] bits, int at) {
    m22 = intBitsToFloat(bits[at + 8]);
    m00 = intBitsToFloat(bits[at]);
    m01 = intBitsToFloat(bits[at + 1]);
    m02 = intBitsToFloat(bits[at + 2]);
    m10 = intBitsToFloat(bits[at + 3]);
    m11 = intBitsToFloat(bits[at + 4]);
    m12 = intBitsToFloat(bits[at + 5]);
    m20 = intBitsToFloat(bits[at + 6]);
    m21 = intBitsToFloat(bits[at + 7]);
  }

  /** Writes the bits of the matrix's nine floats. */
  public void storeRotation(int[] bits, int at) {
    bits[at + 8] = floatToRawIntBits(m22);
    bits[at] = floatToRawIntBits(m00);
    bits[at + 1] = floatToRawIntBits(m01);
    bits[at + 2] = floatToRawIntBits(m02);
    bits[at + 3] = floatToRawIntBits(m10);
    bits[at + 4] = floatToRawIntBits(m11);
    bits[at + 5] = floatToRawIntBits(m12);
    bits[at + 6] = floatToRawIntBits(m20);
    bits[at + 7] = floatToRawIntBits(m21);
  }

  /** Becomes the inverse of another pose. */
  public void setInverse(Pose pose) {
    m00 = pose.m00;
    m01 = pose.m10;
    m02 = pose.m20;
    m10 = pose.m01;
    m11 = pose.m11;
    m12 = pose.m21;
    m20 = pose.m02;
    m21 = pose.m12;
    m22 = pose.m22;
    Vec3 p = pose.position;
    pose.inverseRotate(-p.x, -p.y, -p.z, position);
  }

  /** Takes a point from the posed frame to the outer one. */
  public void transform(Vec3 in, Vec3 out) {
    rotate(in, out);
    Vec3.add(out, position, out);
  }

  /** Takes a point from the outer frame to the posed one. */
  public void inverseTransform(Vec3 in, Vec3 out) {
    inverseRotate(in.x - position.x, in.y - position.y, in.z - position.z, out);
  }

  /** Takes a direction from the posed frame to the outer one. */
  public void rotate(Vec3 in, Vec3 out) {
    out.set(
        m00 * in.x + m01 * in.y + m02 * in.z,
        m10 * in.x + m11 * in.y + m12 * in.z,
        m20 * in.x + m21 * in.y + m22 * in.z);
  }

  /** Takes a direction from the outer frame to the posed one. */
  public void inverseRotate(Vec3 in, Vec3 out) {
    inverseRotate(in.x, in.y, in.z, out);
  }

  /** Takes a direction, given by its components, from the outer frame to the posed one. */
  public void inverseRotate(float x, float y, float z, Vec3 out) {
    out.set(m00 * x + m10 * y + m20 * z, m01 * x + m11 * y + m21 * z, m02 * x + m12 * y + m22 * z);
  }
}
