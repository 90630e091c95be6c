// The one way to run a kernel:
//
//   import kernel from '../kernels/built/checkers-evaluation.ts'; // or import(), to load it on use
//   const { evaluate, memory } = instantiate(kernel);
//
// `npm run build:kernels` makes built/ from the AssemblyScript in the games' folders here.

/** A kernel's memory. Growing it detaches every view of `buffer`. */
export interface Memory {
  readonly buffer: ArrayBuffer;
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
  Instance: new (module: object) => { exports: unknown };
};

const modules = new WeakMap<Kernel<unknown>, object>();

/** A new instance, with a memory of its own. A kernel is compiled once in each thread. */
export function instantiate<Exports>(kernel: Kernel<Exports>): Exports {
  const module =
    modules.get(kernel) ?? new WebAssembly.Module(Uint8Array.from(atob(kernel.base64), (byte) => byte.charCodeAt(0)));
  modules.set(kernel, module);
  return new WebAssembly.Instance(module).exports as Exports;
}
