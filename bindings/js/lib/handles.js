// Handles, of which there is one object for each thing in a world, so that `===` and `Map` work on them.

/** Only this package may make handles, pieces and the objects that have no constructor. */
export const KEY = Symbol("key");

export function checkKey(key, { name }) {
  if (key !== KEY) throw new TypeError(`a ${name} is not made with \`new\`, but by a method such as \`world.addBody\``);
}

export class Handle {
  #world;
  #low;
  #high;

  constructor(key, world, low, high) {
    checkKey(key, new.target);
    this.#world = world;
    this.#low = low;
    this.#high = high;
    Object.defineProperty(this, "bits", { value: (BigInt(high) << 32n) | BigInt(low), enumerable: true });
  }

  get world() {
    return this.#world;
  }

  static put(machine, handle) {
    machine.putWord(handle.#low);
    machine.putWord(handle.#high);
  }

  static generation(handle) {
    return handle.#high;
  }
}

/** The handles of one world. A handle's low word is its class and slot, and its high word counts the slot's uses. */
export class Handles {
  #world;
  #classes;
  #latest = new Map();
  // Those whose slot has another use now. The game may still hold one, and `restore` may bring its thing back.
  #earlier = new Map();
  #forgotten = new FinalizationRegistry((key) => this.#earlier.get(key)?.deref() ?? this.#earlier.delete(key));

  constructor(world, classes) {
    this.#world = world;
    this.#classes = classes;
  }

  get(low, high) {
    const latest = this.#latest.get(low);
    if (latest && Handle.generation(latest) === high) return latest;
    const earlier = latest && this.#earlier.get(`${low} ${high}`)?.deref();
    if (latest) this.#setAside(latest, `${low} ${Handle.generation(latest)}`);
    const handle = earlier ?? new this.#classes[low >>> 28](KEY, this.#world, low, high);
    this.#latest.set(low, handle);
    return handle;
  }

  #setAside(handle, key) {
    if (this.#earlier.get(key)?.deref()) return;
    this.#earlier.set(key, new WeakRef(handle));
    this.#forgotten.register(handle, key);
  }
}
