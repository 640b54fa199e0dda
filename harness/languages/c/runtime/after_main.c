// The search for leaks takes any word on the stack for a pointer, so what main has left there is wiped.
int __real_main(int count, char** arguments, char** environment);

__attribute__((noinline)) static void wipe_stack(void) {
  volatile char stack[256 * 1024];
  for (unsigned at = 0; at < sizeof stack; at++) stack[at] = 0;
}

int __wrap_main(int count, char** arguments, char** environment) {
  const int status = __real_main(count, arguments, environment);
  wipe_stack();
  return status;
}
