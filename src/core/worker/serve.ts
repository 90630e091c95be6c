// The worker's side: runs the calls that arrive on a port.
import type { Warning } from '../errors.ts';
import { type Port, type Request, toFailure } from './protocol.ts';

const MS_BETWEEN_REPORTS = 50;

/** Passes on the first report at once, then only the latest of each interval, so that a page is never flooded. */
function throttle(send: (progress: unknown) => void) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let held: { progress: unknown } | undefined;
  const release = () => {
    timer = held && setTimeout(release, MS_BETWEEN_REPORTS);
    if (held) send(held.progress);
    held = undefined;
  };
  return {
    report(progress: unknown) {
      held = { progress };
      if (timer === undefined) release();
    },
    flush() {
      clearTimeout(timer);
      if (held) send(held.progress);
    },
  };
}

export function serveCalls(target: object, port: Port): void {
  const running = new Map<number, AbortController>();

  async function call({ id, method, args, options }: Request & { kind: 'call' }): Promise<unknown> {
    const controller = new AbortController();
    const { report, flush } = throttle((progress) => port.postMessage({ kind: 'progress', id, progress }));
    running.set(id, controller);
    try {
      const run: unknown = Reflect.get(target, method);
      if (typeof run !== 'function') throw new TypeError(`This solver has no method "${method}".`);
      const onWarning = (warning: Warning) => port.postMessage({ kind: 'warning', id, warning });
      if (options) args.push({ ...options, signal: controller.signal, onProgress: report, onWarning });
      return await run.apply(target, args);
    } finally {
      running.delete(id);
      flush();
    }
  }

  port.addEventListener('message', async ({ data: request }) => {
    const { id } = request;
    if (request.kind === 'stop') {
      running.get(id)?.abort();
      return;
    }
    try {
      port.postMessage({ kind: 'result', id, result: await call(request) });
    } catch (error) {
      port.postMessage({ kind: 'failure', id, failure: toFailure(error) });
    }
  });
}
