import { FIREFOX } from './drivers.ts';
import { testFlows } from './flows.ts';

testFlows(FIREFOX);
