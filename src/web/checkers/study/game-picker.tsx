import { ChevronLeft, ChevronRight, ClipboardPaste, FilePlus, Search, X } from 'lucide';
import { startGame, toPdnGame } from '../../../checkers/index.ts';
import { START } from '../../../checkers/notation/pdn/tree.ts';
import { initialPosition } from '../../../checkers/rules/position.ts';
import { withCommas } from '../../../core/words.ts';
import { useShortcuts } from '../../common/use-shortcuts.ts';
import { Button, IconButton } from '../../controls/button.tsx';
import { Select } from '../../controls/choices.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { Icon } from '../../controls/icon.tsx';
import { VARIANT_OPTIONS } from '../options.ts';
import { countGames, isBlank, labelAt, NO_FILE } from './collection.ts';
import { GameList } from './game-list.tsx';
import type { Study, StudyState } from './study.ts';

interface GamePickerProps {
  state: StudyState;
  onChoose(index: number): void;
  onList(): void;
}

/** Names the game that is shown, and leads to the others. */
export function GamePicker({ state: { collection, index }, onChoose, onList }: GamePickerProps) {
  const count = countGames(collection);
  const { title, details } = labelAt(collection, index);
  const toPrevious = index > 0 ? () => onChoose(index - 1) : undefined;
  const toNext = index < count - 1 ? () => onChoose(index + 1) : undefined;
  useShortcuts({ g: onList, p: toPrevious, n: toNext });
  return (
    <div class="checkers-picker">
      <button type="button" aria-haspopup="dialog" onClick={onList}>
        <Icon icon={Search} />
        <span class="visually-hidden">Games: </span>
        <span class="checkers-label">
          <strong>{title}</strong>
          <span>{[`${withCommas(index + 1)} of ${withCommas(count)}`, details].filter(Boolean).join(' · ')}</span>
        </span>
      </button>
      <IconButton small icon={ChevronLeft} label="Previous game" disabled={!toPrevious} onClick={toPrevious} />
      <IconButton small icon={ChevronRight} label="Next game" disabled={!toNext} onClick={toNext} />
    </div>
  );
}

interface GamesDialogProps {
  study: Study;
  onChoose(index: number): void;
  onPaste(): void;
  onClose(): void;
  print(message: string): void;
}

export function GamesDialog({ study, onChoose, onPaste, onClose, print }: GamesDialogProps) {
  const { collection, index, opened } = study.state;

  function addGame(): void {
    const start = initialPosition(opened.status === 'legal' ? opened.pdn.start : { variant: 'english' });
    study.add([toPdnGame(startGame(start))], START);
    print('A new game is added. Make its moves on the board.');
    onClose();
  }

  function closeAll(): void {
    study.open(NO_FILE);
    print('The games are closed. Undo brings them back.');
    onClose();
  }

  const actions = (
    <>
      <Button kind="quiet" icon={X} disabled={isBlank(collection)} onClick={closeAll}>
        Close all
      </Button>
      <Button icon={ClipboardPaste} onClick={onPaste}>
        Paste PDN
      </Button>
      <Button icon={FilePlus} onClick={addGame}>
        Add a game
      </Button>
    </>
  );
  return (
    <Dialog title="Games" wide actions={actions} onClose={onClose}>
      <GameList
        collection={collection}
        current={index}
        onChoose={(chosen) => {
          onClose();
          onChoose(chosen);
        }}
      >
        {collection.file.inferred && (
          <Select
            label="Read as"
            options={VARIANT_OPTIONS}
            value={collection.file.inferred}
            onChange={(variant) => study.readAs(variant)}
          />
        )}
      </GameList>
    </Dialog>
  );
}
