import { deflateSync, gzipSync } from 'node:zlib';

/** The corners of the 16 tiles of two colours, from the top right clockwise. Tile 0 is all Grass, 15 all Water. */
export const cornersOf = (id) => [0, 1, 2, 3].map((bit) => 1 + ((id >> bit) & 1));

export const cornerTiles = (ids = [...Array(16).keys()]) =>
  ids.map((id) => `<wangtile tileid="${id}" wangid="${cornersOf(id).map((colour) => `0,${colour}`)}"/>`).join('\n');

export const wangSet = ({ name = 'Ground', type = 'corner', tiles = cornerTiles(), water = 1 } = {}) =>
  `<wangset name="${name}" type="${type}" tile="-1">
  <wangcolor name="Grass" color="#00ff00" tile="-1" probability="1"/>
  <wangcolor name="Water" color="#0000ff" tile="-1" probability="${water}"/>
  ${tiles}</wangset>`;

/** The same, with the grass left unmarked. */
export const fading = wangSet({ tiles: cornerTiles().replace(/0,1(?=[,"])/g, '0,0') });

/** Its picture is `sheet.png`, 72 pixels square. */
export const tileset = ({ sets = wangSet(), extra = '', attributes = '' } = {}) =>
  `<tileset ${attributes} name="land" tilewidth="16" tileheight="16" margin="1" spacing="2" tilecount="16" columns="4">
  <image source="sheet.png" width="72" height="72"/>${extra}
  <wangsets>${sets}</wangsets></tileset>`;

const bytesOf = (gids) => Buffer.from(Uint32Array.from(gids).buffer);
const base64 = (bytes, compression) =>
  `<data encoding="base64"${compression ? ` compression="${compression}"` : ''}>\n ${bytes.toString('base64')}\n</data>`;

export const ENCODINGS = {
  csv: (gids) => `<data encoding="csv">\n${gids.join(',')}\n</data>`,
  xml: (gids) => `<data>${gids.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`,
  base64: (gids) => base64(bytesOf(gids)),
  zlib: (gids) => base64(deflateSync(bytesOf(gids)), 'zlib'),
  gzip: (gids) => base64(gzipSync(bytesOf(gids)), 'gzip'),
};

export const layer = (rows, { name = 'Ground', data = ENCODINGS.csv(rows.flat()) } = {}) =>
  `<layer name="${name}" width="${rows[0].length}" height="${rows.length}">${data}</layer>`;

export const map = (
  rows,
  { layers = layer(rows), tilesets = '<tileset firstgid="1" source="land.tsx"/>', attributes = '' } = {},
) => `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" ${attributes} width="${rows[0].length}" height="${rows.length}" tilewidth="16" tileheight="16">
${tilesets}
${layers}
</map>`;

export const [ACROSS, DOWN, DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];
export const EVERY_FLIP = [0, 1, 2, 3, 4, 5, 6, 7].map((flags) => flags * DIAGONAL);
