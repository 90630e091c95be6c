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
