// The map behind the page: its game, its pictures, and how they are saved and linked to.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { createWorkerSolver } from '../../browser/index.ts';
import {
  type Layout,
  PlayGame,
  type PlayState,
  type Point,
  readPicture,
  type TiledMap,
  type TileSet,
} from '../../tiles/index.ts';
import { needsAtlas } from '../../tiles/notation/tiled/write-map.ts';
import { route } from '../common/route.ts';
import { useLink, useSavedWork } from '../common/use-kept-work.ts';
import { type Play, usePlay } from '../common/use-play.ts';
import { Art } from './art/art.ts';
import { bytesOfUrl, type Library } from './art/pictures.ts';
import { formatMap, LINK, MAP_SAVE, PICTURES_SAVE, parseMap } from './stored.ts';

export type TilesPlay = Play<PlayState>;
export type TileMap = ReturnType<typeof useMap>;

const GREETING = ['Lay tiles by hand, and let the solver fill the rest.'];

const solver = createWorkerSolver('tiles');

/** The Tiled map that each set was read with. It goes with the set, and so comes back with Undo. */
const tiledMaps = new WeakMap<TileSet, TiledMap>();

function useSavedPictures(used: Library, setLibrary: (library: Library) => void, opened: Library): boolean {
  return useSavedWork({
    name: 'tiles-pictures',
    format: PICTURES_SAVE,
    changes: [opened, used.size],
    save: () => [...used].map(([file, { url }]) => ({ file, url })),
    restore(saved) {
      setLibrary(new Map(saved.map(({ file, url }) => [file, readPicture(bytesOfUrl(url), file)])));
    },
  });
}

export function useMap() {
  const [game, setGame] = useState(() => new PlayGame({ solver }));
  const [library, setLibrary] = useState<Library>(new Map());
  const isFirstVisit = useRef(!route.value.query);
  const play = usePlay(game, GREETING);
  const { layout, pinned } = play.state;
  const tiledMap = tiledMaps.get(layout.set);
  const art = useMemo(() => new Art(layout.set, library), [layout.set, library]);
  useEffect(() => () => art.close(), [art]);

  const hasPictures = useSavedPictures(art.pictures.used, setLibrary, library);
  const hasMap = useSavedWork({
    name: 'tiles',
    format: MAP_SAVE,
    changes: [layout, pinned],
    save: () => ({ map: formatMap(game.state), tiledMap }),
    restore(saved) {
      const restored = parseMap(saved.map);
      // This throws at a damaged Tiled map, before anything has changed.
      needsAtlas(restored.layout, saved.tiledMap);
      if (saved.tiledMap) tiledMaps.set(restored.layout.set, saved.tiledMap);
      isFirstVisit.current = false;
      setGame(new PlayGame({ ...restored, solver }));
    },
  });
  const isReady = hasMap && hasPictures;

  useEffect(() => {
    if (isReady && isFirstVisit.current) void play.enter('challenge 7x7');
  }, [isReady]);

  function load(next: Layout, pins?: readonly Point[], source?: TiledMap): void {
    play.stop();
    if (source) tiledMaps.set(next.set, source);
    game.load(next, pins);
  }

  function loadSet(set: TileSet): void {
    play.stop();
    game.loadSet(set);
  }

  const linkTo = useLink(isReady, {
    format: LINK,
    open(fields) {
      const linked = parseMap(fields);
      load(linked.layout, linked.pinned);
      play.print('Opened the map from the link.');
    },
  });

  return {
    isReady,
    game,
    play,
    art,
    library,
    setLibrary,
    tiledMap,
    load,
    loadSet,
    link: () => linkTo(formatMap(game.state)),
  };
}
