import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { InputError } from './errors.ts';
import { Observable } from './observable.ts';
import { say, takeLinesInOrder } from './play.ts';

test('lines are obeyed in order, however long each takes or however it fails', async () => {
  const obeyed = [];
  const enter = takeLinesInOrder(async (line) => {
    if (line === 'slow') await setImmediate();
    if (line === 'wrong') throw new InputError('Try again.');
    if (line === 'bug') throw new TypeError('bug');
    obeyed.push(line);
    return say(line);
  });
  const replies = await Promise.allSettled(['slow', 'wrong', 'bug', ' 11–15\r'].map((line) => enter(line)));
  expect(obeyed).toEqual(['slow', '11-15']);
  expect(replies[1].value).toEqual({ messages: ['Try again.'], exited: false });
  expect(replies[2].reason).toBeInstanceOf(TypeError);
});

test('a listener hears each change until it leaves', () => {
  const state = new Observable(0);
  const heard = [];
  const leave = state.subscribe((value) => heard.push(value));
  state.value = 1;
  leave();
  state.value = 2;
  expect(heard).toEqual([1]);
});

test("a tile's number may be entered as a number", async () => {
  expect(await takeLinesInOrder((line) => say(line))(7)).toEqual(say('7'));
});
