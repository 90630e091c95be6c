// The page's three kinds of thing in My work: games in play, positions, and studies.
import {
  formatPdn,
  PlayGame,
  type PlayOptions,
  type Setup,
  startGame,
  toPdnGame,
  toSetup,
  toSvg,
} from '../../checkers/index.ts';
import { positionAt, START } from '../../checkers/notation/pdn/tree.ts';
import { restoreMatch } from '../../checkers/play/match.ts';
import { rulesOf } from '../../checkers/rules/variants.ts';
import { parseSave } from '../common/formats.ts';
import { defineKind } from '../shell/my-work/kind.ts';
import { opponentSolver } from './play/opponent.ts';
import { Editor, hasPieceList, judge, pieceListOf, textBoardOf } from './set-up/editor.ts';
import { FILE_SAVE, MATCH_SAVE, readGame, restoreSetup, SETUP_SAVE, STUDY, STUDY_SAVE, storeSetup } from './stored.ts';
import { baseName, formatCollection, labelAt, NO_FILE, type PdnFile } from './study/collection.ts';
import { restoreFile, restoreWork, storeFile, storeWork } from './study/stored.ts';
import { Study } from './study/study.ts';

export const newMatch = (options: PlayOptions = {}): PlayGame => new PlayGame({ ...options, solver: opponentSolver });

export const MATCH = defineKind({
  game: 'checkers',
  kind: 'game',
  format: MATCH_SAVE,
  fresh: () => newMatch({ engine: 'white' }),
  store: (game) => ({ pdn: formatPdn(game.toPdn()), bottom: game.state.bottom, level: game.state.level }),
  restore(saved) {
    const pdn = readGame(saved.pdn);
    // Every save has a level, so only its players say whether the engine is one of them.
    return newMatch({ ...saved, pdn, engine: restoreMatch(pdn).engine ?? null });
  },
  edits: ({ state }) => [state.game, state.conceded, state.engine, state.level],
  view: ({ state }) => [state.bottom],
  name: ({ state }) =>
    state.engine ? `Against the ${state.level} engine` : `${rulesOf(state.position).title}, for two`,
  thumbnail: ({ state }) => toSvg(state.position, { bottom: state.bottom, numbers: false }),
  download: (game) => ({ extension: '.pdn', content: formatPdn(game.toPdn()) }),
  release1: 'checkers-play',
});

export function newEditor(setup: Setup): Editor {
  const editor = new Editor();
  editor.restore(setup);
  return editor;
}

/** PDN names the variant, as a FEN does not. A piece on a light cell has neither. */
function downloadSetup({ setup }: Editor) {
  const { position } = judge(setup);
  if (position) return { extension: '.pdn', content: formatPdn(toPdnGame(startGame(position))) };
  const extension = hasPieceList(setup) && /[WB]/.test(setup.cells) ? '-kings-as-men.txt' : '.txt';
  return { extension, content: `${hasPieceList(setup) ? pieceListOf(setup) : textBoardOf(setup)}\n` };
}

export const POSITION = defineKind({
  game: 'checkers',
  kind: 'position',
  format: SETUP_SAVE,
  fresh: () => new Editor(),
  store: ({ setup }) => storeSetup(setup),
  restore: (saved) => newEditor(restoreSetup(saved)),
  edits: ({ setup }) => [setup],
  name: ({ setup }) => `${rulesOf(setup).title} position`,
  thumbnail: ({ setup }) => toSvg(setup, { numbers: false }),
  download: downloadSetup,
  release1: 'checkers-set-up',
});

export function newStudy(file: PdnFile = NO_FILE): Study {
  const study = new Study();
  study.restore({ file, changed: new Map() }, 0, START);
  return study;
}

async function studyOf(file: PdnFile, work: Parameters<typeof restoreWork>[1]): Promise<Study> {
  const study = newStudy(file);
  await restoreWork(study, work);
  return study;
}

function nameStudy({ state: { collection } }: Study): string {
  if (collection.file.name) return baseName(collection);
  const { title } = labelAt(collection, 0);
  return title === 'Untitled game' ? 'Study' : title;
}

/** The move that is shown or, at the start, where the game ends: starts all look alike. */
function drawStudy({ state: { opened, cursor } }: Study): string {
  if (opened.status !== 'legal') return toSvg(new Editor().setup, { numbers: false });
  const place = String(cursor) === String(START) ? [opened.pdn.line.nodes.length] : cursor;
  return toSvg(toSetup(positionAt(opened.pdn, place)), { numbers: false });
}

export const GAMES = defineKind({
  game: 'checkers',
  kind: 'study',
  format: STUDY,
  fresh: () => newStudy(),
  store({ state }, attach) {
    const { text, ...file } = storeFile(state.collection.file);
    return { file: text ? { ...file, attachment: attach(text) } : undefined, work: storeWork(state) };
  },
  async restore({ file, work }, attachments, shown) {
    if (!file) return studyOf(NO_FILE, work);
    const { name, variant } = file;
    const text = attachments[file.attachment] ?? '';
    // Listing a long file again would take seconds.
    const listed = shown?.state.collection.file;
    const isListed = listed?.name === name && listed.inferred === variant && listed.text === text;
    return studyOf(isListed ? listed : await restoreFile({ name, text, variant }), work);
  },
  edits: ({ state }) => [state.collection],
  view: ({ state }) => [state.index, String(state.cursor)],
  name: nameStudy,
  thumbnail: drawStudy,
  download: ({ state }) => ({ extension: '.pdn', content: formatCollection(state.collection) }),
  release1: {
    'checkers-file': async (text) => newStudy(await restoreFile(parseSave(text, FILE_SAVE))),
    'checkers-study': (text, { state }) => studyOf(state.collection.file, parseSave(text, STUDY_SAVE)),
  },
});
