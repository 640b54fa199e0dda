// What beginners use of Windows's <conio.h>. Keys arrive a line at a time, so a key by itself brings no Enter with it.
#ifndef FAIRMARK_CONIO_H
#define FAIRMARK_CONIO_H

#include <stdio.h>

// <unistd.h> would take names that a program on Windows is free to use, such as `pause`.
#ifdef __cplusplus
extern "C"
#endif
long fairmark_read(int descriptor, void* bytes, unsigned long size) __asm__("read");

static __inline__ int _getch(void) {
  static char line[256];
  static long length = 0, taken = 0;
  fflush(stdout);
  if (taken == length) {
    taken = 0;
    length = fairmark_read(0, line, sizeof line);
    if (length <= 0) return length = 0, EOF;
    if (length == 2 && line[1] == '\n') length = 1;
  }
  taken++;
  return line[taken - 1] == '\n' ? '\r' : (unsigned char)line[taken - 1];
}

static __inline__ int getch(void) { return _getch(); }
static __inline__ int _getche(void) { return _getch(); }
static __inline__ int getche(void) { return _getch(); }
static __inline__ void clrscr(void) { fputs("\033[H\033[2J", stdout); }

#endif
