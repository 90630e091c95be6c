import type { Ruleset } from '../../../checkers/index.ts';
import { type Priority, rulesOf } from '../../../checkers/rules/variants.ts';
import { capitalised } from '../../../core/words.ts';

const PRIORITY_WORDS: Record<Priority, string> = {
  mostPieces: 'the most pieces',
  byKing: 'with a king if you can',
  mostKings: 'the most kings',
  kingSoonest: 'a king soonest',
};

/** What sets a variant apart, read from the table that the rules themselves follow. */
export function describeRules(ruleset: Ruleset): string {
  const rules = rulesOf(ruleset);
  const priorities = rules.priorities.map((priority) => PRIORITY_WORDS[priority]).join(', then ');
  return [
    `${capitalised(rules.firstMover)} moves first, on ${rules.size}×${rules.size}.`,
    `Men capture ${rules.menCaptureBackward ? 'backward too' : 'forward only'}${rules.menCaptureKings ? '' : ', and never a king'}.`,
    rules.crownsInPassing && 'A man crowned in a capture goes on as a king.',
    rules.flyingKings ? 'Kings fly along a diagonal.' : 'Kings move one square.',
    priorities ? `You must capture, and take ${priorities}.` : 'You must capture, but may choose how.',
  ]
    .filter(Boolean)
    .join(' ');
}
