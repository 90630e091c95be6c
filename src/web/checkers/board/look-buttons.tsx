import { ArrowUpDown, Hash } from 'lucide';
import { opponent } from '../../../checkers/rules/position.ts';
import { capitalised } from '../../../core/words.ts';
import { announce } from '../../common/notices.ts';
import { useShortcuts } from '../../common/use-shortcuts.ts';
import { IconButton } from '../../controls/button.tsx';
import type { Look } from './board.tsx';

interface LookButtonsProps {
  look: Look;
  onFlip(): unknown;
  onNumbers(numbers: boolean): void;
}

export function LookButtons({ look, onFlip, onNumbers }: LookButtonsProps) {
  function flip(): void {
    onFlip();
    announce(`${capitalised(opponent(look.bottom))} is at the bottom.`);
  }

  useShortcuts({ f: flip });
  return (
    <div class="checkers-stepper">
      <IconButton icon={ArrowUpDown} label="Flip the board" onClick={flip} />
      <IconButton
        icon={Hash}
        label="Name the squares"
        pressed={look.numbers}
        onClick={() => onNumbers(!look.numbers)}
      />
    </div>
  );
}
