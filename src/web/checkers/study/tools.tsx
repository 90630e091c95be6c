import { ArrowUpFromLine, Download, MessageSquareText, PencilRuler, Sparkles, Swords, Tags, Trash2 } from 'lucide';
import { type PdnGame, toSetup } from '../../../checkers/index.ts';
import { type Cursor, countAt, gameAt, positionAt } from '../../../checkers/notation/pdn/tree.ts';
import type { Play } from '../../common/use-play.ts';
import { useShortcuts } from '../../common/use-shortcuts.ts';
import { Button } from '../../controls/button.tsx';
import type { Desk } from '../mode.ts';

interface ToolsProps {
  game: PdnGame;
  cursor: Cursor;
  play: Play;
  desk: Desk;
  onEdit(part: 'notes' | 'tags'): void;
  onSave(): void;
}

/** What can be done with the move and the game that are shown. */
export function Tools({ game, cursor, play, desk, onEdit, onSave }: ToolsProps) {
  const canAnnotate = game.start.variant === 'english' && game.line.nodes.length > 0 && !play.isBusy;
  const remove = countAt(cursor) > 0 ? () => play.enter('delete') : undefined;
  const tools = [
    { label: 'Comment', icon: MessageSquareText, run: () => onEdit('notes') },
    { label: 'Promote', icon: ArrowUpFromLine, run: cursor.length > 1 ? () => play.enter('promote') : undefined },
    { label: 'Delete', icon: Trash2, run: remove },
    { label: 'Details', icon: Tags, run: () => onEdit('tags') },
    { label: 'Play on', icon: Swords, run: () => desk.play(gameAt(game, cursor)) },
    { label: 'Edit board', icon: PencilRuler, run: () => desk.setUp(toSetup(positionAt(game, cursor))) },
  ];
  useShortcuts({ c: () => onEdit('notes'), delete: remove });
  return (
    <>
      <div class="checkers-tools">
        {tools.map(({ label, icon, run }) => (
          <Button key={label} kind="quiet" icon={icon} disabled={!run} onClick={run}>
            {label}
          </Button>
        ))}
      </div>
      <div class="columns checkers-onward">
        <Button icon={Sparkles} disabled={!canAnnotate} onClick={() => play.enter('annotate')}>
          Annotate
        </Button>
        <Button kind="primary" icon={Download} onClick={onSave}>
          Save PDN
        </Button>
      </div>
    </>
  );
}
