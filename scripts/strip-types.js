// A hook for Node's module loader, so that the unit tests run the source as Node runs the build. Vitest's own loader
// turns each use of an import into a call of a getter, which makes the solvers several times slower.
import { readFile } from 'node:fs/promises';
import { findSourceMap, register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';

/** Vitest writes stack traces itself, and corrects the lines of only those files that it has loaded. */
function mapStackTraces() {
  const prepare = Error.prepareStackTrace;
  process.setSourceMapsEnabled(true);
  Error.prepareStackTrace = (error, calls) =>
    String(prepare(error, calls)).replace(/(file:\S+\.ts):(\d+):(\d+)/g, (place, url, line, column) => {
      const origin = findSourceMap(url)?.findOrigin(Number(line), Number(column));
      return origin && 'lineNumber' in origin ? `${url}:${origin.lineNumber}:${origin.columnNumber}` : place;
    });
}

// Vitest runs this before each test file, and Node loads it again in the hook's own thread.
const REGISTERED = Symbol.for('boardwright.strip-types');
if (isMainThread && !(REGISTERED in globalThis)) {
  Object.assign(globalThis, { [REGISTERED]: true });
  register(import.meta.url);
  mapStackTraces();
}

/** @type {import('node:module').LoadHook} */
export async function load(url, context, nextLoad) {
  if (!url.endsWith('.ts')) return nextLoad(url, context);
  const { transformWithOxc } = await import('vite');
  const file = fileURLToPath(url);
  const { code, map } = await transformWithOxc(await readFile(file, 'utf8'), file, { sourcemap: true });
  const inlineMap = `data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
  return { format: 'module', source: `${code}\n//# sourceMappingURL=${inlineMap}`, shortCircuit: true };
}
