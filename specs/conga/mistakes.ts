import { type Mistake, TEST_MISTAKES } from "fairmark";

/** Costs follow the instructor's own past deductions where there is one; docs/conga.md sets the two side by side. */
export const mistakes = {
  // Any operation
  "not-written": { cost: "item", hint: "Write it with the name and the parameters that the handout gives." },
  "misspelt-name": { cost: 0.5, hint: "Other people's code calls it by the handout's name, so keep to that exactly." },
  "cannot-be-called": {
    cost: "item",
    hint: "Its declaration and its definition must match. An operator<< is no member of the class, and declaring it a friend needs a template line of its own.",
  },
  "does-not-compile": {
    cost: "item",
    hint: "Start from the compiler's first message. The rest of your work was marked without this part.",
  },
  "never-works": {
    cost: "item",
    hint: "Draw a list of three items, and follow your code through it one line at a time.",
  },

  // The inserts
  "crashes-at-front": {
    cost: 1,
    hint: "The first node has no node before it, so the list's own first pointer is what changes.",
  },
  "endless-at-front": { cost: 2, hint: "Point the new node at the old first node before you move the first pointer." },
  "crashes-when-absent": {
    cost: 2,
    hint: "Make sure that the search moves on at every turn, stops at the end of the list, and then returns false.",
  },
  "crashes-when-empty": { cost: 0.5, hint: "An empty list has no first node to look at. Return false." },
  "throws-when-absent": { cost: 1, hint: "Return false, so that the caller can tell the user." },
  "throws-when-empty": { cost: 0.25, hint: "The target is not in an empty list either, so return false." },
  "wrong-result": {
    cost: 0.75,
    hint: "Return true on every path that inserts, and false on every path that does not.",
  },
  "forgets-size": { cost: 0.5, hint: "Add one to the size on every path that links in a node." },
  "miscounts-size": {
    cost: 0.5,
    hint: "Count the new item once, and only when it goes in. append and prepend count it for you.",
  },
  "stale-last": { cost: 0.75, hint: "When the list gains a new last node, move the last pointer to it." },

  // Their efficiency
  "keeps-walking": { cost: "item", hint: "Return as soon as the new node is linked in." },
  "walks-twice": {
    cost: "item",
    hint: "Insert during the walk that finds the target. Keep hold of the node that you need.",
  },
  quadratic: {
    cost: "item",
    hint: "Follow the links from where you are, and do not start again from the front for each item.",
  },

  // The output
  "wrong-separator": { cost: 1.5, hint: "Put one separator before every item, the first included, and nothing else." },
  "extra-spacing": { cost: 0.5, hint: "Leave spaces and line ends to the caller." },
  "ignores-stream": {
    cost: 1.5,
    hint: "The caller decides where the text goes. Write to the stream that you are given, or return the text.",
  },
  "not-chainable": { cost: 1, hint: "Return a reference to the stream that you were given." },
  "strings-only": { cost: 0.5, hint: "Make it a template over the item type, like the list." },
  "changes-the-list": { cost: 1, hint: "Walk with a pointer of your own, and take the list by const reference." },

  // The dance
  "does-not-start": { cost: "item", hint: "Build and run the program yourself before you hand it in." },
  "does-not-build": { cost: 1, hint: "This was put right so that the rest could be marked. Build before you hand in." },
  "main-skips-dance": { cost: 0.5, hint: "Have main make a CongaLine of Ann and Bob, and run it." },
  "stops-before-dance": {
    cost: 0,
    hint: "Something that main does first, often a failing test, keeps the dance from starting.",
  },
  "part-does-not-compile": { cost: 0, hint: "It was left out of the build, so that the rest could be marked." },
  "line-not-displayed": { cost: "item", hint: "Uncomment the statement that shows the line." },
  "line-sometimes-missing": { cost: 0.5, hint: "Show the line before every menu, the first included." },
  "line-shown-twice": { cost: 0.5, hint: "Show the line once before each menu." },
  "line-format": { cost: 0.5, hint: "Show the line with the separator before every name." },
  "inserted-twice": { cost: 1.5, hint: "The call inside the if already inserts. Do not make it a second time." },
  "joins-wrongly": {
    cost: 1,
    hint: "Check which operation each choice calls, and that the target comes first and the newcomer second.",
  },
  "failure-not-reported": {
    cost: 0.5,
    hint: "When the insert returns false, tell the user that the person is not dancing.",
  },
  "failure-reported-wrongly": {
    cost: 0.5,
    hint: "Say that someone is not dancing only when the insert returns false.",
  },
  "invalid-choice-not-reported": { cost: 0.5, hint: "Tell the user when their choice is not on the menu." },
  "question-skipped": { cost: 1, hint: "Ask the handout's questions, in its order." },
  "dance-stops": { cost: 1, hint: "Type these inputs into your program, and see where it goes wrong." },
  "does-not-quit": { cost: 0.5, hint: "After choice 4 the program should end, and end cleanly." },
  "list-fault-shows": {
    cost: 0.5,
    most: 1.5,
    knockOn: true,
    hint: "The cause is in the list. Mend that, and the dance will follow.",
  },
  wording: { cost: 0.25, most: 2, hint: "Print the handout's text exactly." },
  "extra-output": { cost: 0.5, hint: "Take out what you printed for debugging." },

  // The tests
  ...TEST_MISTAKES,
  "failed-insert-untested": {
    cost: 0.75,
    hint: "Try a target that is not in the list, and check the result and the list.",
  },
  "order-untested": { cost: 0.75, hint: "Insert in the middle, and check every item's place afterwards." },
  "front-untested": { cost: 0.25, most: 0.25, hint: "Use the first item as the target, and check the order." },
  "end-untested": { cost: 0.25, most: 0.25, hint: "Use the last item as the target, and check the order." },
  "size-untested": { cost: 0.5, hint: "Check the size after an insert." },
  "result-untested": {
    cost: 0.25,
    hint: "Check for true after an insert that works, and for false after one that does not.",
  },
  "text-untested": { cost: 0.75, hint: "Compare the whole text of a list of several items with what it should be." },

  // Style
  "nothing-written": { cost: "item", hint: "Style is marked on the code that you write." },
  "poor-indentation": { cost: 1, most: 1, hint: "Have your editor format the file." },
  undocumented: { cost: 0.5, most: 1, hint: "Say above each new operation what it does and what it returns." },
  "giant-function": { cost: 0, hint: "Split it into functions that each do one thing." },
  "commented-out-code": { cost: 0, hint: "Delete code that you no longer need." },
} as const satisfies Record<string, Mistake>;

export type MistakeId = keyof typeof mistakes;
