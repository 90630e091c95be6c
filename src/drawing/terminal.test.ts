import { expect, test } from 'vitest';
import { distinctColours, RESET, startStyle, styled } from './terminal.ts';

test('a style ends the one before it', () => {
  expect(startStyle({})).toBe(RESET);
  expect(styled('a', { ink: 16, ground: 137, bold: true })).toBe('\x1b[0;1;38;5;16;48;5;137ma\x1b[0m');
});

test("a colour becomes xterm's nearest, unless the terminal has them all", () => {
  expect(startStyle({ ink: '#ff0000' })).toBe('\x1b[0;38;5;196m');
  expect(startStyle({ ink: '#88b060' })).toBe('\x1b[0;38;5;107m');
  expect(startStyle({ ground: '#88b060', trueColour: true })).toBe('\x1b[0;48;2;136;176;96m');
});

test('colours that are close stay apart', () => {
  const palette = distinctColours(['#ff0000', '#fe0000', '#ff0000']);
  expect([...palette.values()]).toEqual([196, 160]);
});
