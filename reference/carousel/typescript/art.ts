// The carousel's figures: two at rest, and one for each change. Each () marks where an emoji goes.

const PLACEHOLDER = "()";

const ONE_FRAME = `
                             ↓↓
                ╭──────────────────────────╮
                │                          │
                │                          │
                │            ()            │
                │                          │
                │                          │
                ╰──────────────────────────╯
`;

const THREE_FRAMES = `
                             ↓↓
                ╭──────────────────────────╮
╭──────────╮    │                          │    ╭──────────╮
│          │    │                          │    │          │
│    ()    │────│            ()            │────│    ()    │
│          │    │                          │    │          │
╰──────────╯    │                          │    ╰──────────╯
                ╰──────────────────────────╯
`;

const ADDING_FIRST = `

                            ████
                            ████
                        ▄▄▄▄████▄▄▄▄
                          ▀██████▀
                            ▀██▀

                           Adding
`;

const ADDING_LEFT_ALONE = `



                      ▄█           ██
                     ████████    ██████
                      ▀█           ██

                        Adding Left
`;

const ADDING_LEFT = `


╭──────────╮                                    ╭──────────╮
│          │          ▄█           ██           │          │
│    ()    │         ████████    ██████         │    ()    │
│          │          ▀█           ██           │          │
╰──────────╯                                    ╰──────────╯
                        Adding Left
`;

const ADDING_RIGHT_ALONE = `



                       ██           █▄
                     ██████    ████████
                       ██           █▀

                        Adding Right
`;

const ADDING_RIGHT = `


╭──────────╮                                    ╭──────────╮
│          │           ██           █▄          │          │
│    ()    │         ██████    ████████         │    ()    │
│          │           ██           █▀          │          │
╰──────────╯                                    ╰──────────╯
                        Adding Right
`;

const DELETING_ALONE = `

                            ▄██▄
                          ▄██████▄
                        ▀▀▀▀████▀▀▀▀
                            ████
                            ████

                          Deleting
`;

const DELETING = `

                            ▄██▄
╭──────────╮              ▄██████▄              ╭──────────╮
│          │            ▀▀▀▀████▀▀▀▀            │          │
│    ()    │                ████                │    ()    │
│          │                ████                │          │
╰──────────╯                                    ╰──────────╯
                          Deleting
`;

const MOVING_LEFT = `


╭──────────╮              ▄█                    ╭──────────╮
│          │            ▄███▄▄▄▄▄▄▄▄▄▄          │          │
│    ()    │          ████████████████          │    ()    │
│          │            ▀███▀▀▀▀▀▀▀▀▀▀          │          │
╰──────────╯              ▀█                    ╰──────────╯
                            Left
`;

const MOVING_RIGHT = `


╭──────────╮                    █▄              ╭──────────╮
│          │          ▄▄▄▄▄▄▄▄▄▄███▄            │          │
│    ()    │          ████████████████          │    ()    │
│          │          ▀▀▀▀▀▀▀▀▀▀███▀            │          │
╰──────────╯                    █▀              ╰──────────╯
                           Right
`;

/** Draws the carousel at rest, from its only symbol or from the previous, current and next ones. */
export function resting(symbols: string[]): string {
  return fill(symbols.length === 1 ? ONE_FRAME : THREE_FRAMES, symbols);
}

/** Draws the arrival of the first emoji. */
export function addingFirst(): string {
  return ADDING_FIRST;
}

/** Draws an arrival on the left. As in every change, `neighbours` is the two side symbols, or empty. */
export function addingLeft(neighbours: string[]): string {
  return fill(neighbours.length > 0 ? ADDING_LEFT : ADDING_LEFT_ALONE, neighbours);
}

/** Draws an arrival on the right. */
export function addingRight(neighbours: string[]): string {
  return fill(neighbours.length > 0 ? ADDING_RIGHT : ADDING_RIGHT_ALONE, neighbours);
}

/** Draws the current frame being lifted out. */
export function deleting(neighbours: string[]): string {
  return fill(neighbours.length > 0 ? DELETING : DELETING_ALONE, neighbours);
}

/** Draws a move to the left. */
export function movingLeft(neighbours: string[]): string {
  return fill(MOVING_LEFT, neighbours);
}

/** Draws a move to the right. */
export function movingRight(neighbours: string[]): string {
  return fill(MOVING_RIGHT, neighbours);
}

/** Puts the symbols in the figure's placeholders, from left to right. */
function fill(figure: string, symbols: string[]): string {
  let filled = figure;
  for (const symbol of symbols) {
    filled = filled.replace(PLACEHOLDER, twoColumns(symbol));
  }
  return filled;
}

/** Pads a narrow symbol to the width of a placeholder, so that the frames line up. */
function twoColumns(symbol: string): string {
  const isWide = /^\p{Emoji_Presentation}/u.test(symbol);
  return isWide ? symbol : `${symbol} `;
}
