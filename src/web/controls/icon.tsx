import type { IconNode } from 'lucide';
import { h } from 'preact';

/** Draws one of Lucide's icons. It is decoration: whatever holds it carries the name. */
export function Icon({ icon }: { icon: IconNode }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {icon.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
