import { setUp, succeeds } from './set-up.js';

setUp();
if (!succeeds('npm run -s build:tools')) process.exit(1);
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL('../build/bench/main.js', import.meta.url).href);
