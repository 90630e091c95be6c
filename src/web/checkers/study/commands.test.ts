import { expect, test } from 'vitest';
import { annotate } from '../../../checkers/index.ts';
import { formatMoves } from '../../../checkers/notation/pdn/pdn.ts';
import { readGame } from '../stored.ts';
import { openGame } from './collection.ts';
import { createStudyConsole } from './commands.ts';
import { mergeNotes } from './merge.ts';
import { Study } from './study.ts';

const GAME = readGame('1. 11-15 22-17 2. 8-11 25-22 3. 4-8 17-14 {Old note} 4. 9x25 29x22');
const OTHER = '1. 9-13 22-18';
const ANALYSIS = await annotate(GAME, { depth: 6 });
const BLUNDER = /17-14\?\? \{Old note\} \{Blunder/;

/** Annotate is begun on the second of three games, and ends when the test says so. */
async function annotating(view = {}) {
  const study = new Study();
  study.add([readGame(OTHER), GAME, readGame(OTHER)]);
  study.select(1);
  let answer: (result: unknown) => void;
  const solver = { annotate: () => new Promise((resolve) => (answer = resolve)) };
  const commands = createStudyConsole({ study, solver, isOpen: () => true, isEditing: () => false, ...view });
  const enter = async (line) => (await commands.enter(line)).messages.join(' ');
  const reply = enter('annotate');
  await enter('help');
  return {
    study,
    enter,
    movesOf: (index) => formatMoves(openGame(study.state.collection, index).pdn),
    finish() {
      answer(structuredClone(ANALYSIS));
      return reply;
    },
  };
}

test('an edit takes effect at once, and the analysis joins it', async () => {
  const { study, enter, finish, movesOf } = await annotating();
  for (const line of ['next', 'comment Mine', 'end', 'delete']) await enter(line);
  expect(movesOf(1)).toMatch(/^1\. 11-15 \{Mine\}.*9x25$/);
  expect(await enter('annotate')).toBe('Annotate is running already.');
  expect(await finish()).toContain('White made 1 mistake');
  expect(movesOf(1)).toMatch(/^1\. 11-15 \{Mine\}.*\{Blunder.*9x25$/);
  expect(study.state.cursor).toEqual([7]);
});

test('the first mistake is shown only to someone who has waited at the start', async () => {
  const cursors = [];
  for (const isEditing of [false, true]) {
    const { study, finish } = await annotating({ isEditing: () => isEditing });
    await finish();
    cursors.push(study.state.cursor);
  }
  expect(cursors).toEqual([[6], [0]]);
});

test('the analysis finds its game, though another is shown and an earlier one is removed', async () => {
  const { study, enter, finish, movesOf } = await annotating();
  for (const line of ['comment Mine', 'game 1']) await enter(line);
  study.remove();
  await enter('game 2');
  expect(await finish()).toMatch(/^Game 1: /);
  expect([movesOf(0), movesOf(1), study.state.index]).toEqual([expect.stringMatching(BLUNDER), OTHER, 1]);
});

test('notes follow their move into a variation', async () => {
  const { enter, finish, movesOf } = await annotating();
  for (const line of ['9-14', 'promote']) await enter(line);
  await finish();
  expect(movesOf(1)).toMatch(/^1\. 9-14 \(1\. 11-15 /);
  expect(movesOf(1)).toMatch(BLUNDER);
});

test('notes with nowhere to go are reported', async () => {
  const cut = await annotating();
  for (const line of ['next', 'next', 'delete']) await cut.enter(line);
  expect([await cut.finish(), cut.movesOf(1)]).toEqual([expect.stringContaining('1 of those moves'), '1. 11-15']);
  const removed = await annotating();
  removed.study.remove();
  expect([await removed.finish(), removed.movesOf(1)]).toEqual([expect.stringContaining('no notes'), OTHER]);
  expect(await (await annotating({ isOpen: () => false })).finish()).toContain('no notes');
});

test('a comment that was begun before the analysis came keeps both', () => {
  const saved = (strength) => formatMoves(mergeNotes(ANALYSIS.game, GAME, [6], { comments: ['Mine'], strength }));
  expect(saved(undefined)).toMatch(/17-14\?\? \{Mine\} \{Blunder[^}]*\} \(3\.\.\./);
  expect(saved('!?')).toContain('17-14!? {Mine} {Blunder');
});
