// This side of harness/probes/piped/quick-run.ts. Its argument is the program, which it runs once for each request.
// A request is a line of fields in hexadecimal, with tabs between them: the input, and then the arguments.
#define _GNU_SOURCE
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_FIELDS = 32, MOST_OUTPUT = 64 * 1024, MOST_MICROSECONDS = 100000, MOST_MEMORY = 256 << 20 };

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define RETURN(action) BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_##action)
#define ALLOW(call) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##call, 0, 1), RETURN(ALLOW)

// Enough to load, read, compute and print. Nothing that these do outlives the process.
static struct sock_filter rules[] = {
    LOAD(nr), ALLOW(read), ALLOW(write), ALLOW(mmap), ALLOW(mprotect), ALLOW(munmap), ALLOW(mremap), ALLOW(brk),
    ALLOW(close), ALLOW(fstat), ALLOW(newfstatat), ALLOW(pread64), ALLOW(lseek), ALLOW(faccessat), ALLOW(getrandom),
    ALLOW(set_tid_address), ALLOW(set_robust_list), ALLOW(rseq), ALLOW(prlimit64), ALLOW(execve), ALLOW(exit_group),
#ifdef SYS_arch_prctl
    ALLOW(arch_prctl), ALLOW(access),
#endif
    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_openat, 0, 3), LOAD(args[2]),
    BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, O_WRONLY | O_RDWR | O_CREAT | O_TRUNC, 1, 0), RETURN(ALLOW), RETURN(KILL)};

static size_t decode(char* field) {
  const size_t length = strlen(field) / 2;
  for (size_t at = 0; at < length; at++) field[at] = strtol((char[]){field[2 * at], field[2 * at + 1], 0}, NULL, 16);
  field[length] = 0;
  return length;
}

static void become(char** argv, int input, int output, int errors) {
  dup2(input, 0), dup2(output, 1), dup2(errors, 2), close(3), close(4);
  setrlimit(RLIMIT_AS, &(struct rlimit){MOST_MEMORY, MOST_MEMORY});
  setitimer(ITIMER_PROF, &(struct itimerval){{0, 0}, {0, MOST_MICROSECONDS}}, NULL);
  const struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
  if (!prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) && !prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter)) execv(*argv, argv);
  syscall(SYS_kill, getpid(), SIGKILL);
}

int main(int count, char** arguments) {
  static unsigned char printed[MOST_OUTPUT];
  FILE *requests = fdopen(4, "r"), *answers = fdopen(3, "w");
  char* line = NULL;
  for (size_t room = 0; getline(&line, &room, requests) > 0;) {
    char *fields[MOST_FIELDS + 1] = {0}, *rest = line;
    for (int at = 0; at < MOST_FIELDS && rest != NULL; at++) fields[at] = strsep(&rest, "\t");
    for (int at = 1; fields[at] != NULL; at++) decode(fields[at]);
    // All the input fits in its pipe. Standard error is never read, so a program that fills that pipe is told so.
    int input[2], output[2], errors[2], status;
    if (pipe2(input, O_CLOEXEC) || pipe2(output, O_CLOEXEC) || pipe2(errors, O_CLOEXEC | O_NONBLOCK)) return 1;
    const ssize_t length = decode(fields[0]);
    if (write(input[1], fields[0], length) != length) return 1;
    close(input[1]);
    chmod(fields[0] = arguments[1], 0755);
    const pid_t child = fork();
    if (child == 0) become(fields, input[0], output[1], errors[1]);
    close(input[0]), close(output[1]), close(errors[1]);
    size_t size = 0;
    for (ssize_t got; (got = read(output[0], printed + size, sizeof printed - size)) > 0;) size += got;
    close(output[0]);
    if (waitpid(child, &status, 0) < 0) return 1;
    const int is_whole = WIFEXITED(status) && size < sizeof printed && read(errors[0], printed + size, sizeof printed - size) < MOST_OUTPUT / 2;
    close(errors[0]);
    fprintf(answers, "{\"code\":%d,\"output\":\"", is_whole ? WEXITSTATUS(status) : -1);
    for (size_t at = 0; is_whole && at < size; at++) fprintf(answers, "%02x", printed[at]);
    fputs("\"}\n", answers), fflush(answers);
  }
}
