/* Reads a call's arguments and writes its result, in the fields that harness/languages/driver.ts describes.
   It is C, so that an adapter in either language can use it. */
#ifndef FAIRMARK_VALUES_H
#define FAIRMARK_VALUES_H

#ifdef __cplusplus
extern "C" {
#else
void fairmark_not_compiled(const char* name) __attribute__((noreturn));
#endif

/* Each takes the next field. A long double holds every whole number of 64 bits. */
long double fairmark_read_number(void);
/* The text has room after it, for a function that adds to it. */
char* fairmark_read_text(long* length);
long fairmark_read_count(void);
/* Takes the next field only if it is None. */
int fairmark_read_none(void);

void fairmark_write_whole(long long value);
void fairmark_write_unsigned(unsigned long long value);
void fairmark_write_float(double value);
/* With a negative length the text ends at a zero. A null pointer is None. */
void fairmark_write_text(const char* text, long length);
/* Any other field: a letter, and then a count unless that is negative. */
void fairmark_write_head(const char* letter, long count);
/* What is written from here on is the arguments, as the call left them. */
void fairmark_end_result(void);

/* Zeroed memory for `count` items and some more, or for a result if `count` is negative. It is never freed. */
void* fairmark_room(long count, unsigned long size);
void fairmark_offer(const char* key, void (*call)(void* object));

#ifdef __cplusplus
}
#endif

#endif
