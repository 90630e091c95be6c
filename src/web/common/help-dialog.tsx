import { Dialog } from '../controls/dialog.tsx';
import { Section } from '../controls/layout.tsx';

export interface Help {
  /** A short paragraph each. */
  about: string[];
  /** The keys, with spaces between them, and what they do. */
  keys: [keys: string, action: string][];
}

const COMMON_KEYS: Help['keys'] = [
  ['Ctrl+Z Ctrl+Y', 'Undo and redo'],
  ['Esc', 'Stop a search, or leave the console'],
  ['/', 'Type in the console; “help” lists its commands'],
  ['?', 'This help'],
];

export function HelpDialog({ help, onClose }: { help: Help; onClose(): void }) {
  return (
    <Dialog title="How it works" onClose={onClose}>
      {help.about.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <Section title="Keys">
        {/* On a low screen the keyboard must be able to scroll it. */}
        <dl class="keys" tabIndex={0}>
          {[...help.keys, ...COMMON_KEYS].map(([keys, action]) => (
            <div key={keys}>
              <dt>
                {keys.split(' ').map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{action}</dd>
            </div>
          ))}
        </dl>
      </Section>
    </Dialog>
  );
}
