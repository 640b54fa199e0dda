// What beginners use of <windows.h>: a pause, and the console's colours, title and code page, which no check sees.
#ifndef FAIRMARK_WINDOWS_H
#define FAIRMARK_WINDOWS_H

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef void* HANDLE;
typedef int BOOL;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef unsigned long DWORD;

#define TRUE 1
#define FALSE 0
#define TEXT(text) text
#define CP_UTF8 65001
#define STD_OUTPUT_HANDLE ((DWORD)-11)
enum {
  FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8,
  BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128
};

#ifdef __cplusplus
extern "C"
#endif
int fairmark_usleep(unsigned micros) __asm__("usleep");

static __inline__ void Sleep(DWORD milliseconds) { fairmark_usleep(milliseconds * 1000); }
static __inline__ DWORD GetTickCount(void) { return (DWORD)(atol(getenv("FAIRMARK_NOW") ? getenv("FAIRMARK_NOW") : "0") % 100000 * 1000 + clock() / 1000); }
static __inline__ HANDLE GetStdHandle(DWORD which) { return (HANDLE)which; }
static __inline__ BOOL SetConsoleTextAttribute(HANDLE console, WORD colours) { return TRUE; }
static __inline__ BOOL SetConsoleOutputCP(UINT page) { return TRUE; }
static __inline__ BOOL SetConsoleCP(UINT page) { return TRUE; }
static __inline__ BOOL SetConsoleTitle(const void* title) { return TRUE; }
static __inline__ BOOL SetConsoleTitleA(const char* title) { return TRUE; }
static __inline__ BOOL Beep(DWORD pitch, DWORD milliseconds) { return TRUE; }

#endif
