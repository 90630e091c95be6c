import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { describeTurn } from '../../../checkers/diagram/view.ts';
import {
  type AnnotateProgress,
  formatPdn,
  gameEnd,
  type PdnGame,
  parseMove,
  startGame,
  startPosition,
  toPdnGame,
} from '../../../checkers/index.ts';
import { exampleMoves } from '../../../checkers/notation/move.ts';
import { readEntry } from '../../../checkers/notation/pdn/pdn.ts';
import { type Cursor, gameAt, positionAt } from '../../../checkers/notation/pdn/tree.ts';
import { EMPTY } from '../../../checkers/rules/position.ts';
import { rulesOf } from '../../../checkers/rules/variants.ts';
import { InputError } from '../../../core/errors.ts';
import { capitalised, counted, withCommas } from '../../../core/phrases.ts';
import { download } from '../../common/files.ts';
import type { Help } from '../../common/help-dialog.tsx';
import { useLatest } from '../../common/use-latest.ts';
import { usePlay } from '../../common/use-play.ts';
import type { Progress } from '../../common/working.tsx';
import type { AddOptions } from '../../shell/my-work/open-work.ts';
import { useWork } from '../../shell/my-work/use-work.ts';
import { LookButtons } from '../board/board.tsx';
import { MoveBoard } from '../board/move-board.tsx';
import { BOARD_KEYS, type Mode, type ModeHost, shareDiagram, subtitleOf } from '../mode.ts';
import { describePlace, verdictOf } from '../moves/describe.ts';
import { Stepper } from '../moves/move-tree.tsx';
import { solver } from '../solver.ts';
import { GAMES, newStudy } from '../work.ts';
import { EngineView, EvaluationBar, judgeAnalysis, judgeEnd, useAnalysis } from './analysis.tsx';
import { baseName, type Collection, formatCollection, indexFile, type PdnFile } from './collection.ts';
import { createStudyConsole, introduce } from './commands.ts';
import { type DialogName, StudyControls } from './controls.tsx';
import { readGames, restoreLink, storeLink } from './stored.ts';
import type { Study } from './study.ts';
import './study.css';

interface StudyMode extends Mode<'study'> {
  /** False if the user stopped it. `earlier` is the file's text in another encoding, which gives way unless it was edited. */
  openFile(name: string, text: string, earlier?: string): Promise<boolean>;
  /** Adds games after those that are open, and shows the first. */
  add(games: readonly PdnGame[]): Promise<void>;
  /** Adds a study of one game to My work. */
  openGame(game: PdnGame, cursor?: Cursor, options?: AddOptions): Promise<void>;
  annotate(): void;
}

interface EngineSwitch {
  isOn: boolean;
  onToggle(isOn: boolean): void;
}

/** Stands in for a game that can't be read. */
const NO_GAME = toPdnGame(startGame({ ...startPosition(), board: startPosition().board.replace(/./g, EMPTY) }));

function describeProgress(progress: AnnotateProgress): Progress {
  if ('table' in progress) return { label: 'Working out the endgames', fraction: progress.fraction };
  return { label: 'Annotating…', fraction: progress.ply / progress.plies };
}

