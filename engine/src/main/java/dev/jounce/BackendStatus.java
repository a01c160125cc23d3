package dev.jounce;

/**
 * Which back end a world runs now.
 *
 * @param running {@link Backend#VECTOR} once every kernel in use is vector code, else {@link
 *     Backend#SCALAR}
 * @param lanes how many items it works on at once: 1, 4 or 8
 * @param reason why, in words
 */
public record BackendStatus(Backend running, int lanes, String reason) {}
