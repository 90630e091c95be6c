// The tile in hand and the players, and the words for what is on the table.
import { Crown } from 'lucide';
import type { Cell, Feature, PlayState, Position, Seat } from '../../carcassonne/index.ts';
import { describeOdds, describeSize } from '../../carcassonne/notation/report.ts';
import { chanceToFill } from '../../carcassonne/rules/deck.ts';
import { MEEPLES_A_PLAYER, meeplesInHand } from '../../carcassonne/rules/position.ts';
import { capitalised, counted, listed } from '../../core/phrases.ts';
import { Icon } from '../controls/icon.tsx';
import { colourOf, MeepleIcon, TileArt } from './pieces.tsx';
import type { Count, Moment } from './use-count.ts';
import type { TurnDraft } from './use-turn.ts';

export function nameOfFeature(feature: Feature): string {
  const { kind, complete } = feature;
  return capitalised(`${kind === 'field' ? '' : complete ? 'complete ' : 'open '}${kind} ${describeSize(feature)}`);
}

export function describeWorth(feature: Feature, seats: readonly Seat[]): string {
  const owners = listed(feature.owners.map((player) => seats[player - 1].name));
  const whose = owners
    ? `${feature.owners.length > 1 ? ' each' : ''} for ${owners}`
    : feature.complete
      ? ''
      : ', unclaimed';
  return `${nameOfFeature(feature)}: ${counted(feature.points, 'point')}${whose}.`;
}

export function describeHole(position: Position, cell: Cell, seats: readonly Seat[], tile?: string): string {
  const chance = chanceToFill(position, cell, tile);
  if (chance.fitting === 0 && !chance.inHand) return 'No tile that is left fits here.';
  return `${chance.fitting} of ${counted(chance.deck, 'tile')} left would fit here. The chance to get one: ${describeOdds(chance, seats)}.`;
}

interface ScoreboardProps {
  state: PlayState;
  moment: Moment;
  count: Count;
  turn: TurnDraft;
  tile?: string;
}

export function Scoreboard({ state: { seats }, moment: { position, end }, count, turn, tile }: ScoreboardProps) {
  return (
    <div class="carc-scores">
      {tile && (
        <button
          type="button"
          class="carc-hand"
          aria-label={`Turn the tile in hand, ${tile}`}
          aria-disabled={!turn.canRotate}
          data-laid={turn.draft ? '' : undefined}
          onClick={() => turn.canRotate && turn.rotate()}
        >
          <span key={position.tiles.length} style={{ rotate: `${turn.held}deg` }}>
            <TileArt tile={tile} rotation={0} />
          </span>
        </button>
      )}
      <ol aria-label="Scores">
        {seats.map(({ name, colour }, index) => {
          const player = index + 1;
          const supply = meeplesInHand(position, player);
          const hasWon = !count.scoring && end?.winners.includes(player);
          return (
            <li
              key={colour}
              class="carc-seat"
              style={{ '--seat': colourOf(player) }}
              aria-current={hasWon || (!end && position.player === player) || undefined}
            >
              <MeepleIcon player={player} />
              <span class="carc-name">
                {hasWon && <Icon icon={Crown} />}
                {name}
              </span>
              <b key={count.scores[index]}>{count.scores[index]}</b>
              <span
                class="carc-supply"
                role="img"
                aria-label={`${counted(supply, 'meeple')} in hand`}
                title={`${counted(supply, 'meeple')} in hand`}
              >
                {Array.from({ length: MEEPLES_A_PLAYER }, (_, held) => (
                  <i key={held} data-held={held < supply || undefined} />
                ))}
              </span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
