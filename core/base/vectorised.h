#pragma once

#include <functional>
#include <utility>

namespace spotcheck {

#ifdef __x86_64__
template <auto Function, class... Arguments>
[[gnu::target("avx512f,avx512bw,avx512cd,avx512dq,avx512vl,avx2,bmi,bmi2,fma"),
  gnu::flatten]] auto withAvx512(Arguments&&... arguments) {
    return std::invoke(Function, std::forward<Arguments>(arguments)...);
}

template <auto Function, class... Arguments>
[[gnu::target("avx2,bmi,bmi2,fma"), gnu::flatten]] auto withAvx2(Arguments&&... arguments) {
    return std::invoke(Function, std::forward<Arguments>(arguments)...);
}
#endif

/// Calls a function of this file, built with all that it calls for the widest vectors that the processor has.
/// It does what target_clones would, which Windows lacks.
template <auto Function, class... Arguments>
auto vectorised(Arguments&&... arguments) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("x86-64-v4"))
        return withAvx512<Function>(std::forward<Arguments>(arguments)...);
    if (__builtin_cpu_supports("x86-64-v3"))
        return withAvx2<Function>(std::forward<Arguments>(arguments)...);
#endif
    return std::invoke(Function, std::forward<Arguments>(arguments)...);
}

} // namespace spotcheck
