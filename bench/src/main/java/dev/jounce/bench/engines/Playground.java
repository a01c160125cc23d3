package dev.jounce.bench.engines;

import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A scene in one engine, with characters or cars. Each kind is numbered in the order added. */
public interface Playground extends Session {
  // A character, in metres.
  float RADIUS = 0.3f;
  float HEIGHT = 1.8f;
  float STEP_HEIGHT = 0.35f;

  // A car, in metres.
  float TRACK = 1.6f;
  float WHEELBASE = 2.6f;

  /** Adds a character that blocks the others, with its feet at a place. */
  void addCharacter(Vector3f feet);

  /** Gives one of the scene's bodies four wheels that cast rays, and two anti-roll bars. */
  void addCar(int body);

  /** Sets a character's level velocity for the next step. */
  void walk(int character, float x, float z);

  /** Sets a car's inputs: a pedal from -1 for full brake to 1, and steering that is 1 for left. */
  void drive(int car, float pedal, float steering);

  void readCharacter(int character, Vector3f feet);

  void readCar(int car, Vector3f position, Quaternionf rotation);

  /** Advances the characters, the cars and the world. */
  void step();

  /** Takes a snapshot, and then restores the one before it, if there is one. */
  void rollBack();
}
