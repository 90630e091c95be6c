// The web app's files that are made when it is built: its icons, the first screen's art, and its fonts' licences.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Resvg } from '@resvg/resvg-js';
import type { Plugin } from 'vite';
import { drawMark } from '../src/drawing/mark.ts';
import { PALETTE } from '../src/drawing/palette.ts';
import { drawGameArt } from './app-art.ts';

export const ICON_SIZES = [192, 512];
export const LICENCES = 'licenses.txt';

// A second guard on text from files and links: nothing inline runs, and nothing is fetched from another host.
const CONTENT_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
].join('; ');

const FONTS = ['@fontsource-variable/figtree', '@fontsource/young-serif'];

async function drawAssets(): Promise<Record<string, string | Uint8Array>> {
  const icons = ICON_SIZES.map((size) => {
    const image = new Resvg(drawMark(size, PALETTE.paper), { font: { loadSystemFonts: false } }).render();
    return [`icon-${size}.png`, image.asPng()];
  });
  return {
    ...Object.fromEntries(icons),
    'icon.svg': drawMark(32),
    ...(await drawGameArt()),
  };
}

function fontLicence(name: string): string {
  const manifest = createRequire(import.meta.url).resolve(`${name}/package.json`);
  return `\n## ${name}\n\n${readFileSync(manifest.replace(/package\.json$/, 'LICENSE'), 'utf8')}`;
}

export function appAssets(): Plugin {
  return {
    name: 'boardwright-assets',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_POLICY } },
      { tag: 'link', attrs: { rel: 'icon', href: './icon.svg' }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: `./icon-${ICON_SIZES[0]}.png` }, injectTo: 'head' },
    ],
    generateBundle: {
      // Vite has listed the bundled code's licences by then, but it does not see fonts.
      order: 'post',
      async handler(_options, bundle) {
        for (const [fileName, source] of Object.entries(await drawAssets())) {
          this.emitFile({ type: 'asset', fileName, source });
        }
        const licences = bundle[LICENCES];
        if (licences?.type === 'asset') licences.source += FONTS.map(fontLicence).join('');
      },
    },
  };
}
