import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { counted } from '../../core/phrases.ts';
import { shownRotation } from '../../tiles/diagram/painter.ts';
import { type Rotation, tilesThatFit } from '../../tiles/index.ts';
import { labelNamer } from '../../tiles/rules/names.ts';
import { useLatest } from '../common/use-latest.ts';
import { TextField } from '../controls/fields.tsx';
import { onlyCell } from './area.ts';
import type { Art } from './art/art.ts';
import { describeEdges } from './describe.ts';
import type { Editor } from './use-editor.ts';
import { goToNextFit } from './view/keyboard.ts';

const THUMBNAIL_PIXELS = 128;
const MOST_SHOWN = 180;
const MOST_WITHOUT_SEARCH = 60;

export function Thumbnail({ art, tile, rotation }: { art: Art; tile: string; rotation: Rotation }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const request = art.request({ tile, rotation }, THUMBNAIL_PIXELS);
    let pen = canvas.current?.getContext('2d');
    const draw = () => {
      pen?.clearRect(0, 0, THUMBNAIL_PIXELS, THUMBNAIL_PIXELS);
      if (pen) art.draw(pen, request, 0, 0, THUMBNAIL_PIXELS);
    };
    draw();
    if (!art.has(request)) void art.fetch(request).then(draw);
    return () => {
      pen = undefined;
    };
  }, [art, tile, rotation]);
  return <canvas ref={canvas} width={THUMBNAIL_PIXELS} height={THUMBNAIL_PIXELS} />;
}

/** The tray is one stop for the Tab key, and the arrow keys move within it. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const row = buttons.filter(({ offsetTop }) => offsetTop === buttons[0].offsetTop).length;
  const steps = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -row,
    ArrowDown: row,
    Home: -at,
    End: buttons.length - 1 - at,
  };
  const step = steps[event.key as keyof typeof steps];
  if (step === undefined) return;
  event.preventDefault();
  buttons[at + step]?.focus();
}

/** On a tile that fits the selected cell, if there is one. */
export function focusTray(): void {
  const find = (which: string) => document.querySelector<HTMLElement>(`.tray-tile${which}`);
  (
    find('[data-state="fits"]') ??
    find('[tabindex="0"]') ??
    document.querySelector<HTMLElement>('.tray input')
  )?.focus();
}

/** What is left in the box. When an empty cell is selected, the tiles that fit it stand out. */
export function Tray({ editor, isStrip }: { editor: Editor; isStrip?: boolean }) {
  const { state, art, selection } = editor;
  const { layout, left, held } = state;
  const latest = useLatest(editor);
  const tiles = useRef<HTMLDivElement>(null);
  const [search, setSearch] = useState('');
  const [focused, setFocused] = useState<string>();
  const cell = held ? undefined : onlyCell(selection);
  const target = cell && layout.cells[cell[1]][cell[0]] === '?' ? cell : undefined;
  const isSearchable = left.length > MOST_WITHOUT_SEARCH;

  const { entries, hidden } = useMemo(() => {
    const wanted = isSearchable ? search.trim().toLowerCase() : '';
    const fits = target && new Map(tilesThatFit(layout, target).map(({ tile, rotations }) => [tile, rotations]));
    const nameLabel = labelNamer(layout.set);
    const found = layout.set.tiles
      .map((tile, type) => ({ tile, count: left[type].count }))
      .filter(({ tile }) => [tile.name, ...tile.edges, ...(tile.tags ?? [])].join('\n').toLowerCase().includes(wanted))
      .map(({ tile, count }) => ({
        tile,
        count,
        rotations: fits && (fits.get(tile.name) ?? []),
      }));
    // Where not all are in sight, those that fit come first.
    if (isSearchable || isStrip)
      found.sort((first, second) => Number(!first.rotations?.length) - Number(!second.rotations?.length));
    const shown = found.slice(0, MOST_SHOWN).map(({ tile: { name }, ...entry }) => {
      return { ...entry, name, edges: describeEdges(layout.set, name, 0, nameLabel) };
    });
    return { entries: shown, hidden: found.length - shown.length };
  }, [layout, left, search, String(target)]);

  useEffect(() => {
    if (target) tiles.current?.scrollTo({ left: 0 });
  }, [String(target)]);

  async function pick(name: string, byKeyboard: boolean): Promise<void> {
    await editor.pick(name);
    if (!byKeyboard) return;
    editor.viewport.focus();
    // By then the page has been drawn with the tile in hand.
    requestAnimationFrame(() => goToNextFit(latest.current));
  }

  const tabStop = entries.find(({ name }) => name === focused) ?? entries[0];
  return (
    <div class="tray">
      {isSearchable && (
        <TextField label="Find a tile" placeholder="A name, tag or edge" value={search} onChange={setSearch} />
      )}
      <div ref={tiles} class="tray-tiles" role="toolbar" aria-label="Tiles in the box" onKeyDown={moveFocus}>
        {entries.map(({ name, count, edges, rotations }) => {
          const isLeft = (count ?? 1) > 0;
          const fit = rotations && (rotations.length > 0 ? 'fits' : 'does not fit');
          const stock = count === null ? 'unlimited' : count < 0 ? `${-count} too many` : `${count} left`;
          return (
            <button
              key={name}
              type="button"
              class="tray-tile"
              title={`${name}: ${edges}`}
              aria-label={[name, stock, fit].filter(Boolean).join(', ')}
              aria-pressed={name === held?.tile}
              data-state={fit ?? (isLeft ? undefined : 'out')}
              tabIndex={name === tabStop.name ? 0 : -1}
              draggable
              onFocus={() => setFocused(name)}
              onClick={(event) => pick(name, event.detail === 0)}
              onDragStart={(event) => {
                event.dataTransfer?.setData('text/plain', name);
                if (name !== held?.tile) void editor.hold(name);
              }}
            >
              <Thumbnail
                art={art}
                tile={name}
                rotation={name === held?.tile ? shownRotation(held) : (rotations?.[0] ?? 0)}
              />
              {count !== null && <span data-count={count} />}
            </button>
          );
        })}
      </div>
      {entries.length === 0 && <p class="faint">No tile has that name, tag or edge.</p>}
      {hidden > 0 && <p class="faint">Search to see the other {counted(hidden, 'tile')}.</p>}
    </div>
  );
}
