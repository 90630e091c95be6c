// The one way to run a kernel:
//
//   import kernel from '../kernels/built/carcassonne.ts'; // or import(), to load it on use
//   const { memory, ...functions } = instantiate(kernel);
//
// `npm run build:kernels` makes built/ from the AssemblyScript in the games' folders here.

/** A kernel's memory. Growing it detaches every view of `buffer`. */
export interface Memory {
  readonly buffer: ArrayBuffer;
  /** Adds pages, and returns how many there were. */
  grow(pages: number): number;
}

/** A WebAssembly module, as the build leaves it. */
export interface Kernel<Exports> {
  readonly base64: string;
  /** Only carries the type. */
  readonly exports?: Exports;
}

// Node's types leave WebAssembly out.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
  Memory: new (pages: { initial: number; maximum?: number; shared?: boolean }) => Memory;
};

export const PAGE_BYTES = 65_536;

/** For a kernel that is given its memory. One that is `shared` can be sent to other threads. */
export function createMemory(bytes: number, shared = false): Memory {
  const initial = Math.ceil(bytes / PAGE_BYTES);
  return new WebAssembly.Memory(shared ? { initial, maximum: 2 ** 31 / PAGE_BYTES, shared } : { initial });
}

export function fromBase64(text: string): Uint8Array {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

const modules = new WeakMap<Kernel<unknown>, object>();

/** A new instance, with a memory of its own unless its row says that it is given one. A kernel is compiled once in each thread. */
export function instantiate<Exports>(kernel: Kernel<Exports>, memory?: Memory): Exports {
  const module = modules.get(kernel) ?? new WebAssembly.Module(fromBase64(kernel.base64));
  modules.set(kernel, module);
  return new WebAssembly.Instance(module, { env: { memory } }).exports as Exports;
}
