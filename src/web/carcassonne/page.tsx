import './carcassonne.css';
import './panel.css';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Feature, type Placing, parseMove } from '../../carcassonne/index.ts';
import { COMMANDS } from '../../carcassonne/play/commands.ts';
import { tilesInDeck, totalOf } from '../../carcassonne/rules/deck.ts';
import { Table } from '../../carcassonne/rules/features.ts';
import { counted } from '../../core/phrases.ts';
import { readFileText, stemOf } from '../common/files.ts';
import { GamePage } from '../common/game-page.tsx';
import type { Help } from '../common/help-dialog.tsx';
import { announce } from '../common/notices.ts';
import { closeSheet } from '../common/phone.ts';
import { useLink } from '../common/use-link.ts';
import { usePlay } from '../common/use-play.ts';
import { useShortcuts } from '../common/use-shortcuts.ts';
import { useWork } from '../shell/my-work/use-work.ts';
import { Actions } from './actions.tsx';
import { NewDialog } from './new-dialog.tsx';
import { Panel } from './panel.tsx';
import { describeHole, describeWorth, Scoreboard } from './scoreboard.tsx';
import { sharingOf } from './sharing.ts';
import { LINK } from './stored.ts';
import { type Pointed, TableView } from './table-view.tsx';
import { useCount } from './use-count.ts';
import { useReplay } from './use-replay.ts';
import { useTurn } from './use-turn.ts';
import { GAME, openGame } from './work.ts';

const NOTICE =
  'The art is our own. Carcassonne is a trademark of Hans im Glück, and we are not affiliated with its publishers.';

const HELP: Help = {
  about: [
    'Lay the tile in hand beside another, so that the edges match. You may put a meeple on a road, city, monastery or field of it that nobody holds. The most points win.',
    'A complete road scores 1 a tile, a complete city 2 a tile and coat of arms, and a surrounded monastery 9. Its meeples then come home. At the end, what is still open scores 1 a tile and coat of arms, and a field 3 for each complete city that it touches.',
    NOTICE,
  ],
  keys: [
    ['← ↑ → ↓', 'Try the places for the tile, or step through a replay'],
    ['R', 'Turn the tile'],
    ['M', 'Move the meeple to the next spot, or off'],
    ['Enter C', 'Confirm'],
    ['Esc', 'Pick the tile up'],
    ['F', 'Light the next claimed feature'],
    ['H', 'Hint'],
    ['P', 'Replay, or pause'],
    ['N', 'New game'],
    ['+ - 0', 'Zoom in, out, or to the whole table'],
  ],
};

const GREETING = ['Choose a gold place for your tile, turn it, add a meeple if you like, and confirm.'];

export const KINDS = [GAME];

