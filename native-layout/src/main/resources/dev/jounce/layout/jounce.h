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

/* ConstraintData.type. The engine picks the simplest that does all that a joint asks for. */
enum {
  JOUNCE_BALL_JOINT = 0,         /* the anchors are held together */
  JOUNCE_CONE_JOINT = 1,         /* and swing and twist are limited */
  JOUNCE_HINGE_JOINT = 2,
  JOUNCE_DRIVEN_HINGE_JOINT = 3, /* with a motor or a spring */
  JOUNCE_SLIDER_JOINT = 4,
  JOUNCE_WELD_JOINT = 5,
  JOUNCE_CARDAN_JOINT = 6,       /* turns about the first frame's X and the second's Z; slides along X */
  JOUNCE_SIX_AXIS_JOINT = 7,
  JOUNCE_DISTANCE_JOINT = 8,     /* its first axis is the distance between the anchors */
  JOUNCE_GEAR_JOINT = 9,
  JOUNCE_CUSTOM_JOINT = 10,
  JOUNCE_JOINT_TYPES = 11
};

/* ConstraintData.flags */
enum {
  JOUNCE_COLLIDE = 1,  /* the two bodies still collide */
  JOUNCE_DISABLED = 2,
  JOUNCE_BROKEN = 4,   /* and so disabled */
  JOUNCE_RUNNING = 8   /* a motor has a speed, so the bodies stay awake */
};

/* ConstraintData.bodyA of a joint to the world. */
enum { JOUNCE_WORLD = -1 };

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

/* One way in which a joint's second frame can move in its first; in metres or radians. */
typedef struct JointAxis {
  float lower;              /* -1e18 if there is no limit; equal to upper if the axis is locked */
  float upper;              /* 1e18 if there is no limit */
  float target;
  float speed;
  float stiffness;          /* of the drive's spring; 0 for a motor */
  float damping;
  float byFrequency;        /* 1 if those two are hertz and a damping ratio, else 0 */
  float maxForce;           /* of the drive; 0 if there is none */
} JointAxis;

/* A row of a user's own constraint, for one step. */
typedef struct JointRow {
  float linearA[3];
  float angularA[3];
  float linearB[3];
  float angularB[3];
  float error;
  float speed;
  float leastForce;
  float greatestForce;
} JointRow;

typedef union JointTerms {
  JointAxis axes[6];        /* travel along X, Y, Z; twist about X; swing about Y, Z */
  JointRow rows[3];         /* of a custom joint */
} JointTerms;

/*
 * A joint. Impulses and forces are those that act on body B. It is dynamic, unless the joint is idle:
 * disabled, or between two immovable bodies. An idle joint's record is inactive and has no colour.
 */
typedef struct ConstraintData {
  int id;
  int bodyA;
  int bodyB;
  int type;
  int color;
  int flags;
  float anchorA[3];         /* in body A's frame */
  float anchorB[3];         /* in body B's frame */
  float impulse[3];         /* at the anchor, in the last substep. A ball joint uses no more */
  float angles[3];          /* the three angular axes after the last step, with whole turns */
  float force[3];           /* the mean over the last step */
  float torque[3];          /* likewise, about the anchor */
  float limitImpulse[7];    /* of the last substep: for each axis or row, then the swing limit */
  float driveImpulse[6];
  float reversed;           /* 1 if body B is the joint's first body, else 0 */
  float frameA[4];          /* the joint's axes in body A's frame */
  float frameB[4];
  float swingLimit;         /* the greatest angle between the frames' X axes; 1e18 if none */
  float ratio;              /* of a gear */
  JointTerms terms;
  float worldOrigin[3];     /* what stands for body A's position in a joint to the world */
  float breakForce;         /* may be infinite */
  float breakTorque;
  int reserved[11];
} ConstraintData;

#endif
