// Leaving a game at a keyboard, by mistake too, loses nothing.
import { spawnSync } from 'node:child_process';
import { describe, expect } from 'vitest';
import { environment, program, read, scratch } from './run.ts';
import { KEYS, startInTerminal, terminalTest as test } from './terminal.ts';

async function playAndLeave(args, lines, key) {
  const terminal = startInTerminal(args);
  for (const [line, reply] of [['', /> $/], ...lines]) {
    if (line) terminal.type(`${line}\r`);
    await terminal.eventually().toMatch(reply);
  }
  terminal.type(key);
  return /To go on later: boardwright (.*)/.exec((await terminal.ended()).output)?.[1];
}

describe.each([
  ['carcassonne', ['--players', 'Ann,Bob', '--seed', 9], ['1c 1', /Bob, place.*> $/], 'txt', /C@180 0,-1 city:S/],
  ['checkers', ['--side', 'both'], ['11-15', /White> $/], 'pdn', /1\. 11-15/],
  ['sliding', ['--plain'], ['7', /Moves 1.*> $/], 'json', /"played":1/],
  ['tiles', [], ['place L 0,0', / L .*> $/s], 'json', /"cells": \[\s*\[\{"tile":"L"/],
])('%s', (game, options, step, extension, kept) => {
  const args = [game, 'play', ...options];

  test('the command that is printed goes on from where the game was left', async () => {
    const words = await playAndLeave(args, [step], KEYS.ctrlC);
    const settings = { shell: true, cwd: scratch(), env: environment(), input: `save ${game}\n` };
    spawnSync(`"${process.execPath}" "${program}" ${words}`, settings);
    expect(read(`${game}.${extension}`)).toMatch(kept);
  });

  test('a game that has just been saved needs no such command', async () => {
    const save = [`save saved-${game}`, /Saved.*> $/s];
    expect(await playAndLeave(args, [step, save], KEYS.ctrlD)).toBeUndefined();
  });
});

test.each([
  ['json', false],
  ['svg', true],
])('after a save as %s, whether a game of Carcassonne needs the command: %s', async (extension, isNeeded) => {
  const lines = [
    ['1c 1', /Bob, place.*> $/],
    [`save other.${extension}`, /Saved.*> $/s],
  ];
  const words = await playAndLeave(['carcassonne', 'play', '--players', 'Ann,Bob', '--seed', 9], lines, KEYS.ctrlD);
  expect(words !== undefined).toBe(isNeeded);
});
