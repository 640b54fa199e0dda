import { expect, test } from "vitest";
import { shell, shellCommand } from "../testing/shell.ts";
import { testSandbox } from "../testing/work.ts";

/** Each is a harmless use, and its number comes from the machine's own headers. */
const PROBE = `
#define _GNU_SOURCE
#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>
#define TRY(name, ...) printf("%s %s\\n", name, syscall(__VA_ARGS__) < 0 ? strerrorname_np(errno) : "works")
static void *nothing(void *given) { return given; }
int main(void) {
  TRY("unshare", SYS_unshare, 0);
  TRY("namespace", SYS_clone, CLONE_NEWUSER | CLONE_FS, 0, 0, 0, 0);
  TRY("keyctl", SYS_keyctl, -1, 0, 0);
  TRY("typing", SYS_ioctl, -1, 0x5412, 0);
  TRY("ioctl", SYS_ioctl, -1, 0x5413, 0);
  TRY("io_uring", SYS_io_uring_setup, 0, 0);
  TRY("clone3", SYS_clone3, 0, 0);
  TRY("packet", SYS_socket, AF_PACKET, SOCK_RAW, 0);
  TRY("netfilter", SYS_socket, AF_NETLINK, SOCK_RAW, 12);
  TRY("interfaces", SYS_socket, AF_NETLINK, SOCK_RAW, 0);
  TRY("tcp", SYS_socket, AF_INET, SOCK_STREAM, 0);
  pthread_t thread;
  printf("thread %d\\n", pthread_create(&thread, 0, nothing, 0));
}`;

/** Exits with the error that the 32-bit unshare gives. */
const OLD_INTERFACE = `
int main(void) {
  int answer;
  __asm__ volatile("int $0x80" : "=a"(answer) : "a"(310), "b"(0));
  __asm__ volatile("int $0x80" : : "a"(1), "b"(-answer));
}`;

function compiledAndRun(text) {
  const workplace = { copyOf: { sources: [{ path: "probe.c", text }] } };
  return testSandbox().run({ ...shellCommand("gcc -pthread probe.c && ./a.out", { cpuMs: 30_000 }), workplace });
}

test("the filter refuses what no coursework needs, and leaves threads and plain sockets", async () => {
  expect((await compiledAndRun(PROBE)).output.trim().split("\n")).toEqual([
    "unshare EPERM",
    "namespace EPERM",
    "keyctl EPERM",
    "typing EPERM",
    "ioctl EBADF",
    "io_uring ENOSYS",
    "clone3 ENOSYS",
    "packet EAFNOSUPPORT",
    "netfilter EAFNOSUPPORT",
    "interfaces works",
    "tcp works",
    "thread 0",
  ]);
});

test.runIf(process.arch === "x64")("32-bit calls work, and are filtered too", async () => {
  expect((await compiledAndRun(OLD_INTERFACE)).ending).toEqual({ kind: "exit", code: 1 });
});

test("the descriptor that carried the filter is closed", async () => {
  const open = (await shell("ls /proc/self/fd")).output.trim().split("\n");
  expect([open.includes("1"), open.includes("9")]).toEqual([true, false]);
});
