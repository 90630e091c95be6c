// The optimal search's kernel, on one table's memory.

import shared from '../../kernels/built/sliding.shared.ts';
import plain, { type Exports } from '../../kernels/built/sliding.ts';
import { instantiate, type Memory, PAGE_BYTES } from '../../kernels/load.ts';
import { SEARCH, WORKSPACE_BYTES } from '../../kernels/sliding/layout.ts';

/** A search that is using the workspace, or that has a copy of it from when another took over. */
export interface WorkspaceUser {
  saved?: Uint8Array;
}

export class Kernel {
  readonly exports: typeof Exports;
  /** The whole memory. */
  readonly bytes: Uint8Array;
  readonly words: Int32Array;
  readonly workspace: number;
  #user?: WorkspaceUser;

  /** Adds a workspace to the memory. Unless that is shared, earlier views of it are then void. */
  constructor(memory: Memory) {
    this.workspace = memory.grow(WORKSPACE_BYTES / PAGE_BYTES) * PAGE_BYTES;
    this.exports = instantiate(memory.buffer instanceof ArrayBuffer ? plain : shared, memory);
    this.exports.useWorkspace(this.workspace);
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Int32Array(memory.buffer);
  }

  /** Searches may overlap, so each claims the workspace after every pause. */
  claim(user: WorkspaceUser): void {
    if (user === this.#user) return;
    const start = this.workspace + SEARCH;
    if (this.#user) this.#user.saved = this.bytes.slice(start, this.exports.endOfSearch());
    if (user.saved) this.bytes.set(user.saved, start);
    this.#user = user;
  }

  release(user: WorkspaceUser): void {
    if (user === this.#user) this.#user = undefined;
  }
}
