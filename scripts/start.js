import { setUp } from './set-up.js';

setUp();
// npm moves to the package's folder, but the user's file names are relative to where they typed.
process.chdir(process.env.INIT_CWD ?? '.');
if (process.argv.length === 2) process.argv.push('demo');
await import(new URL('../dist/cli/main.js', import.meta.url).href);
