import './study.css';
import { useMemo, useState } from 'preact/hooks';
import { describeTurn } from '../../../checkers/diagram/view.ts';
import {
  type AnnotateProgress,
  gameEnd,
  type PdnGame,
  parseMove,
  startGame,
  startPosition,
  toPdnGame,
} from '../../../checkers/index.ts';
import { type Cursor, gameAt, positionAt } from '../../../checkers/notation/pdn/tree.ts';
import { EMPTY } from '../../../checkers/rules/position.ts';
import { capitalised, withCommas } from '../../../core/words.ts';
import { download } from '../../common/files.ts';
import { notify } from '../../common/notices.ts';
import { usePlay } from '../../common/use-play.ts';
import type { Progress } from '../../common/working.tsx';
import { LookButtons } from '../board/look-buttons.tsx';
import { MoveBoard } from '../board/move-board.tsx';
import type { Desk, Mode } from '../mode.ts';
import { Stepper } from '../moves/stepper.tsx';
import { describePlace, verdictOf } from '../moves/words.ts';
import { subtitleOf } from '../options.ts';
import { shareDiagram } from '../sharing.ts';
import { solver } from '../solver.ts';
import { useWhen } from '../use-when.ts';
import { baseName, type Collection, formatCollection } from './collection.ts';
import { createStudyConsole, introduce } from './commands.ts';
import { type DialogName, StudyControls } from './controls.tsx';
import { EngineView, EvaluationBar } from './engine-view.tsx';
import { HELP } from './help.ts';
import { judgeAnalysis, judgeEnd } from './judgement.ts';
import { readGames, restoreLink, storeLink } from './stored.ts';
import type { Study } from './study.ts';
import { useAnalysis } from './use-analysis.ts';
import { describeFile, useOpening } from './use-opening.ts';
import { useSavedStudy } from './use-saved-study.ts';

interface StudyMode extends Mode<'study'> {
  /** False if the user stopped it. */
  openFile(name: string, text: string): Promise<boolean>;
  /** Adds games after those that are open, and shows the first. */
  add(games: readonly PdnGame[], cursor?: Cursor): Promise<void>;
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

export function useStudyMode(study: Study, desk: Desk, engine: EngineSwitch): StudyMode {
  const [progress, setProgress] = useState<Progress>();
  const [dialog, setDialog] = useState<DialogName>();
  const [commands] = useState(() => createStudyConsole(study, solver, (news) => setProgress(describeProgress(news))));
  const play = usePlay(commands, ['Open or drop a PDN file, or make moves on the board.']);
  const isReady = useSavedStudy(study);
  // Saved work that came later would replace whatever had been opened meanwhile.
  const whenReady = useWhen(isReady);
  const opening = useOpening();

  const { collection, index, opened, cursor } = study.state;
  const isReadable = opened.status === 'legal';
  const pdn = isReadable ? opened.pdn : NO_GAME;
  const game = useMemo(() => gameAt(pdn, cursor), [pdn, cursor.join()]);
  const end = useMemo(() => gameEnd(game), [game]);
  const position = positionAt(pdn, cursor);
  const lastMove = game.moves.at(-1);

  const isEnglish = position.variant === 'english';
  const isJudged = engine.isOn && isEnglish && isReadable;
  const thinking = useAnalysis(isJudged && !end && desk.isShown && isReady && !play.isBusy ? game : undefined);
  const { analysis } = thinking;
  const judgement = engine.isOn && end ? judgeEnd(end) : analysis && judgeAnalysis(analysis, position.turn);

  function go(place: Cursor): void {
    study.go(place);
    play.print(describePlace(pdn, place));
  }

  function step(way: 'undo' | 'redo'): void {
    play.stop();
    void play.enter(way);
  }

  function save(games: Collection): void {
    const name = `${baseName(games)}.pdn`;
    download(name, formatCollection(games));
    play.print(`Saved ${name}.`);
  }

  async function openFile(name: string, text: string): Promise<boolean> {
    const [file] = await Promise.all([opening.read(name, text), whenReady]);
    if (!file) {
      play.print(`Stopped, so ${name} was not opened.`);
      return false;
    }
    const replaced = study.state.collection;
    if (replaced.changed.size > 0) {
      notify('The games that you had changed are closed. Undo brings them back.', {
        action: { label: 'Save them', run: () => save(replaced) },
      });
    }
    play.stop();
    study.open(file);
    play.print(describeFile(file), ...introduce(study.state));
    setDialog(file.entries.length > 1 ? 'games' : undefined);
    return true;
  }

  async function add(games: readonly PdnGame[], place?: Cursor): Promise<void> {
    await whenReady;
    play.stop();
    study.add(games, place);
    if (study.state.index > 0) play.print(`Added after the open games, as game ${withCommas(study.state.index + 1)}.`);
  }

  const excuse = end
    ? `${capitalised(end.reason)}.`
    : isEnglish
      ? undefined
      : 'The engine knows English checkers only.';
  const enter = (moves: string[]) => play.enter(moves.join(' '), { echo: false });
  return {
    isReady,
    openFile,
    add,
    annotate: () => void play.enter('annotate'),
    openLink(fields) {
      const link = restoreLink(fields);
      return add([link.game], link.cursor);
    },
    controls: (
      <StudyControls
        {...{ study, play, desk, dialog, setDialog }}
        engine={<EngineView {...engine} thinking={thinking} judgement={judgement} excuse={excuse} onPlay={enter} />}
        onGo={go}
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
      placeholder: '11-15, next, find NAME, help',
      board: (
        <MoveBoard
          position={position}
          look={desk.look}
          lastMove={lastMove}
          arrows={analysis?.move ? [parseMove(position, analysis.move).path] : []}
          isOpen={isReadable && !play.isBusy}
          onMove={(move) => enter([move])}
          onRefusal={play.print}
        >
          {isJudged && <EvaluationBar judgement={judgement} bottom={desk.look.bottom} />}
        </MoveBoard>
      ),
      underBoard: (
        <>
          <Stepper game={pdn} cursor={cursor} onGo={go} />
          <LookButtons look={desk.look} onFlip={desk.flip} onNumbers={desk.setNumbers} />
        </>
      ),
      history: { canUndo: study.canUndo, canRedo: study.canRedo, undo: () => step('undo'), redo: () => step('redo') },
      sharing: {
        name: `${baseName(collection)}-${index + 1}`,
        link: () => desk.linkTo(storeLink(study.state)),
        ...shareDiagram(position, { ...desk.look, lastMove }, [
          { label: 'PDN', extension: '.pdn', make: () => `${storeLink(study.state).pdn.trimEnd()}\n` },
        ]),
      },
      help: HELP,
    },
  };
}
