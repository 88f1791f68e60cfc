// The little of an operating system that the core's C library asks for.
import type { Address } from "./abi";
import type { Heap } from "./heap";

const success = 0;
const notSupported = 52;
const longestOutput = 1000;

export class Wasi {
  /** The end of what the core has printed, which it does only before it aborts. */
  output = "";

  constructor(private readonly heap: () => Heap) {}

  importsFor(module: WebAssembly.Module): WebAssembly.Imports {
    const calls: WebAssembly.ModuleImports = {};
    for (const { name } of WebAssembly.Module.imports(module)) calls[name] = () => notSupported;
    return { wasi_snapshot_preview1: { ...calls, ...this.calls() } };
  }

  private calls(): WebAssembly.ModuleImports {
    return {
      clock_time_get: (_clock: number, _precision: bigint, time: Address) => {
        const nanoseconds = Math.floor(performance.now() * 1e6);
        this.heap().setUint32(time, nanoseconds % 2 ** 32);
        this.heap().setUint32(time + 4, nanoseconds / 2 ** 32);
        return success;
      },
      environ_get: () => success,
      environ_sizes_get: (count: Address, size: Address) => {
        this.heap().setUint32(count, 0);
        this.heap().setUint32(size, 0);
        return success;
      },
      fd_write: (_file: number, pieces: Address, count: number, written: Address) => {
        const heap = this.heap();
        let total = 0;
        for (let piece = pieces; piece < pieces + count * 8; piece += 8) {
          const bytes = heap.copy(heap.uint32(piece), heap.uint32(piece + 4));
          this.output = (this.output + new TextDecoder().decode(bytes)).slice(-longestOutput);
          total += bytes.length;
        }
        heap.setUint32(written, total);
        return success;
      },
      proc_exit: (status: number) => {
        throw new WebAssembly.RuntimeError(`exit with status ${status}`);
      },
    };
  }
}
