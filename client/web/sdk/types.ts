// Lengths are centimetres, angles degrees and times seconds.

/** X is forward, Y right and Z up. */
export interface Vector {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** Yaw turns from +X toward +Y, and pitch is positive upward. */
export interface Aim {
  readonly yaw: number;
  readonly pitch: number;
}

/** 0 is none. */
export type EntityId = number;
