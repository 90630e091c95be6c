// What the user has chosen on the page, and what they can do with it. Every change to the map is a line of play.
import { useMemo, useState } from 'preact/hooks';
import { shownRotation } from '../../tiles/diagram/painter.ts';
import { type Feature, isPlaced, type Layout, type PlayState, type Point, type Rotation } from '../../tiles/index.ts';
import type { MapGame } from '../../tiles/play/map-game.ts';
import { cellName } from '../../tiles/rules/names.ts';
import { announce } from '../common/notices.ts';
import { type Area, areaName, contains, contentsOf, isOnMap, isSameCell, onlyCell } from './area.ts';
import type { Art } from './art/art.ts';
import { asWord, describeArea, describeFits, pathsLine } from './describe.ts';
import type { TilesPlay } from './use-map.ts';
import { FeatureMap } from './view/outline.ts';
import { Viewport } from './view/viewport.ts';

export type Tool = 'move' | 'select' | 'erase' | 'cut';

/** What is shown off: a feature, or the cells of a fault. */
export type Spotlight = Feature | { readonly kind?: never; readonly cells: readonly Point[] };

/** A path whose cells are being picked. */
export interface Draft {
  readonly label: string;
  readonly from?: Point;
}

export type Editor = ReturnType<typeof useEditor>;

function survey({ layout, pinned }: PlayState, area?: Area) {
  const contents = area ? contentsOf(layout, area) : [];
  const tiles = contents.filter(isPlaced).length;
  const pins = area ? pinned.filter((cell) => contains(area, cell)).length : 0;
  return { tiles, isPinned: tiles > 0 && pins === tiles, isHole: contents.every((cell) => cell === null) };
}

