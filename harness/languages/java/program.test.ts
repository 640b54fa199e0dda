import { expect, it } from "vitest";
import { started } from "../../testing/programs.ts";
import { stubReached } from "../stub-reached.ts";
import { java } from "./index.ts";

it("records sleeps in order with the output, and moves the clock on", async () => {
  const main = `
    public class Main extends Thread {
      public static void main(String[] args) throws Exception {
        long start = System.currentTimeMillis();
        System.out.print("a");
        Thread.sleep(20_000);
        System.out.print("b");
        java.util.concurrent.TimeUnit.MINUTES.sleep(1);
        sleep(5);
        System.out.print(System.currentTimeMillis() - start >= 80_000 ? "passed" : "stood");
      }
    }`;
  const { events } = await started(java, { "Main.java": main });
  const story = events.map((event) => ("ms" in event ? event.ms : "text" in event ? event.text : event.kind));
  expect(story).toEqual(["a", 20_000, "b", 60_000, 5, "passed", "exit"]);
});

it("starts the main that talks to the user, and runs until it reaches a method that does not compile", async () => {
  const game = `package game;
    class Game {
      public static void main(String[] args) {
        System.out.print("Name? ");
        System.out.println("Hello, " + new java.util.Scanner(System.in).nextLine());
        leave();
      }
      static void leave() { int steps = "many"; }
    }`;
  const demo = "class Demo { public static void main(String[] args) { } }";
  const session = await started(java, { "Demo.java": demo, "src/Game.java": game });
  expect(session.reply.text).toBe("Name? ");
  const { text } = await session.type("Zoë");
  expect(text).toContain("Hello, Zoë");
  expect(stubReached(text, [])?.reason).toBe("leave does not compile");
});

it.each([
  ['class Main { int n = 2; void main() { System.out.print("n=" + n); } }'],
  ['class Main { static void main(String[] args) { IO.print("n=" + (2 + args.length)); } }'],
  ['import java.util.Map;\nList<Integer> ns = List.of(2);\nvoid main() { IO.print("n=" + ns.get(0)); } // The end.'],
])("starts Java 25's %j on any JDK", async (code) => {
  expect((await started(java, { "Main.java": code })).reply.text).toBe("n=2");
});
