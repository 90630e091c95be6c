import type { Help } from '../../common/help-dialog.tsx';
import { BOARD_KEYS } from '../options.ts';

export const HELP: Help = {
  about: [
    'Open or drop a PDN file, and find a game by any word of its tags. A move of your own starts a variation.',
    'The engine names the side that is ahead, in men, and points out its best move. With up to four pieces its verdict is proven. Annotate marks the mistakes of the whole game and adds the better lines.',
    'Save PDN writes every game. Those that you did not change stay as they were written.',
  ],
  keys: [
    ['← → Home End', 'Step through the moves'],
    ['↑ ↓', 'Go to another variation of this move'],
    ['G P N', 'List the games; the previous; the next'],
    ['E B', 'Turn the engine on or off; play its best move'],
    ['C Delete', 'Comment; delete from here'],
    ...BOARD_KEYS,
  ],
};
