/** A program's random numbers and its clock are the same on every run, and are the spec's to choose. */
import { expect, test } from "vitest";
import { gradeLab } from "../testing/labs.ts";

const PYTHON = `import datetime, random, secrets, time
print(datetime.date.today(), time.strftime("%Y-%m-%d"), datetime.datetime.now().date())
random.seed()
print(random.random(), random.Random().random(), secrets.token_hex(4), time.time(), time.perf_counter())`;
const JAVA = `import java.util.*;
public class Main { public static void main(String[] args) {
  System.out.printf("%s %tF %tF%n", java.time.LocalDate.now(), new Date(), new GregorianCalendar());
  List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8));
  Collections.shuffle(cards);
  System.out.println(Math.random() + " " + new Random().nextInt() + cards + System.nanoTime()
    + java.util.concurrent.ThreadLocalRandom.current().nextInt(1, 99999) + Calendar.getInstance().getTimeInMillis());
} }`;
const CPP = `#include <chrono>
#include <cstdio>
#include <ctime>
#include <random>
int main() {
  time_t now = time(0);
  char day[20];
  strftime(day, sizeof day, "%F", localtime(&now));
  srand(now);
  printf("%s %s %s\\n%d %u %ld\\n", day, day, day, rand(), std::random_device()(),
    (long)std::chrono::system_clock::now().time_since_epoch().count());
}`;
const SCRIPT = `const day = (date) => date.toISOString().slice(0, 10);
console.log(day(new Date()), day(new Date(Date.now())), day(new Date(Date())));
console.log(Math.random(), require("crypto").randomInt(1e9), performance.now());`;
const SHELL = 'day=$(date +%F); echo $day $day $day; echo $RANDOM $(perl -e "print rand")';

test.each([
  ["Python", {}, { "main.py": PYTHON }],
  ["Java", {}, { "Main.java": JAVA }],
  ["C++", {}, { "main.cpp": CPP }],
  ["TypeScript", {}, { "main.ts": SCRIPT }],
  ["Python under run", { run: "python3 main.py" }, { "main.py": PYTHON }],
  ["Java under run", { build: "javac Main.java", run: "java Main" }, { "Main.java": JAVA }],
  ["C++ under run", { build: "g++ main.cpp", run: "./a.out" }, { "main.cpp": CPP }],
  ["Bash and Perl", { run: "bash main.sh" }, { "main.sh": SHELL }],
])("%s", async (_, settings, files) => {
  const checks = [{}, {}, { seeds: [5] }, { clock: "2031-02-03" }].map((keys) => ({ transcript: "", ...keys }));
  const { findings } = await gradeLab(settings, checks, files);
  const [first, again, seeded, later] = findings.map(({ evidence }) => evidence[0].actual);
  expect(first).toEqual(["2026-10-14 2026-10-14 2026-10-14", expect.stringMatching(/\d{4}/)]);
  expect(again).toEqual(first);
  expect(seeded[1].split(" ")[0]).not.toBe(first[1].split(" ")[0]);
  expect(later[0]).toBe("2031-02-03 2031-02-03 2031-02-03");
});

test("a check must pass with every seed, and a seed of the program's own is left alone", async () => {
  const work = {
    "main.py": "import random\nprint(random.randint(0, 6))\nrandom.seed(42)\nprint(random.randint(1, 100))\n",
  };
  const checks = ["[0-6]", "[1-6]"].map((die) => ({ transcript: `{{/${die}/}}\n82\n`, seeds: [0, 1, 31] }));
  const { findings } = await gradeLab({}, checks, work);
  expect(findings).toMatchObject([{ item: "item-1", evidence: [{ seed: 31, actual: ["0"] }] }]);
});
