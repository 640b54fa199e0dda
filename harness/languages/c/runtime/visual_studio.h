// The names that Visual Studio tells a student to use. It is read only if a build lacks one of them.
#ifndef FAIRMARK_VISUAL_STUDIO_H
#define FAIRMARK_VISUAL_STUDIO_H

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef int errno_t;
#define __int64 long long
#define printf_s printf
#define fprintf_s fprintf
#define strtok_s strtok_r
#define _strdup strdup
#define _stricmp strcasecmp
#define stricmp strcasecmp
#define _countof(array) (sizeof(array) / sizeof((array)[0]))

static __inline__ errno_t fopen_s(FILE** file, const char* name, const char* mode) { return (*file = fopen(name, mode)) == 0; }
static __inline__ errno_t localtime_s(struct tm* parts, const time_t* time) { return *parts = *localtime(time), 0; }
static __inline__ errno_t strcpy_s(char* to, size_t size, const char* from) { return snprintf(to, size, "%s", from) < 0; }
static __inline__ errno_t strcat_s(char* to, size_t size, const char* from) { return strcpy_s(to + strlen(to), size - strlen(to), from); }
static __inline__ char* gets_s(char* line, size_t size) {
  if (!fgets(line, (int)size, stdin)) return 0;
  line[strcspn(line, "\n")] = 0;
  return line;
}

// As fscanf, but that each %s, %c and %[ is followed by the size of its buffer.
static __inline__ int fscanf_s(FILE* file, const char* format, ...) {
  void* places[12] = {0};
  int count = 0;
  const char* at = format;
  va_list rest;
  va_start(rest, format);
  while ((at = strchr(at, '%')) != 0 && count < 12) {
    const int is_stored = at[1] != '%' && at[1] != '*';
    at += 1 + strspn(at + 1, "*0123456789hlLzjt");
    if (is_stored) places[count++] = va_arg(rest, void*);
    if (is_stored && (*at == 's' || *at == 'c' || *at == '[')) (void)va_arg(rest, unsigned);
    if (*at != 0) at++;
  }
  va_end(rest);
  return fscanf(file, format, places[0], places[1], places[2], places[3], places[4], places[5], places[6], places[7],
                places[8], places[9], places[10], places[11]);
}
#define scanf_s(...) fscanf_s(stdin, __VA_ARGS__)

#ifdef __cplusplus
template <size_t Size> errno_t strcpy_s(char (&to)[Size], const char* from) { return strcpy_s(to, Size, from); }
template <size_t Size> errno_t strcat_s(char (&to)[Size], const char* from) { return strcat_s(to, Size, from); }
template <size_t Size> char* gets_s(char (&line)[Size]) { return gets_s(line, Size); }
template <typename... Values> int sprintf_s(char* to, size_t size, const char* format, Values... values) {
  return snprintf(to, size, format, values...);
}
template <size_t Size, typename... Values> int sprintf_s(char (&to)[Size], const char* format, Values... values) {
  return snprintf(to, Size, format, values...);
}
#else
#define sprintf_s snprintf
#endif

#endif
