import { serveSolver } from '../../../browser/serve.ts';
import { Studio } from './studio.ts';

serveSolver(new Studio(), self);
