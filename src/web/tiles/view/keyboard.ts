// What the keys do while the map has the focus. The selection is their cursor.

import type { Feature, Point } from '../../../tiles/index.ts';
import { middleOf } from '../../../tiles/rules/create-layout.ts';
import { isBesideTile } from '../../../tiles/rules/fits.ts';
import { announce } from '../../common/notices.ts';
import { type Area, isOnMap, isSameCell } from '../area.ts';
import { describeArea, describeFeature } from '../describe.ts';
import type { Editor } from '../use-editor.ts';

export const STEPS: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

function moveTo({ select, showOff, viewport, state }: Editor, area: Area): void {
  select(area);
  showOff(undefined);
  viewport.focus(area[1]);
  announce(describeArea(state, area));
}

/** Goes to the next cell that the tile in hand fits, beside a tile if there are any such. */
export function goToNextFit(editor: Editor): void {
  const { fits, layout } = editor.state;
  const all = fits.map(({ cell }) => cell);
  const beside = all.filter((cell) => isBesideTile(layout, cell));
  const cells = beside.length > 0 ? beside : all;
  const next = cells[(cells.findIndex((cell) => isSameCell(cell, editor.selection?.[1])) + 1) % cells.length];
  if (next) moveTo(editor, [next, next]);
}

function showNextFeature({ featureMap, spotlight, showOff }: Editor, cell: Point): void {
  const features = featureMap.inCell(cell);
  const feature = features[(features.indexOf(spotlight as Feature) + 1) % features.length];
  showOff(feature);
  announce(feature ? describeFeature(feature) : 'No city, road or monastery is here.');
}

export function obeyKey(editor: Editor, event: KeyboardEvent): void {
  const { selection, state } = editor;
  const step = STEPS[event.key];
  if ((!step && event.key !== 'Enter' && event.key !== ' ') || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (!selection) {
    const middle = middleOf(state.layout);
    moveTo(editor, [middle, middle]);
    return;
  }
  const [anchor, cursor] = selection;
  if (step) {
    const moved: Point = [cursor[0] + step[0], cursor[1] + step[1]];
    const next = isOnMap(state.layout, moved) ? moved : cursor;
    moveTo(editor, [event.shiftKey ? anchor : next, next]);
  } else if (editor.draft) editor.pickEnd(editor.draft, cursor);
  else if (state.held) void editor.place(cursor, event.shiftKey);
  else showNextFeature(editor, cursor);
}
