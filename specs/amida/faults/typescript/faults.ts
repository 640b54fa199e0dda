/**
 * A test's calls are answered by a FaultyBoard that stands in for the object, so the student's own bugs never reach a
 * test. The reading settles what the contract leaves open:
 *
 *   "" (empty)                       as the class itself does. It is kept in step, so its other methods work too.
 *   "<lines> <neighbours> <absent>"  a new board's lines; whether tooClose counts neighbours ("wide" or "narrow"); and
 *                                    whether a line on which no edge can start makes it and getEdge throw ("throws" or "quiet")
 */
import type { FaultCode, FaultContext } from "fairmark";
import { type Edge, FaultyBoard, type Given } from "./faulty-board.ts";

type Attempt = { readonly value: unknown } | { readonly error: unknown };

/** A fault may keep a test's loop from ever ending. */
const MOST_CALLS = 200_000;
/** Comparing the two boards at every call is for small boards only. */
const MOST_LINES_COMPARED = 40;
const UNAVAILABLE = new Error("the class's own method does not work");

class StandIn {
  private readonly board: FaultyBoard;
  private readonly followsOwn: boolean;
  private readonly isWide: boolean;
  private readonly throwsForAbsent: boolean;
  private isInStep: boolean;
  private isInOwnCode = false;
  private calls = 0;

  constructor(private readonly context: FaultContext) {
    const [lines, neighbours, absent] = context.reading.split(" ");
    this.board = new FaultyBoard(Number(lines), context.faultIs, givenClasses(context));
    this.followsOwn = context.reading === "";
    this.isInStep = this.followsOwn;
    this.isWide = neighbours === "wide";
    this.throwsForAbsent = absent === "throws";
  }

  /** The class's methods call each other, and those calls are none of the test's. */
  serve(operation: string, args: unknown[], answer: (standIn: StandIn) => unknown): unknown {
    if (this.isInOwnCode) return this.context.real[operation]?.(...args);
    if (++this.calls > MOST_CALLS) throw new Error("the test seems to loop for ever");
    if (this.isInStep && !this.looksLikeOwn()) this.copyOwn();
    return answer(this);
  }

  ask<T>(question: (board: FaultyBoard) => T): T {
    return question(this.board);
  }

  /** Changes both boards. Where both refuse, the class's own exception is thrown, since its wording is free. */
  change<T>(operation: string, args: unknown[], changing: (board: FaultyBoard) => T): T {
    const own = this.followsOwn ? this.tryOwn(operation, args) : undefined;
    try {
      return changing(this.board);
    } catch (error) {
      throw own !== undefined && "error" in own && own.error !== UNAVAILABLE ? own.error : error;
    } finally {
      this.isInStep &&= this.looksLikeOwn();
    }
  }

  /** Asks about a line that does not exist, for the sake of the class's own wording. */
  askOfLine<T>(operation: string, args: [line: number, ...rest: number[]], question: (board: FaultyBoard) => T): T {
    return this.board.exists(args[0]) ? question(this.board) : this.change(operation, args, question);
  }

  /** A call that the contract leaves open. */
  open(operation: string, args: unknown[], otherwise: () => unknown): unknown {
    const own = this.followsOwn ? this.tryOwn(operation, args) : { error: UNAVAILABLE };
    if ("value" in own) return own.value;
    if (own.error === UNAVAILABLE) return otherwise();
    throw own.error;
  }

  /** What the reading gives for a line on which no edge can start. */
  forAbsentLine(quietAnswer: unknown): unknown {
    if (this.throwsForAbsent) throw this.board.absentLine();
    return quietAnswer;
  }

  addEdge(line: number, position: number): void {
    const add = (): void => this.board.addEdge(line, position);
    if (position !== 0) {
      this.change("addEdge", [line, position], add);
      return;
    }
    // Position 0 is allowed if the class itself allows it.
    this.open("addEdge", [line, position], () => this.board.addEdge(line, -1));
    add();
  }

