import { BookOpen, PencilRuler, Puzzle, Swords } from 'lucide';
import { opponent } from '../../checkers/rules/position.ts';
import { stemOf } from '../common/files.ts';
import { GamePage, Modes } from '../common/game-page.tsx';
import { notify } from '../common/notices.ts';
import { closeSheet } from '../common/phone.ts';
import { useLink } from '../common/use-link.ts';
import { usePaste } from '../common/use-paste.ts';
import { Tabs } from '../controls/choices.tsx';
import type { Mode, ModeHost } from './mode.ts';
import { openingOf } from './open-text.ts';
import { usePlayMode } from './play/mode.tsx';
import { useSetUpMode } from './set-up/mode.tsx';
import { exercisesIn } from './solve/exercises.ts';
import { useSolveMode } from './solve/mode.tsx';
import { WORKBOOK } from './solve/work.ts';
import { LINK, type Link, type ModeName } from './stored.ts';
import { indexFile, NO_FILE } from './study/collection.ts';
import { useStudyMode } from './study/mode.tsx';
import { readGames } from './study/stored.ts';
import { useSettings } from './use-settings.ts';
import { useTextFiles } from './use-text-files.tsx';
import { GAMES, MATCH, POSITION } from './work.ts';
import './checkers.css';

const TABS = [
  { value: 'play', label: 'Play', icon: Swords },
  { value: 'set-up', label: 'Set up', icon: PencilRuler },
  { value: 'study', label: 'Study', icon: BookOpen },
  { value: 'solve', label: 'Solve', icon: Puzzle },
] as const;

export const KINDS = [MATCH, POSITION, GAMES, WORKBOOK];

export function Page() {
  const { settings, change } = useSettings();

  const hostFor = (name: ModeName): ModeHost => ({
    isShown: settings.mode === name,
    show: () => change({ mode: name }),
    look: { bottom: settings.bottom, numbers: settings.numbers },
    flip: () => change({ bottom: opponent(settings.bottom) }),
    setNumbers: (numbers) => change({ numbers }),
    linkTo: (fields) => linkTo({ mode: name, ...fields }),
    play(game, firstPly) {
      playMode.offer(game, firstPly);
      change({ mode: 'play' });
    },
    async setUp(setup) {
      closeSheet();
      await setUpMode.add(setup);
      change({ mode: 'set-up' });
    },
    async study(game, cursor, { annotate, bottom = settings.bottom } = {}) {
      await studyMode.openGame(game, cursor);
      change({ mode: 'study', bottom });
      if (annotate) studyMode.annotate();
    },
    async solve(exercises, title) {
      await solveMode.open(exercises, title);
      change({ mode: 'solve' });
    },
  });

  const playMode = usePlayMode(hostFor('play'));
  const setUpMode = useSetUpMode(hostFor('set-up'));
  const studyMode = useStudyMode(hostFor('study'), {
    isOn: settings.engine,
    onToggle: (engine) => change({ engine }),
  });
  const solveMode = useSolveMode(hostFor('solve'));
  const modes: Record<ModeName, Mode> = { play: playMode, 'set-up': setUpMode, study: studyMode, solve: solveMode };
  const isReady = Object.values(modes).every((mode) => mode.isReady);

  async function openLink(link: Link, source: string): Promise<void> {
    await modes[link.mode].openLink(link, source);
    // A game in play keeps its own side, and so does an exercise.
    const isShared = link.mode === 'set-up' || link.mode === 'study';
    change({ mode: link.mode, ...(isShared && link.bottom && { bottom: link.bottom }) });
  }

  const linkTo = useLink(isReady, { format: LINK, open: openLink });

  /** A position goes to Set up, and anything with moves to Study. A file is a study of its own; a paste joins the open one. */
  async function openText(text: string, file?: string, earlier?: string): Promise<void> {
    const opening = await openingOf(text, setUpMode.setup.variant);
    const name = file && stemOf(file);
    if ('position' in opening) {
      await setUpMode.open(opening.position, name);
      change({ mode: 'set-up' });
      return;
    }
    if ('pdn' in opening && file && settings.mode === 'solve') {
      const exercises = await exercisesIn({
        file: (await indexFile(file, opening.pdn)) ?? NO_FILE,
        changed: new Map(),
      });
      if (exercises.length > 0) return solveMode.open(exercises, name);
      notify(`${file} holds no problem and no marked mistake, so it opens in Study.`);
    }
    if ('game' in opening && file) await studyMode.openGame(opening.game, undefined, { name });
    else if ('game' in opening) await studyMode.add([opening.game]);
    else if (file === undefined) await studyMode.add(await readGames(opening.pdn));
    else if (!(await studyMode.openFile(file, opening.pdn, earlier))) return;
    change({ mode: 'study' });
  }

  const files = useTextFiles(openText);

  function chooseTab(mode: ModeName): void {
    change({ mode });
    // After a click, the arrow keys should step through the game, and not along the tabs.
    document.querySelector<HTMLElement>('[role="tab"]:focus:not(:focus-visible)')?.blur();
  }

  usePaste((text) => openText(text));

  // A long file takes a moment to list again, and only Study has to wait for it.
  const mode = modes[settings.mode];
  if (!mode.isReady) return <p class="loading">Opening your saved work…</p>;
  return (
    <GamePage
      title="Checkers"
      {...mode.page}
      job={studyMode.page.job}
      opening={{
        accept: '.pdn,.pgn,.fen,.txt,.json',
        what: 'a PDN file, a FEN or a piece list',
        onFiles: ([file]) => files.open(file),
      }}
    >
      <Tabs label="Mode" options={TABS} value={settings.mode} holder={Modes} onChange={chooseTab}>
        {mode.controls}
      </Tabs>
      {files.dialog}
    </GamePage>
  );
}
