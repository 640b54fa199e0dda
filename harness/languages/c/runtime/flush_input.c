// On Windows, fflush(stdin) drops the rest of a typed line, and courses there teach it.
#include <stdio.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <stdio_ext.h>

int _IO_fflush(FILE*);

int fflush(FILE* stream) {
  if (stream != stdin) return _IO_fflush(stream);
  if (isatty(STDIN_FILENO)) __fpurge(stdin);
  return 0;
}
#endif
