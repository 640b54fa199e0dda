/** The references, rewritten in other dialects and with mistakes. A run is slow, so each variant holds several. */
import { testVariants } from "../../harness/testing/variants.ts";
import { projectFiles, replacing } from "../../harness/testing/work.ts";

type Edit = [file: string, find: string, replacement: string];
type Files = Record<string, string>;

const MAIN = "carousel.py";
const LIST = "circular_list.py";
const reference = projectFiles("reference/carousel/python");

function applied(base: Files, edits: Edit[]): Files {
  return edits.reduce((files, [file, find, replacement]) => replacing(files, file, find, replacement), base);
}

function edited(...edits: Edit[]): Files {
  return applied(reference, edits);
}

function renamed(files: Files, names: Record<string, string>): Files {
  const pattern = new RegExp(`\\b(${Object.keys(names).join("|")})\\b`, "g");
  return { ...files, [LIST]: files[LIST].replaceAll(pattern, (name) => names[name]) };
}

const ASK_NAME = 'name = self._ask("What do you want to add?")';
const ASK_SIDE = '"On which side of the current frame? (left/right, or L/R)"';
const WAIT_FOR_KEY = 'key = self._terminal.read_key("Press any key to continue. ")';
const STORE_CURRENT = "self._current = None if left is removed else left";

const terse = edited(
  [
    MAIN,
    `while True:\n            ${ASK_NAME}`,
    'print("Go on, then")\n        while True:\n            name = self._read_answer()',
  ],
  [MAIN, 'self._terminal.show("Invalid emoji name.")', "continue"],
  [MAIN, ASK_SIDE, '"Port or starboard?"'],
  [MAIN, '{"l": "left", "left": "left", "r": "right", "right": "right"}', '{"l": "left", "r": "right"}'],
  [MAIN, WAIT_FOR_KEY, 'key = input("Seen enough? ")'],
  [MAIN, "self._show_menu(complaint)", "print(complaint) if complaint else self._show_menu(None)"],
  [MAIN, 'QUIT_KEY = "q"', 'QUIT_KEY = "quit"'],
  ["terminal.py", "time.sleep(PAUSE_SECONDS)", "time.sleep(0.2)\n        time.sleep(0.6)"],
);

const LATE_SUGGESTION = `name = self._ask("Enter the name of the emoji:")
        side = self._ask("Which direction?\\n(left/right)") if self._frames.get_size() else "right"
        if side not in SIDES:
            return
        if name not in self._emojis:
            name = next((known for known in list(self._emojis)[:3] if self._confirm(known)), "")
        if not name:
            return
        emoji = self._emojis[name]`;
const EXTRA_COMMANDS = `print(f"  {command.key} : {command.description}")
        print("  find : Search for an emoji by name\\n  swap : Swap the left and right frames\\n  help : What can I add?")
        print(f"Position 1 of {self._frames.get_size()}")`;

const chatty = edited(
  [MAIN, "emoji = self._ask_for_emoji()", LATE_SUGGESTION],
  [MAIN, "        side = self._ask_for_side()\n", "        side = SIDES[side]\n"],
  [MAIN, 'self._terminal.show(f"  {label:<6}{command.description}")', EXTRA_COMMANDS],
  [MAIN, 'PROMPT = ">> "', 'PROMPT = ""'],
  [MAIN, "Name:   {emoji.name}", "Obejct: {emoji.name.title()}"],
);

const START = "        self._commands = [";
const WIPE_AND_ASK = `answer = self._ask(${ASK_SIDE})
            while answer not in SIDES:
                answer = input("\\033[A\\033[2KOnce more: ")`;
const SEARCH_FOR_TWIN = `let removed = this.getCurrent().getNext();
    while (removed.getData() !== this.getCurrent().getData()) removed = removed.getNext();`;

const QUEUE_LAB = `${/class Node.*(?=class Circular)/s.exec(reference[LIST])[0]}
EMPTY, FULL = "The queue is empty", "Cannot join: the queue is full"
`;

const typescriptEdits: Edit[] = [
  ["CircularDoublyLinkedList.ts", "const removed = this.getCurrent();", SEARCH_FOR_TWIN],
  ["Carousel.ts", "await this.terminal.pause();\n    const key", "this.terminal.pause();\n    const key"],
  ["Carousel.ts", "await this.terminal.pause();", "this.terminal.pause();"],
  ["Carousel.ts", "this.terminal = terminal;", 'this.terminal = terminal;\n    this.frames.add(emojis.get("koala"));'],
];
const typescript = applied(projectFiles("reference/carousel/typescript"), typescriptEdits);

