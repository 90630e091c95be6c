import { parseXml } from '@rgrove/parse-xml';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lettering, letteringWidth, warnOfMissingLetters } from './lettering.ts';
import { element, geometry, svgDocument } from './svg.ts';

test('any text stays text, in content and in attributes', () => {
  const awkward = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'<>&"\'/g\0\u001b') }));
  const staysText = (text) => {
    const { root } = parseXml(svgDocument({ width: 1, height: 1, title: text }, element('g', { id: text }, text)));
    expect(root.children.map((child) => child.name)).toEqual(['title', 'g']);
    expect(Object.keys(root.children[1].attributes)).toEqual(['id']);
    expect(root.children[1].children.filter((child) => child.type !== 'text')).toEqual([]);
  };
  fc.assert(fc.property(awkward, staysText), { seed: 1 });
});

test('numbers are rounded, and what is absent is left out', () => {
  const path = element('path', { d: geometry`M${1 / 3} 0`, x: 2 / 3, y: undefined }, false, [undefined]);
  expect(path.xml).toBe('<path d="M0.333 0" x="0.667"/>');
});

test('lettering lines up digits and shrinks to fit', () => {
  const style = { x: 0, y: 0, size: 10, colour: 'red' };
  expect(letteringWidth('11', 10)).toBe(letteringWidth('80', 10));
  expect(lettering('wide', { ...style, maxWidth: letteringWidth('wide', 5) })).toEqual(
    lettering('wide', { ...style, size: 5 }),
  );
});

function warningsOf(...texts) {
  const messages = [];
  warnOfMissingLetters(texts, ({ message }) => messages.push(message));
  return messages;
}

test.each([
  'абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўђјљњћџѓќѕәғқңөұүһҳ',
  'aàáâãäåāăąæcçćĉċčdďđðeèéêëēėęěgğģhħiìíîïīįkķlĺļľłnñńņňŋoòóôõöøőœrŕřsśşšștţťțuùúûüūůűųyýÿzźżžþơưệ',
])('each letter of %s has a drawing of its own', (alphabet) => {
  const drawings = (letters) =>
    [...letters].map((text) => lettering(text, { x: 0, y: 0, size: 10, colour: 'red' }).xml);
  expect(new Set(drawings(alphabet)).size).toBe(alphabet.length);
  expect(warningsOf(alphabet, alphabet.toUpperCase(), alphabet.normalize('NFD'))).toEqual([]);
});

test('what lettering lacks is told once', () => {
  expect(warningsOf('№ 5 — «½–½»…\n')).toEqual([]);
  expect(warningsOf('a 白 Ω', '白 🙂 e\u0334')).toEqual([expect.stringContaining('"白Ω🙂e\u0334"')]);
});
