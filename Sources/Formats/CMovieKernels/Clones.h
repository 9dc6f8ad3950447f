// Compiles a function for wider vectors too, to be chosen at run time. It works in whole numbers, so all give the same bytes.
#if defined(__x86_64__) && defined(__linux__)
#define CLONED __attribute__((target_clones("avx2", "default")))
#else
#define CLONED
#endif
