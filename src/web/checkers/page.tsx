import { BookOpen, PencilRuler, Swords } from 'lucide';
import { opponent } from '../../checkers/rules/position.ts';
import { stemOf } from '../common/files.ts';
import { GamePage, Modes } from '../common/game-page.tsx';
import { closeSheet } from '../common/phone.ts';
import { useLink } from '../common/use-link.ts';
import { usePaste } from '../common/use-paste.ts';
import { Tabs } from '../controls/choices.tsx';
import type { Mode, ModeHost } from './mode.ts';
import { openingOf } from './open-text.ts';
import { usePlayMode } from './play/mode.tsx';
import { useSetUpMode } from './set-up/mode.tsx';
import { LINK, type Link, type ModeName } from './stored.ts';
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
] as const;

export const KINDS = [MATCH, POSITION, GAMES];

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
  });

  const playMode = usePlayMode(hostFor('play'));
  const setUpMode = useSetUpMode(hostFor('set-up'));
  const studyMode = useStudyMode(hostFor('study'), {
    isOn: settings.engine,
    onToggle: (engine) => change({ engine }),
  });
  const modes: Record<ModeName, Mode> = { play: playMode, 'set-up': setUpMode, study: studyMode };
  const isReady = Object.values(modes).every((mode) => mode.isReady);

  async function openLink(link: Link, source: string): Promise<void> {
    await modes[link.mode].openLink(link, source);
    // A game in play keeps its own side.
    change({ mode: link.mode, ...(link.mode !== 'play' && link.bottom && { bottom: link.bottom }) });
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