export function useStudyMode(host: ModeHost, engine: EngineSwitch): StudyMode {
  const { isReady, value: study, ...work } = useWork(GAMES, host.show);
  const latest = useLatest(study);
  const [progress, setProgress] = useState<Progress>();
  // A dialog belongs to the study on which it was opened, and is never shown on another.
  const [asked, setAsked] = useState<{ study: Study; name?: DialogName }>();
  const dialog = asked?.study === study ? asked.name : undefined;
  const setDialog = (name?: DialogName) => setAsked({ study: latest.current, name });
  const latestDialog = useLatest(dialog);
  const commands = useMemo(
    () =>
      createStudyConsole({
        study,
        solver,
        onProgress: (news) => setProgress(describeProgress(news)),
        isOpen: () => latest.current === study,
        isEditing: () => latestDialog.current !== undefined,
      }),
    [study],
  );
  const play = usePlay(commands, ['Open or drop a PDN file, or make moves on the board.']);
  const opening = useOpening();

  const { collection, index, opened, cursor } = study.state;
  const isReadable = opened.status === 'legal';
  const pdn = isReadable ? opened.pdn : NO_GAME;
  const game = useMemo(() => gameAt(pdn, cursor), [pdn, cursor.join()]);
  const end = useMemo(() => gameEnd(game), [game]);
  const position = positionAt(pdn, cursor);
  const lastMove = game.moves.at(-1);

  const isJudged = engine.isOn && isReadable;
  const thinking = useAnalysis(isJudged && !end && host.isShown && isReady && !play.isBusy ? game : undefined);
  const { analysis } = thinking;
  const judgement = engine.isOn && end ? judgeEnd(end) : analysis && judgeAnalysis(analysis, position.turn);

  function go(place: Cursor): void {
    study.go(place);
    play.print(describePlace(pdn, place));
  }

  function save(games: Collection): void {
    const name = `${baseName(games)}.pdn`;
    download(name, formatCollection(games));
    play.print(`Saved ${name}.`);
  }

  async function openFile(name: string, text: string, earlier?: string): Promise<boolean> {
    const file = await opening.read(name, text);
    if (!file) {
      play.print(`Stopped, so ${name} was not opened.`);
      return false;
    }
    const shown = latest.current.state.collection;
    if (shown.file.text === earlier && shown.changed.size === 0) latest.current.reread(file);
    else await work.add(newStudy(file), { source: true });
    play.print(describeFile(file), ...introduce(latest.current.state));
    setDialog(file.entries.length > 1 ? 'games' : undefined);
    return true;
  }

  async function add(games: readonly PdnGame[]): Promise<void> {
    await work.whenReady;
    latest.current.add(games);
    const { index } = latest.current.state;
    if (index > 0) play.print(`Added after the open games, as game ${withCommas(index + 1)}.`);
  }

  function openGame(game: PdnGame, place?: Cursor, options?: AddOptions): Promise<void> {
    const next = newStudy();
    next.restore({ ...next.state.collection, changed: new Map([[0, game]]) }, 0, place ?? next.state.cursor);
    return work.add(next, { source: formatPdn(game), ...options });
  }

  const whyIdle = end && `${capitalised(end.reason)}.`;
  const enter = (moves: string[]) => play.enter(moves.join(' '), { echo: false });
  return {
    isReady,
    openFile,
    add,
    openGame,
    annotate: () => void play.enter('annotate'),
    openLink(fields) {
      const link = restoreLink(fields);
      return openGame(link.game, link.cursor);
    },
    controls: (
      <StudyControls
        {...{ study, play, host, dialog, setDialog }}
        engine={<EngineView {...engine} thinking={thinking} judgement={judgement} whyIdle={whyIdle} onPlay={enter} />}
        onGo={go}
        onPutAway={work.putAway}
        onSave={() => save(collection)}
        onPaste={async (text) => add(await readGames(text))}
      />
    ),
    page: {
      play,
      progress,
      job: opening.job,
      subtitle: [
        isReadable && subtitleOf(end ? verdictOf(end) : describeTurn(position.turn), position),
        collection.file.name,
      ]
        .filter(Boolean)
        .join(' · '),
      placeholder: `${exampleMoves(game.start)[0]}, next, find NAME, help`,
      board: (
        <MoveBoard
          position={position}
          look={host.look}
          lastMove={lastMove}
          arrows={analysis?.move ? [parseMove(position, analysis.move).path] : []}
          isOpen={isReadable}
          onMove={(move) => enter([move])}
          onRefusal={play.print}
        >
          {isJudged && <EvaluationBar judgement={judgement} bottom={host.look.bottom} />}
        </MoveBoard>
      ),
      underBoard: (
        <>
          <Stepper game={pdn} cursor={cursor} onGo={go} />
          <LookButtons look={host.look} onFlip={host.flip} onNumbers={host.setNumbers} />
        </>
      ),
      history: {
        canUndo: study.canUndo,
        canRedo: study.canRedo,
        undo: () => play.enter('undo'),
        redo: () => play.enter('redo'),
      },
      sharing: {
        name: `${baseName(collection)}-${index + 1}`,
        link: () => host.linkTo({ bottom: host.look.bottom, ...storeLink(study.state) }),
        ...shareDiagram(position, { ...host.look, lastMove }, [
          { label: 'PDN', extension: '.pdn', make: () => `${storeLink(study.state).pdn.trimEnd()}\n` },
        ]),
      },
      help: HELP,
    },
  };
}

const HELP: Help = {
  about: [
    'Open or drop a PDN file, and find a game by any word of its tags. A move of your own starts a variation.',
    'The engine names the side that is ahead, in men, and lists the best three moves, each with its score for the side that plays it. Endgame tables prove its verdict with up to four pieces, or five in English, though not in Frisian and Frysk. Annotate marks the mistakes of the whole game and adds the better lines.',
    'Save PDN writes every game. Those that you did not change stay as they were written.',
  ],
  keys: [
    ['← → Home End', 'Step through the moves'],
    ['↑ ↓', 'Go to another variation of this move'],
    ['G P N', 'List the games; the previous; the next'],
    ['E B', 'Turn the engine on or off; play its best move'],
    ['X', 'Show what the open games played here, or the moves again'],
    ['C Delete', 'Comment; delete from here'],
    ...BOARD_KEYS,
  ],
};

const GAMES_TO_JUDGE_BY = 50;

/** Any text splits into games of a sort. A wrong file has none with a tag or a legal move. */
function checkIsPdn({ name, entries }: PdnFile): void {
  const first = entries.slice(0, GAMES_TO_JUDGE_BY);
  if (entries.some(({ tags }) => Object.keys(tags).length > 0)) return;
  const results = first.map(readEntry);
  if (results.some((result) => result.status === 'legal' && result.pdn.line.nodes.length > 0)) return;
  const illegal = results.find((result) => result.status === 'illegal');
  if (illegal?.status === 'illegal') throw new InputError(illegal.reason, { file: name, ...illegal.place });
  throw new InputError('It holds no game. Open a PDN file, a FEN or a piece list.', { file: name });
}

function describeFile({ name, entries, inferred }: PdnFile): string {
  const variant = inferred ? ` It names no variant, and its moves fit ${rulesOf({ variant: inferred }).title}.` : '';
  return `${name} has ${counted(entries.length, 'game')}.${variant}`;
}

/** Reads files as a job that shows its progress and can be stopped. A later file stops an earlier one. */
function useOpening() {
  const [progress, setProgress] = useState<Progress>();
  const running = useRef<AbortController>(undefined);
  const stop = () => running.current?.abort();
  useEffect(() => stop, []);

  async function read(name: string, text: string): Promise<PdnFile | undefined> {
    stop();
    const controller = new AbortController();
    running.current = controller;
    try {
      const file = await indexFile(name, text, {
        signal: controller.signal,
        onProgress: (games, fraction) => setProgress({ label: `Reading: ${counted(games, 'game')}`, fraction }),
      });
      if (file) checkIsPdn(file);
      return file;
    } finally {
      if (running.current === controller) setProgress(undefined);
    }
  }

  return { read, job: progress && { ...progress, stop } };
}
