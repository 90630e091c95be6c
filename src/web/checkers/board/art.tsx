// The library's diagram, in layers that can change apart.

import { useMemo } from 'preact/hooks';
import { drawArrow, drawPiece } from '../../../checkers/diagram/svg.ts';
import { boardSide, CELL, type View } from '../../../checkers/diagram/view.ts';
import type { Piece, Square } from '../../../checkers/index.ts';
import { colourOf, EMPTY, isKing } from '../../../checkers/rules/position.ts';
import type { Markup } from '../../../drawing/svg.ts';

/** The squares that it passes. */
export type Arrow = readonly Square[];

function Art({ viewBox, xml, class: name }: { viewBox: string; xml: string; class?: string }) {
  return <svg class={name} viewBox={viewBox} aria-hidden="true" dangerouslySetInnerHTML={{ __html: xml }} />;
}

/** Markup in the diagram's own units, laid over the board. */
export function Layer({ view, xml, class: name = '' }: { view: View; xml: string; class?: string }) {
  return <Art class={`checkers-layer ${name}`} viewBox={`0 0 ${boardSide(view)} ${boardSide(view)}`} xml={xml} />;
}

export function PieceArt({ piece }: { piece: Piece }) {
  const xml = useMemo(() => drawPiece(piece).xml, [piece]);
  return <Art class="checkers-disc" viewBox={`${-CELL / 2} ${-CELL / 2} ${CELL} ${CELL}`} xml={xml} />;
}

/** A part of the diagram that changes only with the view. */
export function BoardArt({ view, draw }: { view: View; draw(view: View): Markup }) {
  const xml = useMemo(() => draw(view).xml, [view.variant, view.algebraic, view.bottom]);
  return <Layer view={view} xml={xml} />;
}

export function Arrows({ view, arrows }: { view: View; arrows: readonly Arrow[] }) {
  const xml = arrows.map((arrow) => drawArrow(view, arrow).xml).join('');
  return <Layer class="checkers-arrows" view={view} xml={xml} />;
}

export function describePiece(letter: string): string {
  const piece = letter as Piece;
  return letter === EMPTY ? 'empty' : `${colourOf(piece)} ${isKing(piece) ? 'king' : 'man'}`;
}
