import { boardSide, centreOfCell, FRAME, turned, type View } from '../../../checkers/diagram/view.ts';
import { textBoardName } from '../../../checkers/notation/setup.ts';
import { rulesOf } from '../../../checkers/rules/variants.ts';
import { lettering } from '../../../drawing/lettering.ts';
import { PALETTE } from '../../../drawing/palette.ts';
import { element } from '../../../drawing/svg.ts';
import { Layer } from '../board/art.tsx';

const STYLE = { size: 17, colour: PALETTE.maple };
const INSET = FRAME / 2 - 2;

/** A piece list's letters and rows on the frame, since they do not run the way that one would guess. */
export function CellNames({ view }: { view: View }) {
  const names = Array.from({ length: rulesOf(view).size }, (_, index) => {
    const cell = { column: index, row: index };
    const [letter, row] = textBoardName(view, turned(view, cell));
    const { x, y } = centreOfCell(cell);
    return [lettering(letter, { ...STYLE, x, y: INSET }), lettering(row, { ...STYLE, x: boardSide(view) - INSET, y })];
  });
  return <Layer view={view} xml={element('g', {}, names.flat()).xml} />;
}
