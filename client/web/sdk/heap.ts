// Reads and writes the core's memory. All that it returns is a copy.
import type { Address, Exports } from "./abi";
import type { Aim, Vector } from "./types";

const encoder = new TextEncoder();
// A name that starts with a byte order mark keeps it.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Heap {
  private bytesView = new Uint8Array(0);
  private dataView = new DataView(this.bytesView.buffer);
  private readonly lent: Address[] = [];

  constructor(private readonly exports: Pick<Exports, "memory" | "malloc" | "free">) {}

  get size(): number {
    return this.exports.memory.buffer.byteLength;
  }

  int32(at: Address): number {
    return this.data().getInt32(at, true);
  }

  uint32(at: Address): number {
    return this.data().getUint32(at, true);
  }

  uint64(at: Address): bigint {
    return this.data().getBigUint64(at, true);
  }

  float(at: Address): number {
    return this.data().getFloat32(at, true);
  }

  floatUnlessNegative(at: Address): number | undefined {
    const value = this.float(at);
    return value < 0 ? undefined : value;
  }

  double(at: Address): number {
    return this.data().getFloat64(at, true);
  }

  flag(at: Address): boolean {
    return this.int32(at) !== 0;
  }

  vector(at: Address): Vector {
    return { x: this.float(at), y: this.float(at + 4), z: this.float(at + 8) };
  }

  aim(at: Address): Aim {
    return { yaw: this.float(at), pitch: this.float(at + 4) };
  }

  /** An enum's value. */
  word<Word>(at: Address, words: readonly Word[]): Word {
    const word = words[this.int32(at)];
    if (word === undefined) throw new RangeError("the .wasm is newer than this package");
    return word;
  }

  /** What a `const char*` field points to. Null is empty. */
  text(at: Address): string {
    return this.characters(this.uint32(at));
  }

  characters(start: Address): string {
    if (start === 0) return "";
    const bytes = this.bytes();
    return decoder.decode(bytes.subarray(start, bytes.indexOf(0, start)));
  }

  copy(start: Address, size: number): Uint8Array<ArrayBuffer> {
    return this.bytes().slice(start, start + size);
  }

  /** Reads each place of an array of four-byte elements. */
  array<Element>(start: Address, count: number, read: (at: Address) => Element): Element[] {
    const elements = [];
    for (let index = 0; index < count; index++) elements.push(read(start + index * 4));
    return elements;
  }

  setUint32(at: Address, value: number): void {
    this.data().setUint32(at, value, true);
  }

  setFloat(at: Address, value: number): void {
    this.data().setFloat32(at, value, true);
  }

  /** Room for an argument or a result, until `reclaim`. */
  lendRoom(size: number): Address {
    const at = this.exports.malloc(Math.max(size, 1));
    if (at === 0) throw new RangeError(`there is no room for ${size} more bytes`);
    this.lent.push(at);
    return at;
  }

  lend(values: Uint8Array | Uint32Array | Float64Array): Address {
    const at = this.lendRoom(values.byteLength);
    this.bytes().set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength), at);
    return at;
  }

  lendText(text: string): Address {
    return this.lend(encoder.encode(`${text}\0`));
  }

  reclaim(): void {
    for (const at of this.lent.splice(0)) this.exports.free(at);
  }

  // Any call into the core may grow its memory, which empties the views of the old.
  private bytes(): Uint8Array<ArrayBuffer> {
    if (this.bytesView.length === 0) {
      this.bytesView = new Uint8Array(this.exports.memory.buffer);
      this.dataView = new DataView(this.bytesView.buffer);
    }
    return this.bytesView;
  }

  private data(): DataView {
    this.bytes();
    return this.dataView;
  }
}
