// The table: its tiles and meeples, the places for the tile in hand, and what the pointer does there.
import { Maximize, ZoomIn, ZoomOut } from 'lucide';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { GRID, meeplePoint, phaseOf, surveyOf } from '../../carcassonne/diagram/spots.ts';
import { sceneOfTable } from '../../carcassonne/diagram/svg.ts';
import type { Cell, Feature, LaidTile, Meeple, Placing, Scoring } from '../../carcassonne/index.ts';
import { cellName } from '../../carcassonne/notation/report.ts';
import { Table } from '../../carcassonne/rules/features.ts';
import { counted } from '../../core/phrases.ts';
import { distance, type Spot } from '../../drawing/geometry.ts';
import { TILE } from '../../tiles/diagram/canvas.ts';
import { useLatest } from '../common/use-latest.ts';
import { useShortcuts } from '../common/use-shortcuts.ts';
import { IconButton } from '../controls/button.tsx';
import { onMap } from '../tiles/view/camera.ts';
import { type Gestures, watchGestures } from '../tiles/view/gestures.ts';
import { colourOf, Figure, Light, TileArt } from './pieces.tsx';
import { useCamera } from './use-camera.ts';
import { type Count, type Moment, MS_A_SCORING } from './use-count.ts';
import { isAt, type TurnDraft } from './use-turn.ts';

/** What is pointed at: a feature, or an empty cell beside a tile. */
export interface Pointed {
  feature?: Feature;
  hole?: Cell;
}

interface TableViewProps {
  moment: Moment;
  /** With the tile that is being tried on it. */
  table: Table;
  turn: TurnDraft;
  count: Count;
  /** The turn that a review would have taken. */
  better?: Placing;
  lit?: Feature;
  hole?: Cell;
  deal: unknown;
  onPoint(pointed: Pointed): void;
}

/** How near a tap must be to a spot, in the art's units. */
const REACH = 21;
const ZOOM_STEP = 1.5;
/** On smaller tiles the meeples are drawn too large for them, to stay in sight. */
const CLEAR_CELL = 72;
const MOST_BULK = 1.9;

const placed = ({ x, y }: Cell) => ({ left: `${x * TILE}px`, top: `${y * TILE}px` });

/** Sends a feature's points from a place on the screen to each owner's score. */
function sendPoints({ owners, points }: Scoring, from: Spot): () => void {
  const tokens = owners.map((player) => {
    const token = Object.assign(document.createElement('div'), { className: 'carc-points', ariaHidden: 'true' });
    const to = document.querySelector(`.carc-seat:nth-child(${player}) b`)?.getBoundingClientRect() ?? from;
    const at = ({ x, y }: Spot, scale: number) => ({ translate: `${x}px ${y}px`, scale });
    token.textContent = `+${points}`;
    token.style.borderColor = colourOf(player);
    document.body.append(token);
    const frames = [
      at(from, 0),
      { ...at(from, 1.15), offset: 0.15 },
      { ...at(from, 1), offset: 0.62, easing: 'ease-in' },
      at({ x: to.x + 10, y: to.y + 10 }, 0.5),
    ];
    token.animate(frames, { duration: MS_A_SCORING, fill: 'both' });
    return token;
  });
  return () => {
    for (const token of tokens) token.remove();
  };
}

