import { formatFen, type Position, type Setup, type SvgOptions, toSvg } from '../../checkers/index.ts';
import { svgToPng } from '../common/files.ts';
import type { ExportFormat } from '../common/share-dialog.tsx';

/** What every mode can export: its diagram, in colour or for print, and its FEN if it has one. */
export function shareDiagram(subject: Position | Setup, options: SvgOptions, ownFormats: ExportFormat[]) {
  const printed = () => toSvg(subject, { ...options, theme: 'print' });
  return {
    svg: () => toSvg(subject, options),
    text: 'board' in subject ? { label: 'FEN', make: () => formatFen(subject) } : undefined,
    formats: [
      ...ownFormats,
      { label: 'PNG for print', extension: '-print.png', make: () => svgToPng(printed()) },
      { label: 'SVG for print', extension: '-print.svg', make: printed },
    ],
  };
}
