import type { ComponentChildren } from 'preact';

interface Parent {
  children: ComponentChildren;
}

/** A titled group of controls. `aside` sits at the end of the title's line. */
export function Section({ title, aside, children }: Parent & { title: string; aside?: ComponentChildren }) {
  return (
    <section class="section">
      <div class="section-top">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** A remark that belongs to the controls beside it. Changes to it are announced. */
export function Note({ tone = 'info', children }: Parent & { tone?: 'info' | 'good' | 'error' }) {
  return (
    <div class={`note note-${tone}`} role="status">
      {children}
    </div>
  );
}

/** Figures at a glance, by their labels. */
export function Stats({ figures }: { figures: Record<string, ComponentChildren> }) {
  return (
    <dl class="stats">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
