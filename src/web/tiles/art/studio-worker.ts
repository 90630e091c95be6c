import { serveCalls } from '../../../browser/serve.ts';
import { Studio } from './studio.ts';

serveCalls(new Studio(), self);
