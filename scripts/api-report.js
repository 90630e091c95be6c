// Compares each entry point's public API with its report in api/. With --update, rewrites the reports.
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { buildIfStale, ROOT } from './set-up.js';

const packageJsonFullPath = join(ROOT, 'package.json');
const isUpdate = process.argv.includes('--update');

/** @param {[string, string]} entry */
function prepare([subpath, file]) {
  const ignored = { logLevel: ExtractorLogLevel.None };
  return ExtractorConfig.prepare({
    packageJsonFullPath,
    configObjectFullPath: undefined,
    configObject: {
      projectFolder: ROOT,
      mainEntryPointFilePath: join(ROOT, file.replace(/\.js$/, '.d.ts')),
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: { compilerOptions: { module: 'nodenext', target: 'es2023', types: [], skipLibCheck: true } },
      },
      apiReport: {
        enabled: true,
        // A type that a public signature names is part of the promise, exported or not.
        includeForgottenExports: true,
        reportFileName: subpath === '.' ? 'index' : subpath.slice(2),
        reportFolder: join(ROOT, 'api'),
        reportTempFolder: join(ROOT, 'build/api'),
      },
      messages: { extractorMessageReporting: { default: ignored }, tsdocMessageReporting: { default: ignored } },
    },
  });
}

buildIfStale();
mkdirSync(join(ROOT, 'api'), { recursive: true });
/** @type {[string, string][]} */
const entries = Object.entries(JSON.parse(readFileSync(packageJsonFullPath, 'utf8')).exports);
const configs = entries.filter(([, file]) => file.endsWith('.js')).map(prepare);
const additionalEntryPoints = configs.map((config) => config.mainEntryPointFilePath);
const compilerState = CompilerState.create(configs[0], { additionalEntryPoints });
for (const config of configs) {
  const { succeeded } = Extractor.invoke(config, {
    compilerState,
    localBuild: isUpdate,
    printApiReportDiff: !isUpdate,
    messageCallback(message) {
      message.handled = message.logLevel === ExtractorLogLevel.Info;
    },
  });
  if (!succeeded) process.exitCode = 1;
}
if (process.exitCode)
  console.error('The public API differs from api/. If it only grew, run: npm run check:api -- --update');
