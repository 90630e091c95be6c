import { serveCalls } from '../../../core/worker/serve.ts';
import { Renderer } from './renderer.ts';

serveCalls(new Renderer(), self);