export function useEditor(game: MapGame, play: TilesPlay, art: Art) {
  const { state } = play;
  const { layout, held, pinned } = state;
  const [viewport] = useState(() => new Viewport());
  const [hasGrid, setGrid] = useState(false);
  const [tool, setTool] = useState<Tool>('move');
  // A selection ends when the map changes its set or its size, and a spotlight when it changes at all.
  const sheet = useMemo(() => ({}), [layout.set, layout.width, layout.height]);
  const [chosen, setChosen] = useState<{ area?: Area; on: object }>();
  const selection = chosen?.on === sheet ? chosen.area : undefined;
  const select = (area?: Area) => setChosen({ area, on: sheet });
  const featureMap = useMemo(() => new FeatureMap(layout, art.painter), [layout, art]);
  const [lit, setLit] = useState<{ spotlight?: Spotlight; on: Layout }>();
  const [drafted, setDrafted] = useState<{ draft?: Draft; on: object }>();
  const draft = drafted?.on === sheet && !held ? drafted.draft : undefined;
  const setDraft = (next?: Draft) => setDrafted({ draft: next, on: sheet });

  const selected = useMemo(() => survey(state, selection), [layout, pinned, selection]);

  /** The game says little of a change that went well, so a screen reader is told what is there now. */
  async function change(line: string, area: Area): Promise<void> {
    await play.enter(line);
    if (area.every((cell) => isOnMap(game.state.layout, cell))) announce(describeArea(game.state, area));
  }

  const onSelection = (command: string) => () => selection && change(`${command} ${areaName(selection)}`, selection);
  const putBack = () => held && play.enter('hold none', { quiet: true });

  /** How the tile in hand may lie in an empty cell. */
  const rotationsAt = (cell: Point) => state.fits.find((fit) => isSameCell(fit.cell, cell))?.rotations ?? [];

  /** How it would lie there: as it is held if that fits, or else at the next rotation that does. */
  function rotationAt(cell: Point): Rotation {
    const meant = held ? shownRotation(held) : 0;
    const rotations = rotationsAt(cell);
    return rotations.find((rotation) => rotation >= meant) ?? rotations[0] ?? meant;
  }

  async function place(cell: Point, keepsHold = false): Promise<void> {
    if (!held) return;
    if (layout.set.sample) return void brush([cell]);
    const turn = layout.cells[cell[1]][cell[0]] === '?' ? `@${rotationAt(cell)}` : '';
    const placing = change(`place ${turn && `${asWord(held.tile)}${turn} `}${cellName(cell)}`, [cell, cell]);
    if (!keepsHold) select([cell, cell]);
    await Promise.all([placing, keepsHold || putBack()]);
  }

  /** A tile from the tray goes into the selected cell if that is empty, and otherwise into the hand. */
  async function pick(tile: string): Promise<unknown> {
    const cell = onlyCell(selection);
    if (tile === held?.tile) return layout.set.sample ? putBack() : turn();
    if (cell && !held && layout.cells[cell[1]][cell[0]] === '?')
      return change(`place ${asWord(tile)} ${cellName(cell)}`, [cell, cell]);
    return hold(tile);
  }

  /** The game's answer lists the cells that the tile fits, which the map shows better. */
  async function hold(tile: string): Promise<void> {
    select(undefined);
    setTool('move');
    setDraft(undefined);
    await play.enter(`hold ${asWord(tile)}`, { quiet: true });
    announce(`${tile} is in your hand: ${describeFits(game.state)}.`);
  }

  /** The tile in hand, on to its next way of fitting the cell that it is over; or else the tile in that cell. */
  function turn(over = onlyCell(selection)): unknown {
    if (layout.set.sample) return undefined;
    if (!held)
      return over && isPlaced(layout.cells[over[1]][over[0]]) && change(`rotate ${cellName(over)}`, [over, over]);
    const rotations = over ? rotationsAt(over) : [];
    if (!over || rotations.length < 2) return play.enter('rotate');
    const next = rotations[(rotations.indexOf(rotationAt(over)) + 1) % rotations.length];
    return play.enter(`rotate ${(next - shownRotation(held) + 360) % 360}`);
  }

  /** Paints with a sample's word if one is in hand, or else erases or cuts. A cut that starts in a hole mends holes instead. */
  function brush(cells: readonly Point[]): unknown {
    const [x, y] = cells[0];
    const cutting = layout.cells[y][x] === null ? 'unhole' : 'hole';
    const command = held ? `paint ${asWord(held.tile)}` : tool === 'erase' ? 'remove' : cutting;
    return play.enter([command, ...new Set(cells.map(cellName))].join(' '));
  }

  /** With no label it gives up the path that was begun. */
  function beginPath(label?: string): void {
    setDraft(label === undefined ? undefined : { label });
    if (label === undefined) return;
    select(undefined);
    setTool('move');
    void putBack();
    announce('Pick the cell where the path starts, and then the one where it ends.');
  }

  /** The first cell is the path's start, unless it is picked again, and the second its end. */
  function pickEnd({ label, from }: Draft, cell: Point): void {
    if (layout.cells[cell[1]][cell[0]] === null) return;
    if (!from || isSameCell(from, cell)) {
      setDraft({ label, from: from ? undefined : cell });
      announce(from ? 'Pick the start again.' : `It starts at ${cellName(cell)}. Pick its end.`);
      return;
    }
    setDraft(undefined);
    void play.enter(pathsLine([...(layout.rules.paths ?? []), { label, from, to: cell }]));
  }

  return {
    game,
    play,
    state,
    art,
    viewport,
    featureMap,
    hasGrid,
    setGrid,
    tool,
    selection,
    selected,
    spotlight: lit?.on === layout ? lit.spotlight : undefined,
    showOff: (spotlight?: Spotlight, on = layout) => setLit(spotlight && { spotlight, on }),
    select,
    toggleCell: (cell: Point) => select(isSameCell(onlyCell(selection), cell) ? undefined : [cell, cell]),
    letGo(): void {
      setDraft(undefined);
      select(undefined);
      void putBack();
    },
    takeTool(next: Tool): void {
      setTool(next);
      setDraft(undefined);
      if (next === 'erase' || next === 'cut') select(undefined);
      void putBack();
    },
    draft,
    beginPath,
    pickEnd,
    rotationsAt,
    rotationAt,
    pick,
    hold,
    place,
    putBack,
    turn,
    brush,
    pin: onSelection(selected.isPinned ? 'unpin' : 'pin'),
    remove: onSelection('remove'),
    cut: onSelection(selected.isHole ? 'unhole' : 'hole'),
    refill: onSelection('refill'),
  };
}
