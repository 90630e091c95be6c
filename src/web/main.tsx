import './styles/theme.css';
import './styles/base.css';
import './styles/buttons.css';
import './styles/fields.css';
import './styles/panels.css';
import { render } from 'preact';
import { watchScreen } from './common/phone.ts';
import { App } from './shell/app.tsx';
import { kindsOf } from './shell/games.ts';
import { startMyWork } from './shell/my-work/my-work.ts';
import { keepOffline } from './shell/offline.ts';
import { applyTheme } from './shell/theme.ts';

applyTheme();
watchScreen();
startMyWork(kindsOf);
render(<App />, document.getElementById('app') as HTMLElement);
// Caching the games waits until it can't slow the first screen.
addEventListener('load', keepOffline);
