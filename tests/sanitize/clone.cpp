// QProcess starts a program in a child that shares our memory, which ThreadSanitizer cannot follow. Under it,
// the child gets a copy instead.
#include <sched.h>

#include <cstdarg>

extern "C" int __interceptor_clone(int (*run)(void*), void* stack, int flags, void* argument, int* parentId,
                                   void* threadStorage, int* childId);

extern "C" int clone(int (*run)(void*), void* stack, int flags, void* argument, ...) noexcept {
    std::va_list further;
    va_start(further, argument);
    int* const parentId = va_arg(further, int*);
    va_end(further);
    return __interceptor_clone(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, parentId, nullptr,
                               nullptr);
}
