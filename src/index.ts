export { TextBoard } from './checkers/diagram/text-board.ts';
export * as checkers from './checkers/index.ts';
export { InputError } from './core/errors.ts';
export * as sliding from './sliding/index.ts';
export * as tiles from './tiles/index.ts';

// Last, so that the API report does not renumber the other games' names.

export * as carcassonne from './carcassonne/index.ts';
