// Included before every file of a student's. It must include no library header, or it would hide one that they forgot.
#ifndef FAIRMARK_HOOKS_H
#define FAIRMARK_HOOKS_H

// Stands in for the body of a function that did not compile.
extern "C" void fairmark_not_compiled(const char* name) __attribute__((noreturn));

// Stands in for a function that is declared but has no definition.
extern "C" void fairmark_not_defined(const char* mangled_name) __attribute__((noreturn));

#endif
