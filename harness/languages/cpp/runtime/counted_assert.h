// Found in place of the system's <assert.h> when a student's tests are built, so that assertions can be counted.
// Like the real one it has no include guard, and follows NDEBUG each time that it is included.
extern "C" void fairmark_assert(bool holds, const char* expression, const char* file, int line);

#undef assert
#ifdef NDEBUG
#define assert(...) static_cast<void>(0)
#else
#define assert(...) fairmark_assert(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
#endif
