import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import { pipeline } from "node:stream";
import { Queue } from "bullmq";
import { strToU8, zipSync } from "fflate";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { graderIdentity } from "../grading/identity.ts";
import { greeter, SmallCourse, start } from "../testing/small-course.ts";
import { ServedCourse } from "../testing/students.ts";
import { announce, PREFIX, queueName } from "./protocol.ts";

const PASSWORD = "s3cret/with@signs";
const ENCODED = encodeURIComponent(PASSWORD);

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A course with a Redis of its own on loopback, which keeps what it is told on disk. */
async function queued(files, listening = (port) => ["--port", port], scheme = "redis") {
  const course = new SmallCourse(files);
  const port = await freePort();
  const url = `${scheme}://:${ENCODED}@127.0.0.1:${port}`;
  const settings = ["--bind", "127.0.0.1", "--requirepass", PASSWORD, "--appendonly", "yes", "--appendfsync", "always"];
  return {
    course,
    url,
    async redis() {
      const server = start("redis-server", [...listening(String(port)), ...settings], course.folder);
      await server.said(/Ready to accept/);
      return server;
    },
    client() {
      const redis = new Redis({ host: "127.0.0.1", port, password: PASSWORD });
      onTestFinished(() => redis.disconnect());
      return redis;
    },
    worker: (env) => course.start(["worker", "--queue", url, "--jobs", "1", "--lease", "2"], env),
    grade: (env) => course.start(["grade", "greeter", "class", "--out", "out", "--queue", url], env),
  };
}

async function kill({ child, status }) {
  child.kill("SIGKILL");
  await status;
}

test("workers give a local run's results, through a killed worker, Redis and command", async () => {
  const students = Array.from({ length: 10 }, (_, index) => `s${index}`);
  const files = students.map((name, index) => [`class/${name}/main.py`, greeter(index % 2 ? "Hi" : "Hello", name)]);
  const { course, redis, worker, grade } = await queued({
    ...Object.fromEntries(files),
    "class/twin/main.py": greeter(),
  });
  const server = await redis();
  const first = grade();
  await first.said(/No worker is taking jobs from redis:\/\/127.0.0.1/);

  const doomed = worker();
  await doomed.said(/Started job.*Started job/s);
  expect(fs.readFileSync(`/proc/${doomed.child.pid}/cmdline`, "utf8")).not.toContain(ENCODED);
  await kill(doomed);
  await kill(first);

  const second = grade();
  await second.said(/No worker/);
  const workers = [worker(), worker()];
  await Promise.all(workers.map((one) => one.said(/is ready/)));
  await Promise.any(workers.map((one) => one.said(/Started job/)));
  await kill(server);
  await second.said(/Lost Redis/);
  await redis();
  expect(await second.status, second.output()).toBe(0);

  await course.grade(undefined, { out: course.pathOf("local") });
  for (const student of [...students, "ada", "bo", "twin"]) {
    expect(course.resultOf(student)).toEqual(course.resultOf(student, "local"));
    expect(JSON.parse(course.read(`out/history/${student}.json`)).events).toHaveLength(1);
  }
  expect(course.read("out/similarity.json")).toBe(course.read("local/similarity.json"));
  for (const run of [first, second, doomed, ...workers]) expect(run.output()).not.toMatch(/s3cret/);
});

