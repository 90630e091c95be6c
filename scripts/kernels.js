// Compiles each stale kernel of config/kernels.js into a TypeScript module that holds its bytes and the
// types of its exports. A module needs no path, fetch or bundler plug-in, so it loads alike everywhere.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { KERNELS } from '../config/kernels.js';

const SCRIPT = fileURLToPath(import.meta.url);
const HEADER = '// Made by `npm run build:kernels`. Do not edit.';
/** A module's last line: the hash of all that went into it, then its sources. */
const STAMP = /^\/\/ Stamp: (\w+) (.+)\n$/m;

/** No garbage collector, no checks and no imports: a kernel is plain loops over its own memory. */
const OPTIONS = '-O3 --enable simd --runtime stub --noAssert --uncheckedBehavior always --use abort='.split(' ');
const SHARED = '--enable threads --sharedMemory --maximumMemory 32768'.split(' ');
/** The bindings are for their types. Warning 112 mistakes a vector shared between sources for one given to the host. */
const OUTPUT = '--outFile kernel.wasm --bindings raw --disableWarning 112'.split(' ');

/** @param {string} file */
const textOf = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : '');

/**
 * @param {string} folder
 * @param {string[]} args
 * @param {string[]} sources
 */
function hashOf(folder, args, sources) {
  const { version } = createRequire(SCRIPT)('assemblyscript/package.json');
  const inputs = [version, textOf(SCRIPT), args, sources.map((source) => textOf(join(folder, source)))];
  return createHash('sha256').update(JSON.stringify(inputs)).digest('hex');
}

/**
 * The text of a kernel's module.
 * @param {string} folder
 * @param {string[]} args
 */
async function compile(folder, args) {
  // Loading the compiler takes longer than all the rest of a build with nothing stale.
  const asc = await import('assemblyscript/asc');
  /** @type {string[]} */
  const sources = [];
  /** @type {Record<string, string | Uint8Array>} */
  const outputs = {};
  const { error, stderr } = await asc.main([...args, ...OPTIONS, ...OUTPUT], {
    readFile(file) {
      if (!existsSync(join(folder, file))) return null;
      sources.push(file);
      // The linter can't parse a decorator on a function, so this one is written at the end of the comment above it.
      return textOf(join(folder, file)).replaceAll('@inline */', '*/ @inline');
    },
    writeFile(file, contents) {
      outputs[file] = contents;
    },
  });
  if (error) throw new Error(`${stderr}The kernel ${args.join(' ')} does not compile: ${error.message}`);
  process.stderr.write(stderr.toString());
  const [declarations] = String(outputs['kernel.d.ts']).split(/(?<=^\}\n)/m);
  return `${HEADER}
import type { Kernel, Memory } from '../load.ts';

${declarations.replace('declare namespace __AdaptedExports', 'export declare namespace Exports').replace('WebAssembly.Memory', 'Memory')}
const kernel: Kernel<typeof Exports> = { base64: '${Buffer.from(outputs['kernel.wasm']).toString('base64')}' };
export default kernel;
// Stamp: ${hashOf(folder, args, sources)} ${JSON.stringify(sources)}
`;
}

/**
 * Makes `folder`/built match the table, and returns the names of the files that it had to write.
 * @param {typeof KERNELS} table
 * @param {string} folder
 */
export async function buildKernels(table, folder) {
  const built = join(folder, 'built');
  mkdirSync(built, { recursive: true });
  const unwanted = new Set(readdirSync(built));
  /** @type {string[]} */
  const written = [];

  /** @type {(file: string, text: string) => void} */
  const keep = (file, text) => {
    unwanted.delete(file);
    if (textOf(join(built, file)) === text) return;
    writeFileSync(join(built, file), text);
    written.push(file);
  };

  /** @type {(file: string, args: string[]) => Promise<void>} */
  const build = async (file, args) => {
    const text = textOf(join(built, file));
    const stamp = STAMP.exec(text);
    const isFresh = stamp && stamp[1] === hashOf(folder, args, JSON.parse(stamp[2]));
    keep(file, isFresh ? text : await compile(folder, args));
  };

  for (const [name, { source, variants, isGivenMemory }] of Object.entries(table)) {
    if (variants) {
      for (const variant in variants) {
        const constants = Object.entries(variants[variant]).flatMap(([key, value]) => ['--use', `${key}=${value}`]);
        await build(`${name}.${variant}.ts`, [source, ...constants]);
      }
    } else if (isGivenMemory) {
      await build(`${name}.ts`, [source, '--importMemory']);
      await build(`${name}.shared.ts`, [source, '--importMemory', ...SHARED]);
    } else await build(`${name}.ts`, [source]);
  }
  for (const file of unwanted) rmSync(join(built, file), { recursive: true });
  return written;
}

if (realpathSync(process.argv[1]) === SCRIPT) {
  await buildKernels(KERNELS, join(SCRIPT, '../../src/kernels')).catch((error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
}
