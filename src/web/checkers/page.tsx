import './checkers.css';
import { BookOpen, PencilRuler, Swords } from 'lucide';
import { useState } from 'preact/hooks';
import { isPieceList } from '../../checkers/notation/piece-list.ts';
import { hasPdnTags, parseGame, startsWithFen } from '../../checkers/notation/position.ts';
import { START } from '../../checkers/pdn/cursor.ts';
import { toPdnGame } from '../../checkers/pdn/tree.ts';
import { opponent } from '../../checkers/rules/position.ts';
import { InputError, locate } from '../../core/errors.ts';
import { listed } from '../../core/words.ts';
import { Tabs } from '../controls/choices.tsx';
import { readFileText } from '../shared/files.ts';
import type { LinkFields } from '../shared/formats.ts';
import { GamePage } from '../shared/game-page.tsx';
import { useLink } from '../shared/use-kept-work.ts';
import { type Desk, MODE_NAMES, type Mode, type ModeName } from './mode.ts';
import { usePlayMode } from './play/mode.tsx';
import { Editor } from './set-up/editor.ts';
import { useSetUpMode } from './set-up/mode.tsx';
import { LINK_VERSION } from './stored.ts';
import { useStudyMode } from './study/mode.tsx';
import { Study } from './study/study.ts';
import { useSettings } from './use-settings.ts';

const TABS = [
  { value: 'play', label: 'Play', icon: Swords },
  { value: 'set-up', label: 'Set up', icon: PencilRuler },
  { value: 'study', label: 'Study', icon: BookOpen },
] as const;

export function Page() {
  const { settings, change, isReady: hasSettings } = useSettings();
  const [editor] = useState(() => new Editor());
  const [study] = useState(() => new Study());

  const deskFor = (name: ModeName): Desk => ({
    isShown: settings.mode === name,
    look: { bottom: settings.bottom, numbers: settings.numbers },
    flip: () => change({ bottom: opponent(settings.bottom) }),
    setNumbers: (numbers) => change({ numbers }),
    linkTo: (fields) => linkTo({ mode: name, ...fields }),
    play(game) {
      playMode.offer(game);
      change({ mode: 'play' });
    },
    setUp(setup) {
      editor.change(setup);
      change({ mode: 'set-up' });
    },
    study(game, cursor, { annotate, bottom = settings.bottom } = {}) {
      study.add([game], cursor);
      change({ mode: 'study', bottom });
      if (annotate) studyMode.annotate();
    },
  });

  const playMode = usePlayMode(deskFor('play'));
  const setUpMode = useSetUpMode(editor, deskFor('set-up'));
  const studyMode = useStudyMode(study, deskFor('study'), {
    isOn: settings.engine,
    onToggle: (engine) => change({ engine }),
  });
  const modes: Record<ModeName, Mode> = { play: playMode, 'set-up': setUpMode, study: studyMode };
  const isReady = hasSettings && Object.values(modes).every((mode) => mode.isReady);

  async function openLink(fields: LinkFields): Promise<void> {
    const mode = MODE_NAMES.find((name) => name === fields.mode);
    if (!mode) throw new InputError(`Its "mode" must be ${listed(MODE_NAMES, 'or')}.`);
    await modes[mode].openLink(fields);
    change({ mode });
  }

  const linkTo = useLink(isReady, { version: LINK_VERSION, open: openLink });

  /** A position goes to Set up, and anything with moves to Study. */
  async function openFile(file: File): Promise<void> {
    const text = await readFileText(file);
    const isPieces = !hasPdnTags(text) && isPieceList(text);
    try {
      const game = !isPieces && startsWithFen(text) ? parseGame(text, { variant: editor.setup.variant }) : undefined;
      const isPosition = isPieces || game?.moves.length === 0;
      if (isPosition) editor.read(text);
      else if (game) study.add([toPdnGame(game)], START);
      else if (!(await studyMode.openFile(file.name, text))) return;
      change({ mode: isPosition ? 'set-up' : 'study' });
    } catch (error) {
      throw locate(error, { file: file.name });
    }
  }

  // A long file takes a moment to list again, and only Study has to wait for it.
  const mode = modes[settings.mode];
  if (!hasSettings || !mode.isReady) return <p class="loading">Opening your saved work…</p>;
  return (
    <GamePage
      title="Checkers"
      {...mode.page}
      job={studyMode.page.job}
      opening={{
        accept: '.pdn,.pgn,.fen,.txt,.json',
        what: 'a PDN file, a FEN or a piece list',
        onFiles: ([file]) => openFile(file),
      }}
    >
      <Tabs label="Mode" options={TABS} value={settings.mode} onChange={(name) => change({ mode: name })}>
        {mode.controls}
      </Tabs>
    </GamePage>
  );
}