test("a worker whose connection breaks while it is still starting goes on to grade", async () => {
  const { course, url, redis, grade } = await queued();
  await redis();
  let connections = 0;
  const proxy = net.createServer((socket) => {
    // The second is the one that BullMQ opens for itself, to wait for jobs on.
    if (++connections === 2) return socket.destroy();
    pipeline(socket, net.connect(new URL(url).port, "127.0.0.1"), socket, () => undefined);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());

  course.start(["worker", "--queue", url.replace(/\d+$/, proxy.address().port), "--jobs", "1"]);
  expect(await grade().status).toBe(0);
  expect(course.itemOf("ada", "greets").status).toBe("passed");
  expect(connections).toBeGreaterThan(2);
});

test("a spec's files travel with it, over TLS, and a job that kills its workers ends as error", async () => {
  const spec = `import { defineAssignment, pass, review } from "fairmark";
    export default defineAssignment({ id: "greeter", title: "Greeter", items: [{ id: "reads", title: "Reads", marks: 1,
      checks: [{ id: "data", title: "data", run(submission) {
        if (submission.code[0].text.includes("Hullo")) process.exit(9);
        if (submission.code[0].text.includes("lethal")) process.kill(process.ppid, "SIGKILL");
        return submission.materials.text("data.txt") === "shipped" ? pass() : review("It was not shipped.");
      } }] }] });`;
  const tls = (port) => ["--port", 0, "--tls-port", port, "--tls-auth-clients", "no", ...certificate].map(String);
  const certificate = ["--tls-cert-file", "cert.pem", "--tls-key-file", "key.pem"];
  const { course, redis, worker, grade } = await queued(
    { "greeter/spec.ts": spec, "greeter/data.txt": "shipped" },
    tls,
    "rediss",
  );
  fs.rmSync(course.pathOf("greeter/spec.json"));
  course.write("class/cy/main.py", greeter("Hello", "lethal"));
  const request = "req -x509 -newkey ed25519 -nodes -keyout key.pem -out cert.pem -subj /CN=test -addext";
  execFileSync("openssl", [...request.split(" "), "subjectAltName=IP:127.0.0.1"], {
    cwd: course.folder,
    stdio: "ignore",
  });
  await redis();

  const untrusting = grade();
  expect([await untrusting.status, untrusting.output()]).toEqual([2, expect.stringMatching(/self.signed certificate/)]);

  const trust = { NODE_EXTRA_CA_CERTS: course.pathOf("cert.pem") };
  const grading = grade(trust);
  await grading.said(/No worker/);
  fs.rmSync(course.pathOf("greeter"), { recursive: true });
  for (let death = 0; death < 3; death++) await worker(trust).status;
  worker(trust);
  expect(await grading.status, grading.output()).toBe(1);
  expect(course.itemOf("ada", "reads").status).toBe("passed");
  expect(course.resultOf("bo")).toMatchObject({ pending: 1, items: [{ status: "error" }] });
  expect(course.resultOf("cy").findings).toMatchObject([
    { id: "error", message: "Each worker that took this job died." },
  ]);
});

test("a worker of another version takes no job, and one that is given another version's job refuses it", async () => {
  const { redis, client, worker, grade } = await queued();
  await redis();
  const connection = client();
  await announce(connection, "old", { grader: "0.0.1+abc", isolation: "bubblewrap", toolchains: {} }, 600);
  const grading = grade();
  await grading.said(/1 worker of fairmark 0.0.1\+abc will refuse the jobs/);
  await kill(grading);

  const queue = new Queue(queueName({ grader: graderIdentity(), isolation: "bubblewrap" }), {
    connection,
    prefix: PREFIX,
  });
  await queue.drain();
  await queue.add("grade", { grader: "0.0.1+abc", spec: "none", body: "" });
  await worker().said(/refused a job for 0.0.1\+abc/);
});

test("no Redis, a wrong password and a bad URL each get one line, without the password", async () => {
  const { course, url, redis } = await queued();
  const refusal = (...args) => {
    const { status, stderr } = course.run("grade", "greeter", "class", ...args);
    expect([status, stderr.includes("s3cret")]).toEqual([2, false]);
    return stderr;
  };
  expect(refusal("--queue", url)).toMatch(/Cannot use Redis at redis:\/\/127.0.0.1:\d+: .*ECONNREFUSED/);
  await redis();
  expect(refusal("--queue", url.replace("signs", "sins"))).toMatch(/WRONGPASS/);
  expect(refusal("--queue", url.replace(/\/\/.*@/, "//"))).toMatch(/it wants a password/);
  expect(refusal("--queue", "redis://:s3cret/x@127.0.0.1")).toMatch(/takes a URL like/);
  expect(refusal(url)).toMatch(/Unknown argument/);
});

test("a server's self-checks wait for a worker, and are done by it from the kit alone", async () => {
  const { url, redis, worker } = await queued();
  await redis();
  const course = new ServedCourse();
  await course.publish();
  const { server, student } = await course.serve("--queue", url, "--jobs", "2");
  const work = `import os\nos.system("sleep 2")\n${greeter("Hullo")}`;
  await student("ada").upload({ "quillfeather.zip": zipSync({ "main.py": strToU8(work) }) });
  await student("bo").upload({ "main.py": work });
  await server.said(/No worker is taking jobs/);
  worker();
  const page = () => student("ada").page("greeter/tries");
  await expect.poll(page, { timeout: 100_000, interval: 200 }).toMatch(/Running: 1 of.*Where marks were lost/s);
  const [ada, bo] = await Promise.all(["ada", "bo"].map((id) => student(id).answerTo(1)));
  for (const answer of [ada, bo]) expect(answer).toContain("<strong>2</strong> / 5");
  // The two uploads have the same code, and so shared a job.
  expect([ada, bo].map((answer) => answer.includes("quillfeather.zip"))).toEqual([true, false]);
});
