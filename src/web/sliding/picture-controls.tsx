import { type IconNode, Image as ImageIcon, Map as MapIcon } from 'lucide';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { attempt } from '../common/notices.ts';
import { closeSheet } from '../common/phone.ts';
import { Button } from '../controls/button.tsx';
import { Toggle } from '../controls/fields.tsx';
import { Section } from '../controls/layout.tsx';
import { openImage, pictureOf } from './pictures.ts';
import type { Puzzle } from './work.ts';

interface PickerProps {
  icon?: IconNode;
  small?: boolean;
  onPick(picture: HTMLCanvasElement): void;
  children: ComponentChildren;
}

export function PicturePicker({ onPick, children, ...look }: PickerProps) {
  const picker = useRef<HTMLInputElement>(null);

  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const [file] = input.files ?? [];
    if (file) void attempt(async () => onPick(await openImage(file)));
    // Otherwise picking the same file again would be no change.
    input.value = '';
  }

  return (
    <>
      <Button {...look} onClick={() => picker.current?.click()}>
        {children}
      </Button>
      <input ref={picker} type="file" accept="image/*" hidden onChange={take} />
    </>
  );
}

export function PictureControls({ puzzle }: { puzzle: Puzzle }) {
  const { image, numbers = false } = puzzle.picture ?? {};

  function show(picture: HTMLCanvasElement): void {
    puzzle.setPicture({ image: pictureOf(picture), numbers });
    closeSheet();
  }

  const remove = (
    <Button kind="quiet" small disabled={!image} onClick={() => puzzle.setPicture(undefined)}>
      Remove
    </Button>
  );
  return (
    <Section title="Picture" aside={remove}>
      <div class="columns">
        <PicturePicker icon={ImageIcon} onPick={show}>
          Your picture
        </PicturePicker>
        <Button icon={MapIcon} onClick={() => attempt(async () => show(await (await import('./map.ts')).drawMap()))}>
          A new map
        </Button>
      </div>
      {image && (
        <Toggle
          label="Show the numbers"
          value={numbers}
          onChange={(shown) => puzzle.setPicture({ image, numbers: shown })}
        />
      )}
    </Section>
  );
}
