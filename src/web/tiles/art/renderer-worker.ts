import { serveCalls } from '../../../browser/serve.ts';
import { Renderer } from './renderer.ts';

serveCalls(new Renderer(), self);
