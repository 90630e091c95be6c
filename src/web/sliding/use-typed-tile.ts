import { useEffect, useRef, useState } from 'preact/hooks';
import { range } from '../../sliding/rules/position.ts';
import { useLatest } from '../common/use-latest.ts';
import { useShortcuts } from '../common/use-shortcuts.ts';

const MS_FOR_NEXT_DIGIT = 700;

/**
 * Takes a tile's number typed anywhere on the page, as soon as no further digit could belong to it,
 * or after a pause. Returns the digits that are waiting.
 */
export function useTypedTile(highestTile: number, onTile: (tile: string) => void): string {
  const [shown, setShown] = useState('');
  // Keys can come faster than redraws.
  const digits = useRef('');
  const latest = useLatest(onTile);

  function hold(waiting: string): void {
    digits.current = waiting;
    setShown(waiting);
  }

  function send(): void {
    if (digits.current) latest.current(digits.current);
    hold('');
  }

  function add(digit: number): void {
    if (Number(digits.current + digit) > highestTile) send();
    hold(digits.current + digit);
    if (Number(digits.current) === 0 || Number(digits.current) * 10 > highestTile) send();
  }

  useShortcuts({
    ...Object.fromEntries(range(10).map((digit) => [digit, () => add(digit)])),
    ...(shown && { enter: send, ' ': send, escape: () => hold('') }),
  });

  useEffect(() => {
    const timer = shown ? setTimeout(send, MS_FOR_NEXT_DIGIT) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);

  return shown;
}
