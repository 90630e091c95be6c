import { expect, test } from 'vitest';
import { setOf } from '../../../tiles/solver/problems.fixture.ts';
import { matchPictures } from './pictures.ts';

const set = setOf({ RCr: ['crfr'], CRr: ['crrf'], CRR: ['crrr'] });

function matches(...files: string[]) {
  const library = new Map(files.map((file) => [file, { url: file, width: 8, height: 8 }]));
  return Object.fromEntries([...matchPictures(set, library).images].map(([tile, { url }]) => [tile, url]));
}

test('a picture in the wrong case serves the one tile that it can mean, unless another has the exact name', () => {
  expect(matches('art/rcr.PNG')).toEqual({ RCr: 'art/rcr.PNG' });
  expect(matches('RCr.png', 'rcr.png')).toEqual({ RCr: 'RCr.png' });
  expect(matches('crr.png')).toEqual({});
  expect(matches('CRR.png')).toEqual({ CRR: 'CRR.png' });
});

test('a photograph is turned as its EXIF says, unless it is a tileset, which Tiled shows as it is stored', () => {
  const image = { file: 'sheet.jpg' };
  const tiles = [
    { ...set.tiles[0], image },
    { ...set.tiles[1], image, origin: { tileset: 'sheet.tsx', id: 0 } },
  ];
  const library = new Map([['sheet.jpg', { url: 'sheet.jpg', width: 8, height: 8, turn: 90 }]]);
  const { images } = matchPictures({ ...set, tiles }, library);
  expect([...images.values()].map(({ turn }) => turn)).toEqual([90, undefined]);
});
