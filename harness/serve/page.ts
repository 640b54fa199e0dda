/** The desk's one page. Its views are drawn by browser/main.ts. */
import { browserScript, STAFF_STYLES, styleSheets } from "../report/assets.ts";

export interface Assets {
  readonly script: string;
  readonly styles: string;
}

export const PAGE = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Marking desk</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="desk.css">
<script type="module" src="desk.js"></script>
</head>
<body><div id="app"><p class="sheet">Opening the desk. It needs JavaScript.</p></div></body>
</html>
`;

export async function buildAssets(): Promise<Assets> {
  return { script: await browserScript("serve"), styles: styleSheets(...STAFF_STYLES, "desk") };
}
