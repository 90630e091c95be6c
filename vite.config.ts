import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { appAssets, ICON_SIZES, LICENCES } from './scripts/app-assets.ts';
import { PALETTE } from './src/drawing/palette.ts';

/** Checkers weights but English's go here. They are fetched and kept when their variant is first used. */
const LATER_WEIGHTS = 'assets/weights';

const WORKER_ENTRY = /\/browser\/workers\/|-worker\.ts$/;

const isLaterWeights = (module: string | null) => /\/checkers\/solver\/weights\/(?!english)/.test(module ?? '');

export default defineConfig(({ mode }) => ({
  root: 'src/web',
  // Every address is relative, so the app runs from any folder of any host.
  base: './',
  build: {
    outDir: '../../dist/app',
    emptyOutDir: true,
    license: { fileName: LICENCES },
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // The page never runs an engine itself, and a second copy of the weights would be cached for nothing.
    rolldownOptions: { external: [/\/checkers\/solver\/solver\.ts$/, /\/carcassonne\/solver\/solver\.ts$/] },
  },
  worker: {
    format: 'es',
    rolldownOptions: {
      output: {
        // V8 compiles a module's constants into hot loops, but not the variables that Vite would turn them into.
        topLevelVar: false,
        chunkFileNames: ({ facadeModuleId }) =>
          `${isLaterWeights(facadeModuleId) ? LATER_WEIGHTS : 'assets'}/[name]-[hash].js`,
        // WebKit runs a worker's entry a second time if a chunk imports from it, so what they share goes elsewhere.
        codeSplitting: {
          groups: [{ name: 'worker', tags: ['$initial'], test: (module) => !WORKER_ENTRY.test(module) }],
        },
      },
    },
  },
  plugins: [
    appAssets(),
    VitePWA({
      // `vite build --mode development` is much quicker, and leaves out only working offline.
      disable: mode === 'development',
      injectRegister: false,
      manifest: {
        name: 'Boardwright',
        short_name: 'Boardwright',
        description: 'Play, draw and solve Carcassonne, sliding puzzles, tile maps and checkers.',
        background_color: PALETTE.paper,
        theme_color: PALETTE.paper,
        icons: ICON_SIZES.map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose: 'any maskable',
        })),
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,webp,woff2,wasm,txt}'],
        globIgnores: [`${LATER_WEIGHTS}/*`],
        runtimeCaching: [
          {
            urlPattern: new RegExp(`/${LATER_WEIGHTS}/`),
            handler: 'CacheFirst',
            // Room for every variant twice, so that only the weights of old versions fall out.
            options: { cacheName: 'boardwright-weights', expiration: { maxEntries: 30 } },
          },
        ],
        // Sites that pass a link on add their own query to it.
        ignoreURLParametersMatching: [/./],
        clientsClaim: true,
        navigateFallback: null,
      },
    }),
  ],
}));
