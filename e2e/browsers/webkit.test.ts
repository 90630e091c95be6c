import { WEBKIT } from './drivers.ts';
import { testFlows } from './flows.ts';

testFlows(WEBKIT);
