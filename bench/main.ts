// `npm run bench` runs every suite on generated inputs; `npm run bench -- NAME [ARGS]` runs one.
// A suite is a file `NAME.bench.ts` beside this one.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { InputError, withPlace } from '../src/core/errors.ts';

interface Suite {
  run(args: string[]): void | Promise<void>;
}

const names = readdirSync(new URL('.', import.meta.url)).flatMap((file) => /^(.+)\.bench\.js$/.exec(file)?.[1] ?? []);
const [chosen, ...args] = process.argv.slice(2);

if (chosen && !names.includes(chosen)) {
  console.error(`Usage: npm run bench -- [SUITE [ARGS]], where SUITE is one of: ${names.join(', ')}`);
  process.exit(2);
}

// Node would read a proxy's certificates at every start, which takes longer than a short command.
delete process.env.NODE_EXTRA_CA_CERTS;

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const name of chosen ? [chosen] : names) {
  console.log(`\n## ${name}\n`);
  const suite: Suite = await import(`./${name}.bench.js`);
  try {
    await suite.run(args);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(`error: ${withPlace(error)}`);
    process.exit(2);
  }
}
