// One client in a WebAssembly instance of its own. A trap then stops no other client, and letting go
// of the instance frees all that it held.
import type { Address, Exports } from "./abi";
import { Heap } from "./heap";
import { Names } from "./names";
import { lendOptions, type Options } from "./options";
import { Wasi } from "./wasi";

export class Core {
  readonly names = new Names(this);

  private constructor(
    readonly c: Exports,
    readonly heap: Heap,
    /** The `gasworks_client*`. */
    readonly client: Address,
    private readonly wasi: Wasi,
  ) {}

  static async start(module: WebAssembly.Module, options: Options, token: string): Promise<Core> {
    const wasi = new Wasi((): Heap => heap);
    const instance = await WebAssembly.instantiate(module, wasi.importsFor(module));
    if (!("gasworks_connect" in instance.exports)) {
      throw new TypeError("options.core: it is not gasworks_client.wasm");
    }
    const c = instance.exports as unknown as Exports;
    const heap = new Heap(c);
    c._initialize();
    const client = c.gasworks_connect(lendOptions(heap, options, token));
    heap.reclaim();
    return new Core(c, heap, client, wasi);
  }

  get lastWords(): string {
    return this.wasi.output.trim();
  }

  /** Reads each place of the array that a function such as gasworks_get_team_scores returns. */
  array<Element>(get: Exports["gasworks_get_events"], read: (at: Address) => Element): Element[] {
    const count = this.heap.lendRoom(4);
    const start = get(this.client, count);
    return this.heap.array(start, this.heap.uint32(count), read);
  }

  /** The same for an array of pointers to structs. */
  list<Element>(
    get: Exports["gasworks_get_events"],
    read: (heap: Heap, at: Address, names: Names) => Element,
  ): Element[] {
    return this.array(get, (at) => read(this.heap, this.heap.uint32(at), this.names));
  }
}
