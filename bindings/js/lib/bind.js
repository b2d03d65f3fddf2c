// Makes the classes from the generated table.

import { codecs } from "./codecs.js";
import { invalid, SinewError } from "./errors.js";
import { checkKey, Handle, Handles, KEY } from "./handles.js";

const NO_VALUES = [];

export function bind(machine, table) {
  const classes = {};
  const garbage = new FinalizationRegistry(([index, address]) => machine.free(index, address));

  /** What owns memory in the module. */
  class Owner {
    #address;
    #handles;

    constructor(address, free) {
      this.#address = address;
      garbage.register(this, [free, address], this);
    }

    static address(owner) {
      if (owner.#address === 0) throw new SinewError("gone", "this world has been freed");
      return owner.#address;
    }

    static free(owner, index) {
      if (garbage.unregister(owner)) machine.free(index, owner.#address);
      owner.#address = 0;
    }

    static handle(world, low, high) {
      world.#handles ??= new Handles(world, handleClasses);
      return world.#handles.get(low, high);
    }
  }

  const adopt = (kind, address) => new classes[kind](KEY, address);
  const codec = codecs(machine, table, { classes, adopt, address: Owner.address, handle: Owner.handle });
  const u32 = codec("u32");

  const putHandle = (handle) => {
    machine.putWord(Owner.address(handle.world));
    Handle.put(machine, handle);
  };

  // For each kind of class: how to make it, how `this` crosses, and to which world handles belong.
  const kinds = {
    Namespace: { make: () => class {} },
    Object: { make: ownerClass, put: (self) => machine.putWord(Owner.address(self)), world: (self) => self },
    Handle: {
      make: (name) => class extends (name === "Thing" || name === "Collider" ? Handle : classes.Thing) {},
      put: putHandle,
      world: (self) => self.world,
    },
    Piece: {
      make: pieceClass,
      put(self) {
        putHandle(self[WHOLE]);
        machine.putWord(self.index);
      },
      world: (self) => self[WHOLE].world,
    },
  };

  /** The JavaScript function for a row of the table. */
  function caller([index, role, name, params], result, kind) {
    const each = params.map(([name, type]) => ({ name, put: codec(type).put }));
    const { put, world } = role === "Static" ? {} : kind;
    const all = {
      put(self, values, world) {
        put?.(self);
        for (let at = 0; at < each.length; at++) each[at].put(values[at], each[at].name, world);
      },
    };
    if (role === "Setter") each[0].name = property(name);
    return (self, values) => machine.call(index, all, result, self, values, world?.(self));
  }

  function ownerClass(_, { functions, free }) {
    const row = functions.find(([, , name]) => name === "new");
    const create = row && caller(row, u32);
    return class extends Owner {
      constructor(...values) {
        if (!create) checkKey(values[0], new.target);
        super(values[0] === KEY ? values[1] : create(null, values), free);
      }
    };
  }

  function pieceClass(_, { whole: [, whole] }) {
    class Piece {
      constructor(key, handle, index) {
        checkKey(key, new.target);
        Object.defineProperty(this, WHOLE, { value: handle });
        this[whole.toLowerCase()] = handle;
        this.index = index;
        Object.freeze(this);
      }
    }
    extend(classes[whole], {
      get pieces() {
        return Array.from({ length: this.pieceCount }, (_, index) => new Piece(KEY, this, index));
      },
      piece(index) {
        const count = this.pieceCount;
        if (!(Number.isInteger(index) && index >= 0 && index < count)) {
          throw invalid("index", index, `a whole number below ${count}`);
        }
        return new Piece(KEY, this, index);
      },
      nearestPiece(point) {
        return new Piece(KEY, this, this.nearestPieceIndex(point));
      },
    });
    return Piece;
  }

  // `Thing` is the base of others, and pieces add to their wholes.
  const rank = ([name, { kind }]) => (name === "Thing" ? 0 : kind === "Piece" ? 2 : 1);
  for (const [name, description] of Object.entries(table.classes).sort((a, b) => rank(a) - rank(b))) {
    const kind = kinds[description.kind];
    classes[name] = Object.defineProperty(kind.make(name, description), "name", { value: name });
    for (const row of description.functions) {
      const [, role, key, , result] = row;
      if (key !== "new") addMember(classes[name], role, key, caller(row, codec(result), kind));
    }
  }
  const handleClasses = table.handles.map((name) => classes[name]);

  extend(classes.World, {
    free() {
      Owner.free(this, table.classes.World.free);
    },
    [Symbol.dispose ?? Symbol.for("Symbol.dispose")]() {
      this.free();
    },
    handle(bits) {
      const isWide = typeof bits === "bigint" && bits === BigInt.asUintN(64, bits);
      const [low, high] = isWide ? [Number(bits & 0xffffffffn), Number(bits >> 32n)] : [0, 0];
      if (high % 2 === 0 || !handleClasses[low >>> 28]) throw invalid("bits", bits, "the `bits` of a handle");
      return Owner.handle(this, low, high);
    },
  });
  return classes;
}

const WHOLE = Symbol("whole");

/** `setMass` as `mass`. */
function property(setter) {
  return setter[3].toLowerCase() + setter.slice(4);
}

function addMember(Class, role, name, call) {
  const key = role === "Setter" ? property(name) : name;
  const members = {
    Getter: {
      get [key]() {
        return call(this, NO_VALUES);
      },
    },
    Setter: {
      set [key](value) {
        call(this, [value]);
      },
    },
  };
  const method = {
    [key](...values) {
      return call(this, values);
    },
  };
  extend(Class, members[role] ?? method, role === "Static");
}

/** Adds members as a class body would: not enumerable, and with a getter and a setter of one name side by side. */
function extend(Class, members, isStatic) {
  for (const key of Reflect.ownKeys(members)) {
    const parts = Object.entries(Object.getOwnPropertyDescriptor(members, key)).filter(([, part]) => part);
    Object.defineProperty(isStatic ? Class : Class.prototype, key, { ...Object.fromEntries(parts), enumerable: false });
  }
}