testVariants("carousel", {
  "in a term's TypeScript, a leftover frame, a search that finds the wrong twin and a timer that is not awaited each cost once":
    {
      files: {
        ...Object.fromEntries(Object.entries(typescript).map(([name, text]) => [`week9/${name}`, text])),
        "week1/main.ts": "console.log(process.argv);\n",
      },
      loses: { add: 2, delete: 3, pacing: 2 },
      says: "is it awaited?",
    },
  "a leftover frame that DEL cannot remove is played round": {
    files: edited(
      [MAIN, START, `        self._frames.add(emojis["koala"])\n${START}`],
      [MAIN, "        self._frames.remove()", "        if self._neighbours():\n            self._frames.remove()"],
    ),
    loses: { add: 2, delete: 3 },
  },
  "a size that DEL does not lower is charged to DEL alone": {
    files: edited([LIST, "self._size -= 1", "self._size *= left is not removed"]),
    loses: { delete: 4 },
    findings: ["size-not-lowered"],
  },
  "commands that the menu holds back cost only the menu, and a rewritten prompt and other labs cost nothing": {
    files: {
      ...edited(
        [MAIN, '"Describe the current frame", 1', '"Describe the current frame", 2'],
        [MAIN, '"Move left", 2', '"Move left", 3'],
        [MAIN, `answer = self._ask(${ASK_SIDE})`, WIPE_AND_ASK],
      ),
      "week1/main.py": "class Dice:\n    def roll(self):\n        n = input()\n        print(n)\n",
      "week1/main_v2.py": "print(6)\n",
    },
    loses: { menu: 2 },
    says: "Not marked, as the work does not use them: week1/main.py and week1/main_v2.py.",
  },
  "a carousel may turn down an emoji that it holds already": {
    files: edited(
      [
        MAIN,
        "        side = self._ask_for_side()\n",
        "        if emoji.symbol in self._seen():\n            return\n        side = self._ask_for_side()\n",
      ],
      [
        MAIN,
        "    def goLeft(",
        `    def _seen(self):
        """Yield every symbol."""
        node = self._frames.get_current()
        for _ in range(self._frames.get_size()):
            yield node.get_data().symbol
            node = node.get_next()

    def goLeft(`,
      ],
    ),
    findings: [],
  },
  "a stub earns nothing by an earlier lab's nodes, and no other program is run in its place": {
    files: {
      [MAIN]: "pass\n",
      "queue_lab.py": QUEUE_LAB,
      "dice.py": 'print(int(input("Sides? ")))\n',
    },
    loses: {
      structure: 15,
      classes: 10,
      menu: 8,
      add: 14,
      navigate: 10,
      delete: 10,
      info: 7,
      capacity: 6,
      "bad-input": 6,
      art: 5,
      pacing: 4,
      style: 5,
    },
  },
  "odd questions, bare prompts, QUIT, short pauses and links with no telling names cost nothing": {
    files: renamed(terse, { _previous: "_yin", _next: "_yang", _current: "_here" }),
    findings: [],
  },
  "suggestions after the side, extra commands and no prompt cost nothing": {
    files: chatty,
    findings: ["no-second-chance"],
  },
  "separate mistakes are each charged to their own item": {
    files: edited(
      [
        MAIN,
        "if size >= command.frames_needed]",
        'if size >= command.frames_needed and (size, command.key) != (5, "add")]',
      ],
      [MAIN, WAIT_FOR_KEY, 'key = ""'],
      [MAIN, "PROMPT).lower().split()", "PROMPT).split()"],
      [
        MAIN,
        "if name in self._emojis:\n",
        'name = next((known for known in self._emojis if name and name in known), "")\n            if name:\n',
      ],
      [MAIN, "        self._frames.move_left()", "        self._frames.move_right()"],
    ),
    loses: { menu: 2, add: 3, navigate: 4, info: 2, capacity: 1 },
  },
  "what a forgotten link does to L, DEL and the drawing is charged to the ring alone": {
    files: edited([LIST, "_link(left, removed.get_next())", "left.set_next(removed.get_next())"]),
    loses: { structure: 7 },
    says: "After DEL, the links to the left do not mirror those to the right.",
  },
  "and so is an ADD that follows the forgotten link, though it comes after a full carousel": {
    files: edited(
      [LIST, "_link(left, removed.get_next())", "left.set_next(removed.get_next())"],
      [
        LIST,
        "            right = left.get_next()\n",
        "            right = left.get_next()\n            left = right.get_previous()\n",
      ],
    ),
    loses: { structure: 7 },
  },
  "a fault that no planned run meets is found by a seeded one, and shrunk": {
    files: edited(
      [LIST, "self._size = 0", "self._size = 0\n        self._turns = 0"],
      [LIST, '"""Make the next node current."""', '"""Make the next node current."""\n        self._turns += 1'],
      [
        LIST,
        STORE_CURRENT,
        `${STORE_CURRENT}\n        if self._turns and self._size == 2:\n            self._current = None`,
      ],
    ),
    loses: { delete: 7 },
    says: "on DEL, starting from [grape] gorilla.",
  },
  "a program that cannot be followed waits for a person, with its screen": {
    files: edited([MAIN, ASK_NAME, 'input("Password? ")\n            input("Again? ")\n            continue']),
    loses: Object.fromEntries(
      ["structure", "menu", "add", "navigate", "delete", "info", "capacity", "bad-input", "art", "pacing"].map((id) => [
        id,
        "review",
      ]),
    ),
    says: "Password?",
  },
  "a node with both links in one dict has its six accessors, and a person judges its ring": {
    files: {
      ...reference,
      [LIST]: reference[LIST]
        .replace("self._previous: Node", "self._links = {}\n        self._previous: Node")
        .replaceAll("self._previous", 'self._links["left"]')
        .replaceAll("self._next", 'self._links["right"]'),
    },
    loses: { structure: "review" },
  },
});
