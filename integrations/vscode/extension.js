// Starts `reportlint lsp` for Markdown and HTML. Everything else is the server's work.
'use strict';

const vscode = require('vscode');
const {LanguageClient} = require('vscode-languageclient/node');

const documentSelector = ['file', 'untitled'].flatMap(
  (scheme) => ['markdown', 'html'].map((language) => ({scheme, language})));

let client;
let restarting = Promise.resolve();

async function stop() {
  if (client?.isRunning()) await client.stop();
}

async function start(outputChannel) {
  const settings = vscode.workspace.getConfiguration('reportlint');
  const command = settings.get('path');
  const server = {command, args: ['lsp', ...settings.get('arguments')]};
  client = new LanguageClient('reportlint', 'reportlint', server, {documentSelector, outputChannel});
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(
      `reportlint: "${command} lsp" did not start; install reportlint, or correct the reportlint.path setting.`);
  }
}

function activate(context) {
  const outputChannel = vscode.window.createOutputChannel('reportlint');
  const restart = () => (restarting = restarting.then(stop).catch(() => {}).then(() => start(outputChannel)));
  context.subscriptions.push(
    outputChannel,
    vscode.commands.registerCommand('reportlint.restart', restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('reportlint') && restart()));
  return restart();
}

module.exports = {activate, deactivate: stop};
