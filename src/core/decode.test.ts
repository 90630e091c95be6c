import { expect, test } from 'vitest';
import { decodeChunks, decodeText } from './decode.ts';
import { splitLines } from './text.ts';

const TEXT = 'café “a”\nb€\n\nend';
const windows1252 = Buffer.from('caf\xe9 \x93a\x94\r\nb\x80\r\n\r\nend', 'latin1');
const utf16 = (text) => Buffer.from(text.replaceAll('\n', '\r\n'), 'utf16le');

const SAVED_AS = {
  'UTF-8': Buffer.from(TEXT),
  'UTF-8 with a mark and CRLF': Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`),
  'old Mac line ends': Buffer.from(TEXT.replaceAll('\n', '\r')),
  'UTF-16': utf16(`\ufeff${TEXT}`),
  'UTF-16 with no mark': utf16(TEXT),
  'big-endian UTF-16': utf16(`\ufeff${TEXT}`).swap16(),
  'Windows-1252': windows1252,
};

async function* inChunks(bytes, size) {
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

async function collect(pieces) {
  const all = [];
  for await (const piece of pieces) all.push(piece);
  return all;
}

test.each(Object.entries(SAVED_AS))('%s reads the same, whole or in chunks of any size', async (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
  for (let size = 1; size <= bytes.length; size++) {
    expect(await collect(splitLines(decodeChunks(inChunks(bytes, size))))).toEqual(TEXT.split('\n'));
  }
});

test('one endless line still streams, and no character is cut', async () => {
  const text = 'é€😀 '.repeat(4000);
  const pieces = await collect(decodeChunks(inChunks(Buffer.from(text), 1001)));
  expect(pieces.length).toBeGreaterThan(3);
  expect(pieces.join('')).toBe(text);
});

const CYRILLIC = Buffer.from([0xd5, 0xee, 0xe4, 0x20, 0x31]);

test('a named encoding is used, unless a byte-order mark says otherwise', async () => {
  const encoding = 'CP1251';
  expect(decodeText(CYRILLIC, { encoding })).toBe('Ход 1');
  expect((await collect(decodeChunks(inChunks(CYRILLIC, 2), { encoding }))).join('')).toBe('Ход 1');
  expect(decodeText(Buffer.from('\ufeffХод'), { encoding })).toBe('Ход');
  expect(() => decodeText(CYRILLIC, { encoding: 'utf8' })).toThrow('not text in utf-8');
  expect(() => decodeText(CYRILLIC, { encoding: 'russian' })).toThrow('no encoding "russian"');
});

test('only falling back on Windows-1252 is warned of, and once', async () => {
  for (const [name, bytes] of Object.entries(SAVED_AS)) {
    const warnings = [];
    await collect(decodeChunks(inChunks(bytes, 3), { onWarning: ({ message }) => warnings.push(message) }));
    expect(warnings, name).toEqual(bytes === windows1252 ? [expect.stringContaining('--encoding')] : []);
  }
});
