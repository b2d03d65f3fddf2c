// For each type in the generated table, `put(value, name, world)` checks its form and writes it, and `get(world)` reads it.
// The engine checks the values themselves. `src/tape.rs` has the layout.

import { invalid, isList, SinewError } from "./errors.js";
import { Handle } from "./handles.js";
import { camelCase } from "./machine.js";

/** The low word of the tie to the fixed world. Its high word is 0, as that of no handle is. */
const WORLD_TIE = 1;
const encoder = new TextEncoder();

/** Gives the function that makes the codec of a type. `objects` is what `bind` knows of classes and their instances. */
export function codecs(machine, table, objects) {
  const integer = (min, max, get) => ({
    put(value, name) {
      if (!Number.isInteger(value) || value < min || value > max) {
        throw invalid(name, value, `a whole number from ${min} to ${max}`);
      }
      machine.putWord(value);
    },
    get,
  });

  const makers = {
    unit: () => ({ put() {}, get() {} }),
    u32: () => integer(0, 2 ** 32 - 1, () => machine.getWord()),
    i32: () => integer(-(2 ** 31), 2 ** 31 - 1, () => machine.getWord() | 0),
    count: () => ({ get: () => machine.getWord() + machine.getWord() * 2 ** 32 }),
    f64: () => ({ get: () => new Float64Array(machine.getArray(Uint32Array, 2).buffer)[0] }),

    bool: () => ({
      put(value, name) {
        if (typeof value !== "boolean") throw invalid(name, value, "true or false");
        machine.putWord(value);
      },
      get: () => machine.getWord() !== 0,
    }),

    f32: () => ({
      put(value, name) {
        if (typeof value !== "number") throw invalid(name, value, "a number");
        machine.putFloat(value);
      },
      get: () => machine.getFloat(),
    }),

    u64: () => ({
      put(value, name) {
        const bits = Number.isSafeInteger(value) ? BigInt(value) : value;
        if (typeof bits !== "bigint" || bits !== BigInt.asUintN(64, bits)) {
          throw invalid(name, value, "a safe integer or a bigint, from 0 to 2⁶⁴ − 1");
        }
        machine.putWord(Number(bits & 0xffffffffn));
        machine.putWord(Number(bits >> 32n));
      },
      get: () => BigInt(machine.getWord()) | (BigInt(machine.getWord()) << 32n),
    }),

    string: () => ({
      put(value, name) {
        if (typeof value !== "string") throw invalid(name, value, "a string");
        machine.putBytes(encoder.encode(value));
      },
      get: () => machine.getText(),
    }),

    bytes: () => ({
      put(value, name) {
        const bytes = value instanceof ArrayBuffer ? new Uint8Array(value) : value;
        if (!(bytes instanceof Uint8Array)) throw invalid(name, value, "a Uint8Array or an ArrayBuffer");
        machine.putBytes(bytes);
      },
      get: () => machine.getBytes(),
    }),

    vec2: () => ({
      put(value, name) {
        const isPair = value?.length === 2;
        const x = isPair ? value[0] : value?.x;
        const y = isPair ? value[1] : value?.y;
        if (typeof x !== "number" || typeof y !== "number")
          throw invalid(name, value, "two numbers: [x, y] or { x, y }");
        machine.putFloat(x);
        machine.putFloat(y);
      },
      get: () => ({ x: machine.getFloat(), y: machine.getFloat() }),
    }),

    array(number, width) {
      const Kind = { f32: Float32Array, u32: Uint32Array }[number];
      const item = codec(number);
      return {
        put(value, name) {
          if (!isList(value) || value.length % width !== 0) {
            throw invalid(name, value, `a flat array with ${width} numbers to an item`);
          }
          const { length } = value;
          machine.putWord(length / width);
          if (value instanceof Kind) machine.putArray(value);
          else for (let at = 0; at < length; at++) item.put(value[at], name);
        },
        get: () => machine.getArray(Kind, machine.getWord() * width),
      };
    },

    option(type) {
      const inner = codec(type);
      return {
        put(value, name, world) {
          const isGiven = value !== undefined && value !== null;
          machine.putWord(isGiven);
          if (isGiven) inner.put(value, name, world);
        },
        get: (world) => (machine.getWord() ? inner.get(world) : null),
      };
    },

    list: (type) => makers.fixed(type),

    fixed(type, count) {
      const item = codec(type);
      return {
        put(value, name, world) {
          if (!isList(value) || value.length !== (count ?? value.length)) {
            throw invalid(name, value, count ? `a list of ${count}` : "a list");
          }
          const { length } = value;
          if (!count) machine.putWord(length);
          for (let at = 0; at < length; at++) item.put(value[at], name, world);
        },
        get(world) {
          const items = [];
          for (let left = count ?? machine.getWord(); left > 0; left--) items.push(item.get(world));
          return items;
        },
      };
    },

    choice(choice) {
      const names = table.choices[choice];
      return {
        put(value, name) {
          if (!names.includes(value)) throw invalid(name, value, `one of "${names.join('", "')}"`);
          machine.putWord(names.indexOf(value));
        },
        get: () => names[machine.getWord()],
      };
    },

    record(record) {
      const fields = table.records[record].map(([key, type, required]) => ({ key, required, ...codec(type) }));
      const required = fields.filter((field) => field.required);
      const optional = fields.filter((field) => !field.required);
      const numbers = new Map([
        ...required.map(({ key }) => [key, 0]),
        ...optional.map(({ key }, at) => [key, at + 1]),
      ]);
      const keys = [...numbers.keys()];
      // An event has only the fields of its kind.
      const isSparse = record === "Event";
      return {
        put(value = {}, name, world) {
          checkKeys(value, name, keys);
          for (const { key, put } of required) put(value[key], key, world);
          for (const key in value) {
            const number = numbers.get(key);
            const given = number ? value[key] : undefined;
            if (given === undefined) continue;
            machine.putWord(number);
            optional[number - 1].put(given, key, world);
          }
          machine.putWord(0);
        },
        get(world) {
          const value = {};
          for (const { key, get } of fields) {
            const given = get(world);
            if (given !== null || !isSparse) value[key] = given;
          }
          return value;
        },
      };
    },

    /** Several arguments in one object. */
    named(...params) {
      const keys = params.map(([key]) => key);
      const each = params.map(([, type]) => codec(type));
      return {
        put(value = {}, name, world) {
          checkKeys(value, name, keys);
          for (const [at, key] of keys.entries()) each[at].put(value[key], key, world);
        },
      };
    },

    handle: (kind, expected = `a ${kind}`) => ({
      put(value, name, world) {
        if (value instanceof Handle && value.world !== world) throw invalid(name, value, "one of this world");
        if (!(value instanceof objects.classes[kind])) throw invalid(name, value, expected);
        Handle.put(machine, value);
      },
      get: (world) => objects.handle(world, machine.getWord(), machine.getWord()),
    }),

    tie() {
      const thing = makers.handle("Thing", 'a Thing or "world"');
      return {
        put(value, name, world) {
          if (value !== "world") return thing.put(value, name, world);
          machine.putWord(WORLD_TIE);
          machine.putWord(0);
        },
        get(world) {
          const low = machine.getWord();
          const high = machine.getWord();
          return high === 0 ? "world" : objects.handle(world, low, high);
        },
      };
    },

    object: (kind) => ({
      put(value, name) {
        if (!(value instanceof objects.classes[kind])) {
          throw invalid(name, value, value?.constructor?.name === kind ? "from the same entry point" : `a ${kind}`);
        }
        machine.putWord(objects.address(value));
      },
      get: () => objects.adopt(kind, machine.getWord()),
    }),

    callback(params, result) {
      const each = params.map(codec);
      const answer = codec(result);
      return {
        put(value, name, world) {
          if (typeof value !== "function") throw invalid(name, value, "a function");
          const label = `${name}()`;
          machine.putCallback(() => {
            const given = value(...each.map((param) => param.get(world)));
            // A test may answer with anything truthy, as that of `Array.filter` may.
            answer.put(result === "bool" ? Boolean(given) : given, label, world);
          });
        },
      };
    },
  };

  const made = new Map();
  function codec(type) {
    const key = JSON.stringify(type);
    const [maker, ...rest] = Array.isArray(type) ? type : [type];
    if (!made.has(key)) made.set(key, makers[maker](...rest));
    return made.get(key);
  }
  return codec;
}

function checkKeys(value, name, keys) {
  if (typeof value !== "object" || value === null || isList(value)) {
    throw invalid(name, value, `an object with some of the keys ${keys.join(", ")}`);
  }
  for (const key in value) {
    if (keys.includes(key)) continue;
    const hint = keys.includes(camelCase(key))
      ? `It is spelt \`${camelCase(key)}\``
      : `Its keys are ${keys.join(", ")}`;
    throw new SinewError("invalid", `\`${name}\` has the unknown key \`${key}\`. ${hint}`);
  }
}
