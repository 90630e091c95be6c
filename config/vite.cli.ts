// Bundles the command line, with a chunk for each command. Finding and loading modules one by one would take longer
// than most commands do.
import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, external: ['@resvg/resvg-js'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    license: { fileName: 'licences.txt' },
    reportCompressedSize: false,
    rolldownOptions: {
      // Every chunk is in the one folder, so that each finds the app and the threads' entries by the same relative path.
      input: {
        main: 'src/cli/main.ts',
        thread: 'src/node/threads/thread.ts',
        'engine-thread': 'src/node/threads/engine-thread.ts',
      },
      output: {
        chunkFileNames: '[name]-[hash].js',
        // V8 compiles a module's constants into hot loops, but not the variables that Vite would turn them into.
        topLevelVar: false,
        // Names stay, for the stack traces of BOARDWRIGHT_DEBUG.
        minify: { mangle: false },
        // A file costs more to load than what is in one of these.
        codeSplitting: {
          groups: [
            {
              name: 'common',
              test: /src\/(drawing|cli\/common|core)\/(?!worker|decode|json|save|play-loop|file-commands)/,
            },
          ],
        },
      },
    },
  },
});
