// The map behind the page, and how it is opened and linked to.

import { useEffect, useMemo } from 'preact/hooks';
import { someOf } from '../../core/phrases.ts';
import { createLayout, type Layout, type PlayState, type TileSet } from '../../tiles/index.ts';
import { baseName } from '../../tiles/notation/paths.ts';
import { COMMANDS } from '../../tiles/play/commands.ts';
import { asWarning, notify } from '../common/notices.ts';
import { route } from '../common/route.ts';
import { useLatest } from '../common/use-latest.ts';
import { useLink } from '../common/use-link.ts';
import { useObservable } from '../common/use-observable.ts';
import { type Play, usePlay } from '../common/use-play.ts';
import type { AddOptions } from '../shell/my-work/open-work.ts';
import { useWork } from '../shell/my-work/use-work.ts';
import { Art } from './art/art.ts';
import { type Library, matchPictures } from './art/pictures.ts';
import { mapFor } from './sample/starters.ts';
import { LINK, linkFields, parseMap } from './stored.ts';
import { MAP, type MapParts, OpenMap } from './work.ts';

export type TilesPlay = Play<PlayState>;
export type TileMap = ReturnType<typeof useMap>;

const GREETING = ['Lay tiles by hand, and let the solver fill the rest.'];

export function useMap() {
  const work = useWork(MAP);
  const { isReady, value: map } = work;
  const { game } = map;
  const latest = useLatest(map);
  const library = useObservable(map.library);
  const play = usePlay(game, GREETING);
  const { layout } = play.state;
  // A change to a sample makes another set of the same tiles.
  const art = useMemo(() => new Art(layout.set, library), [layout.set.tiles, library]);
  useEffect(() => () => art.close(), [art]);

  useEffect(() => {
    if (isReady && work.isFresh && !route.value.query) void work.setUp(() => play.enter('challenge 7x7'));
  }, [isReady, map]);

  /** Adds a map to My work, with the pictures that it takes over from this one, and shows it. */
  function add(parts: MapParts & { layout: Layout }, options?: AddOptions): Promise<void> {
    const pictures = latest.current.picturesFor(parts.layout.set, parts.library);
    const beside = parts.beside ?? parts.tiledMap?.file ?? latest.current.besideFor(parts.layout.set);
    const tilesets = new Map([...latest.current.tilesets, ...(parts.tilesets ?? [])]);
    return work.add(new OpenMap({ ...parts, beside, library: pictures, tilesets }), options);
  }

  /** Adds a map of a set that was learned from a sample, and fills it. */
  async function addSample(set: TileSet, parts: MapParts = {}): Promise<void> {
    await add({ ...parts, layout: mapFor(set) });
    await play.enter('another', { echo: 'fill' });
  }

  const linkTo = useLink(isReady, {
    format: LINK,
    async open(fields, source) {
      await add(parseMap(fields), { source });
      const { game, library } = latest.current;
      const { missing } = matchPictures(game.state.layout.set, library.value);
      play.print('Opened the map from the link.');
      if (missing.length === 0) return;
      const files = someOf(missing.map(baseName));
      const lack = `A link carries no pictures, so other art stands in. Open or drop ${files} to see this map's own.`;
      play.print(asWarning(lack));
      notify(lack);
    },
  });

  return {
    isReady,
    game,
    play,
    onCommand: work.typing(COMMANDS, play.enter),
    art,
    library,
    setLibrary(next: Library) {
      map.library.value = next;
    },
    toSave: map.toSave,
    add,
    addSample,
    /** An empty map of this one's size. */
    emptyMap: (set: TileSet) => createLayout({ set, width: layout.width, height: layout.height }),
    link: () => linkTo(linkFields(game.state)),
  };
}
