import { Download } from 'lucide';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '../controls/button.tsx';
import { CopyBox } from '../controls/copy-box.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { Note, Section } from '../controls/layout.tsx';
import { download, svgBlob, svgToPng } from './files.ts';
import { announce, attempt, describeError } from './notices.ts';

export interface ExportFormat {
  /** On its button, such as `PDN`. */
  label: string;
  /** Such as `.pdn`. */
  extension: string;
  make(): Blob | string | Promise<Blob | string>;
}

/** How the work leaves the page. Each part is asked for only when the dialog is open. */
export interface Sharing {
  /** Of a saved file, without its extension. */
  name: string;
  link(): string;
  /** The game's own drawing: the SVG file and, unless they are given, the preview and the PNG file. */
  svg(): string | Promise<string>;
  preview?(): Promise<Blob>;
  png?(): Promise<Blob>;
  /** Controls for the saved files, above their buttons. */
  settings?: ComponentChildren;
  /** The position in a few lines, to copy. */
  text?: { label: string; make(): string };
  formats: ExportFormat[];
}

const IS_LOCAL = ['127.0.0.1', 'localhost'].includes(location.hostname);

function Preview({ draw }: { draw(): Promise<Blob> }) {
  const [source, setSource] = useState<string>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    const url = draw().then((picture) => URL.createObjectURL(picture));
    url.then(setSource, (error) => setProblem(describeError(error)));
    return () => void url.then(URL.revokeObjectURL, () => undefined);
  }, []);
  if (problem) return <Note tone="error">{problem}</Note>;
  return <div class="share-preview">{source && <img src={source} alt="Preview of the board" />}</div>;
}

export function ShareDialog({ sharing, onClose }: { sharing: Sharing; onClose(): void }) {
  const {
    name,
    svg,
    preview = async () => svgBlob(await svg()),
    png = async () => svgToPng(await svg()),
    text,
  } = sharing;
  const [making, setMaking] = useState<string>();
  const shown = useMemo(() => ({ link: sharing.link(), text: text?.make() ?? '' }), []);
  const formats: ExportFormat[] = [
    { label: 'PNG', extension: '.png', make: png },
    { label: 'SVG', extension: '.svg', make: svg },
    ...sharing.formats,
  ];

  async function save({ label, extension, make }: ExportFormat): Promise<void> {
    setMaking(label);
    try {
      download(name + extension, await make());
      announce(`Saved ${name}${extension}.`);
    } finally {
      setMaking(undefined);
    }
  }

  return (
    <Dialog title="Share and export" wide onClose={onClose}>
      <div class="share">
        <Preview draw={preview} />
        <div class="stack">
          <CopyBox label="Link" text={shown.link} oneLine />
          {IS_LOCAL && <p class="faint share-caveat">Links to this address open only on this computer.</p>}
          {text && <CopyBox label={text.label} text={shown.text} />}
          <Section title="Save as" aside={making && <span class="faint">Making the {making}…</span>}>
            {sharing.settings}
            <div class="row">
              {formats.map((format) => (
                <Button
                  key={format.label}
                  icon={Download}
                  disabled={making === format.label}
                  onClick={() => attempt(() => save(format))}
                >
                  {format.label}
                </Button>
              ))}
            </div>
          </Section>
        </div>
      </div>
    </Dialog>
  );
}
