import { createRequire } from 'node:module';
import type * as CliProgress from 'cli-progress';

export interface Progress {
  /** `fraction` runs from 0 to 1. */
  show(label: string, fraction: number): void;
  /** Call before printing anything else. */
  clear(): void;
}

const QUIET_MS = 150;

/** A progress bar on standard error. It shows only on a terminal, and not for work that ends at once. */
export function createProgress(): Progress {
  let bar: CliProgress.SingleBar | undefined;
  let firstCall: number | undefined;
  return {
    show(label, fraction) {
      if (!process.stderr.isTTY) return;
      firstCall ??= performance.now();
      if (performance.now() - firstCall < QUIET_MS) return;
      if (!bar) {
        const { SingleBar, Presets }: typeof CliProgress = createRequire(import.meta.url)('cli-progress');
        const format = '{bar} {percentage}% {label}';
        bar = new SingleBar({ format, barsize: 24, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
        bar.start(1, fraction, { label });
      }
      bar.update(fraction, { label });
    },
    clear() {
      bar?.stop();
      bar = undefined;
      firstCall = undefined;
    },
  };
}
