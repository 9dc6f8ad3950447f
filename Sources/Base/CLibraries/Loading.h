// Each linked library slows every start, so most are loaded when they are first needed.
#include <dlfcn.h>
#include <stdbool.h>

#ifdef __APPLE__
#define LIBRARY_FILE(name, version) "lib" name "." version ".dylib"
#else
#define LIBRARY_FILE(name, version) "lib" name ".so." version
#endif

// A name may be a macro for another, as all of ICU's are.
#define SYMBOL_TEXT(name) #name
#define DECLARE_SYMBOL(name) __typeof__(name) *name;
#define FIND_SYMBOL(name) &&(found->name = (__typeof__(name) *)dlsym(found->handle, SYMBOL_TEXT(name)))

/// Defines `Name`, with a pointer for each symbol that `EACH` lists, and `loadName`, which fills one or gives false.
#define LOADED_LIBRARY(Name, file, EACH)                                                                               \
    typedef struct {                                                                                                   \
        void *handle;                                                                                                  \
        EACH(DECLARE_SYMBOL)                                                                                           \
    } Name;                                                                                                            \
    static inline bool load##Name(Name *found) {                                                                       \
        return (found->handle = dlopen(file, RTLD_LAZY | RTLD_LOCAL)) EACH(FIND_SYMBOL);                               \
    }
