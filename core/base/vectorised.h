#pragma once

#include <type_traits>
#include <utility>

namespace spotcheck {

/// std::invoke would take the function as a pointer, which `flatten` does not follow.
template <auto Function, class First, class... Rest>
auto callDirectly(First&& first, Rest&&... rest) {
    if constexpr (std::is_member_function_pointer_v<decltype(Function)>)
        return (std::forward<First>(first).*Function)(std::forward<Rest>(rest)...);
    else
        return Function(std::forward<First>(first), std::forward<Rest>(rest)...);
}

#ifdef __x86_64__
template <auto Function, class... Arguments>
[[gnu::target("avx512f,avx512bw,avx512cd,avx512dq,avx512vl,avx2,bmi,bmi2,fma"),
  gnu::flatten]] auto withAvx512(Arguments&&... arguments) {
    return callDirectly<Function>(std::forward<Arguments>(arguments)...);
}

template <auto Function, class... Arguments>
[[gnu::target("avx2,bmi,bmi2,fma"), gnu::flatten]] auto withAvx2(Arguments&&... arguments) {
    return callDirectly<Function>(std::forward<Arguments>(arguments)...);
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
    return callDirectly<Function>(std::forward<Arguments>(arguments)...);
}

} // namespace spotcheck
