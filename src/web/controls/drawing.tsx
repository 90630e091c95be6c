interface DrawingProps {
  /** From a game's `toSvg`, whose builder escapes all text. Never a user's own SVG. */
  svg: string;
  class?: string;
  decorative?: boolean;
}

export function Drawing({ svg, class: name = '', decorative }: DrawingProps) {
  return <span class={`drawing ${name}`} aria-hidden={decorative} dangerouslySetInnerHTML={{ __html: svg }} />;
}
