// Compiles a function for wider vectors too, to be chosen at run time. It works in whole numbers, so all give the same bytes.
// The code that chooses runs before ThreadSanitizer is ready.
#if defined(__x86_64__) && defined(__linux__) && !__has_feature(thread_sanitizer)
#define CLONED __attribute__((target_clones("avx2", "default")))
#else
#define CLONED
#endif