  tooClose(line: number, position: number): unknown {
    const { board } = this;
    if (!board.canStartEdge(line)) return this.open("tooClose", [line, position], () => this.forAbsentLine(false));
    if (board.tooClose(line, position)) return true;
    const isNearNeighbour = board.tooClose(line - 1, position) || board.tooClose(line + 1, position);
    return isNearNeighbour && this.open("tooClose", [line, position], () => this.isWide);
  }

  private tryOwn(operation: string, args: unknown[]): Attempt {
    this.isInOwnCode = true;
    try {
      return { value: this.context.real[operation]?.(...args) };
    } catch (error) {
      return { error };
    } finally {
      this.isInOwnCode = false;
    }
  }

  private own(operation: string, ...args: number[]): unknown {
    const attempt = this.tryOwn(operation, args);
    return "value" in attempt ? attempt.value : undefined;
  }

  private looksLikeOwn(): boolean {
    const { lines } = this.board;
    if (this.own("numLines") !== lines.length) return false;
    return (
      lines.length > MOST_LINES_COMPARED || lines.every((edges, at) => this.own("numEdges", at + 1) === edges.length)
    );
  }

  /** The object has changed between two calls: in a constructor, or through a method of the student's own devising. */
  private copyOwn(): void {
    const upTo = (count: unknown): number[] => Array.from({ length: Number(count) || 0 }, (_, index) => index + 1);
    this.board.lines = upTo(this.own("numLines")).map((line) =>
      upTo(this.own("numEdges", line)).flatMap(
        (num) => (this.own("getEdge", line, num) as Edge | undefined)?.getVerticalPosition() ?? [],
      ),
    );
    this.isInStep = this.looksLikeOwn();
  }
}

function givenClasses(context: FaultContext): Given {
  return {
    edge: (line, position) => context.construct("Edge", line, position) as Edge,
    refusal: (message) => context.construct("AmidaException", message) as Error,
  };
}

const standIns = new WeakMap<object, StandIn>();

/** What each operation answers. `args` are the test's own arguments. */
const answers = {
  numLines: (it: StandIn) => it.ask((board) => board.numLines()),
  addLine: (it: StandIn) => it.change("addLine", [], (board) => board.addLine()),
  removeLine: (it: StandIn) => it.change("removeLine", [], (board) => board.removeLine()),
  removeAll: (it: StandIn) => it.change("removeAll", [], (board) => board.removeAll()),
  addEdge: (it: StandIn, line: number, position: number) => it.addEdge(line, position),
  removeEdge(it: StandIn, edge: Edge | null | undefined) {
    if (!edge) return it.open("removeEdge", [edge], () => false);
    return it.change("removeEdge", [edge], (board) => board.removeEdge(edge));
  },
  numEdges: (it: StandIn, line: number) => it.askOfLine("numEdges", [line], (board) => board.numEdges(line)),
  getEdge(it: StandIn, line: number, num: number) {
    const isRightmost = it.ask((board) => board.exists(line) && !board.canStartEdge(line) && !board.hasEdges(line));
    if (isRightmost) return it.open("getEdge", [line, num], () => it.forAbsentLine(null));
    return it.askOfLine("getEdge", [line, num], (board) => board.getEdge(line, num));
  },
  tooClose: (it: StandIn, line: number, position: number) => it.tooClose(line, position),
  exitLine(it: StandIn, line: number) {
    if (it.ask((board) => board.exists(line))) return it.ask((board) => board.exitLine(line));
    return it.open("exitLine", [line], () => 0);
  },
};

function wrapperOf(
  operation: string,
  answer: (it: StandIn, ...args: never[]) => unknown,
): FaultCode["wrappers"][string] {
  return (context, ...args) => {
    const standIn = standIns.get(context.object) ?? new StandIn(context);
    standIns.set(context.object, standIn);
    return standIn.serve(operation, args, (it) => answer(it, ...(args as never[])));
  };
}

function unavailable(): never {
  throw UNAVAILABLE;
}

export default {
  wrappers: Object.fromEntries(Object.entries(answers).map(([id, answer]) => [id, wrapperOf(id, answer)])),
  // A method that hangs or does not compile is never called, since the stand-in has the answer.
  mended: Object.fromEntries(Object.keys(answers).map((id) => [id, unavailable])),
} satisfies FaultCode;
