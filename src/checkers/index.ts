export { InputError } from '../core/errors.ts';
export { TextBoard } from './text-board.ts';
