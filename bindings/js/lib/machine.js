// One instance of the WebAssembly module, and the tape of words on which values cross. `src/` is the other side.

import { SinewError } from "./errors.js";

const KINDS = [null, "invalid", "gone", "unreadable", "busy", "callback", "internal"];
const decoder = new TextDecoder();

export class Machine {
  #exports;

  // What is going in waits here, on a stack, since a getter in the game's arguments may itself make a call.
  #words = new Uint32Array(1024);
  #floats = new Float32Array(this.#words.buffer);
  #top = 0;

  // What is coming out is read in place.
  #memoryWords = new Uint32Array();
  #memoryFloats = new Float32Array();
  #cursor = 0;

  #callbacks = [];
  #thrown;
  #panic;
  #depth = 0;
  #waiting = [];

  static async load(url) {
    const machine = new Machine();
    const host = {
      call_back: (callback) => machine.#callBack(callback),
      note_panic: () => machine.#notePanic(),
    };
    const { instance } = await WebAssembly.instantiate(await download(url), { host });
    machine.#exports = instance.exports;
    instance.exports.start();
    return machine;
  }

  /** Calls a function of the module. `params.put` writes its arguments, and `result.get` reads what it gives. */
  call(index, params, result, self, values, world) {
    const start = this.#top;
    const callbacks = this.#callbacks.length;
    this.#depth++;
    try {
      params.put(self, values, world);
      this.#send(start);
      const failure = this.#enter(index);
      this.#receive();
      if (failure) throw this.#error(KINDS[failure]);
      return result.get(world);
    } finally {
      this.#top = start;
      if (this.#callbacks.length > callbacks) this.#callbacks.length = callbacks;
      if (--this.#depth === 0) while (this.#waiting.length > 0) this.#waiting.pop()();
    }
  }

  /** Frees an object, once no call is under way that may be using it. */
  free(index, address) {
    if (this.#depth > 0) {
      this.#waiting.push(() => this.free(index, address));
    } else {
      this.putWord(address);
      this.#send(0);
      this.#enter(index);
    }
  }

  putWord(word) {
    const at = this.#claim(1);
    this.#words[at] = word;
  }

  putFloat(number) {
    const at = this.#claim(1);
    this.#floats[at] = number;
  }

  putBytes(bytes) {
    this.putWord(bytes.length);
    const at = this.#claim(Math.ceil(bytes.length / 4));
    new Uint8Array(this.#words.buffer).set(bytes, 4 * at);
  }

  putArray(array) {
    const at = this.#claim(array.length);
    (array instanceof Float32Array ? this.#floats : this.#words).set(array, at);
  }

  /** `callback` gets its arguments and puts its answer. It is kept until the call that takes it is over. */
  putCallback(callback) {
    this.putWord(this.#callbacks.push(callback) - 1);
  }

  getWord() {
    return this.#memoryWords[this.#cursor++];
  }

  getFloat() {
    return this.#memoryFloats[this.#cursor++];
  }

  getArray(Kind, length) {
    const array = new Kind(this.#memoryWords.buffer, 4 * this.#cursor, length).slice();
    this.#cursor += Math.ceil(array.byteLength / 4);
    return array;
  }

  getBytes() {
    return this.getArray(Uint8Array, this.getWord());
  }

  getText() {
    return decoder.decode(this.getBytes());
  }

  #claim(count) {
    const at = this.#top;
    if (at + count > this.#words.length) {
      const words = new Uint32Array(2 * (at + count));
      words.set(this.#words);
      this.#words = words;
      this.#floats = new Float32Array(words.buffer);
    }
    this.#top += count;
    return at;
  }

  /** Moves all above `start` to the tape. */
  #send(start) {
    const length = this.#top - start;
    const tape = this.#locate(this.#exports.reserve(length));
    for (let at = 0; at < length; at++) this.#memoryWords[tape + at] = this.#words[start + at];
    this.#top = start;
  }

  #receive() {
    this.#cursor = this.#locate(this.#exports.tape());
  }

  /** The word at an address. Memory that has grown has left the views of it empty. */
  #locate(address) {
    if (this.#memoryWords.length === 0) {
      this.#memoryWords = new Uint32Array(this.#exports.memory.buffer);
      this.#memoryFloats = new Float32Array(this.#exports.memory.buffer);
    }
    return address >>> 2;
  }

  #enter(index) {
    try {
      return this.#exports.call(index);
    } catch (cause) {
      const message = `a fault in Sinew: ${this.#panic ?? cause.message}`;
      this.#panic = undefined;
      throw new SinewError("internal", message, { cause });
    }
  }

  #error(kind) {
    if (kind === "callback") return this.#thrown;
    const message = this.getText();
    return new SinewError(kind, kind === "invalid" ? message.replace(/`[\w.]+`/g, camelCase) : message);
  }

  /** No exception may pass through the engine, so it is kept for the end of the call. */
  #callBack(callback) {
    const start = this.#top;
    try {
      this.#receive();
      this.#callbacks[callback]();
      this.#send(start);
      return true;
    } catch (thrown) {
      this.#top = start;
      this.#thrown = thrown;
      return false;
    }
  }

  #notePanic() {
    this.#receive();
    this.#panic = this.getText();
  }
}

export function camelCase(name) {
  return name.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase());
}

async function download(url) {
  // Not an import, which bundlers would try to follow.
  const files = url.protocol === "file:" && globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files) return files.readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Sinew's engine could not be fetched from ${url}: status ${response.status}`);
  return response.arrayBuffer();
}
