import { html, Markup } from "./markup.ts";

/** A page up to its body. The browser is told to fetch nothing, and to run only the script with this hash. */
export function pageStart(title: string, styles: string, scriptHash?: string): string {
  const scripts = scriptHash === undefined ? "" : `; script-src 'sha256-${scriptHash}'`;
  const policy = `default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'none'${scripts}`;
  return html`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="${new Markup(policy)}">
    <title>${title}</title>
    <style>${new Markup(styles)}</style>
    </head>
    <body>
    `.source;
}
