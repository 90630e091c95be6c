import { useState } from 'preact/hooks';
import { LEVELS, type PlayState } from '../../carcassonne/index.ts';
import { COLOURS } from '../../carcassonne/notation/seats.ts';
import { capitalised } from '../../core/phrases.ts';
import { attempt } from '../common/notices.ts';
import { Button } from '../controls/button.tsx';
import { Segmented, Select } from '../controls/choices.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { TextField, Toggle } from '../controls/fields.tsx';
import { MeepleIcon } from './pieces.tsx';

const COUNTS = [2, 3, 4, 5].map((value) => ({ value, label: String(value) }));
const PLAYERS = [
  { value: null, label: 'A person' },
  ...LEVELS.map((value) => ({ value, label: `Computer: ${value}` })),
];

interface NewDialogProps {
  state: PlayState;
  onStart(options: { players: string[]; farmers: boolean }): Promise<void>;
  onClose(): void;
}

/** Chooses who plays, starting from the last game's seats. */
export function NewDialog({ state, onStart, onClose }: NewDialogProps) {
  const [count, setCount] = useState(state.seats.length);
  const [farmers, setFarmers] = useState(state.game.farmers);
  const [seats, setSeats] = useState(() =>
    COLOURS.map((colour, index) => {
      const { name, level } = state.seats[index] ?? { name: '', level: 'medium' };
      return { colour: capitalised(colour), level, name: level ? '' : name };
    }),
  );
  const players = seats.slice(0, count).map(({ colour, level, name }) => level ?? (name.trim() || colour));
  const start = () => attempt(() => onStart({ players, farmers }).then(onClose));

  return (
    <Dialog
      title="New game"
      onSubmit={start}
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={start}>
          Start
        </Button>
      }
    >
      <Segmented label="Players" options={COUNTS} value={count} onChange={setCount} />
      {seats.slice(0, count).map((seat, index) => (
        <div key={seat.colour} class="carc-new-seat">
          <MeepleIcon player={index + 1} />
          <Select
            label={seat.colour}
            options={PLAYERS}
            value={seat.level}
            onChange={(level) => setSeats(seats.with(index, { ...seat, level }))}
          />
          {!seat.level && (
            <TextField
              label={`${seat.colour}’s name`}
              value={seat.name}
              placeholder={seat.colour}
              onChange={(name) => setSeats(seats.with(index, { ...seat, name }))}
            />
          )}
        </div>
      ))}
      <Toggle label="Farmers: fields score at the end" value={farmers} onChange={setFarmers} />
    </Dialog>
  );
}
