// How far from the goal a shuffle goes. The browser remembers it.
import { useState } from 'preact/hooks';
import { readSetting, writeSetting } from '../common/storage.ts';

export const LEVELS = ['Easy', 'Medium', 'Hard', 'Exact'].map((label) => ({ value: label.toLowerCase(), label }));
export const MOST_EXACT_MOVES = 999;

const SETTING = 'sliding-difficulty';

function readDifficulty() {
  const [level, moves] = (readSetting(SETTING) ?? '').split(' ');
  return {
    level: LEVELS.some(({ value }) => value === level) ? level : 'hard',
    distance: /^[1-9]\d{0,2}$/.test(moves) ? Number(moves) : 20,
  };
}

export function useDifficulty() {
  const [chosen, setChosen] = useState(readDifficulty);
  return {
    ...chosen,
    /** As `shuffle` and `size` take it. */
    argument: chosen.level === 'exact' ? String(chosen.distance) : chosen.level,
    change(part: Partial<typeof chosen>): void {
      const changed = { ...chosen, ...part };
      writeSetting(SETTING, `${changed.level} ${changed.distance}`);
      setChosen(changed);
    },
  };
}

export type Difficulty = ReturnType<typeof useDifficulty>;
