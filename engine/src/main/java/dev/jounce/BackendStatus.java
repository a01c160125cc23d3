package dev.jounce;

/**
 * Which back end a world runs now.
 *
 * @param running {@link Backend#OPENCL} on a device; {@link Backend#VECTOR} once every kernel in
 *     use is vector code, else {@link Backend#SCALAR}
 * @param lanes how many items it works on at once: 1, 4 or 8; on a device, the size of a work-group
 * @param reason why, in words
 */
public record BackendStatus(Backend running, int lanes, String reason) {}
