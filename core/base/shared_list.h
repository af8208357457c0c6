#pragma once

#include <memory>
#include <vector>

namespace spotcheck {

/// A list that never changes, so that its copies share one store.
template <class T>
class SharedList {
public:
    SharedList(std::vector<T> items = {})
        : m_items(std::make_shared<const std::vector<T>>(std::move(items))) {}

    [[nodiscard]] const T* begin() const { return m_items->data(); }
    [[nodiscard]] const T* end() const { return begin() + size(); }
    [[nodiscard]] std::size_t size() const { return m_items->size(); }
    [[nodiscard]] const T& operator[](std::size_t index) const { return (*m_items)[index]; }

private:
    std::shared_ptr<const std::vector<T>> m_items;
};

} // namespace spotcheck
