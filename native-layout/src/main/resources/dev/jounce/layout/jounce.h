/*
 * The records in which Jounce keeps a world's state. SPDX-License-Identifier: MIT
 *
 * Units are SI and the byte order is the machine's. Vectors are x, y, z, along the world's axes
 * unless a frame is named; quaternions are x, y, z, w. Each record starts with its id, which stays
 * the same while the record moves about its table. No field is a pointer or a `long`, so the layout
 * is the same on every platform and in OpenCL C.
 */
#ifndef JOUNCE_H
#define JOUNCE_H

#ifdef __OPENCL_VERSION__
#define JOUNCE_INT64 long
#else
#define JOUNCE_INT64 long long
#endif

/* RigidBodyData.motion */
enum { JOUNCE_STATIC = 0, JOUNCE_KINEMATIC = 1, JOUNCE_DYNAMIC = 2 };

/* RigidBodyData.flags. A lock's bit is that of X; those of Y and Z follow it. */
enum { JOUNCE_LOCK_TRAVEL = 1, JOUNCE_LOCK_TURN = 8, JOUNCE_CONTINUOUS = 64 };

/* ConstraintData.type */
enum { JOUNCE_BALL_JOINT = 0 };

/* A body. Its colliders are placed in its frame; the centre of mass may lie anywhere in that. */
typedef struct RigidBodyData {
  int id;
  int motion;
  JOUNCE_INT64 userId;
  double position[3];       /* of the body's origin */
  float localCenter[3];     /* the centre of mass in the body's frame */
  float orientation[4];
  float linearVelocity[3];  /* of the centre of mass */
  float angularVelocity[3];
  float restTime;           /* how long the body has been nearly still */
  float jointMoment;        /* the sum, over its joints, of |impulse| |arm| in the last substep */
  float sweep;              /* how far its fastest point was carried in the last step */
  float force[3];           /* acts during the next step, which clears it */
  float torque[3];          /* likewise */
  float inverseMass;        /* zero unless dynamic */
  float inverseInertia[6];  /* xx, yy, zz, xy, xz, yz in the body's frame; zero unless dynamic */
  float linearDamping;      /* 1/s */
  float angularDamping;     /* 1/s */
  float radius;             /* from the centre of mass to the farthest point */
  float gravityScale;
  float gyroscopic;         /* 1, or 0 while an axis of rotation is locked */
  float freedom[3];         /* 1, or 0 along an axis where travel is locked */
  int flags;
} RigidBodyData;

/*
 * A contact point, on the cores of two shapes: a sphere's centre, a capsule's axis, or any other
 * shape's surface. Its separation is the distance from anchorA to anchorB along the normal, less
 * both roundnesses.
 */
typedef struct ContactPoint {
  float anchorA[3]; /* in body A's frame */
  float anchorB[3]; /* in body B's frame */
} ContactPoint;

/* Where two colliders touch or are about to. Body B is dynamic; impulses are those that act on it. */
typedef struct ContactData {
  int id;
  int bodyA;
  int bodyB;
  int pointCount;           /* 1 to 4 */
  int color;                /* the solver takes records of one colour at the same time */
  float normal[3];          /* from A to B, in A's frame */
  float friction;
  float restitution;
  float roundnessA;         /* the radius around A's core */
  float roundnessB;
  float normalImpulse[4];   /* of the last substep; these three start the next step's solution */
  float frictionImpulse[3];
  float twistImpulse;
  float stepImpulse[4];     /* along the normal, over the whole of the last step */
  ContactPoint points[4];
  float rollingImpulse[3];  /* of the last substep */
  float rollingArm;         /* the greatest torque against rolling, over the normal force */
  float surfaceVelocity[3]; /* of B's surface less A's, as on a conveyor, in A's frame */
  int colliderA;
  int colliderB;
  int part;                 /* a triangle of A that the contact lies on, or 0 */
  int leading;              /* nonzero in exactly one of the contacts between two colliders */
  float hitSpeed;           /* the least approach speed that is reported as a hit; may be infinite */
  int reserved[4];
} ContactData;

/* A joint. Body B is dynamic; impulses are those that act on it. */
typedef struct ConstraintData {
  int id;
  int bodyA;
  int bodyB;
  int type;
  int color;
  int collide;              /* nonzero if the two bodies still collide */
  float anchorA[3];         /* in body A's frame */
  float anchorB[3];         /* in body B's frame */
  float impulse[3];         /* of the last substep */
  float reserved;
} ConstraintData;

#endif
