import fs from 'node:fs'
import readline from 'node:readline'
import { drawing } from './art.ts'

const MAX_SIZE = 5

/** One element, which stores an emoji's name. */
class Link {
  private previous: Link = this
  private next: Link = this
  /** Wraps a name. */
  constructor(private label: string) {}
  /** The name. */
  getLabel(): string { return this.label }
  /** The element before. */
  getPrevious(): Link { return this.previous }
  /** The element after. */
  getNext(): Link { return this.next }
  /** Renames it. */
  setLabel(to: string): void { this.label = to }
  /** Repoints backwards. */
  setPrevious(to: Link): void { this.previous = to }
  /** Repoints forwards. */
  setNext(to: Link): void { this.next = to }
}

/** Elements in a cycle, with one in focus. */
class CircularDoublyLinkedList {
  focus: Link | undefined

  /** The element in focus. */
  current(): Link { return this.focus as Link }

  /** Counts by going round once. */
  size(): number {
    if (!this.focus) return 0
    let seen = 1
    for (let at = this.focus.getNext(); at !== this.focus; at = at.getNext()) seen++
    return seen
  }

  /** Adds after `anchor`, or alone without one. */
  add(label: string, anchor?: Link): void {
    this.focus = new Link(label)
    if (!anchor) return
    this.focus.setNext(anchor.getNext())
    this.focus.setPrevious(anchor)
    anchor.getNext().setPrevious(this.focus)
    anchor.setNext(this.focus)
  }

  /** Drops the element in focus. */
  remove(): void {
    const gone = this.current()
    this.focus = this.size() > 1 ? gone.getPrevious() : undefined
    this.focus?.setNext(gone.getNext())
    gone.getNext().setPrevious(gone.getPrevious())
  }
}

const sets: Array<{ class: string, emojis: Record<string, string> }> = JSON.parse(fs.readFileSync('emojis.json', 'utf-8'))
const cycle = new CircularDoublyLinkedList()
const input = readline.createInterface({ input: process.stdin })[Symbol.asyncIterator]()

/** Prints a line and takes the next answer. */
async function prompt(text: string): Promise<string> {
  console.log(text)
  const { value, done } = await input.next()
  if (done) process.exit()
  return value.toLowerCase()
}

/** The set that has this name, if any. */
function setOf(label: string) {
  return sets.find(set => Object.hasOwn(set.emojis, label))
}

/** An element's emoji. */
function icon(link: Link): string {
  return setOf(link.getLabel())!.emojis[link.getLabel()]
}

/** The questions for ADD. */
async function addDialogue(): Promise<void> {
  if (cycle.size() === MAX_SIZE) return console.log('You cannot add emojis! Carousel is Full.')
  let label = await prompt('Type the name of an emoji.')
  while (!setOf(label)) label = await prompt('Unknown emoji. Type the name of an emoji.')
  if (!cycle.focus) return cycle.add(label)
  let side = await prompt('Type a side (left/right).')
  while (!/^(left|right)$/.test(side)) side = await prompt('Unknown side. Type a side (left/right).')
  cycle.add(label, side === 'right' ? cycle.focus : cycle.focus.getPrevious())
}

/** One round of the menu. */
async function round(): Promise<void> {
  const at = cycle.current()
  const many = cycle.size() > 1
  if (at) console.log(drawing(icon(at), many ? [icon(at.getPrevious()), icon(at.getNext())] : undefined).join('\n'))
  const options = ['ADD: add', at && 'DEL: delete', at && 'INFO: information', many && 'L: left', many && 'R: right', 'Q: quit']
  const word = await prompt(options.filter(Boolean).join('\n'))
  if (word === 'q') process.exit()
  else if (word === 'add') await addDialogue()
  else if (at && word === 'del') cycle.remove()
  else if (many && word === 'l') cycle.focus = at.getPrevious()
  else if (many && word === 'r') cycle.focus = at.getNext()
  else if (at && word === 'info') {
    console.log(`Name: ${at.getLabel()}\nSymbol: ${icon(at)}\nClass: ${setOf(at.getLabel())!.class}`)
    await prompt('Press Enter to continue.')
  } else console.log('Not a valid command.')
}

while (true) await round()
