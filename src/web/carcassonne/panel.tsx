// What is beside the table: the scores explained, the coach, and the tiles that are left.
import { ListOrdered, SearchCheck } from 'lucide';
import { useState } from 'preact/hooks';
import { type Feature, type Mistake, type PlayState, parseMove } from '../../carcassonne/index.ts';
import { describeScores, signed } from '../../carcassonne/notation/report.ts';
import { tilesInDeck } from '../../carcassonne/rules/deck.ts';
import { closeSheet } from '../common/phone.ts';
import type { Play } from '../common/use-play.ts';
import { Button } from '../controls/button.tsx';
import { Tabs } from '../controls/choices.tsx';
import { MeepleIcon, TileArt } from './pieces.tsx';
import { describeWorth, nameOfFeature } from './scoreboard.tsx';
import type { Count, Moment } from './use-count.ts';
import { isAt, type TurnDraft } from './use-turn.ts';

const TABS = ['Scores', 'Coach', 'Tiles left'].map((label) => ({ value: label, label }));

interface PanelProps {
  play: Play<PlayState>;
  moment: Moment;
  tile?: string;
  count: Count;
  turn: TurnDraft;
  mistake?: Mistake;
  onLight(feature: Feature): void;
  onMistake(mistake: Mistake): void;
}

function Scores({ play: { state }, moment: { end }, count, onLight }: PanelProps) {
  const done = count.all.slice(0, count.done).map((scoring, index) => ({ scoring, index }));
  const inPlay = count.all.length - (end?.scored.length ?? 0);
  const list = (title: string, part: typeof done) =>
    part.length > 0 && (
      <div class="carc-list">
        <h2>{title}</h2>
        {part.toReversed().map(({ scoring, index }) => (
          <button
            key={index}
            type="button"
            aria-label={describeWorth(scoring, state.seats)}
            onClick={() => onLight(scoring)}
          >
            {scoring.owners.map((player) => (
              <MeepleIcon key={player} player={player} />
            ))}
            <span>{nameOfFeature(scoring)}</span>
            <b>+{scoring.points}</b>
          </button>
        ))}
      </div>
    );
  if (done.length === 0) {
    return (
      <p class="faint">
        Put a meeple on a road, a city or a monastery, and it scores when that is complete. Point at anything on the
        table to see what it is worth.
      </p>
    );
  }
  return (
    <>
      {list('The final count', done.slice(inPlay))}
      {list('In play', done.slice(0, inPlay))}
    </>
  );
}

function Coach({ play: { state, enter, isBusy }, turn, mistake: shown, onMistake }: PanelProps) {
  const { lines, review, seats, log } = state;
  return (
    <>
      <div class="columns">
        <Button icon={ListOrdered} disabled={!turn.isOpen || isBusy} onClick={() => enter('best')}>
          Best turns
        </Button>
        <Button icon={SearchCheck} disabled={log.length === 0 || isBusy} onClick={() => enter('review')}>
          Review
        </Button>
      </div>
      {turn.isOpen && lines.length > 0 && (
        <div class="carc-list">
          <h2>The expected final lead</h2>
          {lines.map(({ move, score }) => {
            const placing = parseMove(move);
            if (!('x' in placing)) return null;
            const { draft } = turn;
            const isTried =
              isAt(placing, draft) && placing.rotation === draft?.rotation && placing.meeple === draft.meeple;
            return (
              <button
                key={move}
                type="button"
                aria-pressed={isTried}
                onClick={() => {
                  turn.propose(placing);
                  closeSheet();
                }}
              >
                <TileArt {...placing} pixels={128} />
                <span>
                  At {placing.x},{placing.y}, {placing.meeple ? `on the ${placing.meeple.split(':')[0]}` : 'no meeple'}
                </span>
                <b>{signed(score)}</b>
              </button>
            );
          })}
        </div>
      )}
      {review && (
        <div class="carc-list">
          <h2>Points given away: {describeScores(review.losses.map(Math.round), seats)}</h2>
          {review.mistakes.length === 0 && <p class="faint">No turn cost 2 points or more.</p>}
          {review.mistakes
            .toSorted((one, other) => other.loss - one.loss)
            .map((mistake) => (
              <button
                key={mistake.turn}
                type="button"
                aria-pressed={mistake === shown}
                onClick={() => onMistake(mistake)}
              >
                <MeepleIcon player={mistake.player} />
                <span>
                  Turn {mistake.turn}, {seats[mistake.player - 1].name} {mistake.mark}
                </span>
                <b>{signed(-mistake.loss)}</b>
              </button>
            ))}
        </div>
      )}
      {!review && lines.length === 0 && (
        <p class="faint">Point at an empty cell to see each player’s chance of drawing a tile that fits it.</p>
      )}
    </>
  );
}

function TilesLeft({ moment, tile: inHand }: PanelProps) {
  const stocks = tilesInDeck(moment.position, inHand);
  if (stocks.length === 0) return <p class="faint">The deck is empty.</p>;
  return (
    <ul class="carc-deck">
      {stocks.map(({ tile, count }) => (
        <li key={tile} title={tile}>
          <TileArt tile={tile} rotation={0} pixels={128} />
          <span class="visually-hidden">{tile}</span>
          <b>×{count}</b>
        </li>
      ))}
    </ul>
  );
}

export function Panel(props: PanelProps) {
  const { review } = props.play.state;
  const [chosen, setChosen] = useState({ tab: 'Scores', review });
  // A review that has just come in is shown, whoever asked for it.
  const tab = review && review !== chosen.review ? 'Coach' : chosen.tab;
  return (
    <Tabs label="About the game" options={TABS} value={tab} onChange={(value) => setChosen({ tab: value, review })}>
      {tab === 'Scores' && <Scores {...props} />}
      {tab === 'Coach' && <Coach {...props} />}
      {tab === 'Tiles left' && <TilesLeft {...props} />}
    </Tabs>
  );
}