export function Page() {
  const { isReady, isFollowed, value: opened, add, typing } = useWork(GAME);
  const play = usePlay(opened, GREETING);
  const { state } = play;
  const { game, seats, thinking, canUndo, canRedo } = state;
  const replay = useReplay(state);
  const { moment, mistake, tile } = replay;
  const { position, end } = moment;
  const turn = useTurn(play, !replay.isPast);
  const { draft } = turn;
  const count = useCount(moment, game.seed);
  const [isStarting, setStarting] = useState(false);
  const linkTo = useLink(isReady, {
    format: LINK,
    open: (fields, source) => add(openGame({ game: fields.game }), { source }),
  });

  useEffect(() => {
    const isComputers = !state.end && seats[state.position.player - 1].level;
    // Playing on would drop the turns that were undone.
    if (isReady && !isFollowed && isComputers && !canRedo) void play.enter('go', { echo: false });
  }, [isReady, opened]);

  const better = useMemo(() => mistake && (parseMove(mistake.best.move) as Placing), [mistake]);
  const tried = draft ?? better;
  const table = useMemo(() => {
    if (!tried) return new Table(position);
    const added = tried.meeple ? [{ x: tried.x, y: tried.y, spot: tried.meeple, player: position.player }] : [];
    return new Table({ tiles: [...position.tiles, tried], meeples: [...position.meeples, ...added] });
  }, [position, tried]);

  // What was pointed at on another table no longer counts.
  const [pointing, setPointing] = useState<Pointed & { table?: Table }>({});
  const pointed: Pointed = pointing.table === table ? pointing : {};
  function point({ feature, hole }: Pointed): void {
    if (feature !== pointed.feature || hole !== pointed.hole) setPointing({ feature, hole, table });
  }
  function light(feature?: Feature): void {
    point({ feature });
    closeSheet();
    if (feature) announce(describeWorth(feature, seats));
  }
  useShortcuts({
    f() {
      const claimed = table.claimedFeatures();
      light(claimed[claimed.indexOf(pointed.feature as Feature) + 1]);
    },
  });

  if (!isReady) return null;

  const claim = tried?.meeple && table.featureAt({ ...tried, spot: tried.meeple });
  const lit = count.scoring ?? pointed.feature ?? claim;
  const mover = seats[position.player - 1];

  function caption(): string {
    if (mistake && lit === claim) {
      return `The better turn ${mistake.turn} for ${mover.name}, by ${mistake.loss.toFixed(1)} points. Next shows what was played.`;
    }
    if (lit) return describeWorth(lit, seats);
    if (pointed.hole) return describeHole(position, pointed.hole, seats, tile);
    if (end) return end.text;
    if (replay.isPast) return `After ${replay.at} of ${counted(state.log.length, 'turn')}.`;
    if (mover.level) return `${mover.name} is to play.`;
    if (!draft) return `${mover.name === 'You' ? 'Your' : `${mover.name}’s`} turn. Choose a gold place for the tile.`;
    const choices = [
      turn.canRotate && 'Turn it. ',
      turn.spots.length > 0 && 'Choose a dot for a meeple, if you like. ',
    ];
    return `${choices.filter(Boolean).join('') || 'It fits only this way, with no meeple. '}Then confirm.`;
  }

  /** The computer is stopped first, or the step would wait for its turns. */
  function travel(line: 'undo' | 'redo'): void {
    play.stop();
    void play.enter(line);
  }

  const words = caption();
  const left = totalOf(tilesInDeck(position, tile));
  const thinker = typeof thinking === 'number' ? seats[thinking - 1].name : 'The coach';

  return (
    <GamePage
      title="Carcassonne"
      subtitle={end ? (count.scoring ? 'The final count' : 'The game is over') : `${counted(left, 'tile')} in the deck`}
      play={play}
      onCommand={typing(COMMANDS, play.enter)}
      progress={{ label: `${thinker} is thinking…` }}
      placeholder="hint, best, score or help"
      remark={words}
      board={
        <TableView
          moment={moment}
          table={table}
          turn={turn}
          count={count}
          better={better}
          lit={lit}
          hole={pointed.hole}
          deal={game.seed}
          onPoint={point}
        />
      }
      underBoard={
        <>
          <p class="carc-caption">{words}</p>
          <Scoreboard state={state} moment={moment} count={count} turn={turn} tile={tile} />
        </>
      }
      history={{
        canUndo: canUndo || draft !== undefined,
        canRedo,
        undo: () => (draft ? turn.propose() : travel('undo')),
        redo: () => travel('redo'),
      }}
      opening={{
        accept: '.txt,.json',
        what: 'a game',
        onFiles: async ([file]) =>
          add(openGame({ game: await readFileText(file) }), { name: stemOf(file.name), source: true }),
      }}
      sharing={sharingOf(game, replay.at, linkTo)}
      help={HELP}
    >
      <Actions play={play} turn={turn} replay={replay} count={count} onNew={() => setStarting(true)} />
      <Panel
        play={play}
        moment={moment}
        tile={tile}
        count={count}
        turn={turn}
        mistake={mistake}
        onLight={light}
        onMistake={(chosen) => {
          replay.showMistake(chosen);
          closeSheet();
        }}
      />
      <p class="carc-notice">{NOTICE}</p>
      {isStarting && (
        <NewDialog state={state} onStart={(options) => add(openGame(options))} onClose={() => setStarting(false)} />
      )}
    </GamePage>
  );
}