export function TableView({ moment, table, turn, count, better, lit, hole, deal, onPoint }: TableViewProps) {
  const { position, log, end } = moment;
  const { draft, openings, spots } = turn;
  const surface = useRef<HTMLDivElement>(null);
  const [hovered, setHovered] = useState<Cell>();
  const open = useMemo(() => new Table(position).openCells(), [position]);
  const scene = useMemo(() => sceneOfTable(position.tiles), [position]);
  const tried = draft ?? better;
  const cells = end ? position.tiles : [...position.tiles, ...open];
  const view = useCamera(surface, { cells, newest: position.tiles[position.tiles.length - 1], focus: tried, deal });
  const { camera } = view;

  const pointOfMeeple = (meeple: Meeple) => meeplePoint(table.at(meeple) as LaidTile, meeple.spot);

  function locate(spot: Spot) {
    const { x, y } = onMap(camera, spot);
    const cell = { x: Math.floor(x), y: Math.floor(y) };
    const laid = table.at(cell);
    const square = Math.floor((y - cell.y) * GRID) * GRID + Math.floor((x - cell.x) * GRID);
    const away = (point: Spot) => distance(point, { x: x * TILE, y: y * TILE });
    const [near] = draft
      ? spots
          .filter((each) => away(meeplePoint(draft, each)) < REACH)
          .sort((one, other) => away(meeplePoint(draft, one)) - away(meeplePoint(draft, other)))
      : [];
    const meeple = position.meeples.find((each) => away(pointOfMeeple(each)) < REACH);
    const part = draft && near ? { ...draft, spot: near } : meeple;
    const index = laid ? surveyOf(laid).squares[square] : -1;
    const feature = part ? table.featureAt(part) : laid && index >= 0 ? table.featureOf(laid, index) : undefined;
    return {
      cell,
      near,
      opening: openings.find((opening) => isAt(opening, cell)),
      pointed: {
        feature: feature?.kind === 'field' && !position.farmers ? undefined : feature,
        hole: laid || end ? undefined : open.find((each) => isAt(each, cell)),
      },
    };
  }

  const gestures = useLatest<Gestures>({
    point(spot) {
      const found = spot && locate(spot);
      setHovered(found?.opening);
      onPoint(found?.pointed ?? {});
    },
    tap(spot) {
      const { cell, near, opening, pointed } = locate(spot);
      onPoint(near || opening ? {} : pointed);
      if (near) turn.stand(near === draft?.meeple ? undefined : near);
      else if (isAt(cell, draft)) turn.rotate();
      else if (opening) turn.propose(turn.laidAt(opening));
    },
    drag: () => undefined,
    rightClick: turn.rotate,
  });
  const latest = useLatest(view);
  useLayoutEffect(() => {
    const mover: Pick<typeof view, 'pan' | 'zoom'> = {
      pan: (...move) => latest.current.pan(...move),
      zoom: (...move) => latest.current.zoom(...move),
    };
    return watchGestures(surface.current as HTMLElement, mover, gestures);
  }, []);
  const zoomIn = () => view.zoom(ZOOM_STEP);
  const zoomOut = () => view.zoom(1 / ZOOM_STEP);
  useShortcuts({ '+': zoomIn, '=': zoomIn, '-': zoomOut, 0: view.fit });

  useEffect(() => {
    const [{ scoring }, box] = [count, surface.current?.getBoundingClientRect()];
    if (!scoring || !box) return undefined;
    const { x, y } = pointOfMeeple(scoring.meeples[0]);
    const within = (at: number, room: number) => Math.max(30, Math.min(room - 30, at));
    return sendPoints(scoring, {
      x: box.x + within(camera.x + (x / TILE) * camera.cell, box.width),
      y: box.y + within(camera.y + (y / TILE) * camera.cell - 36, box.height),
    });
  }, [count.done, count.scoring === undefined]);

  // A meeple goes home only once its points have been counted.
  const leaving = count.all.slice(count.done).flatMap(({ meeples }) => meeples);
  const meeples = new Map([...position.meeples, ...leaving].map((meeple) => [cellName(meeple), meeple]));
  const lastTurns = new Map(log.flatMap(({ player, move }) => ('x' in move ? [[player, move] as const] : [])));
  const opening = openings.find((each) => each === hovered && !isAt(each, draft));
  const ghost = opening && turn.laidAt(opening);
  const pixels = [64, 128].find((side) => side >= camera.cell * devicePixelRatio);
  const light = useMemo(() => lit && <Light key={cellName(lit.parts[0])} feature={lit} table={table} />, [lit, table]);
  const tiles = useMemo(
    () =>
      position.tiles.map((laid) => (
        <div key={cellName(laid)} class="carc-cell carc-tile" style={placed(laid)}>
          <TileArt {...laid} phase={phaseOf(laid)} pixels={pixels} overlays={scene(laid.x, laid.y).slice(1)} />
        </div>
      )),
    [scene, pixels],
  );

  return (
    <div class="carc-board">
      <div
        ref={surface}
        class="carc-table"
        role="img"
        aria-label={`The table, with ${counted(position.tiles.length, 'tile')}. The arrow keys try the places for the tile in hand.`}
        data-points={opening ? '' : undefined}
      >
        {view.isMeasured && (
          <div
            class="carc-world"
            data-eased={view.isEased || undefined}
            style={{
              transform: `translate(${camera.x}px, ${camera.y}px) scale(${camera.cell / TILE})`,
              '--pixel': `${TILE / camera.cell}px`,
              '--bulk': Math.max(1, Math.min(MOST_BULK, CLEAR_CELL / camera.cell)),
              '--mover': colourOf(position.player),
            }}
          >
            {openings.map((cell) => (
              <div key={cellName(cell)} class="carc-cell carc-opening" style={placed(cell)} />
            ))}
            {hole && !ghost && <div class="carc-cell carc-hole" style={placed(hole)} />}
            {tiles}
            {!end &&
              [...lastTurns].map(([player, cell]) => (
                <div key={player} class="carc-cell carc-last" style={{ ...placed(cell), color: colourOf(player) }} />
              ))}
            {ghost && (
              <div class="carc-cell carc-ghost" style={placed(ghost)}>
                <TileArt {...ghost} phase={phaseOf(ghost)} />
              </div>
            )}
            {tried && (
              <div key={`${cellName(tried)}@${tried.rotation}`} class="carc-cell carc-tried" style={placed(tried)}>
                <TileArt {...tried} phase={phaseOf(tried)} />
              </div>
            )}
            <svg class="carc-marks" aria-hidden="true">
              {light}
              {[...meeples].map(([key, meeple]) => (
                <Figure key={key} {...meeple} {...pointOfMeeple(meeple)} />
              ))}
              {tried?.meeple && (
                <Figure
                  key={tried.meeple}
                  player={position.player}
                  spot={tried.meeple}
                  {...meeplePoint(tried, tried.meeple)}
                />
              )}
              {draft &&
                spots.map((spot) => {
                  const { x, y } = meeplePoint(draft, spot);
                  return spot !== draft.meeple && <circle key={spot} class="carc-spot" cx={x} cy={y} r="9" />;
                })}
            </svg>
          </div>
        )}
      </div>
      <div class="carc-zoom" data-moved={view.isMoved || undefined}>
        <IconButton small kind="plain" icon={ZoomIn} label="Zoom in" onClick={zoomIn} />
        <IconButton small kind="plain" icon={ZoomOut} label="Zoom out" onClick={zoomOut} />
        <IconButton small kind="plain" icon={Maximize} label="Show the whole table" onClick={view.fit} />
      </div>
    </div>
  );
}
