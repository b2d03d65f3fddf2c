/// <reference lib="esnext.disposable" />

/** A point or a vector from the engine. It is a copy. */
export interface Vec2 {
  readonly x: number;
  readonly y: number;
}

/** A point or a vector for the engine. */
export type Vec2Like = Vec2 | readonly [x: number, y: number] | readonly number[] | Float32Array;

/**
 * Why a call failed.
 *
 * - `"invalid"`: a value of the wrong form, or one that makes no sense or lies past a limit
 * - `"gone"`: a thing that has been removed, or a world that has been freed
 * - `"unreadable"`: saved bytes, a scene or a level that can't be read
 * - `"busy"`: a change to a world from a callback that may only read it
 * - `"internal"`: a fault of the engine's own
 */
export type ErrorKind = "invalid" | "gone" | "unreadable" | "busy" | "internal";

/** What every call throws when it fails. What a callback throws comes out as it is. */
export class SinewError extends Error {
  private constructor();
  /** What a program tells errors apart by. */
  readonly kind: ErrorKind;
}

/** Stands for something in a world. There is one object for each, so `===`, `Map` and `Set` work. */
export class Handle<World> {
  /** The world that it is in. */
  get world(): World;
  /** Its number, which is the same in a copy of the world and in every language. See `World.handle`. */
  readonly bits: bigint;
}

export class WorldBase implements Disposable {
  /** Gives its memory back now, and not when it is collected as garbage. Any later use of it throws. */
  free(): void;
  /** Calls `free` at the end of a `using` block. */
  [Symbol.dispose](): void;
}

/** What part of a world `drawDebug` shows, and how. */
export interface DebugView {
  /** The point in the middle of the canvas. The default is the origin. */
  centre?: Vec2Like;
  /** Pixels of the canvas to one unit of the world. The default is 40. */
  scale?: number;
  /** Whether y grows downward in the world, as it does on a screen. */
  yDown?: boolean;
  /** In pixels. The default is 1.5. */
  lineWidth?: number;
}

/** The part of a `CanvasRenderingContext2D` that `drawDebug` uses. */
export interface DebugContext {
  readonly canvas: { readonly width: number; readonly height: number };
  strokeStyle: unknown;
  lineWidth: number;
  lineCap: string;
  save(): void;
  restore(): void;
  resetTransform(): void;
  beginPath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  stroke(): void;
}

/** Draws the outlines of all that a world holds, over what is on a 2D canvas. */
export function drawDebug(
  world: { debugLines(): { ends: Float32Array; colours: Uint32Array } },
  context: DebugContext,
  view?: DebugView,
): void;
