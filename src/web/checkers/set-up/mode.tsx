import './set-up.css';
import { RotateCcw, Trash2 } from 'lucide';
import { useState } from 'preact/hooks';
import { describeTurn } from '../../../checkers/diagram/view.ts';
import { formatFen, type Setup } from '../../../checkers/index.ts';
import { canRedo, canUndo } from '../../../core/history.ts';
import { MainActions } from '../../common/game-page.tsx';
import { asWarning } from '../../common/notices.ts';
import { usePlay } from '../../common/use-play.ts';
import { useShortcuts } from '../../common/use-shortcuts.ts';
import { Button } from '../../controls/button.tsx';
import { useWork } from '../../shell/my-work/use-work.ts';
import { LookButtons } from '../board/board.tsx';
import { BOARD_KEYS, type Mode, type ModeHost, shareDiagram, subtitleOf } from '../mode.ts';
import { restoreSetup, storeSetup } from '../stored.ts';
import { newEditor, POSITION } from '../work.ts';
import { SetUpControls } from './controls.tsx';
import { BRUSHES, EditBoard, Palette } from './edit-board.tsx';
import { hasPieceList, judge, pieceListLoss, pieceListOf, readSetup, summarise, textBoardOf } from './editor.ts';

const ABOUT = [
  'Choose a piece under the board and click cells to put it down; click it again to take it up. Drag a piece to move it, or off the board to remove it.',
  'Or type a FEN, moves, or a piece list such as "WHITE B2" "BLACK A3". A piece on a light cell is drawn, but then the position has no FEN and cannot be played.',
  'The text board has A1 dark at its top left, so it is the mirror image of a standard diagram: its A1 is square 4. It has no kings.',
];

interface SetUpMode extends Mode<'set-up'> {
  setup: Setup;
  add(setup: Setup): Promise<void>;
  /** Adds a position in any notation, or throws and changes nothing. */
  open(text: string, name?: string): Promise<void>;
}

export function useSetUpMode(host: ModeHost): SetUpMode {
  const { isReady, value: editor, add } = useWork(POSITION, host.show);
  const play = usePlay(editor, ['Place pieces on the board, or type a FEN or a piece list.']);
  const [brush, setBrush] = useState(BRUSHES[0]);
  const { setup } = editor;
  useShortcuts(host.isShown ? Object.fromEntries(BRUSHES.map((letter, at) => [at + 1, () => setBrush(letter)])) : {});

  const { position, obstacle } = judge(setup);
  const loss = pieceListLoss(setup);
  const formats = [
    { label: 'Text board', extension: '.txt', make: () => `${textBoardOf(setup)}\n` },
    position && { label: 'FEN', extension: '.fen', make: () => `${formatFen(position)}\n` },
    hasPieceList(setup) && { label: 'Piece list', extension: '-pieces.txt', make: () => `${pieceListOf(setup)}\n` },
  ].flatMap((format) => format || []);
  const diagram = shareDiagram(position ?? setup, host.look, formats);

  return {
    isReady,
    setup,
    add: (next) => add(newEditor(next), { source: true }),
    async open(text, name) {
      const reading = readSetup(text, setup);
      await add(newEditor(reading.setup), { name, source: true });
      play.print(...reading.warnings.map(asWarning), summarise(reading.setup));
    },
    openLink: (fields, source) => add(newEditor(restoreSetup(fields)), { source }),
    controls: <SetUpControls editor={editor} host={host} svg={diagram.svg} />,
    page: {
      play,
      subtitle: subtitleOf(describeTurn(setup.turn), setup),
      remark: obstacle,
      placeholder: 'WHITE B2, BLACK A3',
      board: <EditBoard setup={setup} look={host.look} brush={brush} onChange={(next) => editor.change(next)} />,
      underBoard: (
        <>
          <Palette brush={brush} onChange={setBrush} />
          <MainActions>
            <div class="row">
              <Button icon={Trash2} onClick={() => play.enter('clear')}>
                Clear
              </Button>
              <Button icon={RotateCcw} onClick={() => play.enter('start')}>
                Start
              </Button>
            </div>
          </MainActions>
          <LookButtons look={host.look} onFlip={host.flip} onNumbers={host.setNumbers} />
        </>
      ),
      history: {
        canUndo: canUndo(editor.state),
        canRedo: canRedo(editor.state),
        undo: () => play.enter('undo'),
        redo: () => play.enter('redo'),
      },
      sharing: {
        name: 'position',
        link: () => host.linkTo({ bottom: host.look.bottom, ...storeSetup(setup) }),
        settings: loss && <p class="faint">{loss}</p>,
        ...diagram,
      },
      help: { about: ABOUT, keys: [['1 2 3 4 5', 'Choose a piece, or the eraser'], ...BOARD_KEYS] },
    },
  };
}
